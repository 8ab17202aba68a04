#include "app/play/controller.h"

namespace arcade {
namespace {

using namespace std::chrono_literals;

/// After a hiccup the game slips behind the clock, rather than rush where nobody can react.
constexpr auto longestCatchUp = 100ms;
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

std::chrono::nanoseconds steadyClock()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

Controller::Controller(Clock clock, QObject *parent) : QObject(parent), m_clock(std::move(clock))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    setRefreshRate(framesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Controller::wake);
}

Frame Controller::frame() const
{
    Frame frame{.match = *m_match, .now = m_effectTime, .isPaused = m_state == State::Paused};
    if (m_state == State::Playing) {
        frame.blend = std::max(0.0, toSeconds(m_lag) * ticksPerSecond);
        frame.steeredBlend = m_lastTickAnswered ? 1 : frame.blend;
        frame.count = std::min(beatsIn(m_match->status().countdown, startingBeat), beatsToCount);
    } else if (m_state == State::CountingIn) {
        frame.count = beatsIn(m_countdown.remaining(), m_beat);
    }
    return frame;
}

void Controller::setRefreshRate(double framesEachSecond)
{
    // Rounded down: a timer slower than the display would skip frames.
    m_timer.setInterval(static_cast<int>(1000 / std::clamp(framesEachSecond, 30.0, 250.0)));
}

void Controller::start(Match match)
{
    m_match = std::move(match);
    m_inputs.assign(m_match->setup().seats.size(), {});
    m_effectTime = {};
    countIn(startingBeat);
}

void Controller::stop()
{
    m_match.reset();
    enter(State::Idle);
}

void Controller::pause()
{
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

void Controller::skipAhead()
{
    m_isSkipping = m_match->status().hurrying;
}

void Controller::setHeld(int seat, Buttons held)
{
    if (m_inputs.at(seat).setHeld(held) && m_state == State::Playing)
        advance(true);
}

void Controller::setPointer(int seat, Point pointer)
{
    m_inputs.at(seat).setPointer(pointer);
}

void Controller::wake()
{
    if (isTimerRunning())
        advance(false);
}

void Controller::enter(State state)
{
    m_state = state;
    m_lastTickAnswered = false;
    for (InputQueue &queue : m_inputs)
        queue.skipToLatest();

    setTimerRunning(state == State::CountingIn || state == State::Playing
                    || state == State::Ending);
    Q_EMIT stateChanged(state);
    if (m_match)
        Q_EMIT frameReady();
}

void Controller::setTimerRunning(bool runs)
{
    if (!runs) {
        m_timer.stop();
        m_lag = {};
    } else if (!isTimerRunning()) {
        m_lastWake = m_clock();
        m_timer.start();
    }
}

void Controller::countIn(Ticks beat)
{
    m_beat = beat;
    m_countdown = Countdown(beatsToCount * beat);
    const bool rulesCountIn = m_match->status().countdown >= beatsToCount * resumingBeat;
    enter(rulesCountIn ? State::Playing : State::CountingIn);
}

void Controller::advance(bool answersPress)
{
    const std::chrono::nanoseconds now = m_clock();
    const std::chrono::nanoseconds passed = now - std::exchange(m_lastWake, now);
    if (passed > longestStall && m_state == State::Playing) {
        pause();
        return;
    }

    m_lag += std::min<std::chrono::nanoseconds>(passed, longestCatchUp);
    bool borrows = answersPress && m_lag >= Lag::zero();
    while (isTimerRunning() && (std::exchange(borrows, false) || m_lag >= Ticks(1))) {
        m_lag -= Ticks(1);
        m_lastTickAnswered = answersPress;
        tick();
    }
    Q_EMIT frameReady();
}

void Controller::tick()
{
    ++m_effectTime;
    if (m_state == State::Playing)
        stepMatch();
    else if (m_countdown.tick())
        enter(m_state == State::CountingIn ? State::Playing : State::Finished);
}

void Controller::stepMatch()
{
    std::vector<Input> inputs;
    inputs.reserve(m_inputs.size());
    for (InputQueue &queue : m_inputs)
        inputs.push_back(queue.take());

    Events events;
    m_match->step(inputs, events);
    const int pace = m_isSkipping ? skippingPace : hurryingPace;
    for (int step = 1; step < pace && m_match->status().hurrying; ++step)
        m_match->step(inputs, events);
    m_isSkipping = m_isSkipping && m_match->status().hurrying;
    if (!events.empty())
        Q_EMIT eventsHappened(events, m_effectTime);
    if (m_match->status().finished) {
        m_countdown = Countdown(endingTime);
        enter(State::Ending);
        Q_EMIT matchFinished();
    }
}

} // namespace arcade
