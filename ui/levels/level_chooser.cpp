#include "ui/levels/level_chooser.h"

#include "ui/widgets/lazy_list_model.h"
#include "ui_level_chooser.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr int smallPicture = 70;
constexpr int largePicture = 126;

} // namespace

LevelChooser::LevelChooser(QStringList paths, Source source, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::LevelChooser>()),
      m_paths(std::move(paths)),
      m_source(std::move(source))
{
    m_ui->setupUi(this);
    m_ui->sets->setModel(new LazyListModel(static_cast<int>(m_paths.size()),
                                           std::bind_front(&LevelChooser::dataOfSet, this),
                                           m_ui->sets));
    connect(m_ui->sets->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &LevelChooser::showLevels);
    for (const QListView *view : {m_ui->sets, m_ui->levels})
        connect(view, &QListView::doubleClicked, m_ui->play, &QPushButton::click);
    connect(m_ui->play, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->open, &QPushButton::clicked, this, &LevelChooser::openRequested);
    connect(m_ui->edit, &QPushButton::clicked, this, [this] { Q_EMIT editRequested(path()); });
}

LevelChooser::~LevelChooser() = default;

void LevelChooser::select(const QString &path, int level)
{
    const auto row = static_cast<int>(std::max<qsizetype>(0, m_paths.indexOf(path)));
    m_ui->sets->setCurrentIndex(m_ui->sets->model()->index(row, 0));
    m_ui->levels->setCurrentIndex(m_ui->levels->model()->index(level - 1, 0));
}

QString LevelChooser::path() const
{
    return m_paths.at(m_ui->sets->currentIndex().row());
}

int LevelChooser::level() const
{
    return std::max(0, m_ui->levels->currentIndex().row()) + 1;
}

void LevelChooser::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QDialog::changeEvent(event);
}

const ShownLevelSet &LevelChooser::setAt(int row)
{
    if (!m_sets.contains(row))
        m_sets.insert(row, m_source(m_paths.at(row)));
    return m_sets[row];
}

QImage LevelChooser::pictureOf(const LevelOutline &level, int width)
{
    if (!m_pictures.contains({&level, width}))
        m_pictures.insert({&level, width}, new QImage(level.picture(width)));
    return *m_pictures.object({&level, width});
}

QVariant LevelChooser::dataOfSet(int row, int role)
{
    if (role != Qt::DisplayRole && role != Qt::DecorationRole)
        return {};
    const ShownLevelSet &set = setAt(row);
    const QList<LevelOutline> &levels = set.reading.levels;
    if (levels.isEmpty())
        return role == Qt::DisplayRole ? set.name + u'\n' + tr("Cannot be read") : QVariant();
    if (role == Qt::DecorationRole)
        return pictureOf(levels.first(), smallPicture);
    const auto count = static_cast<int>(levels.size());
    const QString progress =
        tr("%L1 of %Ln level(s) done", nullptr, count).arg(std::min(set.reached - 1, count));
    return QStringList{set.name, levels.first().author, progress}.join(u'\n');
}

QVariant LevelChooser::dataOfLevel(int row, int role)
{
    const ShownLevelSet &set = setAt(m_ui->sets->currentIndex().row());
    const LevelOutline &level = set.reading.levels.at(row);
    if (role == LazyListModel::disabledRole)
        return row >= set.reached;
    if (role == Qt::DecorationRole)
        return pictureOf(level, largePicture);
    return role == Qt::DisplayRole ? u"%1  %2"_s.arg(QLocale().toString(row + 1), level.title)
                                   : QVariant();
}

void LevelChooser::showLevels()
{
    const ShownLevelSet set = setAt(m_ui->sets->currentIndex().row());
    const auto count = static_cast<int>(set.reading.levels.size());
    const std::unique_ptr<QObject> earlier(m_ui->levels->model());
    m_ui->levels->setModel(
        new LazyListModel(count, std::bind_front(&LevelChooser::dataOfLevel, this), m_ui->levels));
    m_ui->levels->setCurrentIndex(
        m_ui->levels->model()->index(set.reached > count ? 0 : set.reached - 1, 0));
    m_ui->problem->setText(set.reading.error);
    m_ui->problem->setVisible(count == 0);
    m_ui->play->setEnabled(count > 0);
    m_ui->edit->setEnabled(count > 0);
}

} // namespace arcade
