#include "ui/bricks/editor/editor_window.h"

#include "ui/bricks/bonus_icon.h"
#include "ui/bricks/brick_tile.h"
#include "ui/bricks/texts.h"
#include "ui/canvas/image.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/lazy_list_model.h"
#include "ui_bricks_editor.h"

#include <QMouseEvent>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace arcade::bricks {
namespace {

constexpr int symbolRole = Qt::UserRole;
constexpr int isBonusRole = Qt::UserRole + 1;

/// Frames the chosen brush. The usual tint would change its colour.
class BrushDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state.setFlag(QStyle::State_Selected, false);
        QStyledItemDelegate::paint(painter, plain, index);
        if (option.state.testFlag(QStyle::State_Selected))
            Box{option.rect, Qt::transparent, 3, theme().text, 2}.paint(*painter);
    }
};

} // namespace

EditorWindow::EditorWindow()
    : m_ui(std::make_unique<Ui::BricksEditor>()),
      m_list(new LazyListModel(
          m_draft.count(),
          [this](int row, int role) {
              const QString title = QString::fromStdString(m_draft.file().levels.at(row).title);
              return role == Qt::DisplayRole ? u"%1  %2"_s.arg(QLocale().toString(row + 1), title)
                                             : QVariant();
          },
          this))
{
    m_ui->setupUi(this);
    m_ui->brushes->setItemDelegate(new BrushDelegate(this));
    m_ui->brushes->viewport()->installEventFilter(this);
    m_ui->levels->viewport()->installEventFilter(this);
    connectFileActions();
    connectLevelList();
    connectEditing();
    fillBrushes();
    showLevel();
}

EditorWindow::~EditorWindow()
{
    // The history announces its own end, when the form is already gone.
    m_draft.history().disconnect();
}

void EditorWindow::load(std::string_view text)
{
    m_draft.reset(text.empty() ? LevelFile{.levels = {Level()}}
                               : std::get<LevelFile>(LevelFile::parse(text)));
}

bool EditorWindow::eventFilter(QObject *viewport, QEvent *event)
{
    // A click beside the items would clear the selection, yet something is always chosen.
    const auto *view = qobject_cast<QListView *>(viewport->parent());
    return event->type() == QEvent::MouseButtonPress
           && !view->indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()).isValid();
}

void EditorWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        fillBrushes();
    }
    LevelEditor::changeEvent(event);
}

void EditorWindow::connectFileActions()
{
    const auto offer = [this](QAction *action, const QKeySequence &shortcut, const auto &act) {
        action->setShortcut(shortcut);
        connect(action, &QAction::triggered, this, act);
    };
    offer(m_ui->newAction, QKeySequence::New, &LevelEditor::newRequested);
    offer(m_ui->openAction, QKeySequence::Open, &LevelEditor::openRequested);
    offer(m_ui->saveAction, QKeySequence::Save, &LevelEditor::saveRequested);
    offer(m_ui->saveAsAction, Qt::CTRL | Qt::SHIFT | Qt::Key_S, &LevelEditor::saveAsRequested);
    offer(m_ui->closeAction, Qt::CTRL | Qt::Key_W, &QWidget::close);
    offer(m_ui->undoAction, QKeySequence::Undo, [this] { m_draft.history().undo(); });
    offer(m_ui->redoAction, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { m_draft.history().redo(); });
    m_ui->redoAction->setShortcuts({m_ui->redoAction->shortcut(), Qt::CTRL | Qt::Key_Y});
    offer(m_ui->tryAction, Qt::Key_F5,
          [this] { Q_EMIT trialRequested(LevelFile{.levels = {m_draft.level()}}.format()); });

    const QUndoStack *history = &m_draft.history();
    connect(history, &QUndoStack::canUndoChanged, m_ui->undoAction, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, m_ui->redoAction, &QAction::setEnabled);
    connect(history, &QUndoStack::cleanChanged, this,
            [this](bool isClean) { setWindowModified(!isClean); });
}

