#include "app/replay/viewer.h"

#include "app/files.h"
#include "app/sound/sound.h"
#include "ui/canvas/canvas.h"
#include "ui/dialogs/messages.h"
#include "ui/play/replay_screen.h"

#include <QFileDialog>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace arcade {

Viewer::Viewer(ReplayScreen &screen, Sound &sound, Clock clock, QObject *parent)
    : QObject(parent), m_screen(screen), m_sound(sound), m_frames(std::move(clock))
{
    connect(&m_frames, &FrameClock::due, this, &Viewer::wake);
    connect(&screen.canvas(), &Canvas::frameNeeded, this, &Viewer::show);
    connect(&screen, &ReplayScreen::playToggled, this, [this] { setPlaying(!isPlaying()); });
    connect(&screen, &ReplayScreen::exportRequested, this, &Viewer::exportReplay);
    connect(&screen, &ReplayScreen::seekRequested, this, &Viewer::seek);
    connect(&screen, &ReplayScreen::stepRequested, this, [this](int direction) {
        setPlaying(false);
        seek(match().elapsed() + Ticks(direction));
    });
}

void Viewer::open(Replay replay)
{
    close();
    m_replay = std::move(replay);
    m_now = Playback{m_replay->game->start(m_replay->setup), m_replay->tape.begin()};
    m_screen.canvas().setStage(std::make_unique<Stage>(m_replay->game->createView(), brief()));
    m_screen.setTimeline(m_replay->tape.length(), {}, false);
    show();
    m_loader.load(*m_replay, Timeline::usualSpacing,
                  [this](std::shared_ptr<const Timeline> timeline) {
                      m_timeline = std::move(timeline);
                      if (!m_timeline) {
                          Q_EMIT refused(Replay::mismatchText());
                          return;
                      }
                      m_screen.setTimeline(m_replay->tape.length(), m_timeline->marks(), true);
                      setPlaying(true);
                  });
}

void Viewer::close()
{
    setPlaying(false);
    m_loader.cancel();
    m_replay.reset();
    m_timeline.reset();
    m_now.reset();
    m_screen.canvas().setStage(nullptr);
}

void Viewer::refresh()
{
    if (isOpen())
        m_screen.canvas().stage().setBriefing(brief());
    show();
}

void Viewer::setPlaying(bool plays)
{
    if (!m_timeline || plays == isPlaying())
        return;
    if (plays && m_now->isAtEnd(m_timeline->tape()))
        seek({});
    m_frames.setRefreshRate(m_screen.screen()->refreshRate());
    m_frames.setRunning(plays);
    m_sound.setAwake(plays);
    m_blend = 1;
    show();
}

void Viewer::seek(Ticks time)
{
    if (!m_timeline)
        return;
    if (const Ticks ahead = time - m_now->cursor.time;
        ahead >= Ticks::zero() && ahead < Timeline::usualSpacing / 2)
        m_now->runUntil(m_timeline->tape(), time);
    else
        m_now = m_timeline->at(time);
    m_screen.canvas().stage().forgetEffects();
    show();
}

void Viewer::wake()
{
    if (!isPlaying())
        return;
    const Tape &tape = m_timeline->tape();
    const double speed = m_screen.speed();
    m_blend +=
        toSeconds(std::min(m_frames.lap(), m_frames.longestCatchUp())) * ticksPerSecond * speed;
    for (Events events; m_blend >= 1 && !m_now->isAtEnd(tape); m_blend -= 1, events.clear()) {
        m_now->step(tape, events);
        // Faster than this, flashes would come too often and sounds be only noise.
        if (speed > 1 || events.empty())
            continue;
        m_screen.canvas().stage().react(events, match().elapsed());
        m_sound.react(events, match(), match().elapsed());
    }
    if (m_now->isAtEnd(tape)) {
        m_screen.canvas().stage().forgetEffects();
        setPlaying(false);
    } else {
        show();
    }
}

Briefing Viewer::brief() const
{
    const GameEntry &game = *m_replay->game;
    Briefing briefing = game.brief(m_replay->setup, {});
    briefing.goal =
        tr("Replay: %1, %2").arg(game.title(), game.modeText(m_replay->setup.mode).title);
    return briefing;
}

void Viewer::show()
{
    if (!isOpen())
        return;
    m_screen.canvas().present(
        {.match = match(), .blend = m_blend, .steeredBlend = m_blend, .isLast = !isPlaying()});
    m_screen.setPosition(match().elapsed(), isPlaying());
}

void Viewer::exportReplay()
{
    setPlaying(false);
    const Replay &replay = *m_replay;
    auto *dialog = new QFileDialog(&m_screen, tr("Export the Replay"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(tr("Replays") + u" (*%1)"_s.arg(Replay::suffix));
    dialog->setDefaultSuffix(Replay::suffix);
    dialog->selectFile(QString::fromStdString(replay.setup.game + '-' + replay.setup.mode)
                       + Replay::suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, replay](const QString &path) {
            if (const QString error = writeFile(path, replay.toBytes()); !error.isEmpty())
                showError(&m_screen, error);
        },
        Qt::QueuedConnection);
    dialog->open();
}

} // namespace arcade
