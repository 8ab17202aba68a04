#include "ui/blocks/texts.h"

#include "ui/figures.h"

using namespace Qt::StringLiterals;

namespace arcade::blocks {

ModeText Texts::ofMode(std::string_view mode)
{
    if (mode == "marathon") {
        return {tr("Marathon"),
                tr("Clear 150 lines while the pieces fall ever faster."),
                {tr("The level rises every ten lines, counted from the one you start at. From "
                    "level 19 a piece lands the moment it appears."),
                 tr("One to four lines earn 100, 300, 500 or 800. A T-spin with no to three lines "
                    "earns 400, 800, 1,200 or 1,600, and a mini 100, 200 or 400."),
                 tr("Back-to-back earns half as much again, and each step of a combo 50."),
                 tr("A perfect clear, which empties the well, adds 800, 1,200, 1,800 or 2,000, or "
                    "3,200 for a back-to-back quad."),
                 tr("All of that is multiplied by the level. A soft drop adds 1 for each row, and "
                    "a hard drop 2.")}};
    }
    if (mode == "sprint") {
        return {tr("Sprint"),
                tr("Clear 40 lines as fast as you can."),
                {tr("Only the time counts. Each clear shows how far you are ahead of the best run "
                    "or behind it.")}};
    }
    if (mode == "ultra") {
        return {tr("Ultra"),
                tr("Score all you can in two minutes."),
                {tr("Points are those of Marathon, at level 1 throughout.")}};
    }
    if (mode == "dig") {
        return {tr("Dig"),
                tr("Dig through the garbage as fast as you can."),
                {tr("Only grey rows count, and only the time. The well holds ten at once, and more "
                    "rise until all have come.")}};
    }
    if (mode == "zen") {
        return {tr("Zen"),
                tr("No clock, no hurry, no end."),
                {tr("Pieces fall a row a second for as long as you keep the well open. Points are "
                    "those of Marathon, at level 1.")}};
    }
    if (mode == "versus") {
        return {tr("Versus"),
                tr("Bury your opponent in garbage."),
                {tr("Both get the same pieces. Whoever tops out loses the round, and the level "
                    "rises every 30 seconds."),
                 tr("Two to four lines send 1, 2 or 4 rows, a T-spin 2 for each line, and a mini "
                    "double 1. Back-to-back adds 1. A perfect clear sends exactly 10."),
                 tr("After two minutes of a round, what gets through counts double, after three "
                    "triple, and so on."),
                 tr("A combo adds 1 from its second step, 2 from its fourth, 3 from its sixth, 4 "
                    "from its eighth and 5 from its eleventh."),
                 tr("An attack first cancels the garbage that waits for you, which the bar beside "
                    "the well shows. After half a second it turns red, and rises with your next "
                    "piece that clears nothing.")}};
    }
    return {
        tr("Classic (Tetr)"),
        tr("Fit odd pieces into a narrow well."),
        {tr("There are no kicks, no hold and no soft drop, and a piece locks as soon as it lands."),
         tr("Skill 1 plays with 13 pieces, skill 2 with 23 and skill 3 with all 32."),
         tr("Pieces fall a row every 2 seconds at level 1, and five rows a second at level 10."),
         tr("A piece earns its cells × skill + level."),
         tr("Each row that it clears adds skill + level."),
         tr("The level rises when your score reaches 300 × level."),
         tr("Two players get the same pieces. When both wells are full, the higher score wins.")}};
}

HelpText Texts::help()
{
    return {tr("Fill rows to clear them, for as long as there is room for the next piece. These "
               "rules hold in every mode but Classic."),
            {tr("Pieces come in shuffled bags of all seven, and appear just above the rim. Hold "
                "puts one aside, once for each piece that you place."),
             tr("A blocked turn tries the kicks of the Super Rotation System. A blocked half turn "
                "tries one step that keeps the piece in its rows or columns."),
             tr("A piece locks after resting for half a second. A move or turn restarts that time, "
                "but the fifteenth locks it. Reaching a lower row gives all fifteen back."),
             tr("A turn or hold that you press while waiting for a piece applies to it, and a held "
                "direction stays charged."),
             tr("A T-spin is a T whose last move was a turn, with three of the four corners around "
                "its centre blocked. It is a mini, unless both corners beside its nose are blocked "
                "or it took the last kick."),
             tr("Quads and T-spins that clear lines are back-to-back until a lesser clear comes "
                "between. Clearing with piece after piece is a combo."),
             tr("You top out if a new piece has no room, if a piece locks wholly above the rim, or "
                "if garbage pushes the stack more than 20 rows over it.")}};
}

QList<Statistic> Texts::statistics(const Blocks &game)
{
    QList<Statistic> rows{
        {tr("Time"), {scoreFigure(toHundredths(game.playTime()), ScoreUnit::Hundredths)}}};
    for (int seat = 0; seat < game.seatCount(); ++seat) {
        const Tally &tally = game.position(seat).tally;
        qsizetype row = 1;
        const auto add = [&](const QString &label, const QString &figure) {
            if (seat == 0)
                rows.append({label});
            rows[row++].figures.append(figure);
        };
        add(tr("Pieces"), wholeFigure(tally.pieces));
        add(tr("Pieces per second"), decimalFigure(game.piecesPerSecond(seat)));
        add(tr("Keys per piece"),
            tally.pieces == 0 ? u"–"_s : decimalFigure(1.0 * tally.keys / tally.pieces));
        add(tr("Lines"), wholeFigure(tally.lines));
        if (game.rules().isModern)
            add(tr("Longest combo"), wholeFigure(tally.longestCombo));
        for (int lines = 1; lines <= Clear::quad; ++lines)
            add(nameOfLines(lines), wholeFigure(tally.plainClears.at(lines - 1)));
        if (game.rules().isModern) {
            add(nameOf(Spin::Full), wholeFigure(tally.spins));
            add(tr("Perfect clear"), wholeFigure(tally.perfectClears));
        }
    }
    return rows;
}

QString Texts::nameOf(Spin spin)
{
    return QStringList{{}, tr("Mini T-spin"), tr("T-spin")}.at(static_cast<int>(spin));
}

QString Texts::nameOfLines(int lines)
{
    return QStringList{{}, tr("Single"), tr("Double"), tr("Triple"), tr("Quad")}.at(lines);
}

} // namespace arcade::blocks
