#pragma once

#include "core/engine/input.h"
#include "ui/keys/key.h"

#include <QList>

#include <array>
#include <string>

namespace arcade {

/// Something that a key does in a game, and the keys that do it.
struct Control
{
    Q_DECLARE_TR_FUNCTIONS(arcade::Control)

public:
    /// Unique within the game, and its name in the settings file.
    QString id;
    QString label;
    std::array<Key, 2> keys;
    /// See Seat::slot. Empty if it is everyone's.
    std::optional<int> slot{};
    std::optional<Button> button{};
    /// The display option that it switches, in place of a button.
    std::string toggledOption{};
    /// Whether it pauses when the game is not waiting for it.
    bool pausesInPlay = false;
    /// Whether pressing it in the launcher takes its slot.
    bool joins = false;
    /// Whether it starts the match afresh, also from the pause and the end.
    bool restarts = false;
    /// See GameEntry::keySets(). Empty if it belongs to all.
    std::optional<int> set{};

    static Control ofSlot(int slot, const char *id, Button button, const QString &label, Key key,
                          Key alternative = {});

    /// For whichever seat a gamepad plays.
    static Control ofPad(const char *id, Button button, const QString &label, const char *key,
                         const char *alternative = "");

    bool isForPad() const { return mainKey().isOnPad(); }
    Key mainKey() const { return keys[0].isNull() ? keys[1] : keys[0]; }
    bool uses(const Key &key) const { return !key.isNull() && (keys[0] == key || keys[1] == key); }
};

using Controls = QList<Control>;

/// The names of four keys: up, left, down and right.
using Cross = std::array<const char *, 4>;
inline constexpr Cross arrowKeys{"ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"};
inline constexpr Cross keypadKeys{"Numpad8", "Numpad4", "Numpad2", "Numpad6"};
Controls directionControls(int slot, const Cross &keys,
                           const Cross &alternatives = {"", "", "", ""});

Controls padDirectionControls();

/// Null if no control uses the key.
const Control *findControl(const Controls &controls, const Key &key);
/// Another control that uses the key and can be live together with `control`, or null.
const Control *findRival(const Controls &controls, const Control &control, const Key &key);
Controls controlsOfSlot(const Controls &controls, std::optional<int> slot);
QList<Key> mainKeys(const Controls &controls);
/// Whether every control has a key, and no key is reserved or used twice.
bool arePlayable(const Controls &controls);

} // namespace arcade
