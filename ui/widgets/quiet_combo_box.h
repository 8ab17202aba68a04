#pragma once

#include <QComboBox>

namespace arcade {

/// A combo box that is only its text and a chevron.
class QuietComboBox : public QComboBox
{
    Q_OBJECT

public:
    explicit QuietComboBox(QWidget *parent);

    /// Keeps the box's items in step with `texts` without reporting a choice.
    void display(const QStringList &texts, int current);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace arcade
