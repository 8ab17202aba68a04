#include "ui/kurve/scoreboard.h"

#include "core/kurve/kurve.h"
#include "ui/canvas/hud_panel.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/figures.h"
#include "ui/kurve/power_up_icon.h"

using namespace Qt::StringLiterals;

namespace arcade::kurve {
namespace {

/// Returns whether there are any.
bool addSpells(Layer &layer, const QRectF &area, const Kurve &game, int seat)
{
    constexpr double radius = 11;
    QPointF centre(area.right() - radius, area.center().y());
    for (const Spell &spell : game.round().spells.all()) {
        if (!spell.affects(seat, game.rules()) || centre.x() < area.left())
            continue;
        layer.add(PowerUpIcon{centre, radius, spell.kind});
        centre.rx() -= 2 * radius + 2;
    }
    return centre.x() < area.right() - radius;
}

void addStanding(Layer &layer, const QRectF &area, const Shot &shot, int seat)
{
    const auto &game = shot.frame.match.game<Kurve>();
    const Rules &rules = game.rules();
    const std::vector<int> &scores = game.position().scores;
    const SeatLabel &label = shot.briefing.seats[seat];
    const bool isAlive = game.round().curves[seat].alive;
    const bool isTimed = rules.goal == Rules::Goal::Endurance;

    // A running time is shown once, at the top.
    const QString score =
        !isTimed ? wholeFigure(scores[seat]) : scoreFigure(scores[seat], ScoreUnit::Hundredths);
    const double scoreWidth = isTimed ? 76 : 52;
    const QRectF line(area.topLeft(), QSizeF(area.width(), 26));
    layer.add(Mark{{line.left() + 6, line.center().y()}, 6, label.colour, label.mark});
    layer.add(Label{line.adjusted(20, 0, -scoreWidth - 4, 0), label.name, theme().name,
                    isAlive ? theme().text : theme().muted});
    if (!isTimed || !isAlive)
        layer.add(Label{line.adjusted(line.width() - scoreWidth, 0, 0, 0), score,
                        theme().smallFigure, label.colour, Qt::AlignRight});

    const int full =
        rules.goal == Rules::Goal::Score ? rules.target : std::max(1, std::ranges::max(scores));
    hud::addProgress(layer, line.adjusted(0, 26, 0, 4), isTimed ? 0 : 1.0 * scores[seat] / full,
                     label.colour);
    const QRectF details = line.adjusted(0, 34, 0, 30);
    hud::addKeysOrRole(layer, details.adjusted(0, 0, -0.35 * details.width(), 0), label,
                       Qt::AlignLeft);
    const QRectF corner = details.adjusted(0.68 * details.width(), 0, 0, 0);
    const bool showsSpells = isAlive && addSpells(layer, corner, game, seat);
    if (!showsSpells && !label.team.isEmpty())
        layer.add(Label{corner, label.team, theme().note, theme().muted, Qt::AlignRight});
}

} // namespace

void Scoreboard::addTo(Layer &layer, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Kurve>();
    const Rules &rules = game.rules();
    const std::vector<int> &scores = game.position().scores;
    hud::Panel panel(layer, shot, Qt::RightEdge, width);

    const QString round = wholeFigure(game.position().roundNumber);
    switch (rules.goal) {
    case Rules::Goal::Lead:
        panel.addFigure(tr("Round"), round);
        panel.addFootnote({tr("To win: at least %Ln round(s)", nullptr, rules.target),
                           tr("and a lead of %Ln point(s)", nullptr, game.leadToWin())});
        break;
    case Rules::Goal::Score:
        panel.addFigures(tr("Round"), round, tr("Goal"), wholeFigure(rules.target));
        break;
    case Rules::Goal::Endurance:
        panel.addFigures(tr("Time"), clockFigure(std::ranges::max(scores) / 100), tr("Record"),
                         shot.briefing.best.isEmpty() ? u"–"_s : shot.briefing.best.first().figure);
        break;
    }

    // Team-mates stay together even while two teams are level.
    std::vector<int> order = seatsByScore(scores);
    std::ranges::stable_sort(order, {},
                             [&](int seat) { return std::pair(-scores[seat], rules.teams[seat]); });
    const double rowHeight = std::min(74.0, panel.freeHeight() / rules.seatCount());
    for (const int seat : order)
        addStanding(layer, panel.take(rowHeight), shot, seat);
}

} // namespace arcade::kurve
