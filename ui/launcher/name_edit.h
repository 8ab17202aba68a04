#pragma once

#include <QLineEdit>

namespace arcade {

/// A player's name, edited in place. A long one shrinks until all of it shows.
class NameEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit NameEdit(QWidget *parent);

    /// Takes its font from the parent's, as large as the text allows.
    void fitFont();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace arcade
