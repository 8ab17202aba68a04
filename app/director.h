#pragma once

#include "app/input/pad_seating.h"
#include "app/play/frame_clock.h"
#include "app/replay/loader.h"

class QStackedWidget;

namespace arcade {

class Controller;
class Launcher;
class LevelShelf;
class Lobby;
class PadRouter;
class PlayScreen;
class ReplayScreen;
class Session;
class Sound;
class Viewer;
struct Request;
struct SavedMatch;
struct Storage;

/// Decides what the window shows: the launcher, a match or a replay.
class Director : public QObject
{
    Q_OBJECT

public:
    Director(Storage &storage, QStackedWidget &screens, const Clock &clock);
    ~Director() override;

    Launcher &launcher() const { return *m_launcher; }
    LevelShelf &levels() const { return *m_levels; }
    Controller &controller() const;
    /// The game that is shown.
    const GameEntry &game() const;
    bool isInLauncher() const;

    /// Does what the command line asks for.
    void begin(const Request &request);
    void startNewMatch();
    void continueMatch(const SavedMatch &saved);
    void togglePause();
    void pause();
    /// Back to the launcher. A match is saved.
    void leave();
    /// Returns once the running match is on the disk.
    void saveNow();

    void chooseFile();
    void openFile(const QString &path);

    /// Takes up the stored settings and the current language.
    void refresh();

Q_SIGNALS:
    void screenChanged();
    void problemFound(const QString &message);

private:
    void connectLevels();
    void connectReplays();
    void start(const GameEntry &game, const Setup &setup);
    void cancelLoading();
    void watch(const Replay &replay);
    void showScreen();

    Storage &m_storage;
    QStackedWidget &m_screens;
    PadRoster m_padRoster;
    Loader m_loader;
    Launcher *m_launcher;
    PlayScreen *m_playScreen;
    ReplayScreen *m_replayScreen;
    Sound *m_sound;
    LevelShelf *m_levels;
    Lobby *m_lobby;
    Session *m_session;
    Viewer *m_viewer;
    PadRouter *m_pads;
    /// Set while a level from the editor is being tried.
    std::optional<Setup> m_trial;
};

} // namespace arcade
