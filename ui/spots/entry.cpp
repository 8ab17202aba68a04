#include "ui/spots/entry.h"

#include "core/spots/bot.h"
#include "ui/entry_for.h"
#include "ui/figures.h"
#include "ui/spots/view.h"
#include "ui_spots_options.h"

using namespace Qt::StringLiterals;

namespace arcade::spots {

class Entry final : public EntryFor<Spots, Bot, View, Ui::SpotsOptions>
{
    Q_DECLARE_TR_FUNCTIONS(arcade::spots::Entry)

public:
    QString title() const override { return tr("Spots"); }

    ModeText modeText(std::string_view mode) const override
    {
        if (mode == "rush") {
            return {tr("Rush"),
                    tr("Sixty seconds. Hit the balls, spare the diamonds."),
                    {tr("New spots keep coming for 60 seconds. The better you do, the smaller and "
                        "faster they get, and the more they earn: 10 to 30."),
                     tr("Every five hits in a row raise your multiplier, up to 5."),
                     tr("A miss costs 10 and a diamond costs 50. Both end your streak.")}};
        }
        if (mode == "duel") {
            return {tr("Duel"),
                    tr("Two crosshairs, and whoever is first gets the points."),
                    {tr("A spot earns the number on it. The small, fast ones are worth most."),
                     tr("A miss costs 10, and every shot takes half a second to reload."),
                     tr("The higher score after 60 seconds wins. A level duel goes on until "
                        "someone leads.")}};
        }
        return {tr("Classic (Spots)"),
                tr("Click them all before your points run out."),
                {tr("All spots leave the centre together, and take a new course at every wall."),
                 tr("A hit earns (1 + speed) × (100 − diameter): 80 with the standard rules."),
                 tr("A miss costs diameter ÷ speed: 60 with the standard rules."),
                 tr("Every bounce of every spot costs a tenth of the diameter."),
                 tr("You win with the last spot, and lose when your score falls below −1,000.")}};
    }

    HelpText help() const override
    {
        return {tr("Hit the moving spots, as quickly and cleanly as you can."),
                {tr("A click or a touch removes the topmost spot under the pointer."),
                 tr("Keys can move a crosshair and fire instead.")}};
    }

    Showcase showcase() const override
    {
        return {"classic", {{"width", 800}, {"ball", 70}}, {{Player::Easy}}, 4, Frames(140)};
    }

    QList<Statistic> statistics(const Match &match) const override
    {
        const auto &game = match.game<Spots>();
        Statistic accuracy{tr("Accuracy")};
        Statistic pace{tr("Seconds per hit")};
        for (int seat = 0; seat < match.setup().seatCount(); ++seat) {
            const int hits = game.position().shooters[seat].hits;
            accuracy.figures << View::accuracyOf(game, seat);
            pace.figures << (hits == 0 ? u"–"_s : decimalFigure(toSeconds(match.elapsed()) / hits));
        }
        return {accuracy, pace};
    }

    Controls keyControls() const override
    {
        return Controls() << directionControls(0, {"KeyW", "KeyA", "KeyS", "KeyD"})
                          << Control::ofSlot(0, "fire", Button::Fire, tr("Fire"), Key("KeyF"),
                                             Key("MouseLeft"))
                          << directionControls(1, arrowKeys, keypadKeys)
                          << Control::ofSlot(1, "fire", Button::Fire, tr("Fire"), Key("Space"),
                                             Key("Numpad0"));
    }

    Controls padControls() const override
    {
        return padDirectionControls()
               << Control::ofPad("fire", Button::Fire, tr("Fire"), "PadA", "PadRT");
    }

    QString pointerUse() const override { return tr("Aim"); }
};

const GameEntry &entry()
{
    static const Entry instance;
    return instance;
}

} // namespace arcade::spots
