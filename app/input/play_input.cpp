#include "app/input/play_input.h"

#include "ui/canvas/canvas.h"

namespace arcade {

using State = Controller::State;

PlayInput::PlayInput(Canvas &canvas, Controller &controller, PadRoster &roster)
    : m_canvas(canvas), m_controller(controller), m_roster(roster), m_keyboard(canvas)
{
    const auto releaseKey = [this](const Key &key) { release({key}); };
    connect(&m_keyboard, &Keyboard::pressed, this, &PlayInput::pressKey);
    connect(&m_keyboard, &Keyboard::released, this, releaseKey);
    connect(&m_keyboard, &Keyboard::focusLost, &controller, &Controller::pause);
    connect(&canvas, &Canvas::pointerMoved, this, &PlayInput::movePointer);
    connect(&canvas, &Canvas::buttonPressed, this, &PlayInput::pressKey);
    connect(&canvas, &Canvas::buttonReleased, this, releaseKey);
    connect(&controller, &Controller::stateChanged, this, &PlayInput::follow);
}

void PlayInput::begin(const GameEntry &game, const Setup &setup)
{
    m_game = &game;
    m_isAnalogue = !game.pointerUse().isEmpty() && setup.peopleCount() > 0;
    m_seats = SeatMap(setup, m_roster);
    m_keyboard.reset();
    m_canvas.setCursor(m_isAnalogue ? Qt::CrossCursor : Qt::BlankCursor);
}

void PlayInput::setControls(const Controls &controls)
{
    m_seats.setControls(controls);
    m_keyboard.setGameControls(m_seats.controls());
}

bool PlayInput::hasFocus() const
{
    return m_canvas.hasFocus();
}

void PlayInput::pressPad(int pad, const Key &button, bool isStick)
{
    if (!m_seats.pads().seatOf(pad) && m_seats.pads().seat(pad, m_roster)) {
        m_roster.join(pad);
        Q_EMIT padJoined();
    }
    if (!isStick || !m_isAnalogue)
        press({button, pad});
}

void PlayInput::moveStick(int pad, Stick stick)
{
    // Also in a pause, so that play resumes with the stick as it is then.
    if (const std::optional<int> seat = m_seats.seatOfPad(pad);
        seat && m_isAnalogue && m_controller.state() != State::Idle)
        m_controller.setStick(*seat, stick);
}

void PlayInput::losePad(int pad)
{
    moveStick(pad, {});
    if (m_seats.pads().seatOf(pad))
        m_controller.pause();
}

bool PlayInput::isRunning() const
{
    return m_controller.state() == State::CountingIn || m_controller.state() == State::Playing;
}

void PlayInput::press(const SeatMap::Press &press)
{
    const Key &key = press.key;
    const Control *control = findControl(m_seats.controls(), key);
    if (control != nullptr && control->restarts) {
        Q_EMIT restartRequested();
        return;
    }
    if (key.pauses() || key == Key("Space") || key == Key("Enter") || key == Key("PadA"))
        m_controller.skipSlowMotion();
    if (!isRunning())
        return;

    const Status &status = m_controller.match().status();
    const bool isClick = key == Key("MouseLeft") && m_isAnalogue;
    if (m_controller.state() == State::CountingIn
        && (key == Key("Space") || key == Key("PadA") || isClick)) {
        m_controller.skipCountIn();
    } else if (control != nullptr && control->button == Button::Proceed && status.hurrying) {
        m_controller.skipAhead();
    } else if (key.pauses() || (control && control->pausesInPlay && !status.waiting)) {
        m_controller.pause();
    } else if (control && !control->toggledOption.empty()) {
        Q_EMIT optionToggled(control->toggledOption);
    } else {
        m_seats.setDown(press, true);
        const Buttons held = m_seats.heldBy(m_seats.pointerSeat().value_or(0));
        if (key.mouseButton() == Qt::NoButton
            && (!m_isAnalogue || held.without({Button::Fire, Button::Proceed}).any()))
            usePointer(false);
        passOnButtons();
    }
}

void PlayInput::release(const SeatMap::Press &press)
{
    m_seats.setDown(press, false);
    passOnButtons();
}

void PlayInput::movePointer(Vec2 place)
{
    if (const std::optional<int> seat = m_seats.pointerSeat(); seat && m_isAnalogue)
        m_controller.setPointer(*seat, Point::at(place));
    usePointer(true);
}

void PlayInput::usePointer(bool isInUse)
{
    const bool isHeld =
        isInUse && m_isAnalogue && m_controller.state() == State::Playing && m_game->holdsPointer();
    const Qt::CursorShape visible = m_isAnalogue ? Qt::CrossCursor : Qt::ArrowCursor;
    m_canvas.holdPointer(isHeld);
    if (const Qt::CursorShape shape = isInUse && !isHeld ? visible : Qt::BlankCursor;
        shape != m_canvas.cursor().shape())
        m_canvas.setCursor(shape);
}

void PlayInput::follow(State state)
{
    if (state != State::Playing)
        m_canvas.holdPointer(false);
    if (state == State::Idle)
        m_seats = {};
    if (state != State::Paused)
        return;
    m_keyboard.reset();
    m_seats.releaseAll();
    passOnButtons();
}

void PlayInput::passOnButtons()
{
    for (int seat = 0;
         m_controller.state() != State::Idle && seat < m_controller.match().setup().seatCount();
         ++seat)
        m_controller.setHeld(seat, m_seats.heldBy(seat));
}

} // namespace arcade
