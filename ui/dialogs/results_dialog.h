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
    /// Gives the path of a result's replay, or an empty one if that is no longer kept.
    using ReplayFinder = std::function<QString(const Result &)>;

    ResultsDialog(Catalogue catalogue, ReplayFinder findReplay, QWidget *parent);
    ~ResultsDialog() override;

    const GameEntry &game() const;
    /// Shows a game's tables, the first one at the front.
    void display(const GameEntry &game, QList<ResultTable> tables, const Totals &totals);

Q_SIGNALS:
    void gameChosen(const arcade::GameEntry &game);
    void replayRequested(const QString &path);
    /// Sent only after the user has confirmed it.
    void clearRequested(const arcade::GameEntry &game);

protected:
    void changeEvent(QEvent *event) override;

private:
    const ResultTable &table() const;
    const QList<Result> &rows() const;
    QString chosenReplay() const;
    QString titleOf(const ResultTable &table) const;
    QStringList cellsOf(const Result &result) const;

    void retranslate();
    void showTable();
    void fillRows();
    void fillPlot();
    void confirmClearing();

    std::unique_ptr<Ui::ResultsDialog> m_ui;
    Catalogue m_catalogue;
    ReplayFinder m_findReplay;
    QList<ResultTable> m_tables;
    Totals m_totals;
};

} // namespace arcade
