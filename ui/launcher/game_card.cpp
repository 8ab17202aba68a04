#include "ui/launcher/game_card.h"

#include "ui/canvas/compositor.h"
#include "ui/canvas/label.h"
#include "ui/canvas/shapes.h"
#include "ui/canvas/stage.h"
#include "ui/widgets/metrics.h"

#include <QPainter>

namespace arcade {
namespace {

Match playShowcase(const GameEntry &game)
{
    const Showcase showcase = game.showcase();
    Setup setup = game.info().defaultSetup(*game.info().findMode(showcase.mode), showcase.options);
    setup.seats = showcase.seats;
    setup.seed = showcase.seed;
    Match match = game.start(setup);
    match.runUntil(showcase.time);
    return match;
}

} // namespace

GameCard::GameCard(const GameEntry &game, QWidget *parent) : QAbstractButton(parent), m_game(game)
{
    setObjectName(game.id());
    setCheckable(true);

    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GameCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    const QColor mark = hasFocus() ? theme().accent : mixed(theme().accent, theme().panel, 0.45);
    Box{rect(), underMouse() ? theme().raised : theme().panel, theme().panelRadius * zoom,
        isChecked() ? mark : Qt::transparent, 2.5 * zoom}
        .paint(painter);

    // A small window has no room for the second line.
    const bool isRoomy = height() / zoom > 150;
    const double textHeight = isRoomy ? 58 : 36;
    const int margin = zoomed(*this, 9);
    const QRect frame = rect().adjusted(margin, margin, -margin, -zoomed(*this, textHeight));
    QBrush brush(picture(frame.size()));
    brush.setTransform(QTransform::fromTranslate(margin, margin));
    painter.setBrush(brush);
    painter.setPen(Qt::NoPen);
    painter.drawRoundedRect(frame, theme().controlRadius, theme().controlRadius);

    painter.scale(zoom, zoom);
    const QRectF line(15, height() / zoom - textHeight + 4, width() / zoom - 30, 26);
    Label{line, text(), theme().name}.paint(painter);
    if (isRoomy)
        Label{line.translated(0, 23), playerCount(), theme().note, theme().muted}.paint(painter);
}

void GameCard::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    Q_EMIT doubleClicked();
}

const QImage &GameCard::picture(QSize size)
{
    if (std::exchange(m_pictureTheme, themeRevision()) != themeRevision()
        || m_picture.size() != size * devicePixelRatio()) {
        if (!m_showcase)
            m_showcase = playShowcase(m_game);
        Stage stage(m_game.createView(), m_game.brief(m_showcase->setup(), {}));
        m_picture = Compositor::render(stage.composeField({*m_showcase}, size, devicePixelRatio()));
    }
    return m_picture;
}

QString GameCard::playerCount() const
{
    // Computers fill the other seats, so one person is always enough.
    const int most = m_game.maxSeats();
    return most == 1 ? tr("1 player") : tr("1–%Ln player(s)", nullptr, most);
}

} // namespace arcade
