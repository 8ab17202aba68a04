#include "ui/bricks/texts.h"

#include "ui/bricks/bonus_icon.h"
#include "ui/bricks/brick_tile.h"
#include "ui/canvas/image.h"
#include "ui/figures.h"

using namespace Qt::StringLiterals;

namespace arcade::bricks {

ModeText Texts::ofMode(std::string_view mode)
{
    if (mode == "campaign") {
        return {tr("Campaign"),
                tr("Level after level, alone or together, while your lives last."),
                {tr("The further from its middle the racket takes the ball, the flatter it sends "
                    "it off."),
                 tr("Losing the last ball costs a life. Two players share lives and score."),
                 tr("Bricks that break within two seconds of each other are a combo. Every five "
                    "raise its multiplier, up to five."),
                 tr("If no brick breaks for 25 seconds, or for 8 with five or fewer left, seekers "
                    "clear them for you until you hit again."),
                 tr("A ball that achieves nothing for 12 seconds comes back to the racket. A level "
                    "ends by itself if its last bricks are walled in."),
                 tr("Round pickups are good, spiked ones bad, and square ones may be either.")}};
    }
    return {tr("Classic (Arcad)"),
            tr("Break every brick, and keep the ball off the floor."),
            {tr("Every brick and every return gives the ball a new speed. The ends of the racket "
                "send it off hard, and usually back the way it came."),
             tr("Each level has one more row of bricks than the one before."),
             tr("There are no lives: a ball that you miss bounces off the floor and costs points."),
             tr("A brick earns the number on it."),
             tr("A return earns 10 − racket length + level × speed."),
             tr("The floor costs 10 + racket length + level."),
             tr("Two players each have a ball that only their racket returns. Returns earn "
                "nothing, the floor costs 5 × racket length × level, and the higher score wins.")}};
}

HelpText Texts::help()
{
    HelpText help{
        tr("Clear all levels with as many points as you can."),
        {tr("While you play with the mouse, it stays inside the window. A pause lets it go.")},
        tr("Bricks and pickups of the campaign")};
    for (const char symbol : std::string_view("dcvz*!#@E")) {
        const BrickKind &kind = *brickWith(symbol);
        help.legend.append({imageOf(BrickTile{{0, 0, 40, 20}, Brick::of(kind)}), describe(kind)});
    }
    for (const BonusKind &kind : allBonuses())
        help.legend.append({imageOf(BonusIcon{{0, 0, 41, 24}, kind.bonus}), describe(kind.bonus)});
    return help;
}

QString Texts::describe(const BrickKind &kind)
{
    // In the order of the natures.
    const QStringList natures{
        tr("Plain: one hit."),
        tr("Armoured: a hit for each mark."),
        tr("Hidden: four hits, and unseen until the first."),
        tr("Healing: a hit for each mark. Once hurt, it gains one every 4 seconds."),
        tr("Explosive: breaks its neighbours."),
        tr("Growing: fills the space around it when it breaks."),
        tr("Solid: only an energy ball breaks it. It may stay."),
        tr("Chaotic: solid, and sends the ball anywhere."),
        tr("Wall: never breaks.")};
    const QString &text = natures.at(static_cast<int>(kind.nature));
    return kind.points > 0 ? u"%1 (%2)"_s.arg(text, scoreInWords(kind.points, ScoreUnit::Points))
                           : text;
}

QString Texts::nameOf(Bonus bonus)
{
    return nameAndEffectOf(bonus).first;
}

QString Texts::describe(Bonus bonus)
{
    const auto [name, effect] = nameAndEffectOf(bonus);
    const QString text = effect.isEmpty() ? name : name + u": "_s + effect;
    const Ticks duration = kindOf(bonus)->duration;
    return duration > Ticks::zero() ? text + u' ' + tr("(%L1 s)").arg(toSeconds(duration)) : text;
}

QString Texts::describe(const LevelFile::Fault &fault)
{
    // In the order of the kinds.
    const QStringList causes{
        tr("“%1” was expected here.").arg(u"Level:"),
        tr("“%1” was expected here, after a line each for author and title.").arg(u"Bricks:"),
        tr("“%1” was expected here.").arg(u"Bonus:"),
        tr("The grid that ends here lacks a row. It needs 18."),
        tr("This follows the 18 rows of a grid, where a marker such as “Level:” or “Bonus:” "
           "belongs."),
        tr("A set may have 5,000 levels at most.")};
    return tr("line %1: %2").arg(fault.line).arg(causes.at(static_cast<int>(fault.kind)));
}

std::pair<QString, QString> Texts::nameAndEffectOf(Bonus bonus)
{
    switch (bonus) {
    case Bonus::GoldShower:
        return {tr("Gold shower"), tr("empty bricks drop 1,000 points")};
    case Bonus::Longer:
        return {tr("Longer racket"), {}};
    case Bonus::Life:
        return {tr("Extra life"), {}};
    case Bonus::ExtraBall:
        return {tr("Extra ball"), {}};
    case Bonus::Sticky:
        return {tr("Sticky"), tr("the racket holds the ball until you launch it")};
    case Bonus::Energy:
        return {tr("Energy"), tr("balls cut through everything but walls")};
    case Bonus::Floor:
        return {tr("Floor"), tr("no ball is lost")};
    case Bonus::Gun:
        return {tr("Gun"), tr("the racket fires by itself")};
    case Bonus::Slow:
        return {tr("Slow ball"), {}};
    case Bonus::Explosive:
        return {tr("Explosive"), tr("every hit blows up the bricks around it")};
    case Bonus::BonusMagnet:
        return {tr("Magnet"), tr("good pickups come to you")};
    case Bonus::Joker:
        return {tr("Joker"), tr("collects all falling good pickups twice, and removes the bad")};
    case Bonus::MoreTime:
        return {tr("More time"), tr("all effects last 7 seconds longer")};
    case Bonus::Random:
        return {tr("Surprise"), tr("any other pickup")};
    case Bonus::Cancel:
        return {tr("Reset"), tr("all effects end")};
    case Bonus::Shorter:
        return {tr("Shorter racket"), {}};
    case Bonus::Fast:
        return {tr("Fast ball"), {}};
    case Bonus::Weak:
        return {tr("Weak ball"), tr("two hits in five fail")};
    case Bonus::PenaltyMagnet:
        return {tr("Bad magnet"), tr("bad pickups come to you")};
    case Bonus::Frozen:
        return {tr("Frozen"), tr("the racket cannot move")};
    case Bonus::Darkness:
        return {tr("Darkness"), tr("you see only the bricks near a ball")};
    case Bonus::Chaos:
        return {tr("Chaos"), tr("balls rebound at random")};
    case Bonus::Ghost:
        return {tr("Ghost"), tr("the racket vanishes while it stands still")};
    default:
        return {scoreInWords(kindOf(bonus)->points, ScoreUnit::Points), {}};
    }
}

} // namespace arcade::bricks
