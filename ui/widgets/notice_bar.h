#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace arcade {

class FlatButton;

/// Tells the user something without a box, which would interrupt a match. It takes room only while
/// it speaks.
class NoticeBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent);

    /// Plain text. It joins what is already shown.
    void tell(const QString &message);

private:
    QLabel *m_text;
    FlatButton *m_close;
    QTimer m_timeToRead;
};

} // namespace arcade