void EditorWindow::connectLevelList()
{
    m_ui->levels->setModel(m_list);
    connect(m_ui->levels->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid())
                    m_draft.open(current.row());
            });
    connect(&m_draft, &Draft::listChanged, this, [this] { m_list->reset(m_draft.count()); });
    connect(&m_draft, &Draft::levelChanged, this, &EditorWindow::showLevel);

    connect(m_ui->add, &QPushButton::clicked, this,
            [this] { m_draft.insertAfter({m_draft.level().author}); });
    connect(m_ui->copy, &QPushButton::clicked, this,
            [this] { m_draft.insertAfter(m_draft.level()); });
    connect(m_ui->remove, &QPushButton::clicked, &m_draft, &Draft::remove);
    connect(m_ui->moveUp, &QPushButton::clicked, this, [this] { m_draft.move(-1); });
    connect(m_ui->moveDown, &QPushButton::clicked, this, [this] { m_draft.move(1); });
}

void EditorWindow::connectEditing()
{
    connect(m_ui->easel, &Easel::strokeBegan, &m_draft, &Draft::endGesture);
    connect(m_ui->easel, &Easel::touched, this, &EditorWindow::paintCell);
    connect(m_ui->brushes, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *brush) {
                m_ui->brushName->setText(brush ? brush->toolTip() : QString());
            });
    for (const auto &[field, member] :
         {std::pair(m_ui->title, &Level::title), {m_ui->author, &Level::author}}) {
        connect(field, &QLineEdit::textEdited, this, [this, member = member](const QString &text) {
            Level changed = m_draft.level();
            changed.*member = text.simplified().toStdString();
            m_draft.edit(changed);
        });
        connect(field, &QLineEdit::editingFinished, &m_draft, &Draft::endGesture);
    }
}

void EditorWindow::fillBrushes()
{
    const int chosen = std::max(0, m_ui->brushes->currentRow());
    m_ui->brushes->clear();
    const auto add = [this](const QImage &picture, const QString &meaning, char symbol,
                            bool isBonus) {
        auto *brush = new QListWidgetItem(m_ui->brushes);
        brush->setData(Qt::DecorationRole, picture);
        brush->setData(Qt::AccessibleTextRole, meaning);
        brush->setToolTip(meaning);
        brush->setData(symbolRole, symbol);
        brush->setData(isBonusRole, isBonus);
    };
    for (const BrickKind &kind : allBricks().first(allBricks().size() - grownBricks().size()))
        add(imageOf(BrickTile{{0, 0, 40, 20}, Brick::of(kind)}), Texts::describe(kind), kind.symbol,
            false);
    for (const BonusKind &kind : allBonuses())
        add(imageOf(BonusIcon{{0, 0, 40, 23}, kind.bonus}), Texts::describe(kind.bonus),
            static_cast<char>(kind.bonus), true);
    m_ui->brushes->setCurrentRow(chosen);
}

void EditorWindow::showLevel()
{
    const Level &level = m_draft.level();
    m_ui->easel->setLevel(level);
    // Setting the same text again would move the cursor while it is being typed.
    for (const auto &[field, text] :
         {std::pair(m_ui->title, level.title), {m_ui->author, level.author}}) {
        if (field->text().simplified().toStdString() != text)
            field->setText(QString::fromStdString(text));
    }
    m_ui->levels->setCurrentIndex(m_list->index(m_draft.index()));
    m_ui->levels->viewport()->update();
    m_ui->add->setEnabled(m_draft.count() < LevelFile::maxLevels);
    m_ui->copy->setEnabled(m_draft.count() < LevelFile::maxLevels);
    m_ui->remove->setEnabled(m_draft.count() > 1);
    m_ui->moveUp->setEnabled(m_draft.index() > 0);
    m_ui->moveDown->setEnabled(m_draft.index() < m_draft.count() - 1);
}

void EditorWindow::paintCell(int cell, bool erases)
{
    const QListWidgetItem *brush = m_ui->brushes->currentItem();
    const bool isBonus = brush->data(isBonusRole).toBool();
    Level changed = m_draft.level();
    // A brick takes its bonus with it.
    if (erases)
        changed.bonuses[cell] = emptySymbol;
    (isBonus ? changed.bonuses : changed.bricks)[cell] =
        erases ? emptySymbol : static_cast<char>(brush->data(symbolRole).toInt());
    m_draft.edit(changed);
}

} // namespace arcade::bricks
