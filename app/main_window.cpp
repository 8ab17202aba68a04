#include "app/main_window.h"

#include "app/cli/command_line.h"
#include "app/dialog_host.h"
#include "app/levels/level_shelf.h"
#include "app/lobby.h"
#include "app/play/session.h"
#include "app/storage/storage.h"
#include "ui/canvas/canvas.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/language.h"
#include "ui/launcher/launcher.h"
#include "ui/launcher/match_panel.h"
#include "ui/play/play_screen.h"
#include "ui/shortcuts.h"
#include "ui_main_window.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace arcade {

MainWindow::MainWindow(const Catalogue &catalogue, Storage &storage, const Request &request,
                       Clock clock)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_storage(storage),
      m_launcher(new Launcher(catalogue, this)),
      m_playScreen(new PlayScreen(this)),
      m_levels(new LevelShelf(catalogue, storage, *this)),
      m_lobby(new Lobby(*m_launcher, catalogue, storage, *m_levels, this)),
      m_session(
          new Session(*m_playScreen, storage.settings, storage.results, std::move(clock), this)),
      m_dialogs(new DialogHost(catalogue, storage, *this)),
      m_languages(new QActionGroup(this)),
      m_remembersGeometry(!request.fullScreen)
{
    overrideSettings(request);
    m_ui->setupUi(this);
    m_ui->screens->addWidget(m_launcher);
    m_ui->screens->addWidget(m_playScreen);
    connectGameActions();
    connectDialogActions();
    connectLevels();
    fillLanguageMenu();
    assignShortcuts();
    for (const Store *file : {&storage.settingsFile, &storage.resultsFile})
        connect(file, &Store::savingFailed, this, &MainWindow::notify);

    if (!restoreGeometry(storage.settings.windowGeometry()))
        resize(size().boundedTo(screen()->availableSize() * 0.92));
    if (request.fullScreen)
        setWindowState(Qt::WindowFullScreen);

    applySettings();
    m_session->fixSeed(request.seed);
    if (request.game)
        startNewMatch();
    showState();
}

