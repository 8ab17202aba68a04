#pragma once

#include "app/input/play_input.h"
#include "app/play/match_keeper.h"

namespace arcade {

class PlayScreen;
class Sound;

/// Connects a running match to the play screen, the input devices, the sound and the storage.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(PlayScreen &screen, Storage &storage, Sound &sound, PadRoster &pads, Clock clock,
            QObject *parent);
    ~Session() override;

    Controller &controller() { return m_controller; }
    PlayInput &input() { return m_input; }
    MatchKeeper &keeper() { return m_keeper; }

    /// Without a seed, every match gets a new one.
    void fixSeed(std::optional<std::uint64_t> seed) { m_fixedSeed = seed; }
    /// A trial is not stored, and leaves the saved matches alone.
    void start(const GameEntry &game, Setup setup, bool isTrial = false);
    /// Takes up a saved match at its end, paused.
    void resume(const GameEntry &game, const QString &id, const Timeline &timeline);
    void leave();

    /// Takes up changed keys, display options, results, theme and language.
    void refresh();

Q_SIGNALS:
    void restartRequested();

private:
    void prepare(const GameEntry &game, const Setup &setup, const QString &id);
    Briefing brief(const Setup &setup) const;
    void showState(Controller::State state);
    void showFrame();
    void showEnd(const Placing &placing);
    void toggleOption(const std::string &key);

    PlayScreen &m_screen;
    Storage &m_storage;
    Sound &m_sound;
    Controller m_controller;
    PlayInput m_input;
    MatchKeeper m_keeper;
    /// Null while no match is on.
    const GameEntry *m_game = nullptr;
    std::optional<std::uint64_t> m_fixedSeed;
    /// By game and mode, for as long as the program runs.
    QHash<const ModeInfo *, int> m_previousWinners;
    int m_lastCount = 0;
};

} // namespace arcade
