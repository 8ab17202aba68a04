#pragma once

#include "ui/bricks/level_picture.h"

#include <QWidget>

namespace arcade::bricks {

/// Shows a level, and reports the cells that the mouse paints with its left button or erases with
/// its right.
class Easel : public QWidget
{
    Q_OBJECT

public:
    explicit Easel(QWidget *parent);

    void setLevel(const Level &level);
    /// The level where it is drawn.
    LevelPicture picture() const;

Q_SIGNALS:
    void strokeBegan();
    void touched(int cell, bool erases);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    std::optional<int> cellAt(QPointF point) const;

    Level m_level;
    QPointF m_lastPoint;
    std::optional<int> m_hovered;
};

} // namespace arcade::bricks
