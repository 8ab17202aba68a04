#include "ui/spots/entry.h"

#include "core/spots/bot.h"
#include "ui/designer_form.h"
#include "ui/spots/view.h"
#include "ui_spots_options.h"

namespace arcade::spots {

class Entry final : public GameEntry
{
    Q_DECLARE_TR_FUNCTIONS(arcade::spots::Entry)

public:
    const GameInfo &info() const override { return Spots::info(); }
    Match start(const Setup &setup) const override { return Match::start<Spots, Bot>(setup); }
    std::unique_ptr<GameView> createView() const override { return std::make_unique<View>(); }
    QWidget *createOptionsForm(QWidget *parent) const override
    {
        return new DesignerForm<Ui::SpotsOptions>(parent);
    }

    QString title() const override { return tr("Spots"); }
    QString tagline() const override { return tr("Click them all before your points run out."); }
    QString modeTitle(std::string_view /*mode*/) const override { return tr("Classic (Spots)"); }

    HelpText help() const override
    {
        return {tr("Remove every spot, as quickly and cleanly as you can."),
                {tr("All spots leave the centre together, and take a new course at every wall."),
                 tr("A click removes the topmost spot under the pointer."),
                 tr("You lose when your score falls below −1,000.")},
                {tr("A hit earns (1 + speed) × (100 − diameter): 80 with the standard rules."),
                 tr("A miss costs diameter ÷ speed: 60 with the standard rules."),
                 tr("Every bounce of every spot costs a tenth of the diameter.")}};
    }

    Showcase showcase() const override
    {
        return {{{"width", 700}, {"ball", 70}}, {{Player::Easy}}, 4, Frames(140)};
    }

    Controls controls() const override { return {}; }
    QString pointerUse() const override { return tr("Click or touch a spot"); }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::spots
