#include "app/director.h"

#include "app/cli/command_line.h"
#include "app/document.h"
#include "app/input/pad_router.h"
#include "app/levels/level_shelf.h"
#include "app/lobby.h"
#include "app/play/session.h"
#include "app/replay/viewer.h"
#include "app/sound/sound.h"
#include "app/storage/storage.h"
#include "ui/canvas/canvas.h"
#include "ui/dialogs/messages.h"
#include "ui/launcher/launcher.h"
#include "ui/launcher/match_panel.h"
#include "ui/play/end_overlay.h"
#include "ui/play/play_screen.h"
#include "ui/play/replay_screen.h"
#include "ui/program_options.h"

#include <QFileDialog>
#include <QStackedWidget>

namespace arcade {

Director::Director(Storage &storage, QStackedWidget &screens, const Clock &clock)
    : QObject(screens.window()),
      m_storage(storage),
      m_screens(screens),
      m_loader(this),
      m_launcher(new Launcher(storage.catalogue, &screens)),
      m_playScreen(new PlayScreen(&screens)),
      m_replayScreen(new ReplayScreen(&screens)),
      m_sound(new Sound(this)),
      m_levels(new LevelShelf(storage, *screens.window(), this)),
      m_lobby(new Lobby(*m_launcher, storage, *m_levels, m_padRoster, this)),
      m_session(new Session(*m_playScreen, storage, *m_sound, m_padRoster, clock, this)),
      m_viewer(new Viewer(*m_replayScreen, *m_sound, clock, this)),
      m_pads(new PadRouter(m_padRoster, *m_lobby, m_session->input(), clock, this))
{
    for (QWidget *screen : QWidgetList{m_launcher, m_playScreen, m_replayScreen})
        screens.addWidget(screen);
    connect(&controller(), &Controller::stateChanged, this, &Director::showScreen);
    connect(m_session, &Session::restartRequested, this, &Director::startNewMatch);
    connect(m_launcher, &Launcher::playRequested, this, &Director::startNewMatch);
    connect(&m_launcher->matchPanel(), &MatchPanel::continueRequested, this,
            [this] { continueMatch(m_lobby->savedMatch().value()); });
    connect(&storage.results, &ResultStore::changed, m_lobby, &Lobby::refresh);
    connect(&storage.results, &ResultStore::changed, m_session, &Session::refresh);
    connect(&storage.archive, &Archive::unfinishedChanged, m_lobby, &Lobby::offerSavedMatch);
    connectLevels();
    connectReplays();
}

Director::~Director()
{
    // While the parts that it uses are still there.
    delete m_session;
}

Controller &Director::controller() const
{
    return m_session->controller();
}

const GameEntry &Director::game() const
{
    return m_viewer->isOpen() ? *m_viewer->replay().game : m_lobby->game();
}

bool Director::isInLauncher() const
{
    return m_screens.currentWidget() == m_launcher;
}

void Director::begin(const Request &request)
{
    m_session->fixSeed(request.seed);
    m_session->keeper().recordTo(request.recordPath);
    if (request.replay)
        watch(*request.replay);
    else if (request.game)
        startNewMatch();
    showScreen();
}

void Director::startNewMatch()
{
    if (m_trial)
        start(*findLevelMode(m_storage.catalogue).game, *m_trial);
    else
        start(m_lobby->game(), m_lobby->setup());
}

void Director::continueMatch(const SavedMatch &saved)
{
    const QString id = saved.id;
    const auto loaded = m_storage.archive.load(saved);
    if (const auto *refusal = std::get_if<Replay::Refusal>(&loaded)) {
        showError(&m_screens, refusal->cause);
        return;
    }
    const auto &replay = std::get<Replay>(loaded);
    m_trial.reset();
    leave();
    m_storage.settings.setLastGame(*replay.game);
    m_storage.settings.setLastMode(*replay.game, replay.setup.mode);
    m_lobby->refresh();
    m_screens.setCursor(Qt::BusyCursor);
    m_loader.load(replay, Replay::longest, [this, id, game = replay.game](const auto &timeline) {
        m_screens.unsetCursor();
        if (timeline && !timeline->end().match.status().finished)
            m_session->resume(*game, id, *timeline);
        else
            showError(&m_screens, Replay::mismatchText() + u' ' + m_storage.archive.setAside(id));
    });
}

void Director::togglePause()
{
    if (controller().state() == Controller::State::Paused)
        controller().resume();
    else
        pause();
}

void Director::pause()
{
    controller().pause();
    m_viewer->setPlaying(false);
}

void Director::leave()
{
    cancelLoading();
    m_viewer->close();
    m_session->leave();
}

void Director::saveNow()
{
    m_session->keeper().save();
    m_storage.settingsFile.save();
    m_storage.scribe.finish();
}

void Director::chooseFile()
{
    auto *dialog = new QFileDialog(&m_screens, tr("Open a Replay or a Level Set"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &Director::openFile, Qt::QueuedConnection);
    dialog->open();
}

void Director::openFile(const QString &path)
{
    // A result's replay may still be on its way to the disk.
    m_storage.scribe.finish();
    const Document document = Document::read(m_storage.catalogue, path);
    if (document.replay)
        watch(*document.replay);
    else if (document.levels)
        m_levels->play(*document.levels, 1);
    else
        showError(&m_screens, document.error);
}

void Director::refresh()
{
    m_sound->setVolume(volumeFor(m_storage.settings.program()));
    for (Canvas *canvas : {&m_playScreen->canvas(), &m_replayScreen->canvas()})
        canvas->setRenderer(m_storage.settings.renderer());
    m_lobby->refresh();
    m_session->refresh();
    m_viewer->refresh();
}

void Director::connectLevels()
{
    connect(m_levels, &LevelShelf::fileRequested, this, &Director::chooseFile);
    connect(m_levels, &LevelShelf::problemFound, this, &Director::problemFound);
    connect(m_levels, &LevelShelf::playRequested, this, [this] {
        m_trial.reset();
        m_lobby->refresh();
        startNewMatch();
    });
    connect(m_levels, &LevelShelf::trialRequested, this, [this](const Setup &setup) {
        m_trial = setup;
        m_screens.window()->raise();
        m_screens.activateWindow();
        startNewMatch();
    });
}

void Director::connectReplays()
{
    connect(&m_playScreen->endOverlay(), &EndOverlay::replayRequested, this,
            [this] { watch(m_session->keeper().replay()); });
    connect(m_replayScreen, &ReplayScreen::closeRequested, this, &Director::leave);
    connect(m_viewer, &Viewer::refused, this, [this](const QString &cause) {
        leave();
        showError(&m_screens, cause);
    });
}

void Director::start(const GameEntry &game, const Setup &setup)
{
    cancelLoading();
    m_viewer->close();
    m_session->start(game, setup, m_trial.has_value());
}

void Director::cancelLoading()
{
    m_loader.cancel();
    m_screens.unsetCursor();
}

void Director::watch(const Replay &replay)
{
    cancelLoading();
    m_viewer->open(replay);
    m_session->leave();
    m_screens.activateWindow();
}

void Director::showScreen()
{
    m_pads->gamepads().setEager(controller().isTimerRunning());
    if (controller().state() != Controller::State::Idle) {
        m_screens.setCurrentWidget(m_playScreen);
    } else {
        m_screens.setCurrentWidget(m_viewer->isOpen() ? static_cast<QWidget *>(m_replayScreen)
                                                      : m_launcher);
        m_screens.currentWidget()->setFocus();
        if (isInLauncher() && std::exchange(m_trial, std::nullopt))
            m_levels->returnToEditor();
    }
    Q_EMIT screenChanged();
}

} // namespace arcade
