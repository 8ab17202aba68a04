#include "ui/blocks/entry.h"

#include "core/blocks/bot.h"
#include "ui/blocks/view.h"
#include "ui/designer_form.h"
#include "ui_blocks_options.h"

namespace arcade::blocks {

class Entry final : public GameEntry
{
    Q_DECLARE_TR_FUNCTIONS(arcade::blocks::Entry)

public:
    const GameInfo &info() const override { return Blocks::info(); }
    Match start(const Setup &setup) const override { return Match::start<Blocks, Bot>(setup); }
    std::unique_ptr<GameView> createView() const override { return std::make_unique<View>(); }
    QWidget *createOptionsForm(QWidget *parent) const override
    {
        return new DesignerForm<Ui::BlocksOptions>(parent);
    }

    QString title() const override { return tr("Blocks"); }

    ModeText modeText(std::string_view /*mode*/) const override
    {
        return {tr("Classic (Tetr)"),
                tr("Fit odd pieces into a narrow well."),
                {tr("Skill 1 plays with 13 pieces, skill 2 with 23 and skill 3 with all 32."),
                 tr("Pieces fall a row every 2 seconds at level 1, and five rows a second at level "
                    "10."),
                 tr("A piece earns its cells × skill + level."),
                 tr("Each row that it clears adds skill + level."),
                 tr("The level rises when your score reaches 300 × level.")}};
    }

    HelpText help() const override
    {
        return {tr("Fill rows to clear them, for as long as there is room for the next piece."),
                {tr("A piece locks as soon as it lands. A move or turn that does not fit is "
                    "ignored.")}};
    }

    Showcase showcase() const override
    {
        return {"classic",
                {{"width", 15}, {"depth", 15}, {"grid", 1}},
                {{Player::Normal}},
                2,
                Frames(1500)};
    }

    Controls controls() const override
    {
        const auto toggle = [](const char *option, const QString &label, const char *key) {
            return Control{.id = QLatin1String(option),
                           .label = label,
                           .keys = {Key(key), {}},
                           .toggledOption = option};
        };
        return {
            Control::ofSlot(0, "left", Button::Left, tr("Left"), Key("ArrowLeft")),
            Control::ofSlot(0, "right", Button::Right, tr("Right"), Key("ArrowRight")),
            Control::ofSlot(0, "turn_left", Button::TurnLeft, tr("Turn left"), Key("ArrowUp")),
            Control::ofSlot(0, "turn_right", Button::TurnRight, tr("Turn right"), Key("ArrowDown")),
            Control::ofSlot(0, "drop", Button::Fire, tr("Drop"), Key("Space")),
            toggle("preview", tr("Preview"), "KeyB"),
            toggle("grid", tr("Grid"), "KeyN"),
            toggle("best", tr("Best three"), "KeyV")};
    }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::blocks
