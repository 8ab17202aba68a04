#include "ui/launcher/seat_row.h"

#include "ui/canvas/key_caps.h"
#include "ui/canvas/label.h"
#include "ui/canvas/mark.h"
#include "ui/canvas/shapes.h"
#include "ui/launcher/name_edit.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/metrics.h"
#include "ui/widgets/quiet_combo_box.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace arcade {

SeatRow::SeatRow(QWidget *parent)
    : QWidget(parent),
      m_name(new NameEdit(this)),
      m_player(new QuietComboBox(this)),
      m_team(new QuietComboBox(this)),
      m_remove(new FlatButton(FlatButton::Look::Remove, u"removeSeat"_s, this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    m_team->setObjectName(u"team"_s);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString &name) {
        m_seat.name = name.trimmed().toStdString();
        Q_EMIT edited(m_seat);
    });
    connect(m_player, &QComboBox::activated, this, [this](int player) {
        m_seat.player = allPlayers.at(player);
        Q_EMIT edited(m_seat);
    });
    connect(m_team, &QComboBox::activated, this, [this](int team) {
        m_seat.team = team;
        Q_EMIT edited(m_seat);
    });
    connect(m_remove, &FlatButton::clicked, this, &SeatRow::removeRequested);
}

void SeatRow::display(const GameEntry &game, const Setup &setup, int seat, const Controls &controls)
{
    m_seat = setup.seats[seat];
    m_colour = game.seatColour(setup, seat);
    m_mark = setup.slotOf(seat);
    m_keys =
        m_seat.isPerson() ? mainKeys(controlsOfSlot(controls, setup.slotOf(seat))) : QList<Key>();
    m_hasPointer =
        !game.pointerUse().isEmpty() && setup.firstPerson() == seat && !m_keys.value(0).isOnPad();

    // Setting the same name again would move the cursor while it is being typed.
    if (const QString name = QString::fromStdString(m_seat.name); name != m_name->text().trimmed())
        m_name->setText(name);
    m_name->setPlaceholderText(game.usualName(setup, seat));
    m_name->setAccessibleName(tr("Name"));
    m_name->setToolTip(tr("Type a name"));

    QStringList players;
    for (const Player player : allPlayers)
        players.append(GameEntry::describe(player));
    m_player->display(players, static_cast<int>(m_seat.player));
    m_player->setAccessibleName(tr("Played by"));

    const TeamChoice choice = game.teamChoice(setup);
    QStringList teams;
    for (int team = 0; team < choice.count; ++team)
        teams.append(GameEntry::teamName(team));
    m_team->display(teams, teams.isEmpty() ? -1 : choice.teams[seat]);
    m_team->setAccessibleName(tr("Team"));
    m_team->setVisible(!teams.isEmpty());

    m_remove->setAccessibleName(tr("Remove this player"));
    m_remove->setVisible(setup.seatCount() > game.modeOf(setup).minSeats);
    placeFields();
    update();
}

QWidgetList SeatRow::fields() const
{
    return {m_name, m_player, m_team, m_remove};
}

QSize SeatRow::sizeHint() const
{
    return {zoomed(*this, 560), zoomed(*this, 46)};
}

QSize SeatRow::minimumSizeHint() const
{
    return {zoomed(*this, 560), zoomed(*this, 26)};
}

void SeatRow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    Box{rect(), theme().window, theme().controlRadius * zoom}.paint(painter);
    Mark{{19 * zoom, height() / 2.0}, 7 * zoom, m_colour, m_mark}.paint(painter);

    const int left = (m_team->isHidden() ? m_player : m_team)->geometry().right();
    const int right = m_remove->isHidden() ? width() - zoomed(*this, 10) : m_remove->x();
    QRectF area(QPointF(left, 0) / zoom, QPointF(right, height()) / zoom);
    const double spare = std::max(2.0, (area.height() - KeyCaps::usualHeight) / 2);
    area.adjust(0, spare, 0, -spare);
    painter.scale(zoom, zoom);
    KeyCaps{area, m_keys, Qt::AlignRight, m_hasPointer}.paint(painter);
}

void SeatRow::resizeEvent(QResizeEvent * /*event*/)
{
    placeFields();
    m_name->fitFont();
}

void SeatRow::placeFields()
{
    const int inset = zoomed(*this, 2);
    int left = zoomed(*this, 30);
    const auto place = [&](QWidget *field, int fieldWidth) {
        field->setGeometry(left, inset, fieldWidth, height() - 2 * inset);
        left += fieldWidth;
    };
    place(m_name, width() * (m_team->isHidden() ? 37 : 31) / 100);
    place(m_player, zoomed(*this, m_team->isHidden() ? 190 : 176));
    place(m_team, zoomed(*this, 100));
    left = width() - inset - zoomed(*this, 30);
    place(m_remove, zoomed(*this, 30));
}

} // namespace arcade
