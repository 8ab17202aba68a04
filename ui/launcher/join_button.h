#pragma once

#include "ui/keys/key.h"

#include <QAbstractButton>

namespace arcade {

/// The key with which a free seat joins, underlined in that seat's colour. A click does the same.
class JoinButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit JoinButton(QWidget *parent);

    void display(const Key &key, const QColor &colour);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Key m_key;
    QColor m_colour;
};

} // namespace arcade
