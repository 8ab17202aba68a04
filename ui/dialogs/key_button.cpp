#include "ui/dialogs/key_button.h"

#include "ui/keys/pad_event.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace arcade {

KeyButton::KeyButton(QWidget *parent) : QPushButton(parent)
{
    setCheckable(true);
    setAutoDefault(false);
    connect(this, &QPushButton::toggled, this, &KeyButton::updateText);
}

void KeyButton::setKey(const Key &key)
{
    m_key = key;
    updateText();
}

bool KeyButton::event(QEvent *event)
{
    if (!isChecked() && event->type() == PadEvent::eventType
        && static_cast<PadEvent *>(event)->key == Key("PadA")) {
        event->accept();
        setChecked(true);
        return true;
    }
    if (!isChecked())
        return QPushButton::event(event);

    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->accept();
        return true;
    case QEvent::KeyPress:
        take(*static_cast<QKeyEvent *>(event));
        return true;
    case PadEvent::eventType:
        event->accept();
        setChecked(false);
        Q_EMIT keyChosen(static_cast<PadEvent *>(event)->key);
        return true;
    case QEvent::MouseButtonPress:
        setChecked(false);
        Q_EMIT keyChosen(Key::of(static_cast<QMouseEvent *>(event)->button()));
        return true;
    case QEvent::MouseButtonDblClick:
        // The second half of the click that opened it.
        return true;
    case QEvent::FocusOut:
        setChecked(false);
        break;
    default:
        break;
    }
    return QPushButton::event(event);
}

void KeyButton::updateText()
{
    const QString label = m_key.isNull() ? u"–"_s : m_key.label();
    setText(isChecked() ? tr("Press a key…") : QString(label).replace(u'&', u"&&"_s));
}

void KeyButton::take(const QKeyEvent &press)
{
    if (press.isAutoRepeat())
        return;
    setChecked(false);
    if (press.key() == Qt::Key_Backspace)
        Q_EMIT removalRequested();
    else if (press.key() != Qt::Key_Escape)
        Q_EMIT keyChosen(Key::of(press));
}

} // namespace arcade
