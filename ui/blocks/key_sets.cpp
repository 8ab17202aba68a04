#include "ui/blocks/key_sets.h"

#include "core/blocks/rules.h"

using namespace Qt::StringLiterals;

namespace arcade::blocks {
namespace {

enum KeySet { Alone, Together, AloneInTetr };

} // namespace

QStringList KeySets::titles()
{
    return {tr("One person"), tr("Two people"), tr("One person in Classic")};
}

Controls KeySets::defaults()
{
    constexpr std::array none{"", "", "", "", "", "", "", ""};
    return Controls{{.id = u"restart"_s,
                     .label = tr("Restart"),
                     .keys = {Key("KeyR"), {}},
                     .restarts = true}}
           + modern(
               Alone, 0,
               {"ArrowLeft", "ArrowRight", "ArrowDown", "Space", "KeyZ", "ArrowUp", "KeyA", "KeyC"},
               {"", "", "", "", "", "KeyX", "", "ShiftLeft"})
           + modern(Together, 0, {"KeyA", "KeyD", "KeyS", "KeyW", "KeyC", "KeyV", "KeyB", "KeyX"},
                    none)
           + modern(Together, 1,
                    {"ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Comma", "Period", "Slash",
                     "KeyM"},
                    none)
           + tetr();
}

Controls KeySets::pad()
{
    Controls controls = modern(
        Alone, 0, {"PadLeft", "PadRight", "PadDown", "PadUp", "PadB", "PadA", "PadY", "PadLB"},
        {"", "", "", "PadRT", "PadX", "", "", "PadRB"});
    for (Control &control : controls) {
        control.id.replace(u"solo"_s, u"pad"_s).chop(1);
        control.slot = control.set = std::nullopt;
    }
    return controls << Control{.id = u"pad_restart"_s,
                               .label = tr("Restart"),
                               .keys = {Key("PadBack"), {}},
                               .restarts = true};
}

Controls KeySets::choose(const Setup &setup, Controls bound)
{
    const bool isModern = Rules::of(setup).isModern;
    const KeySet forOne = isModern ? Alone : AloneInTetr;
    const KeySet set = setup.peopleCount() > 1 ? Together : forOne;
    bound.removeIf([&](const Control &control) {
        const bool isUnused = !isModern && control.button && modernButtons.has(*control.button);
        // Neither of two people may wipe out the other's lead.
        return control.set.value_or(set) != set || isUnused
               || (control.restarts && set == Together);
    });
    for (Control &control : bound) {
        if (control.slot && set != Together)
            control.slot = setup.slotOf(setup.firstPerson().value_or(0));
    }
    return bound;
}

Controls KeySets::modern(int set, int slot, const std::array<const char *, 8> &keys,
                         const std::array<const char *, 8> &alternatives)
{
    Controls controls;
    const auto add = [&](const char *id, Button button, const QString &label) {
        const qsizetype index = controls.size();
        controls.append(Control::ofSlot(slot, id, button, label, Key(keys.at(index)),
                                        Key(alternatives.at(index))));
        controls.last().set = set;
        controls.last().id.prepend(set == Alone ? u"solo_"_s : u"duo_"_s);
    };
    add("left", Button::Left, tr("Left"));
    add("right", Button::Right, tr("Right"));
    add("soft_drop", Button::Down, tr("Soft drop"));
    add("drop", Button::Fire, tr("Hard drop"));
    add("turn_left", Button::TurnLeft, tr("Turn left"));
    add("turn_right", Button::TurnRight, tr("Turn right"));
    add("half_turn", Button::TurnAround, tr("Half turn"));
    add("hold", Button::Hold, tr("Hold"));
    return controls;
}

Controls KeySets::tetr()
{
    const auto toggle = [](const char *option, const QString &label, const char *key) {
        return Control{.id = QLatin1String(option),
                       .label = label,
                       .keys = {Key(key), {}},
                       .toggledOption = option};
    };
    Controls controls{
        Control::ofSlot(0, "left", Button::Left, tr("Left"), Key("ArrowLeft")),
        Control::ofSlot(0, "right", Button::Right, tr("Right"), Key("ArrowRight")),
        Control::ofSlot(0, "turn_left", Button::TurnLeft, tr("Turn left"), Key("ArrowUp")),
        Control::ofSlot(0, "turn_right", Button::TurnRight, tr("Turn right"), Key("ArrowDown")),
        Control::ofSlot(0, "drop", Button::Fire, tr("Drop"), Key("Space")),
        toggle("preview", tr("Preview"), "KeyB"),
        toggle("grid", tr("Grid"), "KeyN"),
        toggle("best", tr("Best three"), "KeyV")};
    for (Control &control : controls)
        control.set = AloneInTetr;
    return controls;
}

} // namespace arcade::blocks
