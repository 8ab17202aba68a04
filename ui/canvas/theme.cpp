#include "ui/canvas/theme.h"

namespace arcade {

QFont TextStyle::font() const
{
    QFont font;
    font.setPixelSize(size);
    font.setBold(bold);
    // Hinting fits glyphs to one scale, and scenes are drawn at any.
    font.setHintingPreference(QFont::PreferNoHinting);
    if (capitals) {
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    }
    return font;
}

const Theme &theme()
{
    static const Theme dark;
    return dark;
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto between = [share](int start, int end) {
        return qRound(start + (end - start) * share);
    };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor withOpacity(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace arcade