MainWindow::~MainWindow()
{
    // Before the widgets: losing the focus as they go would pause a match on a vanished screen.
    delete m_session;
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    else if (event->type() == QEvent::WindowStateChange)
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
    if (!m_levels->closeEditor()) {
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
    openFile(event->mimeData()->urls().value(0).toLocalFile());
}

void MainWindow::overrideSettings(const Request &request)
{
    Settings &settings = m_storage.settings;
    settings.overrideForThisRun([&] {
        if (!request.language.isEmpty())
            settings.setLanguage(request.language);
        if (request.renderer)
            settings.setRenderer(*request.renderer);
        if (!request.game)
            return;
        settings.setLastGame(*request.game);
        settings.setLastMode(*request.game, request.mode->id);
        if (request.levels)
            settings.chooseLevels(*request.game, QFileInfo(request.levels->path).absoluteFilePath(),
                                  1);
        settings.setOptions(*request.game, request.options);
        if (request.seats)
            settings.setPlayers(*request.game, *request.mode, *request.seats);
    });
}

void MainWindow::connectGameActions()
{
    Controller *controller = &m_session->controller();
    connect(controller, &Controller::stateChanged, this, &MainWindow::showState);
    connect(m_session, &Session::restartRequested, this, &MainWindow::startNewMatch);
    connect(m_launcher, &Launcher::playRequested, this, &MainWindow::startNewMatch);
    connect(m_ui->restartAction, &QAction::triggered, this, &MainWindow::startNewMatch);
    connect(m_ui->pauseAction, &QAction::triggered, controller, [controller] {
        if (controller->state() == Controller::State::Paused)
            controller->resume();
        else
            controller->pause();
    });
    connect(m_ui->leaveAction, &QAction::triggered, m_session, &Session::leave);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    for (const QMenu *menu : m_ui->menuBar->findChildren<QMenu *>())
        connect(menu, &QMenu::aboutToShow, controller, &Controller::pause);
}

void MainWindow::connectDialogActions()
{
    const auto opens = [this](const QAction *action, const auto &open) {
        connect(action, &QAction::triggered, &m_session->controller(), &Controller::pause);
        connect(action, &QAction::triggered, this, open);
    };
    const auto gamePage = [this](GamePage::Tab tab) {
        return [this, tab] { m_dialogs->openSettings().showGame(m_lobby->game(), tab); };
    };
    opens(m_ui->settingsAction, [this] { m_dialogs->openSettings(); });
    opens(m_ui->optionsAction, gamePage(GamePage::Tab::Options));
    opens(m_ui->keysAction, gamePage(GamePage::Tab::Keys));
    opens(m_ui->openAction, &MainWindow::chooseFile);
    opens(m_ui->levelsAction, [this] { m_levels->openChooser(); });
    opens(m_ui->editorAction, [this] { m_levels->openEditor(); });
    opens(m_ui->resultsAction, [this] { m_dialogs->openResults(m_lobby->game()); });
    opens(m_ui->helpAction, [this] { m_dialogs->openHelp(m_lobby->game()); });
    opens(m_ui->aboutAction, [this] { m_dialogs->openAbout(); });
    opens(m_ui->aboutQtAction, &QApplication::aboutQt);

    connect(&m_launcher->matchPanel(), &MatchPanel::optionsRequested, m_ui->optionsAction,
            &QAction::trigger);
    connect(m_dialogs, &DialogHost::languageTried, this,
            [this](const QString &code) { m_translations.use(code); });
    connect(m_dialogs, &DialogHost::settingsClosed, this, &MainWindow::applySettings);
    connect(&m_storage.results, &ResultStore::changed, m_lobby, &Lobby::refresh);
    connect(&m_storage.results, &ResultStore::changed, m_session, &Session::refresh);
}

void MainWindow::connectLevels()
{
    connect(&m_launcher->matchPanel(), &MatchPanel::levelsRequested, m_ui->levelsAction,
            &QAction::trigger);
    connect(m_levels, &LevelShelf::fileRequested, this, &MainWindow::chooseFile);
    connect(m_levels, &LevelShelf::problemFound, this, &MainWindow::notify);
    connect(m_levels, &LevelShelf::playRequested, this, [this] {
        m_startTrial = nullptr;
        m_lobby->refresh();
        startNewMatch();
    });
    connect(m_levels, &LevelShelf::trialRequested, this,
            [this](const GameEntry &game, const Setup &setup) {
                m_startTrial = [this, &game, setup] { m_session->start(game, setup, true); };
                raise();
                activateWindow();
                startNewMatch();
            });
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
    assign(m_ui->quitAction, shortcuts::quit);
    assign(m_ui->helpAction, shortcuts::help);
    assign(m_ui->fullScreenAction, shortcuts::fullScreen);
    m_ui->quitAction->setShortcutContext(Qt::ApplicationShortcut);
    // Only shown in the menu: the match listens for that key by its place, in any layout.
    m_ui->pauseAction->setShortcut(Qt::Key_P);
    m_ui->pauseAction->setShortcutContext(Qt::WidgetShortcut);
}

void MainWindow::startNewMatch()
{
    if (m_startTrial)
        m_startTrial();
    else
        m_session->start(m_lobby->game(), m_lobby->setup());
}

void MainWindow::chooseFile()
{
    auto *dialog = new QFileDialog(this);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile, Qt::QueuedConnection);
    dialog->open();
}

void MainWindow::openFile(const QString &path)
{
    if (const QString error = m_levels->play(path); !error.isEmpty())
        showError(this, error);
}

void MainWindow::showState()
{
    using State = Controller::State;
    const State state = m_session->controller().state();
    const bool isInMatch = state != State::Idle;
    m_ui->pauseAction->setEnabled(state == State::CountingIn || state == State::Playing
                                  || state == State::Paused);

    labelPauseAction();
    m_ui->leaveAction->setEnabled(isInMatch);
    m_ui->fullScreenAction->setChecked(isFullScreen());
    m_ui->menuBar->setVisible(!isFullScreen() || !isInMatch || state == State::Paused);

    m_ui->screens->setCurrentWidget(isInMatch ? static_cast<QWidget *>(m_playScreen) : m_launcher);
    if (isInMatch)
        return;
    m_launcher->setFocus();
    if (std::exchange(m_startTrial, nullptr))
        m_levels->returnToEditor();
}

void MainWindow::labelPauseAction()
{
    const bool isPaused = m_session->controller().state() == Controller::State::Paused;
    m_ui->pauseAction->setText(isPaused ? tr("Res&ume") : tr("&Pause"));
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
    m_playScreen->canvas().setRenderer(settings.renderer());
    refresh();
}

void MainWindow::refresh()
{
    m_ui->retranslateUi(this);
    labelPauseAction();
    m_languages->actions().first()->setText(languageChoices().first().name);
    m_lobby->refresh();
    m_session->refresh();
}

void MainWindow::notify(const QString &message)
{
    // A bar and not a box, which would interrupt a match. It takes room only while it speaks.
    qWarning().noquote() << message;
    auto *bar = new QStatusBar(this);
    bar->setSizeGripEnabled(false);
    setStatusBar(bar);
    auto *label = new QLabel(message, bar);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    bar->addWidget(label, 1);
    QTimer::singleShot(std::chrono::seconds(15), bar, &QWidget::hide);
}

} // namespace arcade
