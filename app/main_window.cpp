#include "app/main_window.h"

#include "app/cli/command_line.h"
#include "app/cli/overrides.h"
#include "app/dialog_host.h"
#include "app/director.h"
#include "app/levels/level_shelf.h"
#include "app/play/controller.h"
#include "app/storage/storage.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/features.h"
#include "ui/figures.h"
#include "ui/language.h"
#include "ui/launcher/launcher.h"
#include "ui/launcher/match_panel.h"
#include "ui/program_options.h"
#include "ui/shortcuts.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/style.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>

namespace arcade {

MainWindow::MainWindow(Storage &storage, const Request &request, const Clock &clock)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_storage(storage),
      m_dialogs(new DialogHost(storage, *this)),
      m_languages(new QActionGroup(this)),
      m_notices(new NoticeBar(this)),
      m_remembersGeometry(!request.fullScreen)
{
    overrideSettings(storage.settings, request);
    // Before there are widgets that would have to follow.
    applyTheme(themeFor(storage.settings.program()));
    m_translations.use(storage.settings.language());
    m_ui->setupUi(this);
    setStatusBar(m_notices);
    m_director = new Director(storage, *m_ui->screens, clock);
    connectGameActions();
    connectDialogActions();
    fillLanguageMenu();
    assignShortcuts();
    connect(&storage.scribe, &Scribe::problemFound, this, &MainWindow::notify);
    connect(m_director, &Director::problemFound, this, &MainWindow::notify);
    connect(qApp, &QGuiApplication::commitDataRequest, m_director, &Director::saveNow);

    if (!restoreGeometry(storage.settings.windowGeometry()))
        resize(size().boundedTo(screen()->availableSize() * 0.92));
    if (request.fullScreen)
        setWindowState(Qt::WindowFullScreen);

    applySettings();
    m_director->begin(request);
}

MainWindow::~MainWindow()
{
    // Before the widgets: losing the focus as they go would pause a match on a vanished screen.
    delete m_director;
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_director != nullptr)
        refresh();
    else if (event->type() == QEvent::WindowStateChange && m_director != nullptr)
        showState();
    QMainWindow::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // Qt finds no shortcut under a layout without Latin letters, so go by the key's place.
    const QKeySequence typed(
        QKeyCombination(event->modifiers(), Key::of(*event).meaningInUsLayout()));
    for (QAction *action : actions()) {
        if (typesNonLatinLetter(*event) && !event->isAutoRepeat() && action->shortcut() == typed)
            action->trigger();
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_director->levels().closeEditor()) {
        event->ignore();
        return;
    }
    if (m_remembersGeometry)
        m_storage.settings.setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    activateWindow();
    m_director->openFile(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::connectGameActions()
{
    connect(m_director, &Director::screenChanged, this, &MainWindow::showState);
    connect(m_ui->restartAction, &QAction::triggered, m_director, &Director::startNewMatch);
    connect(m_ui->pauseAction, &QAction::triggered, m_director, &Director::togglePause);
    connect(m_ui->leaveAction, &QAction::triggered, m_director, &Director::leave);
    m_ui->muteAction->setVisible(hasSoundAndPads);
    connect(m_ui->muteAction, &QAction::triggered, this, [this](bool isMuted) {
        m_storage.settings.setProgram({{"mute", isMuted ? 1 : 0}});
        m_director->refresh();
    });
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    for (const QMenu *menu : m_ui->menuBar->findChildren<QMenu *>())
        connect(menu, &QMenu::aboutToShow, m_director, &Director::pause);
    connect(m_ui->gameMenu, &QMenu::aboutToShow, this, &MainWindow::fillContinueMenu);
}

void MainWindow::connectDialogActions()
{
    const auto opens = [this](const QAction *action, const auto &open) {
        connect(action, &QAction::triggered, m_director, &Director::pause);
        connect(action, &QAction::triggered, this, open);
    };
    const auto gamePage = [this](GamePage::Tab tab) {
        return [this, tab] { m_dialogs->openSettings().showGame(m_director->game(), tab); };
    };
    opens(m_ui->settingsAction, [this] { m_dialogs->openSettings(); });
    opens(m_ui->optionsAction, gamePage(GamePage::Tab::Options));
    opens(m_ui->keysAction, gamePage(GamePage::Tab::Keys));
    opens(m_ui->openAction, [this] { m_director->chooseFile(); });
    opens(m_ui->levelsAction, [this] { m_director->levels().openChooser(); });
    opens(m_ui->editorAction, [this] { m_director->levels().openEditor(); });
    m_ui->levelsAction->setVisible(m_director->levels().isUsed());
    m_ui->editorAction->setVisible(m_director->levels().isUsed());
    opens(m_ui->resultsAction, [this] { m_dialogs->openResults(m_director->game()); });
    opens(m_ui->helpAction, [this] { m_dialogs->openHelp(m_director->game()); });
    opens(m_ui->aboutAction, [this] { m_dialogs->openAbout(); });
    opens(m_ui->aboutQtAction, &QApplication::aboutQt);

    const MatchPanel *panel = &m_director->launcher().matchPanel();
    connect(panel, &MatchPanel::optionsRequested, m_ui->optionsAction, &QAction::trigger);
    connect(panel, &MatchPanel::levelsRequested, m_ui->levelsAction, &QAction::trigger);
    connect(m_dialogs, &DialogHost::replayRequested, m_director, &Director::openFile);
    connect(m_dialogs, &DialogHost::lookTried, this, [this](const Options &options) {
        applyTheme(themeFor(options));
        m_director->refresh();
    });
    connect(m_dialogs, &DialogHost::languageTried, this,
            [this](const QString &code) { m_translations.use(code); });
    connect(m_dialogs, &DialogHost::settingsClosed, this, &MainWindow::applySettings);
}

void MainWindow::fillContinueMenu()
{
    m_ui->continueMenu->clear();
    for (const SavedMatch &saved : m_storage.archive.unfinished()) {
        const QStringList parts{saved.game->title(), saved.game->modeText(saved.mode).title,
                                clockFigure(saved.length)};
        m_ui->continueMenu->addAction(parts.join(u" · "), this,
                                      [this, saved] { m_director->continueMatch(saved); });
    }
    m_ui->continueMenu->setEnabled(!m_ui->continueMenu->isEmpty());
}

void MainWindow::fillLanguageMenu()
{
    for (const Language &language : languageChoices()) {
        QAction *action = m_languages->addAction(language.name);
        action->setCheckable(true);
        action->setData(language.code);
    }
    m_ui->languageMenu->addActions(m_languages->actions());
    connect(m_languages, &QActionGroup::triggered, this, [this](const QAction *action) {
        m_storage.settings.setLanguage(action->data().toString());
        applySettings();
    });
}

void MainWindow::assignShortcuts()
{
    const auto assign = [this](QAction *action, QKeyCombination shortcut) {
        action->setShortcut(shortcut);
        action->setAutoRepeat(false);
        // The window's own, so that it works while the menu bar is hidden.
        addAction(action);
    };
    assign(m_ui->restartAction, shortcuts::newMatch);
    assign(m_ui->leaveAction, shortcuts::leave);
    assign(m_ui->openAction, shortcuts::open);
    assign(m_ui->levelsAction, shortcuts::levels);
    assign(m_ui->editorAction, shortcuts::editor);
    assign(m_ui->resultsAction, shortcuts::results);
    assign(m_ui->settingsAction, shortcuts::settings);
    assign(m_ui->muteAction, shortcuts::mute);
    assign(m_ui->quitAction, shortcuts::quit);
    assign(m_ui->helpAction, shortcuts::help);
    assign(m_ui->fullScreenAction, shortcuts::fullScreen);
    m_ui->quitAction->setShortcutContext(Qt::ApplicationShortcut);
    // Only shown in the menu: the match listens for that key by its place, in any layout.
    m_ui->pauseAction->setShortcut(Qt::Key_P);
    m_ui->pauseAction->setShortcutContext(Qt::WidgetShortcut);
}

void MainWindow::showState()
{
    using State = Controller::State;
    const State state = m_director->controller().state();
    m_ui->pauseAction->setEnabled(state == State::CountingIn || state == State::Playing
                                  || state == State::Paused);
    m_ui->pauseAction->setText(state == State::Paused ? tr("Res&ume") : tr("&Pause"));
    m_ui->leaveAction->setEnabled(!m_director->isInLauncher());
    m_ui->fullScreenAction->setChecked(isFullScreen());
    m_ui->menuBar->setVisible(!isFullScreen() || state == State::Idle || state == State::Paused);
}

void MainWindow::applySettings()
{
    Settings &settings = m_storage.settings;
    m_translations.use(settings.language());
    for (QAction *action : m_languages->actions())
        action->setChecked(action->data().toString() == settings.language());

    if (settings.renderer() == Renderer::OpenGl && !isOpenGlAvailable()) {
        settings.setRenderer(Renderer::Raster);
        notify(tr("OpenGL is not available on this system, so the games are drawn without it."));
    }
    m_ui->muteAction->setChecked(settings.program().at("mute") != 0);
    applyTheme(themeFor(settings.program()));
    refresh();
}

void MainWindow::refresh()
{
    m_ui->retranslateUi(this);
    showState();
    m_languages->actions().first()->setText(languageChoices().first().name);
    m_director->refresh();
}

void MainWindow::notify(const QString &message)
{
    qWarning().noquote() << message;
    m_notices->tell(message);
}

} // namespace arcade
