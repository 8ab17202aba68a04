#pragma once

#include <QEvent>
#include <QWidget>

namespace arcade {

/// A widget built from a Designer form, whose texts follow the language.
template <typename Ui>
class DesignerForm final : public QWidget
{
public:
    explicit DesignerForm(QWidget *parent) : QWidget(parent) { m_ui.setupUi(this); }

protected:
    void changeEvent(QEvent *event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_ui.retranslateUi(this);
        QWidget::changeEvent(event);
    }

private:
    Ui m_ui;
};

} // namespace arcade
