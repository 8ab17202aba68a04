#pragma once

#include "ui/result.h"

#include <QDialog>

namespace Ui {
class ResultsDialog;
}

namespace arcade {

class ResultsDialog : public QDialog
{
    Q_OBJECT

public:
    ResultsDialog(Catalogue catalogue, QWidget *parent);
    ~ResultsDialog() override;

    const GameEntry &game() const;
    /// Shows a game's tables, the first one at the front.
    void display(const GameEntry &game, QList<ResultTable> tables);

Q_SIGNALS:
    void gameChosen(const arcade::GameEntry &game);
    /// Sent only after the user has confirmed it.
    void clearRequested(const arcade::GameEntry &game);

protected:
    void changeEvent(QEvent *event) override;

private:
    void retranslate();
    void fillTable();
    QStringList cellsOf(const ResultTable &table, const Result &result) const;
    void confirmClearing();

    std::unique_ptr<Ui::ResultsDialog> m_ui;
    Catalogue m_catalogue;
    QList<ResultTable> m_tables;
};

} // namespace arcade
