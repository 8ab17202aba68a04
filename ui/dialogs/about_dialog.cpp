#include "ui/dialogs/about_dialog.h"

#include "ui_about_dialog.h"

using namespace Qt::StringLiterals;

namespace arcade {

AboutDialog::AboutDialog(QWidget *parent) : QDialog(parent)
{
    // It is modal, so the language cannot change while it is open.
    Ui::AboutDialog form{};
    form.setupUi(this);
    form.title->setText(u"Canvas Arcade "_s + QCoreApplication::applicationVersion());
    connect(form.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace arcade
