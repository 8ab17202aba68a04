#pragma once

#include <QDialog>

namespace arcade {

class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent);
};

} // namespace arcade
