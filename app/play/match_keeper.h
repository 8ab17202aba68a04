#pragma once

#include "app/play/controller.h"
#include "app/replay/replay.h"
#include "ui/result.h"

namespace arcade {

struct Storage;

/// Sees to it that nothing of the running match is lost: its save, its progress, its result and
/// its replay.
class MatchKeeper : public QObject
{
    Q_OBJECT

public:
    MatchKeeper(const Controller &controller, Storage &storage);

    /// Every match is also written to this file, unless the path is empty.
    void recordTo(const QString &path) { m_recordPath = path; }
    /// Before the controller starts the match. A match without an id is not stored.
    void begin(const GameEntry &game, const QString &id);
    /// Writes what has been played since the last time.
    void save();

    Replay replay() const;

Q_SIGNALS:
    void finished(const arcade::Placing &placing);

private:
    bool isStored() const;
    void follow();
    void finish();
    void record(const Replay &replay);

    const Controller &m_controller;
    Storage &m_storage;
    QString m_recordPath;
    const GameEntry *m_game = nullptr;
    QString m_id;
    Ticks m_savedLength{};
    Ticks m_savedAt{};
};

} // namespace arcade
