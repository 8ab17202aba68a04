#include "app/play/session.h"

#include "app/seed.h"
#include "app/sound/sound.h"
#include "app/storage/storage.h"
#include "ui/canvas/canvas.h"
#include "ui/play/end_overlay.h"
#include "ui/play/pause_overlay.h"
#include "ui/play/play_screen.h"

#include <QScreen>

namespace arcade {

Session::Session(PlayScreen &screen, Storage &storage, Sound &sound, PadRoster &pads, Clock clock,
                 QObject *parent)
    : QObject(parent),
      m_screen(screen),
      m_storage(storage),
      m_sound(sound),
      m_controller(std::move(clock), this),
      m_input(screen.canvas(), m_controller, pads),
      m_keeper(m_controller, storage)
{
    connect(&m_controller, &Controller::stateChanged, this, &Session::showState);
    connect(&m_controller, &Controller::frameReady, this, &Session::showFrame);
    connect(&m_controller, &Controller::eventsHappened, this,
            [this](const Events &events, Ticks now) {
                m_screen.canvas().stage().react(events, now);
                m_sound.react(events, m_controller.match(), now);
            });
    connect(&m_keeper, &MatchKeeper::finished, this, &Session::showEnd);
    connect(&m_input, &PlayInput::restartRequested, this, &Session::restartRequested);
    connect(&m_input, &PlayInput::optionToggled, this, &Session::toggleOption);
    connect(&m_input, &PlayInput::padJoined, this, &Session::refresh);

    connect(&screen.canvas(), &Canvas::frameNeeded, this, &Session::showFrame);
    connect(&screen, &PlayScreen::keyPassedOn, &m_input, &PlayInput::pressKey);
    connect(&screen.pauseOverlay(), &PauseOverlay::resumeRequested, &m_controller,
            &Controller::resume);
    for (const Overlay *overlay : screen.findChildren<Overlay *>()) {
        connect(overlay, &Overlay::restartRequested, this, &Session::restartRequested);
        connect(overlay, &Overlay::leaveRequested, this, &Session::leave);
    }
}

Session::~Session()
{
    m_keeper.save();
}

void Session::start(const GameEntry &game, Setup setup, bool isTrial)
{
    setup.seed = m_fixedSeed.value_or(freshSeed());
    if (const ModeInfo *mode = &game.modeOf(setup); m_previousWinners.contains(mode))
        setup.previousWinner = m_previousWinners.value(mode);

    prepare(game, setup, isTrial ? QString() : freshId());
    if (!isTrial && setup.peopleCount() > 0)
        m_storage.archive.makeRoomFor(game);
    m_controller.start(game.start(setup));
}

void Session::resume(const GameEntry &game, const QString &id, const Timeline &timeline)
{
    prepare(game, timeline.end().match.setup(), id);
    m_controller.restore(timeline.end().match, timeline.tape());
}

void Session::leave()
{
    m_keeper.save();
    m_game = nullptr;
    m_controller.stop();
    m_screen.canvas().setStage(nullptr);
}

void Session::refresh()
{
    if (!m_game)
        return;
    const Setup &setup = m_controller.match().setup();
    m_input.setControls(m_game->controlsFor(setup, m_storage.settings.controls(*m_game)));
    m_screen.canvas().stage().setBriefing(brief(setup));
    m_screen.endOverlay().refresh();
    showFrame();
}

void Session::prepare(const GameEntry &game, const Setup &setup, const QString &id)
{
    m_keeper.save();
    m_keeper.begin(game, id);
    m_game = &game;
    m_lastCount = 0;
    m_input.begin(game, setup);
    m_input.setControls(game.controlsFor(setup, m_storage.settings.controls(game)));
    m_controller.setSlowsDownTheEnd(game.slowsDownTheEnd());
    m_screen.canvas().setStage(std::make_unique<Stage>(game.createView(), brief(setup)));
}

Briefing Session::brief(const Setup &setup) const
{
    Briefing briefing =
        m_game->brief(setup, m_storage.settings.controls(*m_game), m_input.seatsWithPads());
    briefing.options = m_storage.settings.options(*m_game);
    const ResultTable table = m_storage.results.tableFor(*m_game, setup);
    briefing.best = table.summary();
    if (table.results.isEmpty())
        briefing.goal = m_game->modeText(setup.mode).tagline;
    else
        briefing.bestSplits = table.results.first().splits;
    return briefing;
}

void Session::showState(Controller::State state)
{
    m_sound.setAwake(m_controller.isTimerRunning());
    if (state == Controller::State::Paused) {
        m_screen.showOverlay(&m_screen.pauseOverlay());
    } else if (state == Controller::State::Finished) {
        m_screen.showOverlay(&m_screen.endOverlay());
    } else if (state != Controller::State::Idle) {
        m_controller.setRefreshRate(m_screen.screen()->refreshRate());
        m_screen.showOverlay(nullptr);
    }
}

void Session::showFrame()
{
    if (m_controller.state() == Controller::State::Idle)
        return;
    const Frame frame = m_controller.frame();
    m_screen.canvas().present(frame);
    if (std::exchange(m_lastCount, frame.count) != frame.count && !frame.isPaused)
        m_sound.play(frame.count > 0 ? Cue::Count : Cue::Go);
}

void Session::showEnd(const Placing &placing)
{
    const Match &match = m_controller.match();
    const std::vector<int> &winners = match.status().winners;
    if (!winners.empty())
        m_previousWinners.insert(&m_game->modeOf(match.setup()), winners.front());
    const auto isPerson = [&match](int seat) { return match.setup().seats[seat].isPerson(); };
    m_sound.play(placing.rank == 1 || std::ranges::any_of(winners, isPerson) ? Cue::Victory
                                                                             : Cue::Defeat);
    m_screen.endOverlay().setMatch(*m_game, match, placing);
}

void Session::toggleOption(const std::string &key)
{
    Settings &settings = m_storage.settings;
    settings.setOptions(*m_game, {{key, 1 - settings.options(*m_game).at(key)}});
    refresh();
}

} // namespace arcade
