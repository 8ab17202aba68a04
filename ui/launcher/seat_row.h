#pragma once

#include "ui/game_entry.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace arcade {

class FlatButton;

/// One seat in the launcher: its colour, name, player and keys.
class SeatRow : public QWidget
{
    Q_OBJECT

public:
    explicit SeatRow(QWidget *parent);

    void display(const GameEntry &game, const std::vector<Seat> &seats, int seat,
                 const Controls &controls, bool isRemovable);
    Seat seat() const;
    /// In the order in which Tab visits them.
    QWidgetList fields() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited();
    void removeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QColor m_colour;
    QList<Key> m_keys;
    bool m_usesPointer = false;
    QLineEdit *m_name;
    QComboBox *m_player;
    FlatButton *m_remove;
};

} // namespace arcade
