#include "ui/launcher/seat_row.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/metrics.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

/// A combo box that is only its text and a chevron.
class QuietComboBox final : public QComboBox
{
public:
    using QComboBox::QComboBox;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintFocusRing(painter, *this, theme().controlRadius);

        const double zoom = zoomOf(*this);
        painter.scale(zoom, zoom);
        const QColor colour = underMouse() ? theme().text : theme().muted;
        const Label label{
            {10, 0, width() / zoom - 34, height() / zoom}, currentText(), theme().note, colour};
        label.paint(painter);
        const QPointF tip(22 + std::min(label.naturalWidth(), label.area.width()),
                          label.area.center().y() + 2);
        for (const double side : {-4, 4})
            Line{{tip, tip + QPointF(side, -4)}, colour, 1.5}.paint(painter);
    }
};

} // namespace

SeatRow::SeatRow(QWidget *parent)
    : QWidget(parent),
      m_name(new QLineEdit(this)),
      m_player(new QuietComboBox(this)),
      m_remove(new FlatButton(FlatButton::Look::Remove, u"removeSeat"_s, this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    m_name->setMaxLength(GameEntry::maxNameLength);
    m_name->setFrame(false);
    m_name->setAttribute(Qt::WA_Hover);
    QPalette colours = m_name->palette();
    colours.setColor(QPalette::Base, theme().window);
    colours.setColor(QPalette::PlaceholderText, mixed(theme().text, theme().muted, 0.4));
    m_name->setPalette(colours);
    m_player->setAttribute(Qt::WA_Hover);
    m_player->addItems(QStringList(allPlayers.size(), {}));

    connect(m_name, &QLineEdit::textEdited, this, &SeatRow::edited);
    connect(m_player, &QComboBox::activated, this, &SeatRow::edited);
    connect(m_remove, &FlatButton::clicked, this, &SeatRow::removeRequested);
}

void SeatRow::display(const GameEntry &game, const std::vector<Seat> &seats, int seat,
                      const Controls &controls, bool isRemovable)
{
    const Seat &shown = seats[seat];
    m_colour = game.seatColour(seat);
    m_keys = shown.isPerson() ? mainKeys(controlsOfSeat(controls, seat)) : QList<Key>();
    m_usesPointer = shown.isPerson() && !game.pointerUse().isEmpty();

    // Setting the same name again would move the cursor while it is being typed.
    if (this->seat().name != shown.name)
        m_name->setText(QString::fromStdString(shown.name));
    m_name->setPlaceholderText(game.nameOf(std::vector<Seat>(seats.size()), seat));
    m_name->setAccessibleName(tr("Name"));
    m_name->setToolTip(tr("Type a name"));

    for (const Player player : allPlayers)
        m_player->setItemText(static_cast<int>(player), GameEntry::describe(player));
    m_player->setCurrentIndex(static_cast<int>(shown.player));
    m_player->setAccessibleName(tr("Played by"));
    m_remove->setAccessibleName(tr("Remove this player"));
    m_remove->setVisible(isRemovable);
    update();
}

Seat SeatRow::seat() const
{
    return {allPlayers.at(m_player->currentIndex()), m_name->text().trimmed().toStdString()};
}

QWidgetList SeatRow::fields() const
{
    return {m_name, m_player, m_remove};
}

QSize SeatRow::sizeHint() const
{
    return {zoomed(*this, 560), zoomed(*this, 46)};
}

QSize SeatRow::minimumSizeHint() const
{
    return {zoomed(*this, 560), zoomed(*this, 28)};
}

void SeatRow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    Box{rect(), theme().window, theme().controlRadius * zoom}.paint(painter);
    Dot{{19 * zoom, height() / 2.0}, 7 * zoom, m_colour}.paint(painter);

    painter.scale(zoom, zoom);
    const int right = m_remove->isHidden() ? width() - zoomed(*this, 10) : m_remove->x();
    QRectF area(QPointF(m_player->geometry().right(), 0) / zoom, QPointF(right, height()) / zoom);
    const double spare = std::max(2.0, (area.height() - KeyCaps::usualHeight) / 2);
    area.adjust(0, spare, 0, -spare);
    const KeyCaps caps{area, m_keys, Qt::AlignRight};
    caps.paint(painter);
    if (m_usesPointer) {
        Label{area.adjusted(0, 0, -caps.naturalWidth() - 6, 0),
              m_keys.isEmpty() ? tr("Mouse") : tr("Mouse or"), theme().note, theme().muted,
              Qt::AlignRight}
            .paint(painter);
    }
}

void SeatRow::resizeEvent(QResizeEvent * /*event*/)
{
    const int inset = zoomed(*this, 2);
    const int inner = height() - 2 * inset;
    m_name->setFont(emphasised(font()));
    m_name->setGeometry(zoomed(*this, 36), inset, width() * 38 / 100, inner);
    m_player->setGeometry(m_name->geometry().right() + inset, inset, zoomed(*this, 196), inner);
    m_remove->setGeometry(width() - inset - zoomed(*this, 32), inset, zoomed(*this, 32), inner);
}

} // namespace arcade
