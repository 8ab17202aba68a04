#pragma once

#include "ui/canvas/surface.h"
#include "ui/dialogs/game_page.h"

#include <QDialog>
#include <QHash>

namespace Ui {
class SettingsDialog;
}

namespace arcade {

struct Preferences
{
    /// Empty follows the system.
    QString language;
    Renderer renderer = Renderer::Raster;
    /// See programOptions().
    Options program{};
    QHash<const GameEntry *, GamePreferences> games{};
};

class SettingsDialog : public QDialog
{
    Q_OBJECT

public:
    SettingsDialog(const Catalogue &catalogue, const Preferences &preferences, QWidget *parent);
    ~SettingsDialog() override;

    Preferences preferences() const;
    void showGame(const GameEntry &game, GamePage::Tab tab);

Q_SIGNALS:
    /// Asks to try a language at once, before the dialog is accepted.
    void languageChosen(const QString &code);
    /// The same for the program's options.
    void lookChosen(const arcade::Options &options);

protected:
    void changeEvent(QEvent *event) override;

private:
    void retranslate();
    void checkRenderer();
    void restoreDefaults();

    std::unique_ptr<Ui::SettingsDialog> m_ui;
    std::optional<OptionBinder> m_program;
    QList<GamePage *> m_gamePages;
};

} // namespace arcade
