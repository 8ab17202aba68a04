#include "ui/dialogs/game_page.h"

#include "ui/canvas/theme.h"
#include "ui/dialogs/key_editor.h"
#include "ui/widgets/metrics.h"
#include "ui_game_page.h"

namespace arcade {

GamePage::GamePage(const GameEntry &game, QWidget *parent)
    : QWidget(parent),
      m_game(game),
      m_ui(std::make_unique<Ui::GamePage>()),
      m_keys(new KeyEditor(game, nullptr))
{
    m_ui->setupUi(this);
    setObjectName(game.id());
    if (QWidget *form = game.createOptionsForm(nullptr)) {
        m_options.emplace(*form, game.info().options);
        m_ui->optionsArea->setWidget(form);
        form->setAutoFillBackground(false);
    }
    m_ui->keysArea->setWidget(m_keys);
    m_keys->setAutoFillBackground(false);
    for (QScrollArea *area : {m_ui->optionsArea, m_ui->keysArea})
        area->viewport()->setAutoFillBackground(false);
    m_ui->tabs->setTabVisible(static_cast<int>(Tab::Options), m_options.has_value());
    m_ui->tabs->setTabVisible(static_cast<int>(Tab::Keys), !game.controls().isEmpty());

    setTextColour(*m_ui->optionsHint, theme().muted);
    connect(m_keys, &KeyEditor::hintChanged, this, [this](const QString &hint, bool isRefusal) {
        m_ui->keysHint->setText(hint);
        setTextColour(*m_ui->keysHint, isRefusal ? theme().bad : theme().muted);
    });
}

GamePage::~GamePage() = default;

GamePreferences GamePage::preferences() const
{
    return {m_options ? m_options->values() : Options(), m_keys->controls()};
}

void GamePage::setPreferences(const GamePreferences &preferences)
{
    if (m_options)
        m_options->setValues(preferences.options);
    m_keys->setControls(preferences.controls);
}

void GamePage::restoreDefaults()
{
    setPreferences({defaultsOf(m_game.info().options), m_game.controls()});
}

void GamePage::showTab(Tab tab)
{
    if (m_ui->tabs->isTabVisible(static_cast<int>(tab)))
        m_ui->tabs->setCurrentIndex(static_cast<int>(tab));
}

void GamePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        if (m_options)
            m_options->relabel();
    }
    QWidget::changeEvent(event);
}

} // namespace arcade
