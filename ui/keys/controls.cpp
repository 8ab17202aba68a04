#include "ui/keys/controls.h"

#include <algorithm>

namespace arcade {

Control Control::ofSeat(int seat, const char *id, Button button, const QString &label, Key key,
                        Key alternative)
{
    return {QLatin1String(id) + QString::number(seat + 1),
            label,
            {std::move(key), std::move(alternative)},
            seat,
            button};
}

const Control *findControl(const Controls &controls, const Key &key)
{
    const auto found = std::ranges::find_if(
        controls, [&key](const Control &control) { return control.uses(key); });
    return found == controls.end() ? nullptr : &*found;
}

Controls controlsOfSeat(const Controls &controls, std::optional<int> seat)
{
    Controls own = controls;
    own.removeIf([seat](const Control &control) { return control.seat != seat; });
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
            return key.isNull() || (!key.isReserved() && findControl(controls, key) == &control);
        };
        return !control.mainKey().isNull() && std::ranges::all_of(control.keys, isOwn);
    });
}

} // namespace arcade
