#include "ui/dialogs/results_dialog.h"

#include "ui/dialogs/option_binder.h"
#include "ui/widgets/style.h"
#include "ui_results_dialog.h"

#include <QHeaderView>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace arcade {

ResultsDialog::ResultsDialog(Catalogue catalogue, ReplayFinder findReplay, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ResultsDialog>()),
      m_catalogue(std::move(catalogue)),
      m_findReplay(std::move(findReplay))
{
    m_ui->setupUi(this);
    m_ui->game->addItems(QStringList(m_catalogue.size(), {}));
    m_ui->table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_ui->table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->table->horizontalHeader()->setMinimumSectionSize(110);
    m_ui->table->horizontalHeader()->setStretchLastSection(true);
    m_ui->table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_ui->table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_ui->totals->setForegroundRole(mutedText);

    connect(m_ui->game, &QComboBox::activated, this, [this] { Q_EMIT gameChosen(game()); });
    connect(m_ui->rules, &QComboBox::activated, this, &ResultsDialog::showTable);
    connect(m_ui->order, &QComboBox::activated, this, &ResultsDialog::fillRows);
    connect(m_ui->player, &QComboBox::activated, this, &ResultsDialog::fillPlot);
    connect(m_ui->table, &QTableWidget::currentCellChanged, this, [this] {
        m_ui->watch->setEnabled(!chosenReplay().isEmpty());
        m_ui->watch->setToolTip(
            tr("The last hundred matches and the best results keep their replays."));
    });
    connect(m_ui->table, &QTableWidget::cellActivated, m_ui->watch, &QPushButton::click);
    connect(m_ui->watch, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT replayRequested(chosenReplay());
    });
    connect(m_ui->clear, &QPushButton::clicked, this, &ResultsDialog::confirmClearing);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ResultsDialog::~ResultsDialog() = default;

const GameEntry &ResultsDialog::game() const
{
    return *m_catalogue[m_ui->game->currentIndex()];
}

void ResultsDialog::display(const GameEntry &game, QList<ResultTable> tables, const Totals &totals)
{
    m_ui->table->setRowCount(0);
    m_totals = totals;
    m_tables = std::move(tables);
    m_ui->game->setCurrentIndex(static_cast<int>(m_catalogue.indexOf(&game)));
    m_ui->rules->clear();
    m_ui->rules->addItems(QStringList(m_tables.size(), {}));
    m_ui->contents->setVisible(!m_tables.isEmpty());
    m_ui->emptyLabel->setVisible(m_tables.isEmpty());
    m_ui->watch->setEnabled(false);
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

const ResultTable &ResultsDialog::table() const
{
    return m_tables[m_ui->rules->currentIndex()];
}

const QList<Result> &ResultsDialog::rows() const
{
    return m_ui->order->currentIndex() == 0 ? table().results : table().latest;
}

QString ResultsDialog::chosenReplay() const
{
    const int row = m_ui->table->currentRow();
    return row < 0 || row >= rows().size() ? QString() : m_findReplay(rows()[row]);
}

QString ResultsDialog::titleOf(const ResultTable &table) const
{
    QStringList parts{game().modeText(table.mode->id).title};
    if (!table.levels.name.empty())
        parts << QString::fromStdString(table.levels.name);
    parts << (table.mode->ranking == Ranking::RecentMatches
                  ? tr("recent matches")
                  : OptionBinder::describe(game(), table.rules));
    if (table.seatCount > 1)
        parts << tr("%Ln player(s)", nullptr, table.seatCount);
    return parts.join(u" · ");
}

void ResultsDialog::retranslate()
{
    for (int index = 0; index < m_catalogue.size(); ++index)
        m_ui->game->setItemText(index, m_catalogue[index]->title());
    for (int index = 0; index < m_tables.size(); ++index)
        m_ui->rules->setItemText(index, titleOf(m_tables[index]));
    const auto minutes =
        static_cast<int>(std::chrono::ceil<std::chrono::minutes>(m_totals.time).count());
    const int matches = m_totals.matches;
    m_ui->totals->setText(tr("In all: %Ln match(es), %L1 h %L2 min", nullptr, matches)
                              .arg(minutes / 60)
                              .arg(minutes % 60));
    if (!m_tables.isEmpty())
        showTable();
}

void ResultsDialog::showTable()
{
    for (QWidget *choice : QWidgetList{m_ui->order, m_ui->orderLabel})
        choice->setVisible(table().mode->ranking != Ranking::RecentMatches);
    QStringList people;
    for (const Result &result : table().latest) {
        for (int seat = 0; seat < result.setup.seatCount(); ++seat) {
            if (result.setup.seats[seat].isPerson())
                people << game().nameOf(result.setup, seat);
        }
    }
    people.removeDuplicates();
    m_ui->player->clear();
    m_ui->player->addItems(people);
    fillRows();
    fillPlot();
}

void ResultsDialog::fillRows()
{
    const QStringList headers =
        table().mode->ranking != Ranking::RecentMatches
            ? QStringList{tr("Name"), tr("Result"), tr("Date")}
            : QStringList{tr("Winner"), tr("Score"), tr("Date"), tr("Opponents")};
    m_ui->table->setRowCount(0);
    m_ui->table->setColumnCount(static_cast<int>(headers.size()));
    m_ui->table->setHorizontalHeaderLabels(headers);
    m_ui->table->setRowCount(static_cast<int>(rows().size()));
    for (int row = 0; row < rows().size(); ++row) {
        const QStringList cells = cellsOf(rows()[row]);
        for (int column = 0; column < cells.size(); ++column)
            m_ui->table->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
    m_ui->table->setCurrentCell(0, 0);
}

void ResultsDialog::fillPlot()
{
    QList<ScorePlot::Point> points;
    for (const Result &result : table().latest) {
        for (int seat = 0; seat < result.setup.seatCount(); ++seat) {
            if (result.setup.seats[seat].isPerson()
                && game().nameOf(result.setup, seat) == m_ui->player->currentText())
                points.prepend({result.time, result.scores[seat]});
        }
    }
    m_ui->plot->display(points, *table().mode);
}

QStringList ResultsDialog::cellsOf(const Result &result) const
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
    const ResultText text = table().textOf(result);
    QStringList cells{namesOf(text.leaders), text.score,
                      QLocale().toString(result.time.toLocalTime(), QLocale::ShortFormat)};
    if (table().mode->ranking == Ranking::RecentMatches)
        cells.append(namesOf(text.others));
    return cells;
}

void ResultsDialog::confirmClearing()
{
    auto *question = new QMessageBox(
        QMessageBox::Warning, tr("Clear Results"),
        tr("Delete all results of %1 and their replays, under all rules? This cannot be undone.")
            .arg(game().title()),
        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this] { Q_EMIT clearRequested(game()); });
    question->open();
}

} // namespace arcade
