#include "ui/dialogs/results_dialog.h"

#include "ui/dialogs/option_binder.h"
#include "ui_results_dialog.h"

#include <QHeaderView>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace arcade {

ResultsDialog::ResultsDialog(Catalogue catalogue, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ResultsDialog>()),
      m_catalogue(std::move(catalogue))
{
    m_ui->setupUi(this);
    m_ui->game->addItems(QStringList(m_catalogue.size(), {}));
    m_ui->table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_ui->table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->table->horizontalHeader()->setMinimumSectionSize(110);
    m_ui->table->horizontalHeader()->setStretchLastSection(true);
    m_ui->table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->table->verticalHeader()->setMinimumSectionSize(28);

    connect(m_ui->game, &QComboBox::activated, this, [this] { Q_EMIT gameChosen(game()); });
    connect(m_ui->rules, &QComboBox::activated, this, &ResultsDialog::fillTable);
    connect(m_ui->clear, &QPushButton::clicked, this, &ResultsDialog::confirmClearing);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ResultsDialog::~ResultsDialog() = default;

const GameEntry &ResultsDialog::game() const
{
    return *m_catalogue[m_ui->game->currentIndex()];
}

void ResultsDialog::display(const GameEntry &game, QList<ResultTable> tables)
{
    m_tables = std::move(tables);
    m_ui->game->setCurrentIndex(static_cast<int>(m_catalogue.indexOf(&game)));
    m_ui->rules->clear();
    m_ui->rules->addItems(QStringList(m_tables.size(), {}));
    m_ui->choiceLayout->setRowVisible(m_ui->rules, !m_tables.isEmpty());
    m_ui->clear->setEnabled(!m_tables.isEmpty());
    retranslate();
}

void ResultsDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        retranslate();
    }
    QDialog::changeEvent(event);
}

void ResultsDialog::retranslate()
{
    for (int index = 0; index < m_catalogue.size(); ++index)
        m_ui->game->setItemText(index, m_catalogue[index]->title());
    for (int index = 0; index < m_tables.size(); ++index) {
        const ResultTable &table = m_tables[index];
        QString rules = table.mode->ranking != Ranking::RecentMatches
                            ? OptionBinder::describe(game(), table.rules)
                            : tr("recent matches");
        if (!table.levels.name.empty())
            rules.prepend(QString::fromStdString(table.levels.name) + u" · "_s);
        if (table.seatCount > 1)
            rules += u", "_s + tr("%Ln player(s)", nullptr, table.seatCount);
        m_ui->rules->setItemText(index,
                                 u"%1 · %2"_s.arg(game().modeText(table.mode->id).title, rules));
    }
    fillTable();
}

void ResultsDialog::fillTable()
{
    m_ui->emptyLabel->setVisible(m_tables.isEmpty());
    m_ui->table->setVisible(!m_tables.isEmpty());
    m_ui->table->setRowCount(0);
    if (m_tables.isEmpty())
        return;

    const ResultTable &shown = m_tables[m_ui->rules->currentIndex()];
    const Ranking ranking = shown.mode->ranking;
    const QStringList headers =
        ranking != Ranking::RecentMatches
            ? QStringList{tr("Name"), tr("Result"), tr("Date")}
            : QStringList{tr("Winner"), tr("Score"), tr("Date"), tr("Opponents")};
    m_ui->table->setColumnCount(static_cast<int>(headers.size()));
    m_ui->table->setHorizontalHeaderLabels(headers);
    m_ui->table->setRowCount(static_cast<int>(shown.results.size()));
    for (int row = 0; row < shown.results.size(); ++row) {
        const QStringList cells = cellsOf(shown, shown.results[row]);
        for (int column = 0; column < cells.size(); ++column)
            m_ui->table->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

QStringList ResultsDialog::cellsOf(const ResultTable &table, const Result &result) const
{
    const auto namesOf = [&](const QList<int> &seats) {
        QStringList names;
        for (const int seat : seats) {
            const QString name = game().nameOf(result.setup, seat);
            const Seat &player = result.setup.seats[seat];
            names.append(player.isPerson()
                             ? name
                             : u"%1 (%2)"_s.arg(name, GameEntry::describe(player.player)));
        }
        return names.join(u", ");
    };
    const ResultText text = table.textOf(result);
    QStringList cells{namesOf(text.leaders), text.score,
                      QLocale().toString(result.time.toLocalTime().date(), QLocale::ShortFormat)};
    if (table.mode->ranking == Ranking::RecentMatches)
        cells.append(namesOf(text.others));
    return cells;
}

void ResultsDialog::confirmClearing()
{
    auto *question = new QMessageBox(
        QMessageBox::Warning, tr("Clear Results"),
        tr("Delete all results of %1, under all rules? This cannot be undone.").arg(game().title()),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this] { Q_EMIT clearRequested(game()); });
    question->open();
}

} // namespace arcade
