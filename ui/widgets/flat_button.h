#pragma once

#include <QPushButton>

namespace arcade {

/// A push button in the look of the games. Enter presses it as Space does.
class FlatButton : public QPushButton
{
    Q_OBJECT

public:
    enum class Look {
        Primary,
        Plain,
        Choice, ///< One of a row, of which one is checked.
        Quiet,  ///< An outline.
        Remove, ///< A cross in place of the text.
    };

    FlatButton(Look look, const QString &objectName, QWidget *parent);

    /// Names the key that does the same, after the text.
    void setKeyHint(const QString &hint);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString caption() const;
    QFont captionFont() const;
    QColor fill() const;

    Look m_look;
    QString m_keyHint;
};

} // namespace arcade
