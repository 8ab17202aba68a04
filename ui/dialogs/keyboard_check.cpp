#include "ui/dialogs/keyboard_check.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/focus_ring.h"

#include <QKeyEvent>
#include <QPainter>

namespace arcade {
namespace {

constexpr double keysAcross = 15;

/// A name may carry a width in keys after a colon. Without a name it is a gap.
constexpr std::array keyboardRows{
    ":2 F1 F2 F3 F4 :0.5 F5 F6 F7 F8 :0.5 F9 F10 F11 F12",
    "Backquote Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal "
    "Backspace:2",
    "Tab:1.5 KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight "
    "Backslash:1.5",
    "CapsLock:1.75 KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Enter:2.25",
    "ShiftLeft:2 IntlBackslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight:2",
    "ControlLeft:2 MetaLeft:2 AltLeft:2 Space:3 AltRight:2 MetaRight:2 ControlRight:2",
    "",
    "Insert:1.5 Home:1.5 PageUp:1.5 :1.5 ArrowUp :1.6 Numpad7:1.6 Numpad8:1.6 Numpad9:1.6 "
    "NumpadDivide:1.6",
    "Delete:1.5 End:1.5 PageDown:1.5 :0.5 ArrowLeft ArrowDown ArrowRight :0.6 Numpad4:1.6 "
    "Numpad5:1.6 Numpad6:1.6 NumpadMultiply:1.6",
    ":8.6 Numpad1:1.6 Numpad2:1.6 Numpad3:1.6 NumpadSubtract:1.6",
    ":8.6 Numpad0:1.6 NumpadDecimal:1.6 NumpadEnter:1.6 NumpadAdd:1.6"};

} // namespace

KeyboardCheck::KeyboardCheck(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
}

bool KeyboardCheck::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut)
        m_lit.clear();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return QWidget::event(event);

    event->accept();
    const auto *stroke = static_cast<QKeyEvent *>(event);
    const Key key = Key::of(*stroke);
    if (type == QEvent::ShortcutOverride || stroke->isAutoRepeat() || key.isNull())
        return true;
    m_lit.removeAll(key);
    if (type == QEvent::KeyPress && key == Key("Escape"))
        focusNextChild();
    else if (type == QEvent::KeyPress)
        m_lit.append(key);
    update();
    return true;
}

void KeyboardCheck::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Box{rect(), theme().window, theme().controlRadius}.paint(painter);
    paintFocusRing(painter, *this, theme().controlRadius);

    const QRectF room = grown(rect(), -8);
    const double side = std::min(room.width() / keysAcross, room.height() / keyboardRows.size());
    const double left = room.center().x() - side * keysAcross / 2;
    QRectF cap(left, room.top(), side, side);
    for (const char *row : keyboardRows) {
        for (const QString &entry : QString::fromLatin1(row).split(u' ')) {
            cap.setWidth(side * (entry.contains(u':') ? entry.section(u':', 1).toDouble() : 1));
            if (const Key key(entry.section(u':', 0, 0)); !key.isNull())
                paintKeyCap(painter, grown(cap, -1.5), key, m_lit.contains(key));
            cap.moveLeft(cap.right());
        }
        cap.moveTo(left, cap.bottom());
    }
    const auto count = static_cast<int>(m_lit.size());
    Label{{left, cap.top() - 1.5 * side, 8 * side, side},
          hasFocus() ? tr("%Ln key(s) down", nullptr, count) : tr("Click here to begin"),
          theme().name}
        .paint(painter);
}

} // namespace arcade
