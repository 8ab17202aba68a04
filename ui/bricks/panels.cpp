#include "ui/bricks/panels.h"

#include "core/bricks/bricks.h"
#include "ui/bricks/bonus_icon.h"
#include "ui/bricks/texts.h"
#include "ui/canvas/hud_panel.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/figures.h"

using namespace Qt::StringLiterals;

namespace arcade::bricks {

namespace {

constexpr double arcadPanelWidth = 250;
constexpr double campaignPanelWidth = 212;

void addLevelProgress(hud::Panel &panel, const Bricks &game, const QString &caption)
{
    const Position &now = game.position();
    panel.addFigure(caption, fractionFigure(now.level, game.rules().levelCount));
    panel.addProgress(1 - 1.0 * now.wall.targetCount() / std::max(1, now.fullCount), theme().good);
}

} // namespace

QMarginsF Panels::margins(const Match &match)
{
    if (!match.game<Bricks>().rules().isCampaign)
        return {0, 0, arcadPanelWidth + hud::spacing, 0};
    return {campaignPanelWidth + hud::spacing, 0, campaignPanelWidth + hud::spacing, 0};
}

void Panels::addTo(Scene &scene, const Shot &shot)
{
    if (shot.frame.match.game<Bricks>().rules().isCampaign) {
        addStanding(scene.still, shot);
        addPowers(scene, shot);
    } else {
        addArcadPanel(scene.still, shot);
    }
}

void Panels::addArcadPanel(Layer &layer, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Bricks>();
    const QList<SeatLabel> &seats = shot.briefing.seats;
    hud::Panel panel(layer, shot, Qt::RightEdge, arcadPanelWidth);
    for (int seat = 0; seat < seats.size(); ++seat) {
        panel.addPlayer(seats[seat], game.rules().isDuel);
        panel.addScore(game.position().scores[seat]);
    }
    addLevelProgress(panel, game, tr("Level"));
    panel.addBestResults(shot.briefing.best);
    if (!game.rules().isDuel)
        panel.addControls(seats.front().controls + shot.briefing.sharedControls);
}

void Panels::addStanding(Layer &layer, const Shot &shot)
{
    const auto &game = shot.frame.match.game<Bricks>();
    const Position &now = game.position();
    const QList<SeatLabel> &seats = shot.briefing.seats;
    hud::Panel panel(layer, shot, Qt::LeftEdge, campaignPanelWidth);
    panel.addScore(now.scores.front());
    addLevelProgress(panel, game, tr("Level"));
    panel.addNote(Texts::titleOf(game.level()));
    panel.addCaption(tr("Lives"));
    const QRectF row = panel.take(26);
    for (int life = 0; life < std::max(now.lives, game.rules().lives); ++life)
        layer.add(Dot{{row.left() + 7 + 18 * life, row.center().y()},
                      7,
                      life < now.lives ? theme().text : theme().line});
    panel.take(18);
    panel.addFigure(tr("Combo"), u"× "_s + wholeFigure(now.multiplier()),
                    now.multiplier() > 1 ? theme().highlight : theme().muted);

    if (seats.size() > 1) {
        for (const SeatLabel &seat : seats)
            panel.addPlayer(seat, true);
    }
    panel.addControls((seats.size() > 1 ? Controls() : seats.front().controls)
                      + shot.briefing.sharedControls);
}

void Panels::addPowers(Scene &scene, const Shot &shot)
{
    constexpr double rowHeight = 40;
    hud::Panel panel(scene.still, shot, Qt::RightEdge, campaignPanelWidth);
    panel.addCaption(tr("Effects"));
    for (const auto &[bonus, time] : shot.frame.match.game<Bricks>().position().powers) {
        const QRectF row = panel.take(rowHeight).adjusted(0, 8, 0, -12);
        const QRectF text = row.adjusted(40, 0, -24, 0);
        scene.still.add(BonusIcon{{row.topLeft(), QSizeF(34, 20)}, bonus});
        scene.still.add(Label{text, Texts::nameOf(bonus), theme().note});
        const int seconds = secondsLeft(time.remaining());
        scene.still.add(Label{{text.topRight(), row.bottomRight()},
                              wholeFigure(seconds),
                              theme().keyCap,
                              theme().text,
                              Qt::AlignRight});
        // In whole units, so that it changes seldom.
        const double share = toSeconds(time.remaining()) / toSeconds(kindOf(bonus)->duration);
        hud::addProgress(scene.moving, {row.left(), row.bottom() + 4, row.width(), 4},
                         std::ceil(share * row.width()) / row.width(), colourOf(bonus));
    }
}

} // namespace arcade::bricks
