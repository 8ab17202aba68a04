#pragma once

#include "ui/game_entry.h"

#include <QWidget>

class QLabel;

namespace arcade {

class KeyButton;

/// Rebinds a game's keys. It refuses any change that would leave them unplayable.
class KeyEditor : public QWidget
{
    Q_OBJECT

public:
    KeyEditor(const GameEntry &game, QWidget *parent);

    const Controls &controls() const { return m_controls; }
    void setControls(const Controls &controls);

Q_SIGNALS:
    /// Instructions, or why a key was refused. Plain text.
    void hintChanged(const QString &hint, bool isRefusal);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Row
    {
        QLabel *label;
        std::array<KeyButton *, 2> buttons;
    };

    void refresh();
    void bind(int row, int column, const Key &key);
    void unbind(int row, int column);

    const GameEntry &m_game;
    Controls m_controls;
    QList<Row> m_rows;
    /// By the row that follows.
    QMap<int, QLabel *> m_headings;
};

} // namespace arcade
