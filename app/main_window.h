#pragma once

#include "app/play/controller.h"
#include "app/translations.h"
#include "ui/game_entry.h"

#include <QMainWindow>

class QActionGroup;

namespace Ui {
class MainWindow;
}

namespace arcade {

class DialogHost;
class Launcher;
class LevelShelf;
class Lobby;
class PlayScreen;
class Session;
struct Request;
struct Storage;

/// The menus, and the switch between the launcher and a match.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(const Catalogue &catalogue, Storage &storage, const Request &request,
               Clock clock = steadyClock);
    ~MainWindow() override;

protected:
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void overrideSettings(const Request &request);
    void connectGameActions();
    void connectDialogActions();
    void connectLevels();
    void fillLanguageMenu();
    void assignShortcuts();

    void startNewMatch();
    void chooseFile();
    void openFile(const QString &path);
    void showState();
    void labelPauseAction();
    void applySettings();
    /// Shows everything afresh, in the current language and with the current settings.
    void refresh();
    void notify(const QString &message);

    std::unique_ptr<Ui::MainWindow> m_ui;
    Storage &m_storage;
    Translations m_translations;
    Launcher *m_launcher;
    PlayScreen *m_playScreen;
    LevelShelf *m_levels;
    Lobby *m_lobby;
    Session *m_session;
    DialogHost *m_dialogs;
    QActionGroup *m_languages;
    bool m_remembersGeometry;
    /// Set while a level from the editor is being tried.
    std::function<void()> m_startTrial;
};

} // namespace arcade
