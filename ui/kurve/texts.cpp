#include "ui/kurve/texts.h"

#include "ui/canvas/image.h"
#include "ui/kurve/power_up_icon.h"

namespace arcade::kurve {
namespace {

QString effectOf(PowerUp kind)
{
    switch (kind) {
    case PowerUp::Sprint:
        return Texts::tr("Sprint: you go 75% faster.");
    case PowerUp::Brake:
        return Texts::tr("Brake: you go at half speed.");
    case PowerUp::Thin:
        return Texts::tr("Thin: you are half as thick.");
    case PowerUp::Ghost:
        return Texts::tr(
            "Ghost: you leave no trail and pass through trails, but not through walls.");
    case PowerUp::Nimble:
        return Texts::tr("Nimble: you turn more tightly.");
    case PowerUp::Hurry:
        return Texts::tr("Hurry: your opponents go 75% faster.");
    case PowerUp::Snail:
        return Texts::tr("Snail: your opponents go at half speed.");
    case PowerUp::Fat:
        return Texts::tr("Fat: your opponents are twice as thick.");
    case PowerUp::Reverse:
        return Texts::tr("Reverse: your opponents’ keys are swapped, and their heads turn blue.");
    case PowerUp::Corners:
        return Texts::tr("Corners: your opponents turn a right angle with each press.");
    case PowerUp::Masquerade:
        return Texts::tr("Masquerade: everyone wears someone else’s colour.");
    case PowerUp::Portals:
        return Texts::tr("Portals: the walls lead to the other side.");
    case PowerUp::Erase:
        return Texts::tr("Erase: all trails vanish.");
    case PowerUp::Shrink:
        return Texts::tr("Shrink: the walls close in.");
    case PowerUp::Shower:
        return Texts::tr("Shower: four more power-ups appear.");
    }
    Q_UNREACHABLE();
}

} // namespace

ModeText Texts::ofMode(std::string_view mode)
{
    if (mode == "party") {
        return {tr("Party"),
                tr("Grab power-ups, and make life hard for the others."),
                {tr("The field grows with the number of players, and power-ups appear on it."),
                 tr("You get a point for each opponent that you outlive."),
                 tr("The goal is 10 points for each opponent. Leaders who are level play on.")}};
    }
    if (mode == "teams") {
        return {tr("Teams"),
                tr("A party in two to four teams. Cover your mates."),
                {tr("As in Party, but a round ends when one team is left. A mate’s trail is deadly "
                    "too."),
                 tr("A team gets a point for each opponent that any of its members outlives."),
                 tr("Red power-ups spare your mates.")}};
    }
    if (mode == "survival") {
        return {tr("Survival"),
                tr("The walls close in. How long can you last?"),
                {tr("One round without power-ups, in a field that keeps shrinking."),
                 tr("Your score is the time that you survive.")}};
    }
    return {tr("Classic (Achtung die Kurve)"),
            tr("Steer, slip through the gaps, be the last one alive."),
            {tr("Every crash earns each survivor 10 points."),
             tr("A match lasts at least two rounds per player. After that, a lead of 20 points "
                "wins.")}};
}

HelpText Texts::help()
{
    HelpText help{
        tr("Outlive the others. Your curve never stops, and every wall and trail is deadly."),
        {tr("The key that you pressed last steers. Let go of it to go straight."),
         tr("Now and then a trail has a gap that anyone can slip through."),
         tr("A round ends when at most one curve is left."),
         tr("Once only computers are left, the round fast-forwards."),
         tr("Green power-ups act on you, red ones on your opponents and blue ones on everyone. A "
            "ring at the head shows the time left."),
         tr("Power-ups stack: speeds add up, thicknesses multiply, and two reversals cancel.")},
        tr("Power-ups")};
    for (const PowerUpSpec &spec : allPowerUps()) {
        QString meaning = effectOf(spec.kind);
        if (spec.duration > Ticks::zero())
            meaning += u' ' + tr("(%L1 s)").arg(toSeconds(spec.duration));
        help.legend.append({imageOf(PowerUpIcon{{}, 15, spec.kind}), meaning});
    }
    return help;
}

} // namespace arcade::kurve
