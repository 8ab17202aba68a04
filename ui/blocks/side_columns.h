#pragma once

#include "core/blocks/blocks.h"
#include "ui/canvas/hud.h"

namespace arcade::blocks {

/// What stands on both sides of one well: hold and figures on the left, previews and pace on the
/// right.
class SideColumns
{
    Q_DECLARE_TR_FUNCTIONS(arcade::blocks::SideColumns)

public:
    /// Between the well and a column. The garbage meter stands in it.
    static constexpr double gap = 14;

    SideColumns(Scene &scene, const Shot &shot, int seat, double width);

    void add();

private:
    struct Figure
    {
        QString caption;
        QString text;
        QColor colour = theme().text;
    };

    /// Returns the panel's bottom edge.
    double addPieces(const QRectF &column, const QString &caption, std::span<const Piece> pieces,
                     int places, bool areUsable = true);
    void addFigures(const QRectF &column, const QList<Figure> &figures);
    void addNews(double top);

    QList<Figure> standing() const;
    QList<Figure> pace() const;
    QString clock() const;
    std::optional<int> gapToBest() const;

    Scene &m_scene;
    const Shot &m_shot;
    const Blocks &m_game;
    int m_seat;
    const Position &m_position;
    QRectF m_left;
    QRectF m_right;
};

} // namespace arcade::blocks
