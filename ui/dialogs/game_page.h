#pragma once

#include "ui/dialogs/option_binder.h"

#include <QWidget>

namespace Ui {
class GamePage;
}

namespace arcade {

class KeyEditor;

struct GamePreferences
{
    Options options;
    Controls controls;
};

/// One game's options and keys in the settings dialog.
class GamePage : public QWidget
{
    Q_OBJECT

public:
    enum class Tab { Options, Keys };

    GamePage(const GameEntry &game, QWidget *parent);
    ~GamePage() override;

    const GameEntry &game() const { return m_game; }
    GamePreferences preferences() const;
    void setPreferences(const GamePreferences &preferences);
    void restoreDefaults();
    void showTab(Tab tab);

protected:
    void changeEvent(QEvent *event) override;

private:
    const GameEntry &m_game;
    std::unique_ptr<Ui::GamePage> m_ui;
    QWidget *m_form;
    OptionBinder m_options;
    KeyEditor *m_keys;
};

} // namespace arcade
