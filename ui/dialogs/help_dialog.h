#pragma once

#include "ui/game_entry.h"

#include <QDialog>

#include <functional>

namespace Ui {
class HelpDialog;
}

namespace arcade {

class HelpDialog : public QDialog
{
    Q_OBJECT

public:
    /// Gives a game's keys as they are bound at the time.
    using ControlSource = std::function<Controls(const GameEntry &)>;

    HelpDialog(Catalogue catalogue, ControlSource controlsOf, QWidget *parent);
    ~HelpDialog() override;

    void showGame(const GameEntry &game);
    void refresh();

protected:
    void changeEvent(QEvent *event) override;

private:
    QString pageOf(const GameEntry &game) const;
    QString legendOf(const HelpText &help) const;
    QString keysOf(const GameEntry &game) const;

    std::unique_ptr<Ui::HelpDialog> m_ui;
    Catalogue m_catalogue;
    ControlSource m_controlsOf;
};

} // namespace arcade
