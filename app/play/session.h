#pragma once

#include "app/input/keyboard.h"
#include "app/input/seat_map.h"
#include "app/play/controller.h"
#include "ui/game_entry.h"

namespace arcade {

class PlayScreen;
class ResultStore;
class Settings;

/// Connects a running match to the play screen, the input devices and the stored results.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(PlayScreen &screen, Settings &settings, ResultStore &results, Clock clock,
            QObject *parent);

    Controller &controller() { return m_controller; }

    /// Without a seed, every match gets a new one.
    void fixSeed(std::optional<std::uint64_t> seed) { m_fixedSeed = seed; }
    /// A trial leaves no result and no progress.
    void start(const GameEntry &game, Setup setup, bool isTrial = false);

    void leave();

    /// Takes up changed keys, display options, results and language.
    void refresh();

Q_SIGNALS:
    void restartRequested();

private:
    void refreshPicture();
    Briefing brief(const Setup &setup) const;
    void mapSeats(const Setup &setup);
    void showState(Controller::State state);
    void showFrame();
    void recordResult();
    void recordProgress();

    void pressKey(const Key &key);
    void releaseKey(const Key &key);
    void movePointer(Vec2 place);

    void passOnButtons();
    void toggleOption(const std::string &key);

    PlayScreen &m_screen;
    Settings &m_settings;
    ResultStore &m_results;
    Controller m_controller;
    Keyboard m_keyboard;
    SeatMap m_seats;
    /// Null while no match is on.
    const GameEntry *m_game = nullptr;
    bool m_isTrial = false;
    std::optional<std::uint64_t> m_fixedSeed;
    /// By game and mode, for as long as the program runs.
    QHash<const ModeInfo *, int> m_previousWinners;
};

} // namespace arcade
