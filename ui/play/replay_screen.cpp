#include "ui/play/replay_screen.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/theme.h"
#include "ui/figures.h"
#include "ui/widgets/flat_button.h"
#include "ui/widgets/quiet_combo_box.h"
#include "ui/widgets/time_slider.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr int usualSpeed = 2;
constexpr Ticks leap = std::chrono::seconds(5);

} // namespace

ReplayScreen::ReplayScreen(QWidget *parent)
    : QWidget(parent),
      m_canvas(new Canvas(this)),
      m_play(new FlatButton(FlatButton::Look::Quiet, u"playReplay"_s, this)),
      m_back(new FlatButton(FlatButton::Look::Quiet, u"stepBack"_s, this)),
      m_forward(new FlatButton(FlatButton::Look::Quiet, u"stepForward"_s, this)),
      m_slider(new TimeSlider(this)),
      m_time(new QLabel(this)),
      m_speed(new QuietComboBox(this)),
      m_export(new FlatButton(FlatButton::Look::Quiet, u"exportReplay"_s, this)),
      m_close(new FlatButton(FlatButton::Look::Quiet, u"closeReplay"_s, this))
{
    setFocusPolicy(Qt::StrongFocus);
    setFont(TextStyle{.size = 15}.font());
    m_canvas->setFocusPolicy(Qt::NoFocus);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 8);
    bar->setSpacing(8);
    // A click leaves the keys with the screen.
    for (QWidget *control :
         QWidgetList{m_play, m_back, m_forward, m_slider, m_time, m_speed, m_export, m_close}) {
        control->setFocusPolicy(control == m_time ? Qt::NoFocus : Qt::TabFocus);
        bar->addWidget(control, control == m_slider ? 1 : 0);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_canvas, 1);
    layout->addLayout(bar);
    m_play->setMinimumWidth(96);
    m_time->setFixedWidth(fontMetrics().horizontalAdvance(u"000:00 / 000:00"_s));
    m_time->setAlignment(Qt::AlignCenter);
    m_speed->setFixedWidth(84);
    m_slider->setSingleStep(leap.count());
    m_slider->setPageStep(6 * leap.count());

    connect(m_play, &FlatButton::clicked, this, &ReplayScreen::playToggled);
    connect(m_back, &FlatButton::clicked, this, [this] { Q_EMIT stepRequested(-1); });
    connect(m_forward, &FlatButton::clicked, this, [this] { Q_EMIT stepRequested(1); });
    connect(m_slider, &QSlider::valueChanged, this,
            [this](int ticks) { Q_EMIT seekRequested(Ticks(ticks)); });
    connect(m_export, &FlatButton::clicked, this, &ReplayScreen::exportRequested);
    connect(m_close, &FlatButton::clicked, this, &ReplayScreen::closeRequested);
    retranslate();
}

double ReplayScreen::speed() const
{
    return speeds.at(m_speed->currentIndex());
}

void ReplayScreen::setTimeline(Ticks length, const std::vector<Ticks> &marks, bool isReady)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(length.count());
    m_slider->setMarks(marks);
    m_speed->setCurrentIndex(usualSpeed);
    for (QWidget *control : QWidgetList{m_play, m_back, m_forward, m_slider})
        control->setEnabled(isReady);
}

void ReplayScreen::setPosition(Ticks time, bool isPlaying)
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(time.count());
    m_play->setText(isPlaying ? tr("Pause") : tr("Play", "a replay"));
    const QString clock = clockFigure(time) + u" / "_s + clockFigure(Ticks(m_slider->maximum()));
    m_time->setText(m_slider->isEnabled() ? clock : tr("Loading…"));
}

void ReplayScreen::keyPressEvent(QKeyEvent *event)
{
    const Key key = Key::of(*event);
    const QPoint arrow = key.arrowDirection().value_or(QPoint());
    if (key == Key("Escape"))
        Q_EMIT closeRequested();
    else if ((key == Key("Space") || key == Key("KeyP") || key == Key("Enter"))
             && !event->isAutoRepeat())
        Q_EMIT playToggled();
    else if (key == Key("Comma") || key == Key("Period"))
        Q_EMIT stepRequested(key == Key("Comma") ? -1 : 1);
    else if (key == Key("Home") || key == Key("End"))
        Q_EMIT seekRequested(Ticks(key == Key("Home") ? 0 : m_slider->maximum()));
    else if (arrow.x() != 0)
        Q_EMIT seekRequested(Ticks(m_slider->value()) + arrow.x() * leap);
    else if (arrow.y() != 0)
        m_speed->setCurrentIndex(
            qBound(0, m_speed->currentIndex() - arrow.y(), m_speed->count() - 1));
    else
        event->ignore();
}

void ReplayScreen::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void ReplayScreen::retranslate()
{
    const auto describe = [](QWidget *control, const QString &meaning, const QString &keys) {
        control->setAccessibleName(meaning);
        control->setToolTip(u"%1 (%2)"_s.arg(meaning, keys));
    };
    QStringList factors;
    for (const double factor : speeds)
        factors << u"× "_s + QLocale().toString(factor);
    m_speed->display(factors, m_speed->count() == 0 ? usualSpeed : m_speed->currentIndex());
    m_back->setText(u" −1 "_s);
    m_forward->setText(u" +1 "_s);
    setAccessibleName(tr("Replay viewer"));
    m_export->setText(tr("Export…"));
    m_close->setText(tr("Close"));
    describe(m_play, tr("Play or pause"), Key("Space").label());
    describe(m_back, tr("One step back"), Key("Comma").label());
    describe(m_forward, tr("One step on"), Key("Period").label());
    describe(m_slider, tr("Position"),
             Key("ArrowLeft").label() + u" / "_s + Key("ArrowRight").label());
    describe(m_speed, tr("Speed"), Key("ArrowUp").label() + u" / "_s + Key("ArrowDown").label());
}

} // namespace arcade
