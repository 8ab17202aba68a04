#pragma once

#include <QMessageBox>

namespace arcade {

/// Opens a box without waiting for it. The message is plain text, whatever file names it holds.
inline void showError(QWidget *parent, const QString &message)
{
    auto *box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Canvas Arcade"), message,
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace arcade
