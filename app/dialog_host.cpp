#include "app/dialog_host.h"

#include "app/storage/storage.h"
#include "ui/dialogs/about_dialog.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/results_dialog.h"
#include "ui/dialogs/settings_dialog.h"

namespace arcade {
namespace {

Preferences preferencesIn(const Settings &settings, const Catalogue &catalogue)
{
    Preferences preferences{settings.language(), settings.renderer(), settings.program()};
    for (const GameEntry *game : catalogue)
        preferences.games.insert(game, {settings.options(*game), settings.controls(*game)});
    return preferences;
}

Options changesFrom(const Options &before, Options chosen)
{
    std::erase_if(
        chosen, [&before](const auto &option) { return before.at(option.first) == option.second; });
    return chosen;
}

/// Only what was changed, so that the arguments of this run are not stored along with it.
void store(const Preferences &chosen, const Preferences &before, Settings &settings)
{
    if (chosen.language != before.language)
        settings.setLanguage(chosen.language);
    if (chosen.renderer != before.renderer)
        settings.setRenderer(chosen.renderer);
    settings.setProgram(changesFrom(before.program, chosen.program));
    for (const auto &[game, preferences] : chosen.games.asKeyValueRange()) {
        settings.setOptions(*game, changesFrom(before.games[game].options, preferences.options));
        settings.setControls(*game, preferences.controls);
    }
}

void present(QDialog &dialog, Qt::WindowModality modality)
{
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    dialog.setWindowModality(modality);
    dialog.show();
    dialog.raise();
    dialog.activateWindow();
}

} // namespace

DialogHost::DialogHost(Storage &storage, QWidget &window)
    : QObject(&window), m_catalogue(storage.catalogue), m_storage(storage), m_window(window)
{}

SettingsDialog &DialogHost::openSettings()
{
    auto *dialog =
        new SettingsDialog(m_catalogue, preferencesIn(m_storage.settings, m_catalogue), &m_window);
    connect(dialog, &SettingsDialog::languageChosen, this, &DialogHost::languageTried);
    connect(dialog, &SettingsDialog::lookChosen, this, &DialogHost::lookTried);
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        if (result == QDialog::Accepted)
            store(dialog->preferences(), preferencesIn(m_storage.settings, m_catalogue),
                  m_storage.settings);
        Q_EMIT settingsClosed();
    });
    present(*dialog, Qt::WindowModal);
    return *dialog;
}

void DialogHost::openResults(const GameEntry &game)
{
    const auto display = [this](const GameEntry &shown) {
        m_results->display(shown, m_storage.results.tablesOf(shown),
                           m_storage.results.totalsOf(shown));
    };
    if (!m_results) {
        const auto findReplay = [this](const Result &result) {
            return m_storage.archive.replayPath(result.id);
        };
        m_results = new ResultsDialog(m_catalogue, findReplay, &m_window);
        connect(m_results, &ResultsDialog::replayRequested, this, &DialogHost::replayRequested);
        connect(m_results, &ResultsDialog::gameChosen, this, display);
        connect(m_results, &ResultsDialog::clearRequested, this,
                [this](const GameEntry &cleared) { m_storage.clearResults(cleared); });
        connect(&m_storage.results, &ResultStore::changed, m_results,
                [this, display] { display(m_results->game()); });
    }
    display(game);
    present(*m_results, Qt::NonModal);
}

void DialogHost::openHelp(const GameEntry &game)
{
    if (!m_help) {
        m_help = new HelpDialog(
            m_catalogue,
            [this](const GameEntry &shown) { return m_storage.settings.controls(shown); },
            &m_window);
        connect(this, &DialogHost::settingsClosed, m_help, &HelpDialog::refresh);
    }
    m_help->showGame(game);
    present(*m_help, Qt::NonModal);
}

void DialogHost::openAbout()
{
    present(*new AboutDialog(&m_window), Qt::WindowModal);
}

} // namespace arcade
