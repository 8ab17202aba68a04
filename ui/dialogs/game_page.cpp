#include "ui/dialogs/game_page.h"

#include "ui/dialogs/key_editor.h"
#include "ui/widgets/style.h"
#include "ui_game_page.h"

namespace arcade {

GamePage::GamePage(const GameEntry &game, QWidget *parent)
    : QWidget(parent),
      m_game(game),
      m_ui(std::make_unique<Ui::GamePage>()),
      m_form(game.createOptionsForm(nullptr)),
      m_options(*m_form, game.info().options),
      m_keys(new KeyEditor(game, nullptr))
{
    m_ui->setupUi(this);
    setObjectName(game.id());
    m_ui->optionsArea->setWidget(m_form);
    m_form->setAutoFillBackground(false);
    m_ui->keysArea->setWidget(m_keys);
    m_keys->setAutoFillBackground(false);
    for (QScrollArea *area : {m_ui->optionsArea, m_ui->keysArea})
        area->viewport()->setAutoFillBackground(false);

    m_ui->optionsHint->setForegroundRole(mutedText);
    connect(m_keys, &KeyEditor::hintChanged, this, [this](const QString &hint, bool isRefusal) {
        m_ui->keysHint->setText(hint);
        m_ui->keysHint->setForegroundRole(isRefusal ? warningText : mutedText);
    });
}

GamePage::~GamePage() = default;

GamePreferences GamePage::preferences() const
{
    return {m_options.values(), m_keys->controls()};
}

void GamePage::setPreferences(const GamePreferences &preferences)
{
    m_options.setValues(preferences.options);
    m_keys->setControls(preferences.controls);
}

void GamePage::restoreDefaults()
{
    setPreferences({defaultsOf(m_game.info().options), m_game.controls()});
}

void GamePage::showTab(Tab tab)
{
    m_ui->tabs->setCurrentIndex(static_cast<int>(tab));
}

void GamePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_options.relabel();
    }
    QWidget::changeEvent(event);
}

} // namespace arcade
