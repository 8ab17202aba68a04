#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace arcade {

/// A rounded plate that stacks its contents.
class Panel : public QWidget
{
    Q_OBJECT

public:
    explicit Panel(QWidget *parent);

    QVBoxLayout &contents() const { return *m_contents; }
    /// A label that shows any text literally, players' names included.
    QLabel *createLabel(QPalette::ColorRole colour = QPalette::WindowText);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QVBoxLayout *m_contents;
};

} // namespace arcade
