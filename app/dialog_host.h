#pragma once

#include "ui/dialogs/game_page.h"

#include <QPointer>

namespace arcade {

class HelpDialog;
class ResultsDialog;
class SettingsDialog;
struct Storage;

/// Opens the dialogs, feeds them from storage and stores what they change.
class DialogHost : public QObject
{
    Q_OBJECT

public:
    DialogHost(Storage &storage, QWidget &window);

    SettingsDialog &openSettings();
    void openResults(const GameEntry &game);
    void openHelp(const GameEntry &game);
    void openAbout();

Q_SIGNALS:
    void languageTried(const QString &code);
    void lookTried(const arcade::Options &options);
    void replayRequested(const QString &path);
    /// Whether accepted or not. What holds now is in storage.
    void settingsClosed();

private:
    const Catalogue &m_catalogue;
    Storage &m_storage;
    QWidget &m_window;
    QPointer<ResultsDialog> m_results;
    QPointer<HelpDialog> m_help;
};

} // namespace arcade
