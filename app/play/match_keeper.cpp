#include "app/play/match_keeper.h"

#include "app/files.h"
#include "app/storage/ranking.h"
#include "app/storage/storage.h"

namespace arcade {
namespace {

/// Half of what a power cut may cost, which leaves the disk time to write.
constexpr Ticks betweenSaves = std::chrono::seconds(5);

} // namespace

MatchKeeper::MatchKeeper(const Controller &controller, Storage &storage)
    : m_controller(controller), m_storage(storage)
{
    connect(&controller, &Controller::frameReady, this, &MatchKeeper::follow);
    connect(&controller, &Controller::matchFinished, this, &MatchKeeper::finish);
}

void MatchKeeper::begin(const GameEntry &game, const QString &id)
{
    m_game = &game;
    m_id = id;
    m_savedLength = {};
    m_savedAt = {};
}

void MatchKeeper::save()
{
    if (m_controller.state() == Controller::State::Idle || m_controller.match().status().finished)
        return;
    const Ticks length = m_controller.tape().length();
    if (std::exchange(m_savedLength, length) == length)
        return;
    const Replay played = replay();
    // A file that could not be read again must not replace one that can.
    if (!played.fitsAFile())
        return;
    record(played);
    if (isStored())
        m_storage.archive.save(m_id, played);
}

Replay MatchKeeper::replay() const
{
    return Replay::of(*m_game, m_controller.match(), m_controller.tape());
}

bool MatchKeeper::isStored() const
{
    return !m_id.isEmpty() && m_controller.match().setup().peopleCount() > 0;
}

void MatchKeeper::follow()
{
    if (m_controller.state() == Controller::State::Idle)
        return;
    const Ticks now = m_controller.frame().now;
    if (m_controller.state() == Controller::State::Paused || now - m_savedAt >= betweenSaves) {
        m_savedAt = now;
        save();
    }

    const Match &match = m_controller.match();
    if (match.setup().levels.text && isStored()) {
        const Status &status = match.status();
        const bool isLevelDone = status.waiting || !status.winners.empty();
        m_storage.settings.reachLevel(*m_game, match.setup().levels,
                                      status.chapter + (isLevelDone ? 1 : 0));
    }
}

void MatchKeeper::finish()
{
    const Replay played = replay();
    record(played);
    Placing placing;
    if (isStored()) {
        if (std::optional<Result> result =
                resultOf(*m_game, m_controller.match(), QDateTime::currentDateTime());
            result && !m_storage.results.hasOnDisk(m_id)) {
            result->id = m_id;
            placing = m_storage.addResult(*result, played);
        }
        // Only once the result is safe, so that neither a crash nor a full disk loses both.
        m_storage.archive.discard(m_id, m_storage.resultsFile.writtenCheck());
    }
    Q_EMIT finished(placing);
}

void MatchKeeper::record(const Replay &replay)
{
    if (m_recordPath.isEmpty() || !replay.fitsAFile())
        return;
    m_storage.scribe.post([&scribe = m_storage.scribe, path = m_recordPath, replay] {
        if (const QString error = writeFile(path, replay.toBytes()); !error.isEmpty())
            scribe.report(error);
        return true;
    });
}

} // namespace arcade
