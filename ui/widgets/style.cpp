#include "ui/widgets/style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

/// Fusion is the one style that follows a palette on every platform.
class PlainFusion final : public QProxyStyle
{
public:
    PlainFusion() : QProxyStyle(u"Fusion"_s) {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        // Its icons are drawn for light buttons.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's own outline is darker than the window, and so lost on a dark one.
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(theme().muted);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette paletteOf(const Theme &look)
{
    // Fusion lightens the button colour for every raised surface.
    QPalette colours(look.text, look.panel, look.line, look.field, look.line, look.text, look.text,
                     look.window, look.panel);
    colours.setColor(QPalette::AlternateBase, mixed(look.window, look.panel, 0.5));
    colours.setColor(QPalette::Highlight, look.accent);
    colours.setColor(QPalette::HighlightedText, look.field);
    colours.setColor(QPalette::Link, look.accent);
    colours.setColor(mutedText, look.muted);
    colours.setColor(highlightedText, look.highlight);
    colours.setColor(warningText, look.bad);
    colours.setColor(QPalette::ToolTipBase, look.raised);
    colours.setColor(QPalette::ToolTipText, look.text);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, mixed(look.muted, look.panel, 0.3));
    return colours;
}

} // namespace

void applyTheme(const Theme &chosen)
{
    if (themeRevision() == 0)
        QApplication::setStyle(new PlainFusion);
    else if (chosen == theme())
        return;
    setTheme(chosen);
    QPalette colours = paletteOf(theme());
    QApplication::setPalette(colours);
    // A menu has no border to set it off from the panels below.
    colours.setColor(QPalette::Base, theme().raised);
    QApplication::setPalette(colours, "QMenu");
    colours.setColor(QPalette::Button, theme().muted);
    QApplication::setPalette(colours, "QSlider");
    for (QWidget *window : QApplication::topLevelWidgets())
        window->update();
}

} // namespace arcade
