#include "ui/dialogs/key_editor.h"

#include "ui/dialogs/key_button.h"
#include "ui/widgets/metrics.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>

namespace arcade {

KeyEditor::KeyEditor(const GameEntry &game, QWidget *parent)
    : QWidget(parent), m_game(game), m_controls(game.controls())
{
    auto *grid = new QGridLayout(this);
    for (int index = 0; index < m_controls.size(); ++index) {
        if (game.headingOf(m_controls[index]) != game.headingOf(m_controls.value(index - 1))) {
            QLabel *heading = m_headings[index] = new QLabel(this);
            heading->setFont(emphasised(font()));
            heading->setContentsMargins(0, 10, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, -1);
        }
        const int line = grid->rowCount();
        const Row row{new QLabel(this), {new KeyButton(this), new KeyButton(this)}};
        row.label->setBuddy(row.buttons[0]);
        grid->addWidget(row.label, line, 0);
        for (const int column : {0, 1}) {
            KeyButton *button = row.buttons[column];
            button->setObjectName(m_controls[index].id + u'/' + QString::number(column));
            grid->addWidget(button, line, 1 + column);
            grid->setColumnStretch(1 + column, 1);
            connect(button, &KeyButton::keyChosen, this,
                    [this, index, column](const Key &key) { bind(index, column, key); });
            connect(button, &KeyButton::removalRequested, this,
                    [this, index, column] { unbind(index, column); });
        }
        m_rows.append(row);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

void KeyEditor::setControls(const Controls &controls)
{
    m_controls = controls;
    refresh();
}

void KeyEditor::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

void KeyEditor::refresh()
{
    for (const auto &[row, heading] : m_headings.asKeyValueRange())
        heading->setText(m_game.headingOf(m_controls[row]));
    const Controls translated = m_game.controls();
    for (int index = 0; index < m_rows.size(); ++index) {
        Control &control = m_controls[index];
        control.label = translated[index].label;
        m_rows[index].label->setText(m_game.titleOf(control));
        for (const int column : {0, 1}) {
            m_rows[index].buttons[column]->setKey(control.keys[column]);
            m_rows[index].buttons[column]->setAccessibleDescription(m_rows[index].label->text());
        }
    }
    Q_EMIT hintChanged(tr("Click a key, then press another key or a mouse button. Backspace "
                          "removes it, Esc keeps it."),
                       false);
}

void KeyEditor::bind(int row, int column, const Key &key)
{
    Control &control = m_controls[row];
    const Control *owner = findRival(m_controls, control, key);
    if (key.isNull() || key.isOnPad() != control.isForPad()) {
        Q_EMIT hintChanged(tr("That key cannot be used."), true);
    } else if (key.isReserved()) {
        Q_EMIT hintChanged(tr("%1 is reserved for the program itself.").arg(key.label()), true);
    } else if (owner) {
        Q_EMIT hintChanged(
            tr("%1 is already used for “%2”.").arg(key.label(), m_game.titleOf(*owner)), true);
    } else {
        if (control.keys[1 - column] == key)
            control.keys[1 - column] = control.keys[column];
        control.keys[column] = key;
        refresh();
    }
}

void KeyEditor::unbind(int row, int column)
{
    Control &control = m_controls[row];
    if (control.keys[1 - column].isNull()) {
        Q_EMIT hintChanged(tr("“%1” needs at least one key.").arg(m_game.titleOf(control)), true);
        return;
    }
    control.keys[column] = {};
    refresh();
}

} // namespace arcade
