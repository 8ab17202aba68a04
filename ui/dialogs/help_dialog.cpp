#include "ui/dialogs/help_dialog.h"

#include "ui/features.h"
#include "ui/shortcuts.h"
#include "ui_help_dialog.h"

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

QString element(const char *tag, const QString &text)
{
    return u"<%1>%2</%1>"_s.arg(QLatin1String(tag), text.toHtmlEscaped());
}

QString section(const QString &heading, const QStringList &points)
{
    QString items;
    for (const QString &point : points)
        items += element("li", point);
    return element("h3", heading)
           + u"<ul style='-qt-list-indent: 0; margin-left: 18px'>%1</ul>"_s.arg(items);
}

QString keyRow(const QString &keys, const QString &meaning)
{
    return u"<tr><td style='padding-right: 18px'>%1</td>%2</tr>"_s.arg(element("b", keys),
                                                                       element("td", meaning));
}

QString table(const QString &heading, const QString &rows)
{
    return element("h3", heading) + u"<table>%1</table>"_s.arg(rows);
}

} // namespace

HelpDialog::HelpDialog(Catalogue catalogue, ControlSource controlsOf, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::HelpDialog>()),
      m_catalogue(std::move(catalogue)),
      m_controlsOf(std::move(controlsOf))
{
    m_ui->setupUi(this);
    m_ui->text->document()->setDocumentMargin(14);
    m_ui->pageList->addItems(QStringList(m_catalogue.size(), {}));
    connect(m_ui->pageList, &QListWidget::currentRowChanged, this, &HelpDialog::refresh);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::showGame(const GameEntry &game)
{
    m_ui->pageList->setCurrentRow(static_cast<int>(m_catalogue.indexOf(&game)));
}

void HelpDialog::refresh()
{
    for (int index = 0; index < m_catalogue.size(); ++index)
        m_ui->pageList->item(index)->setText(m_catalogue[index]->title());
    if (const GameEntry *game = m_catalogue.value(m_ui->pageList->currentRow()))
        m_ui->text->setHtml(pageOf(*game));
}

void HelpDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QDialog::changeEvent(event);
}

QString HelpDialog::pageOf(const GameEntry &game) const
{
    const auto shortcutRow = [](QKeyCombination shortcut, const QString &meaning) {
        return keyRow(QKeySequence(shortcut).toString(QKeySequence::NativeText), meaning);
    };
    const HelpText help = game.help();
    QString html =
        element("h2", game.title()) + element("p", help.goal) + section(tr("Rules"), help.rules);
    for (const ModeInfo &mode : game.info().modes) {
        const ModeText text = game.modeText(mode.id);
        html += section(tr("%1: rules and scoring").arg(text.title), text.help);
    }
    return html + legendOf(help) + keysOf(game)
           + table(tr("In every game"),
                   keyRow(u"P / Esc"_s, tr("Pause and resume"))
                       + keyRow(Key("Space").label(), tr("Skip the countdown"))
                       + shortcutRow(shortcuts::newMatch, tr("Restart"))
                       + shortcutRow(shortcuts::leave, tr("Leave the match"))
                       + shortcutRow(shortcuts::help, tr("This help"))
                       + shortcutRow(shortcuts::fullScreen, tr("Full screen"))
                       + (hasSoundAndPads ? shortcutRow(shortcuts::mute, tr("Mute")) : QString())
                       + shortcutRow(shortcuts::quit, tr("Quit")))
           + table(tr("In a replay"),
                   keyRow(Key("Space").label(), tr("Play or pause"))
                       + keyRow(Key("ArrowLeft").label() + u" / "_s + Key("ArrowRight").label(),
                                tr("Five seconds back or on"))
                       + keyRow(Key("ArrowDown").label() + u" / "_s + Key("ArrowUp").label(),
                                tr("Slower or faster"))
                       + keyRow(u", / ."_s, tr("One step back or on")));
}

QString HelpDialog::legendOf(const HelpText &help) const
{
    QString rows;
    for (const HelpText::Symbol &symbol : help.legend) {
        const QUrl name(u"symbol:%1"_s.arg(symbol.picture.cacheKey()));
        m_ui->text->document()->addResource(QTextDocument::ImageResource, name, symbol.picture);
        rows +=
            u"<tr><td style='padding-right: 10px'><img src='%1'></td><td valign='middle'>%2</td></tr>"_s
                .arg(name.toString(), symbol.meaning.toHtmlEscaped());
    }
    return rows.isEmpty() ? QString() : table(help.legendTitle, rows);
}

QString HelpDialog::keysOf(const GameEntry &game) const
{
    QString rows;
    QString heading;
    for (const Control &control : m_controlsOf(game)) {
        if (std::exchange(heading, game.headingOf(control)) != game.headingOf(control))
            rows += u"<tr><td colspan='2' style='padding-top: 8px'>%1</td></tr>"_s.arg(
                element("i", heading));
        QStringList labels{control.keys[0].label(), control.keys[1].label()};
        labels.removeAll(QString());
        rows += keyRow(labels.join(u" / "_s), game.titleOf(control));
    }
    if (!game.pointerUse().isEmpty())
        rows += keyRow(tr("Mouse"), game.pointerUse());
    QString html = table(tr("Controls"), rows);
    if (game.maxSeats() > 1 && game.keySets().isEmpty())
        html += element("p", tr("If you are the only person playing, any player’s keys work."));
    if (hasSoundAndPads)
        html += element(
            "p",
            tr("A gamepad joins with any button. Its left stick steers too, and Start pauses."));
    return html;
}

} // namespace arcade
