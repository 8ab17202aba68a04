#include "app/storage/archive.h"

#include "app/files.h"
#include "app/storage/scribe.h"
#include "ui/figures.h"

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr Ticks longMatch = std::chrono::minutes(1);
constexpr int mostSavesOfAGame = 10;

} // namespace

Archive::Archive(const QDir &folder, Catalogue catalogue, Scribe &scribe)
    : m_folder(folder), m_catalogue(std::move(catalogue)), m_scribe(scribe)
{
    for (const QFileInfo &entry :
         QDir(m_folder.absoluteFilePath(u"saved"_s))
             .entryInfoList({u'*' + Replay::suffix}, QDir::Files, QDir::Time)) {
        const QJsonObject header = headerOf(entry.completeBaseName());
        const SavedMatch saved{
            entry.completeBaseName(), findGame(m_catalogue, header[u"game"].toString()),
            header[u"mode"].toString().toStdString(), Ticks(header[u"ticks"].toInt())};
        if (saved.game != nullptr && saved.game->info().findMode(saved.mode) != nullptr
            && header[u"rules"].toInt() <= saved.game->info().rulesVersion) {
            m_unfinished.append(saved);
            continue;
        }
        // From the event loop, so that what the user is told comes in their language.
        QMetaObject::invokeMethod(
            this,
            [this, saved] {
                if (const auto loaded = load(saved);
                    const auto *refusal = std::get_if<Replay::Refusal>(&loaded))
                    m_scribe.report(refusal->cause);
            },
            Qt::QueuedConnection);
    }
}

void Archive::save(const QString &id, const Replay &replay)
{
    m_unfinished.removeIf([&id](const SavedMatch &saved) { return saved.id == id; });
    m_unfinished.prepend({id, replay.game, replay.setup.mode, replay.tape.length(),
                          std::make_shared<Replay>(replay)});
    write(savePathOf(id), m_unfinished.first().replay);
    Q_EMIT unfinishedChanged();
}

void Archive::discard(const QString &id, const std::function<bool()> &mayGo)
{
    remove(savePathOf(id), mayGo);
    forget(id);
}

QString Archive::setAside(const QString &id)
{
    const QString path = savePathOf(id);
    forget(id);
    return QFile::rename(path, placeToSetAside(path)) ? tr("The saved match was set aside.")
                                                      : QString();
}

void Archive::makeRoomFor(const GameEntry &game)
{
    int kept = 0;
    for (const SavedMatch &saved : QList(m_unfinished)) {
        if (saved.game != &game)
            continue;
        // Another running copy may have played it on.
        const Ticks length = std::max(saved.length, Ticks(headerOf(saved.id)[u"ticks"].toInt()));
        if (length >= longMatch && ++kept < mostSavesOfAGame)
            continue;
        if (length >= longMatch) {
            m_scribe.report(
                tr("Ten matches of %1 were unfinished, so the oldest (%2) has made room.")
                    .arg(game.title(), clockFigure(length)));
        }
        discard(saved.id);
    }
}

std::variant<Replay, Replay::Refusal> Archive::load(const SavedMatch &saved)
{
    if (saved.replay)
        return *saved.replay;
    const QString path = savePathOf(saved.id);
    const FileContents file = readFile(path, Replay::maxBytes);
    auto loaded = file.error.isEmpty() ? Replay::fromBytes(m_catalogue, file.bytes)
                                       : Replay::Refusal{file.error};
    auto *refusal = std::get_if<Replay::Refusal>(&loaded);
    if (!refusal)
        return loaded;

    refusal->cause = aboutFile(path, refusal->cause);
    if (!refusal->isNewer && file.error.isEmpty())
        refusal->cause += u' ' + setAside(saved.id);
    forget(saved.id);
    return loaded;
}

void Archive::keepReplay(const QString &id, const Replay &replay)
{
    m_freshReplays.insert(id);
    write(replayPathOf(id), std::make_shared<Replay>(replay));
}

void Archive::removeReplay(const QString &id)
{
    m_freshReplays.remove(id);
    remove(replayPathOf(id));
}

QString Archive::replayPath(const QString &id) const
{
    return m_freshReplays.contains(id) || QFile::exists(replayPathOf(id)) ? replayPathOf(id)
                                                                          : QString();
}

QJsonObject Archive::headerOf(const QString &id) const
{
    QFile file(savePathOf(id));
    return file.open(QIODevice::ReadOnly) ? Replay::headerOf(file) : QJsonObject();
}

QString Archive::savePathOf(const QString &id) const
{
    return m_folder.absoluteFilePath(u"saved/"_s + id + Replay::suffix);
}

QString Archive::replayPathOf(const QString &id) const
{
    // The id comes from a file that people can edit, and must not lead out of the folder.
    return m_folder.absoluteFilePath(u"replays/"_s + QFileInfo(id + Replay::suffix).fileName());
}

void Archive::write(const QString &path, std::shared_ptr<const Replay> replay)
{
    m_scribe.post([path, replay = std::move(replay)] {
        return QDir().mkpath(QFileInfo(path).path())
               && writeFile(path, replay->toBytes()).isEmpty();
    });
}

void Archive::remove(const QString &path, const std::function<bool()> &mayGo)
{
    m_scribe.post([path, mayGo] {
        return (mayGo && !mayGo()) || QFile::remove(path) || !QFile::exists(path);
    });
}

void Archive::forget(const QString &id)
{
    if (m_unfinished.removeIf([id](const SavedMatch &saved) { return saved.id == id; }) > 0)
        Q_EMIT unfinishedChanged();
}

} // namespace arcade
