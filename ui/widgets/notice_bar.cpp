#include "ui/widgets/notice_bar.h"

#include "ui/widgets/flat_button.h"
#include "ui/widgets/style.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {

NoticeBar::NoticeBar(QWidget *parent)
    : QStatusBar(parent),
      m_text(new QLabel(this)),
      m_close(new FlatButton(FlatButton::Look::Remove, u"closeNotice"_s, this))
{
    setSizeGripEnabled(false);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMargin(8);
    m_text->setForegroundRole(highlightedText);
    m_close->setFocusPolicy(Qt::NoFocus);
    addWidget(m_text, 1);
    addPermanentWidget(m_close);
    m_timeToRead.setSingleShot(true);
    connect(&m_timeToRead, &QTimer::timeout, this, &QWidget::hide);
    connect(m_close, &FlatButton::clicked, this, &QWidget::hide);
    hide();
}

void NoticeBar::tell(const QString &message)
{
    m_text->setText(isHidden() ? message : m_text->text() + u'\n' + message);
    m_close->setAccessibleName(tr("Close"));
    m_timeToRead.start(std::chrono::seconds(20));
    show();
}

} // namespace arcade
