#include "ui/blocks/side_columns.h"

#include "ui/blocks/texts.h"
#include "ui/blocks/well_picture.h"
#include "ui/canvas/hud_panel.h"
#include "ui/canvas/label.h"
#include "ui/figures.h"

namespace arcade::blocks {
namespace {

constexpr double figureHeight = 82;

} // namespace

SideColumns::SideColumns(Scene &scene, const Shot &shot, int seat, double width)
    : m_scene(scene),
      m_shot(shot),
      m_game(shot.frame.match.game<Blocks>()),
      m_seat(seat),
      m_position(m_game.position(seat))
{
    const QRectF well = rimmedArea(shot, seat).adjusted(0, -2, 0, 2);
    const double height = std::max(well.height(), m_game.rules().isModern ? 520.0 : 336.0);
    m_left = {well.left() - gap - width, well.bottom() - height, width, height};
    m_right = m_left.translated(width + well.width() + 2 * gap, 0);
}

void SideColumns::add()
{
    const Briefing &briefing = m_shot.briefing;
    const bool isModern = m_game.rules().isModern;
    if (isModern) {
        const std::optional<Piece> &held = m_position.held;
        addNews(addPieces(m_left, tr("Hold"),
                          held ? std::span(&*held, 1) : std::span<const Piece>(), 1,
                          m_position.mayHold));
    }
    if (const int count = briefing.options.at(isModern ? "previews" : "preview"); count > 0)
        addPieces(m_right, tr("Next"), std::span(m_position.queue).first(count), count);
    addFigures(m_left, standing());
    addFigures(m_right, pace());
}

double SideColumns::addPieces(const QRectF &column, const QString &caption,
                              std::span<const Piece> pieces, int places, bool areUsable)
{
    const double cellSize = std::min(22.0, column.width() / 6.2);
    const double placeHeight = cellSize * (m_game.rules().isModern ? 2.9 : 5);
    const QRectF area(column.topLeft(), QSizeF(column.width(), 52 + places * placeHeight));
    hud::Panel panel(m_scene.still, area);
    panel.addCaption(caption);
    for (const Piece &piece : pieces.first(m_shot.frame.isPaused ? 0 : pieces.size()))
        addPreview(m_scene.still, panel.take(placeHeight).center() + QPointF(0, 4), cellSize, piece,
                   areUsable);
    return area.bottom();
}

void SideColumns::addFigures(const QRectF &column, const QList<Figure> &figures)
{
    QRectF area = column;
    area.setTop(area.bottom() - figureHeight * static_cast<double>(figures.size()) - 6);
    hud::Panel panel(m_scene.still, area);
    // A race's clock changes ten times a second, too often to repaint the panel beneath it.
    for (const Figure &figure : figures)
        m_scene.moving.add(
            Label{panel.takeFigure(figure.caption), figure.text, theme().figure, figure.colour});
}

void SideColumns::addNews(double top)
{
    if (!m_position.news.isRunning())
        return;
    const Clear &clear = m_position.lastClear;
    QRectF line(m_left.left(), top + 22, m_left.width() - 4, 26);
    const auto say = [&](const QString &text, const TextStyle &style, const QColor &colour) {
        if (text.isEmpty())
            return;
        m_scene.moving.add(Label{line, text, style, colour, Qt::AlignRight});
        line.translate(0, line.height());
    };
    const QColor spinColour = theme().palette[paletteSize - 1];
    say(Texts::nameOf(clear.spin), theme().name, spinColour);
    if (clear.spin != Spin::None || clear.lines > 1)
        say(Texts::nameOfLines(clear.lines), theme().name,
            clear.spin != Spin::None ? spinColour : theme().text);
    if (clear.isPerfect)
        say(tr("Perfect clear"), theme().name, theme().good);
    if (clear.backToBack > 0)
        say(tr("Back-to-back × %L1").arg(clear.backToBack), theme().keyCap, theme().highlight);
    if (clear.combo > 0)
        say(tr("Combo × %L1").arg(clear.combo), theme().keyCap, theme().accent);
}

QList<SideColumns::Figure> SideColumns::standing() const
{
    const Rules &rules = m_game.rules();
    const int progress = std::min(m_game.board(m_seat).progress(), m_game.goal());
    const int score = m_shot.frame.match.status().scores[m_seat];
    QList<Figure> figures;
    if (const std::optional<int> behind = gapToBest())
        figures.append(
            {tr("To best"), gapFigure(*behind), *behind > 0 ? theme().bad : theme().good});
    if (rules.isRace)
        return figures << Figure{tr("Lines left"), wholeFigure(m_game.goal() - progress),
                                 theme().accent};
    if (rules.isVersus())
        return {{tr("Sent"), wholeFigure(m_position.tally.garbageSent)},
                {tr("Wins"), fractionFigure(score, rules.roundsToWin),
                 m_shot.briefing.seats[m_seat].colour}};

    figures.append({tr("Score"), wholeFigure(score)});
    if (rules.topLevel > 1)
        figures.append({tr("Level"), wholeFigure(m_position.level)});
    return figures << Figure{tr("Lines"), m_game.goal() > 0
                                              ? fractionFigure(progress, m_game.goal())
                                              : wholeFigure(m_position.tally.lines)};
}

QList<SideColumns::Figure> SideColumns::pace() const
{
    return {{tr("Time"), clock()}, {tr("Pieces/s"), decimalFigure(m_game.piecesPerSecond(m_seat))}};
}

QString SideColumns::clock() const
{
    const Rules &rules = m_game.rules();
    const Ticks time = m_game.playTime();
    if (rules.isRace)
        return scoreFigure(toHundredths(time), ScoreUnit::Hundredths).chopped(1);
    return rules.timeLimit > Ticks::zero() ? clockFigure(secondsLeft(rules.timeLimit - time))
                                           : clockFigure(time);
}

std::optional<int> SideColumns::gapToBest() const
{
    // After the end, the best run may be this one.
    const Status &status = m_shot.frame.match.status();
    const std::vector<int> &best = m_shot.briefing.bestSplits;
    if (status.finished || status.splits.empty() || best.size() < status.splits.size())
        return std::nullopt;
    return status.splits.back() - best[status.splits.size() - 1];
}

} // namespace arcade::blocks
