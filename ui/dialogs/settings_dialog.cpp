#include "ui/dialogs/settings_dialog.h"

#include "ui/features.h"
#include "ui/language.h"
#include "ui/program_options.h"
#include "ui_settings_dialog.h"

#include <QPushButton>

namespace arcade {

SettingsDialog::SettingsDialog(const Catalogue &catalogue, const Preferences &preferences,
                               QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    m_ui->noOpenGlLabel->hide();
    m_ui->soundGroup->setVisible(hasSoundAndPads);
    m_program.emplace(*m_ui->generalPage, programOptions()).setValues(preferences.program);
    for (const GameEntry *game : catalogue) {
        auto *page = new GamePage(*game, m_ui->pages);
        page->setPreferences(preferences.games.value(game));
        m_ui->pages->addWidget(page);
        m_gamePages.append(page);
    }
    m_ui->pageList->addItems(QStringList(m_ui->pages->count(), {}));
    m_ui->pageList->setCurrentRow(0);
    for (const Language &language : languageChoices())
        m_ui->language->addItem(language.name, language.code);
    m_ui->language->setCurrentIndex(std::max(0, m_ui->language->findData(preferences.language)));
    m_ui->renderer->setCurrentIndex(static_cast<int>(preferences.renderer));
    retranslate();

    // The pages came after the buttons, but Tab should reach the buttons last.
    m_ui->buttons->setParent(nullptr);
    m_ui->outerLayout->addWidget(m_ui->buttons);

    connect(m_ui->pageList, &QListWidget::currentRowChanged, m_ui->pages,
            &QStackedWidget::setCurrentIndex);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this,
            [this] { Q_EMIT languageChosen(m_ui->language->currentData().toString()); });
    const auto tryLook = [this] { Q_EMIT lookChosen(m_program->values()); };
    connect(m_ui->theme, &QComboBox::currentIndexChanged, this, tryLook);
    connect(m_ui->marks, &QCheckBox::toggled, this, tryLook);
    connect(m_ui->renderer, &QComboBox::currentIndexChanged, this, &SettingsDialog::checkRenderer);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            &SettingsDialog::restoreDefaults);
}

SettingsDialog::~SettingsDialog() = default;

Preferences SettingsDialog::preferences() const
{
    Preferences preferences{m_ui->language->currentData().toString(),
                            static_cast<Renderer>(m_ui->renderer->currentIndex()),
                            m_program->values()};
    for (const GamePage *page : m_gamePages)
        preferences.games.insert(&page->game(), page->preferences());
    return preferences;
}

void SettingsDialog::showGame(const GameEntry &game, GamePage::Tab tab)
{
    for (GamePage *page : std::as_const(m_gamePages)) {
        page->showTab(tab);
        if (&page->game() == &game)
            m_ui->pageList->setCurrentRow(m_ui->pages->indexOf(page));
    }
}

void SettingsDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        retranslate();
    }
    QDialog::changeEvent(event);
}

void SettingsDialog::retranslate()
{
    m_ui->language->setItemText(0, languageChoices().first().name);
    m_ui->pageList->item(0)->setText(tr("General"));
    m_ui->pageList->item(1)->setText(tr("Keyboard check"));
    for (const GamePage *page : std::as_const(m_gamePages))
        m_ui->pageList->item(m_ui->pages->indexOf(page))->setText(page->game().title());
}

void SettingsDialog::checkRenderer()
{
    // Asked only now, because loading a graphics driver takes long and much memory.
    if (m_ui->renderer->currentIndex() == static_cast<int>(Renderer::OpenGl)
        && !isOpenGlAvailable()) {
        m_ui->renderer->setCurrentIndex(static_cast<int>(Renderer::Raster));
        m_ui->noOpenGlLabel->show();
    }
}

void SettingsDialog::restoreDefaults()
{
    if (auto *page = qobject_cast<GamePage *>(m_ui->pages->currentWidget())) {
        page->restoreDefaults();
    } else if (m_ui->pages->currentWidget() == m_ui->generalPage) {
        m_program->setValues(defaultsOf(programOptions()));
        m_ui->language->setCurrentIndex(0);
        m_ui->renderer->setCurrentIndex(static_cast<int>(Renderer::Raster));
    }
}

} // namespace arcade
