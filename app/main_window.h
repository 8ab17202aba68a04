#pragma once

#include "app/play/frame_clock.h"
#include "app/translations.h"

#include <QMainWindow>

class QActionGroup;

namespace Ui {
class MainWindow;
}

namespace arcade {

class DialogHost;
class Director;
class NoticeBar;
struct Request;
struct Storage;

/// The menus around the director's screens, and the settings that concern the whole window.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Storage &storage, const Request &request, const Clock &clock = steadyClock);
    ~MainWindow() override;

protected:
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectGameActions();
    void connectDialogActions();
    void fillLanguageMenu();
    void fillContinueMenu();
    void assignShortcuts();

    void showState();
    void applySettings();
    /// Shows everything afresh, in the current language and with the current settings.
    void refresh();
    void notify(const QString &message);

    std::unique_ptr<Ui::MainWindow> m_ui;
    Storage &m_storage;
    Translations m_translations;
    Director *m_director = nullptr;
    DialogHost *m_dialogs;
    QActionGroup *m_languages;
    NoticeBar *m_notices;
    bool m_remembersGeometry;
};

} // namespace arcade
