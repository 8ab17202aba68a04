#include "app/play/session.h"

#include "app/play/seed.h"
#include "app/storage/result_store.h"
#include "app/storage/settings.h"
#include "ui/canvas/canvas.h"
#include "ui/play/end_overlay.h"
#include "ui/play/pause_overlay.h"
#include "ui/play/play_screen.h"

#include <QScreen>

namespace arcade {

Session::Session(PlayScreen &screen, Settings &settings, ResultStore &results, Clock clock,
                 QObject *parent)
    : QObject(parent),
      m_screen(screen),
      m_settings(settings),
      m_results(results),
      m_controller(std::move(clock), this),
      m_keyboard(screen.canvas())
{
    Canvas *canvas = &screen.canvas();
    connect(&m_controller, &Controller::stateChanged, this, &Session::showState);
    connect(&m_controller, &Controller::frameReady, this, &Session::showFrame);
    connect(&m_controller, &Controller::frameReady, this, &Session::recordProgress);
    connect(&m_controller, &Controller::matchFinished, this, &Session::recordResult);
    connect(&m_controller, &Controller::eventsHappened, canvas,
            [canvas](const Events &events, Ticks now) { canvas->stage().react(events, now); });

    connect(&m_keyboard, &Keyboard::pressed, this, &Session::pressKey);
    connect(&m_keyboard, &Keyboard::released, this, &Session::releaseKey);
    connect(&m_keyboard, &Keyboard::focusLost, &m_controller, &Controller::pause);
    connect(canvas, &Canvas::frameNeeded, this, &Session::showFrame);
    connect(canvas, &Canvas::pointerMoved, this, &Session::movePointer);
    connect(canvas, &Canvas::buttonPressed, this, &Session::pressKey);
    connect(canvas, &Canvas::buttonReleased, this, &Session::releaseKey);

    connect(&screen, &PlayScreen::keyPassedOn, this, &Session::pressKey);
    connect(&screen.pauseOverlay(), &PauseOverlay::resumeRequested, &m_controller,
            &Controller::resume);
    for (const Overlay *overlay : screen.findChildren<Overlay *>()) {
        connect(overlay, &Overlay::restartRequested, this, &Session::restartRequested);
        connect(overlay, &Overlay::leaveRequested, this, &Session::leave);
    }
}

void Session::start(const GameEntry &game, Setup setup, bool isTrial)
{
    m_isTrial = isTrial;
    setup.seed = m_fixedSeed.value_or(freshSeed());
    if (const ModeInfo *mode = game.info().findMode(setup.mode); m_previousWinners.contains(mode))
        setup.previousWinner = m_previousWinners.value(mode);

    m_game = &game;
    m_keyboard.reset();
    const bool aims = !game.pointerUse().isEmpty() && setup.peopleCount() > 0;
    m_screen.canvas().setCursor(aims ? Qt::CrossCursor : Qt::ArrowCursor);
    m_screen.canvas().setStage(std::make_unique<Stage>(game.createView(), brief(setup)));
    mapSeats(setup);
    m_controller.start(game.start(setup));
}

void Session::leave()
{
    m_game = nullptr;
    m_controller.stop();
    m_screen.canvas().setStage(nullptr);
}

void Session::refresh()
{
    if (!m_game)
        return;
    mapSeats(m_controller.match().setup());
    refreshPicture();
}

void Session::refreshPicture()
{
    m_screen.canvas().stage().setBriefing(brief(m_controller.match().setup()));
    showFrame();
}

Briefing Session::brief(const Setup &setup) const
{
    Briefing briefing = m_game->brief(setup, m_settings.controls(*m_game));
    briefing.options = m_settings.options(*m_game);
    const ResultTable table = m_results.tableFor(*m_game, setup);
    briefing.best = table.summary();
    if (!table.results.isEmpty())
        briefing.bestSplits = table.results.first().splits;
    return briefing;
}

void Session::mapSeats(const Setup &setup)
{
    m_seats = SeatMap(m_game->controlsFor(setup, m_settings.controls(*m_game)), setup);
    m_keyboard.setGameControls(m_seats.controls());
}

void Session::showState(Controller::State state)
{
    if (state != Controller::State::Playing)
        m_screen.canvas().holdPointer(false);
    if (state == Controller::State::Paused) {
        m_keyboard.reset();
        m_seats.releaseAll();
        passOnButtons();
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
    if (m_controller.state() != Controller::State::Idle)
        m_screen.canvas().present(m_controller.frame());
}

void Session::recordResult()
{
    const Match &match = m_controller.match();
    if (!match.status().winners.empty())
        m_previousWinners.insert(m_game->info().findMode(match.setup().mode),
                                 match.status().winners.front());
    const std::optional<Result> result =
        Result::of(m_game->info(), match, QDateTime::currentDateTime());
    m_screen.endOverlay().setMatch(
        *m_game, match, result && !m_isTrial ? m_results.add(*m_game, *result) : Placing());
}

void Session::recordProgress()
{
    if (m_controller.state() == Controller::State::Idle || m_isTrial)
        return;
    const Match &match = m_controller.match();
    if (!match.setup().levels.text || match.setup().peopleCount() == 0)
        return;
    const Status &status = match.status();
    const bool isLevelDone = status.waiting || !status.winners.empty();
    m_settings.reachLevel(*m_game, match.setup().levels,
                          std::get<int>(status.details.at(levelKey)) + (isLevelDone ? 1 : 0));
}

void Session::pressKey(const Key &key)
{
    const Control *control = findControl(m_seats.controls(), key);
    if (control != nullptr && control->restarts) {
        Q_EMIT restartRequested();
        return;
    }
    const Controller::State state = m_controller.state();
    if (state != Controller::State::CountingIn && state != Controller::State::Playing)
        return;
    const Status &status = m_controller.match().status();
    const bool isClick = key == Key("MouseLeft") && !m_game->pointerUse().isEmpty();
    if (state == Controller::State::CountingIn && (key == Key("Space") || isClick)) {
        m_controller.skipCountIn();
    } else if (control != nullptr && control->button == Button::Proceed && status.hurrying) {
        m_controller.skipAhead();
    } else if (key.pauses() || (control && control->pausesInPlay && !status.waiting)) {
        m_controller.pause();
    } else if (control && !control->toggledOption.empty()) {
        toggleOption(control->toggledOption);
    } else {
        if (control != nullptr && control->slot && m_controller.match().setup().peopleCount() == 1)
            m_screen.canvas().holdPointer(false);
        m_seats.setKeyDown(key, true);
        passOnButtons();
    }
}

void Session::releaseKey(const Key &key)
{
    m_seats.setKeyDown(key, false);
    passOnButtons();
}

void Session::movePointer(Vec2 place)
{
    const std::optional<int> seat = m_seats.pointerSeat();
    if (!seat)
        return;
    m_controller.setPointer(*seat, Point::at(place));
    m_screen.canvas().holdPointer(m_controller.state() == Controller::State::Playing
                                  && m_game->holdsPointer());
}

void Session::passOnButtons()
{
    for (int seat = 0; m_game && seat < m_controller.match().setup().seatCount(); ++seat)
        m_controller.setHeld(seat, m_seats.heldBy(seat));
}

void Session::toggleOption(const std::string &key)
{
    m_settings.setOptions(*m_game, {{key, 1 - m_settings.options(*m_game).at(key)}});
    refreshPicture();
}

} // namespace arcade
