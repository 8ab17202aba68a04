#include "ui/keys/controls.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace arcade {

Control Control::ofSlot(int slot, const char *id, Button button, const QString &label, Key key,
                        Key alternative)
{
    return {QLatin1String(id) + QString::number(slot + 1),
            label,
            {std::move(key), std::move(alternative)},
            slot,
            button};
}

Control Control::ofPad(const char *id, Button button, const QString &label, const char *key,
                       const char *alternative)
{
    return {
        u"pad_"_s + QLatin1String(id), label, {Key(key), Key(alternative)}, std::nullopt, button};
}

Controls directionControls(int slot, const Cross &keys, const Cross &alternatives)
{
    const auto control = [&](int index, const char *id, Button button, const QString &label) {
        return Control::ofSlot(slot, id, button, label, Key(keys[index]), Key(alternatives[index]));
    };
    return {control(0, "up", Button::Up, Control::tr("Up")),
            control(1, "left", Button::Left, Control::tr("Left")),
            control(2, "down", Button::Down, Control::tr("Down")),
            control(3, "right", Button::Right, Control::tr("Right"))};
}

Controls padDirectionControls()
{
    return {Control::ofPad("up", Button::Up, Control::tr("Up"), "PadUp"),
            Control::ofPad("left", Button::Left, Control::tr("Left"), "PadLeft"),
            Control::ofPad("down", Button::Down, Control::tr("Down"), "PadDown"),
            Control::ofPad("right", Button::Right, Control::tr("Right"), "PadRight")};
}

const Control *findControl(const Controls &controls, const Key &key)
{
    const auto found = std::ranges::find_if(
        controls, [&key](const Control &control) { return control.uses(key); });
    return found == controls.end() ? nullptr : &*found;
}

const Control *findRival(const Controls &controls, const Control &control, const Key &key)
{
    const auto found = std::ranges::find_if(controls, [&](const Control &other) {
        return other.id != control.id && other.uses(key)
               && (!other.set || !control.set || other.set == control.set);
    });
    return found == controls.end() ? nullptr : &*found;
}

Controls controlsOfSlot(const Controls &controls, std::optional<int> slot)
{
    Controls own = controls;
    own.removeIf([slot](const Control &control) { return control.slot != slot; });
    return own;
}

QList<Key> mainKeys(const Controls &controls)
{
    QList<Key> keys;
    for (const Control &control : controls)
        keys.append(control.mainKey());
    return keys;
}

bool arePlayable(const Controls &controls)
{
    return std::ranges::all_of(controls, [&controls](const Control &control) {
        const auto isOwn = [&](const Key &key) {
            return key.isNull()
                   || (!key.isReserved() && findRival(controls, control, key) == nullptr);
        };
        return !control.mainKey().isNull() && std::ranges::all_of(control.keys, isOwn);
    });
}

} // namespace arcade
