#pragma once

#include "app/replay/replay.h"

#include <QDir>

namespace arcade {

class Scribe;

/// An unfinished match that can be continued.
struct SavedMatch
{
    QString id;
    const GameEntry *game = nullptr;
    std::string mode;
    Ticks length{};
    /// If it was played in this run. It can then be continued even if the disk is full.
    std::shared_ptr<const Replay> replay{};
};

/// The files of unfinished matches and of results' replays, each named after its match's id.
class Archive : public QObject
{
    Q_OBJECT

public:
    Archive(const QDir &folder, Catalogue catalogue, Scribe &scribe);

    /// The last played first.
    const QList<SavedMatch> &unfinished() const { return m_unfinished; }
    void save(const QString &id, const Replay &replay);
    /// The file stays if `mayGo`, which the scribe asks, says no.
    void discard(const QString &id, const std::function<bool()> &mayGo = {});
    /// For a save that turns out not to play. Returns what to tell the user.
    QString setAside(const QString &id);
    /// Before a new match of the game: its short unfinished matches go, and the long ones stay.
    void makeRoomFor(const GameEntry &game);
    /// A file that turns out to be damaged is set aside.
    std::variant<Replay, Replay::Refusal> load(const SavedMatch &saved);

    void keepReplay(const QString &id, const Replay &replay);
    void removeReplay(const QString &id);
    /// Empty if that replay is not kept.
    QString replayPath(const QString &id) const;

Q_SIGNALS:
    void unfinishedChanged();

private:
    QString savePathOf(const QString &id) const;
    QString replayPathOf(const QString &id) const;
    void write(const QString &path, std::shared_ptr<const Replay> replay);
    QJsonObject headerOf(const QString &id) const;
    void remove(const QString &path, const std::function<bool()> &mayGo = {});
    void forget(const QString &id);

    QDir m_folder;
    Catalogue m_catalogue;
    Scribe &m_scribe;
    QList<SavedMatch> m_unfinished;
    /// Those kept in this run, which may still be on their way to the disk.
    QSet<QString> m_freshReplays;
};

} // namespace arcade
