#pragma once

#include "app/play/frame_clock.h"
#include "app/play/input_queue.h"
#include "app/play/slow_motion.h"
#include "ui/canvas/frame.h"

namespace arcade {

/// Runs and records a match in fixed steps. The timer only wakes it; the clock decides how many
/// ticks are due.
class Controller : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Idle,
        CountingIn,
        Playing,
        Paused,
        Ending, ///< The match is over, and its last effects are playing out.
        SlowMotion,
        Finished,
    };
    Q_ENUM(State)

    explicit Controller(Clock clock, QObject *parent = nullptr);

    State state() const { return m_state; }
    /// These three need a match, so not while idle.
    const Match &match() const { return *m_match; }
    const Tape &tape() const { return m_tape; }
    Frame frame() const;

    void setRefreshRate(double framesEachSecond) { m_frames.setRefreshRate(framesEachSecond); }
    bool isTimerRunning() const { return m_frames.isRunning(); }
    void setSlowsDownTheEnd(bool slowsDown) { m_slowsDownTheEnd = slowsDown; }

    void start(Match match);
    /// Takes up a match at the end of its tape, paused.
    void restore(Match match, Tape tape);
    void stop();
    void pause();
    void resume();
    void skipCountIn();
    void skipSlowMotion();
    /// Rushes through the rest of a stretch in which people only watch.
    void skipAhead();

    /// A press does not wait for the timer: it runs the next tick at once.
    void setHeld(int seat, Buttons held);
    void setPointer(int seat, Point pointer) { m_inputs.at(seat).setPointer(pointer); }
    void setStick(int seat, Stick stick) { m_inputs.at(seat).setStick(stick); }

    /// Runs the ticks that are due.
    void wake();

Q_SIGNALS:
    void stateChanged(arcade::Controller::State state);
    void frameReady();
    void eventsHappened(const arcade::Events &events, arcade::Ticks now);
    /// Once for each match that is played to its end.
    void matchFinished();

private:
    /// Holds both nanoseconds and ticks exactly, so that no time is lost to rounding.
    using Lag = std::common_type_t<std::chrono::nanoseconds, Ticks>;

    void enter(State state);
    void adopt(Match match, Tape tape);
    void countIn(Ticks beat);
    /// Returns false if a stall has paused the match instead.
    bool catchUp();
    void answerPress();
    void show();
    void tick();
    void stepMatch();

    FrameClock m_frames;
    State m_state = State::Idle;
    std::optional<Match> m_match;
    std::vector<InputQueue> m_inputs;

    Tape m_tape;
    SlowMotion m_slowMotion;
    bool m_slowsDownTheEnd = false;
    /// Time that has passed but is not yet played. Negative after a press has borrowed a tick.
    Lag m_lag{};
    bool m_lastTickAnswered = false;
    bool m_isSkipping = false;
    Countdown m_countdown;
    Ticks m_beat{};
    Ticks m_effectTime{};
    Ticks m_lastEventTime{};
};

} // namespace arcade
