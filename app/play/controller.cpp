#include "app/play/controller.h"

namespace arcade {
namespace {

using namespace std::chrono_literals;

/// Anything longer is a suspend or a freeze, and the players are no longer ready.
constexpr auto longestStall = 1s;

constexpr int beatsToCount = 3;
constexpr Ticks startingBeat = Frames(40);
constexpr Ticks resumingBeat = Frames(24);
constexpr Ticks endingTime = Frames(54);

/// Steps of the match for each tick of real time, while people only watch.
constexpr int hurryingPace = 4;
constexpr int skippingPace = 40;

int beatsIn(Ticks time, Ticks beat)
{
    return (time + beat - Ticks(1)) / beat;
}

} // namespace

Controller::Controller(Clock clock, QObject *parent) : QObject(parent), m_frames(std::move(clock))
{
    connect(&m_frames, &FrameClock::due, this, &Controller::wake);
}

Frame Controller::frame() const
{
    if (m_state == State::SlowMotion) {
        const double blend = m_slowMotion.blend(toSeconds(m_lag) * ticksPerSecond);
        return {.match = m_slowMotion.match(),
                .blend = blend,
                .steeredBlend = blend,
                .now = m_effectTime,
                .isSlowMotion = true};
    }
    Frame frame{.match = *m_match,
                .now = m_effectTime,
                .isPaused = m_state == State::Paused,
                .isLast = !isTimerRunning()};
    if (m_state == State::Playing) {
        frame.blend = std::max(0.0, toSeconds(m_lag) * ticksPerSecond);
        frame.steeredBlend = m_lastTickAnswered ? 1 : frame.blend;
        frame.count = std::min(beatsIn(m_match->status().countdown, startingBeat), beatsToCount);
    } else if (m_state == State::CountingIn) {
        frame.count = beatsIn(m_countdown.remaining(), m_beat);
    }
    return frame;
}

void Controller::start(Match match)
{
    const Tape blank(match.setup().seatCount());
    adopt(std::move(match), blank);
    countIn(startingBeat);
}

void Controller::restore(Match match, Tape tape)
{
    adopt(std::move(match), std::move(tape));
    enter(State::Paused);
}

void Controller::stop()
{
    m_match.reset();
    enter(State::Idle);
}

void Controller::pause()
{
    // Or each pause would give back the time that the game has rested.
    if (m_state == State::Playing)
        catchUp();
    if (m_state == State::Playing || m_state == State::CountingIn)
        enter(State::Paused);
}

void Controller::resume()
{
    if (m_state == State::Paused)
        countIn(resumingBeat);
}

void Controller::skipCountIn()
{
    if (m_state == State::CountingIn)
        enter(State::Playing);
}

void Controller::skipSlowMotion()
{
    if (m_state == State::SlowMotion)
        enter(State::Finished);
}

void Controller::skipAhead()
{
    m_isSkipping = m_match->status().hurrying;
}

void Controller::setHeld(int seat, Buttons held)
{
    // The ticks that are overdue happened before it, or a repeat would seem to have charged.
    if (held != m_inputs.at(seat).held() && m_state == State::Playing && !catchUp())
        return;
    if (m_inputs.at(seat).setHeld(held) && m_state == State::Playing)
        answerPress();
}

void Controller::wake()
{
    if (isTimerRunning() && catchUp())
        show();
}

void Controller::enter(State state)
{
    m_state = state;
    m_lastTickAnswered = false;
    for (InputQueue &queue : m_inputs)
        queue.skipToLatest();

    m_frames.setRunning(state != State::Idle && state != State::Paused && state != State::Finished);
    if (!isTimerRunning())
        m_lag = {};
    Q_EMIT stateChanged(state);
    if (m_match)
        Q_EMIT frameReady();
}

void Controller::adopt(Match match, Tape tape)
{
    m_match = std::move(match);
    m_tape = std::move(tape);
    m_slowMotion = {};
    m_effectTime = m_lastEventTime = {};
    m_inputs.assign(m_match->setup().seats.size(), {});
    // Where the pointer last was, or the racket would leap to the corner.
    for (std::size_t seat = 0; seat < m_inputs.size(); ++seat)
        m_inputs[seat].setPointer(m_tape.end().inputs[seat].pointer);
}

void Controller::countIn(Ticks beat)
{
    m_beat = beat;
    m_countdown = Countdown(beatsToCount * beat);
    const bool rulesCountIn = m_match->status().countdown >= beatsToCount * resumingBeat;
    enter(rulesCountIn ? State::Playing : State::CountingIn);
}

bool Controller::catchUp()
{
    const std::chrono::nanoseconds passed = m_frames.lap();
    if (passed > longestStall && m_state == State::Playing) {
        enter(State::Paused);
        return false;
    }

    m_lag += std::min(passed, m_frames.longestCatchUp());
    while (isTimerRunning() && m_lag >= Ticks(1)) {
        m_lag -= Ticks(1);
        m_lastTickAnswered = false;
        tick();
    }
    return true;
}

void Controller::answerPress()
{
    if (m_lag >= Lag::zero()) {
        m_lag -= Ticks(1);
        m_lastTickAnswered = true;
        tick();
    }
    show();
}

void Controller::show()
{
    const Setup &setup = m_match->setup();
    const bool isQuiet = m_state == State::Playing && setup.peopleCount() == setup.seatCount()
                         && m_effectTime - m_lastEventTime > endingTime && m_lag >= Lag::zero()
                         && std::ranges::all_of(m_inputs, &InputQueue::isEmpty);
    m_frames.rest(
        isQuiet ? std::chrono::ceil<std::chrono::milliseconds>(m_match->status().stillFor - m_lag)
                : 0ms);
    Q_EMIT frameReady();
}

void Controller::tick()
{
    ++m_effectTime;
    if (m_state == State::Playing) {
        stepMatch();
    } else if (m_state == State::SlowMotion) {
        Events events;
        if (!m_slowMotion.tick(m_tape, events))
            enter(State::Finished);
        Q_EMIT eventsHappened(events, m_effectTime);
    } else if (!m_countdown.tick()) {
        return;
    } else if (m_state == State::CountingIn) {
        enter(State::Playing);
    } else if (m_slowsDownTheEnd) {
        m_slowMotion.begin(m_tape);
        enter(State::SlowMotion);
    } else {
        enter(State::Finished);
    }
}

void Controller::stepMatch()
{
    std::vector<Input> inputs;
    inputs.reserve(m_inputs.size());
    for (InputQueue &queue : m_inputs)
        inputs.push_back(queue.take());

    Events events;
    const int pace = m_isSkipping ? skippingPace : hurryingPace;
    for (int step = 0; step == 0 || (step < pace && m_match->status().hurrying); ++step) {
        m_match->step(inputs, events);
        m_tape.append(m_match->played());
        if (m_slowsDownTheEnd)
            m_slowMotion.follow(*m_match, m_tape);
    }
    m_isSkipping = m_isSkipping && m_match->status().hurrying;
    if (!events.empty()) {
        m_lastEventTime = m_effectTime;
        Q_EMIT eventsHappened(events, m_effectTime);
    }
    if (m_match->status().finished) {
        m_countdown = Countdown(endingTime);
        enter(State::Ending);
        Q_EMIT matchFinished();
    }
}

} // namespace arcade
