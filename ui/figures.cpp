#include "ui/figures.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

QString twoDigits(int value)
{
    return u"%1"_s.arg(value, 2, 10, QChar(u'0'));
}

} // namespace

QString scoreFigure(int score, ScoreUnit unit)
{
    if (unit != ScoreUnit::Hundredths)
        return QLocale().toString(score);
    return clockFigure(score / 100) + QLocale().decimalPoint() + twoDigits(score % 100);
}

QString scoreInWords(int score, ScoreUnit unit)
{
    if (unit == ScoreUnit::Hundredths)
        return scoreFigure(score, unit);
    if (unit == ScoreUnit::Returns)
        return QCoreApplication::translate("arcade::Score", "%Ln return(s) in a row", nullptr,
                                           score);
    if (unit == ScoreUnit::Wins)
        return QCoreApplication::translate("arcade::Score", "%Ln win(s)", nullptr, score);
    // Qt picks no plural form for a negative count.
    const int count = std::abs(score);
    const QString points =
        QCoreApplication::translate("arcade::Score", "%Ln point(s)", nullptr, count);
    return score < 0 ? QLocale().negativeSign() + points : points;
}

QString gapFigure(int hundredths)
{
    return (hundredths < 0 ? u'−' : u'+')
           + QLocale().toString(std::abs(hundredths) / 100.0, 'f', 2);
}

QString clockFigure(int seconds)
{
    return QString::number(seconds / 60) + u':' + twoDigits(seconds % 60);
}

QString clockFigure(Ticks time)
{
    return clockFigure(time.count() / ticksPerSecond);
}

QString wholeFigure(int value)
{
    return QLocale().toString(value);
}

QString signedFigure(int value)
{
    return value > 0 ? QLocale().positiveSign() + wholeFigure(value) : wholeFigure(value);
}

QString decimalFigure(double value)
{
    return QLocale().toString(value, 'f', 2);
}

QString fractionFigure(int part, int whole)
{
    return wholeFigure(part) + u" / "_s + wholeFigure(whole);
}

int secondsLeft(Ticks time)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
}

} // namespace arcade
