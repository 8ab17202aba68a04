#pragma once

#include "app/input/keyboard.h"
#include "app/input/seat_map.h"
#include "app/play/controller.h"
#include "ui/game_entry.h"

namespace arcade {

class Canvas;

/// Turns keys, the pointer and gamepads into the inputs of a running match.
class PlayInput : public QObject
{
    Q_OBJECT

public:
    PlayInput(Canvas &canvas, Controller &controller, PadRoster &roster);

    /// Before the controller starts the match.
    void begin(const GameEntry &game, const Setup &setup);
    void setControls(const Controls &controls);
    QList<int> seatsWithPads() const { return m_seats.pads().seatsWithPads(); }
    bool hasFocus() const;

    void pressKey(const Key &key) { press({key}); }
    void pressPad(int pad, const Key &button, bool isStick);
    void releasePad(int pad, const Key &button) { release({button, pad}); }
    void moveStick(int pad, Stick stick);
    void losePad(int pad);

Q_SIGNALS:
    void restartRequested();
    void optionToggled(const std::string &key);
    void padJoined();

private:
    bool isRunning() const;
    void press(const SeatMap::Press &press);
    void release(const SeatMap::Press &press);
    void movePointer(Vec2 place);
    void usePointer(bool isInUse);
    void follow(Controller::State state);
    void passOnButtons();

    Canvas &m_canvas;
    Controller &m_controller;
    PadRoster &m_roster;
    Keyboard m_keyboard;
    SeatMap m_seats;
    const GameEntry *m_game = nullptr;
    /// Whether the game moves something by the pointer, and so by a stick.
    bool m_isAnalogue = false;
};

} // namespace arcade
