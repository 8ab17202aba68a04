#pragma once

#include "ui/keys/key.h"

#include <QWidget>

namespace arcade {

/// A picture of the keyboard that lights the keys which arrive, while it has the focus.
class KeyboardCheck : public QWidget
{
    Q_OBJECT

public:
    explicit KeyboardCheck(QWidget *parent);

    const QList<Key> &litKeys() const { return m_lit; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Key> m_lit;
};

} // namespace arcade
