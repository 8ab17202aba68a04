#include "ui/bricks/entry.h"

#include "core/bricks/bot.h"
#include "ui/bricks/view.h"
#include "ui/designer_form.h"
#include "ui_bricks_options.h"

using namespace Qt::StringLiterals;

namespace arcade::bricks {

class Entry final : public GameEntry
{
    Q_DECLARE_TR_FUNCTIONS(arcade::bricks::Entry)

public:
    const GameInfo &info() const override { return Bricks::info(); }
    Match start(const Setup &setup) const override { return Match::start<Bricks, Bot>(setup); }
    std::unique_ptr<GameView> createView() const override { return std::make_unique<View>(); }
    QWidget *createOptionsForm(QWidget *parent) const override
    {
        return new DesignerForm<Ui::BricksOptions>(parent);
    }

    QString title() const override { return tr("Bricks"); }

    ModeText modeText(std::string_view /*mode*/) const override
    {
        return {
            tr("Classic (Arcad)"),
            tr("Break every brick, and keep the ball off the floor."),
            {tr("Each level has one more row of bricks than the one before."),
             tr("There are no lives: a ball that you miss bounces off the floor and costs points."),
             tr("A brick earns the number on it."),
             tr("A return earns 10 − racket length + level × speed."),
             tr("The floor costs 10 + racket length + level.")}};
    }

    HelpText help() const override
    {
        return {tr("Clear all levels with as many points as you can."),
                {tr("Every brick and every return gives the ball a new speed. The ends of the "
                    "racket send it off hard, and usually back the way it came.")}};
    }

    Showcase showcase() const override
    {
        return {"classic",
                {{"width", 12}, {"height", 15}, {"levels", 10}, {"speed", 5}},
                {{Player::Hard}},
                1,
                std::chrono::seconds(85)};
    }

    Controls controls() const override
    {
        return {
            Control::ofSlot(0, "left", Button::Left, tr("Left"), Key("ArrowLeft"), Key("KeyA")),
            Control::ofSlot(0, "right", Button::Right, tr("Right"), Key("ArrowRight"), Key("KeyD")),
            {.id = u"proceed"_s,
             .label = tr("Next level"),
             .keys = {Key("Space"), Key("MouseLeft")},
             .button = Button::Proceed}};
    }
    QString pointerUse() const override { return tr("Move the racket"); }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::bricks
