#include "ui/canvas/theme.h"

namespace arcade {
namespace {

struct CurrentTheme
{
    Theme value;
    int revision = 0;
};

CurrentTheme &currentTheme()
{
    static CurrentTheme current;
    return current;
}

} // namespace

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

Theme Theme::light()
{
    return {
        .window = 0xE4E8F2,
        .field = 0xFDFDFF,
        .panel = 0xF5F7FC,
        .raised = 0xD8DEEE,
        .line = 0xC0C8DE,
        .text = 0x161B30,
        .muted = 0x535D7E,
        .accent = 0x1565CE,
        .good = 0x087A48,
        .bad = 0xC9213C,
        .highlight = 0x8A5600,
        .court = 0xE2F4E8,
        .courtLine = 0x6FAE93,
        .seats = {0xD92643, 0x0A8F55, 0xCC33A0, 0x1570E0, 0xD96A00, 0x565F7D, 0x9C8400, 0x7345E6},
        .teams = {{{0xD92643, 0xD96A00, 0xCC33A0, 0x8C3A3A},
                   {0x1570E0, 0x7345E6, 0x0A8EA3, 0x2B3F80},
                   {0x0A8F55, 0x5C9400, 0x0B5E46, 0x52996F},
                   {0x9C8400, 0x6B5A10, 0xB8901E, 0x7D7660}}},
        .palette = {0xF2475E, 0xF58F22, 0xEDC71F, 0x27BF7C, 0x25B8D4, 0x4678F0, 0xA366F2, 0x7A83A1,
                    0xC3CBE0}};
}

Theme Theme::highContrast()
{
    return {
        .window = Qt::black,
        .field = Qt::black,
        .panel = 0x1A1A1A,
        .raised = 0x3A3A3A,
        .line = 0x9A9A9A,
        .text = Qt::white,
        .muted = 0xE0E0E0,
        .accent = 0x66D0FF,
        .good = 0x4DFF9A,
        .bad = 0xFF8080,
        .highlight = 0xFFFF33,
        .court = Qt::black,
        .courtLine = 0xC0C0C0,
        .seats = {0xFF6B6B, 0x33FF88, 0xFF8CF0, 0x55BBFF, 0xFFAA22, 0xFFFFFF, 0xFFFF33, 0xB899FF},
        .palette = {0xFF4D4D, 0xFFA020, 0xFFFF33, 0x33FF77, 0x33FFFF, 0x6699FF, 0xDD88FF, 0x9A9A9A,
                    0xFFFFFF}};
}

const Theme &theme()
{
    return currentTheme().value;
}

void setTheme(const Theme &chosen)
{
    currentTheme() = {chosen, themeRevision() + 1};
}

int themeRevision()
{
    return currentTheme().revision;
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
