#include "ui/bricks/entry.h"

#include "core/bricks/bot.h"
#include "ui/bricks/kit.h"
#include "ui/bricks/texts.h"
#include "ui/bricks/view.h"
#include "ui/entry_for.h"
#include "ui/figures.h"
#include "ui_bricks_options.h"

#include <QResource>

using namespace Qt::StringLiterals;

namespace arcade::bricks {

class Entry final : public EntryFor<Bricks, Bot, View, Ui::BricksOptions>
{
    Q_DECLARE_TR_FUNCTIONS(arcade::bricks::Entry)

public:
    Match start(const Setup &setup) const override
    {
        Setup complete = setup;
        if (!setup.levels.text && modeOf(setup).hasLevels)
            complete.levels.text = std::make_shared<std::string>(
                QResource(kit().ownPath()).uncompressedData().toStdString());
        return EntryFor::start(complete);
    }
    const LevelKit *levelKit() const override { return &kit(); }

    QString title() const override { return tr("Bricks"); }

    ModeText modeText(std::string_view mode) const override { return Texts::ofMode(mode); }
    HelpText help() const override { return Texts::help(); }

    QList<Statistic> statistics(const Match &match) const override
    {
        const auto &game = match.game<Bricks>();
        return {{tr("Level reached"),
                 {fractionFigure(game.position().level, game.rules().levelCount)}}};
    }

    Showcase showcase() const override
    {
        return {"campaign", {{levelKey, 2}}, {{Player::Normal}}, 1, std::chrono::seconds(8)};
    }

    Controls keyControls() const override
    {
        return {Control::ofSlot(0, "left", Button::Left, tr("Left"), Key("KeyA")),
                Control::ofSlot(0, "right", Button::Right, tr("Right"), Key("KeyD")),
                Control::ofSlot(1, "left", Button::Left, tr("Left"), Key("ArrowLeft")),
                Control::ofSlot(1, "right", Button::Right, tr("Right"), Key("ArrowRight")),
                {.id = u"proceed"_s,
                 .label = tr("Launch"),
                 .keys = {Key("Space"), Key("MouseLeft")},
                 .button = Button::Proceed}};
    }
    Controls controlsFor(const Setup &setup, Controls bound) const override
    {
        // A person alone may use both pairs, and is shown the arrows.
        for (Control &control : bound) {
            if (control.slot && setup.peopleCount() == 1 && setup.slotOf(*setup.firstPerson()) == 0)
                control.slot = 1 - *control.slot;
        }
        return bound;
    }

    Controls padControls() const override
    {
        return {Control::ofPad("left", Button::Left, tr("Left"), "PadLeft"),
                Control::ofPad("right", Button::Right, tr("Right"), "PadRight"),
                Control::ofPad("proceed", Button::Proceed, tr("Launch"), "PadA")};
    }

    QString pointerUse() const override { return tr("Move the racket"); }
    bool holdsPointer() const override { return true; }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::bricks
