#include "app/storage/result_store.h"

#include "app/seed.h"
#include "app/storage/ranking.h"
#include "app/storage/result_json.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

constexpr qsizetype replaysOfLatest = 100;

ResultTable emptyTable(const GameEntry &game, const Setup &setup)
{
    const ModeInfo *mode = &game.modeOf(setup);
    if (mode->ranking == Ranking::RecentMatches)
        return {&game, mode};
    return {&game, mode, game.info().rulesOf(setup.mode, setup.options), setup.seatCount(),
            setup.levels};
}

/// Moves the setup's table to the front, or starts it there.
ResultTable &bringToFront(QList<ResultTable> &tables, const GameEntry &game, const Setup &setup)
{
    const ResultTable own = emptyTable(game, setup);
    const auto found = std::ranges::find_if(tables, [&own](const ResultTable &table) {
        return own.mode == table.mode && own.rules == table.rules
               && own.seatCount == table.seatCount && own.levels == table.levels;
    });
    if (found == tables.end())
        tables.prepend(own);
    else
        tables.move(found - tables.begin(), 0);
    return tables.first();
}

/// Keys sort in the order of play, whatever the clock did, and end in the result's id.
QString nextKey(const GameEntry &game, const QStringList &keys, const QString &id)
{
    const qint64 last =
        keys.isEmpty() ? 0 : keys.last().section(u'/', 1).section(u'-', 0, 0).toInt();
    return u"%1/%2-%3"_s.arg(game.id()).arg(last + 1, 8, 10, QChar(u'0')).arg(id);
}

QString idIn(const QString &key)
{
    return key.mid(key.indexOf(u'-') + 1);
}

Totals totalsIn(const QString &text)
{
    const QStringList figures = text.split(u' ');
    return {figures.value(0).toInt(), std::chrono::seconds(figures.value(1).toInt())};
}

QSet<QString> idsOf(const QList<Result> &results)
{
    QSet<QString> ids;
    for (const Result &result : results)
        ids.insert(result.id);
    return ids;
}

} // namespace

ResultStore::ResultStore(Store &store) : m_store(store), m_runId(freshId()) {}

Placing ResultStore::add(const GameEntry &game, const Result &result)
{
    if (!result.bestPerson() || has(game, result.id))
        return {};
    ResultTable &table = bringToFront(tables(game), game, result.setup);
    const QSet<QString> before = idsOf(table.results + table.latest);
    const Placing placing = rank(result, table);

    const QStringList keys = m_store.keysIn(game.id());
    const QSet<QString> dropped = before - idsOf(table.results + table.latest);
    for (const QString &key : keys) {
        if (dropped.contains(idIn(key)))
            m_store.setText(key, {});
    }
    m_store.setText(nextKey(game, keys, result.id), toJson(game.info(), result));
    count(game, result);
    m_store.save();
    Q_EMIT changed();
    return placing;
}

void ResultStore::clear(const GameEntry &game)
{
    for (const QString &key : m_store.keysIn(game.id()) + totalsKeys(game))
        m_store.setText(key, {});
    m_tables.remove(&game);
    m_store.save();
    Q_EMIT changed();
}

bool ResultStore::has(const GameEntry &game, const QString &id) const
{
    return std::ranges::count(m_store.keysIn(game.id()), id, idIn) > 0;
}

bool ResultStore::hasOnDisk(const QString &id) const
{
    return std::ranges::count(m_store.keysOnDisk(), id, idIn) > 0;
}

ResultTable ResultStore::tableFor(const GameEntry &game, const Setup &setup) const
{
    QList<ResultTable> all = tables(game);
    return bringToFront(all, game, setup);
}

QList<ResultTable> ResultStore::tablesOf(const GameEntry &game) const
{
    return tables(game);
}

Totals ResultStore::totalsOf(const GameEntry &game) const
{
    Totals sum;
    for (const QString &key : totalsKeys(game)) {
        const Totals run = totalsIn(m_store.text(key));
        sum = {sum.matches + run.matches, sum.time + run.time};
    }
    return sum;
}

QSet<QString> ResultStore::idsWorthAReplay(const Catalogue &catalogue) const
{
    QSet<QString> ids;
    std::vector<const Result *> latest;
    for (const GameEntry *game : catalogue) {
        for (const ResultTable &table : std::as_const(tables(*game))) {
            if (table.mode->ranking != Ranking::RecentMatches)
                ids += idsOf(table.results);
            for (const Result &result : table.latest)
                latest.push_back(&result);
        }
    }
    std::ranges::stable_sort(latest, std::greater(), &Result::time);
    for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(latest), replaysOfLatest);
         ++index)
        ids.insert(latest[index]->id);
    return ids;
}

QList<ResultTable> &ResultStore::tables(const GameEntry &game) const
{
    if (m_tables.contains(&game))
        return m_tables[&game];
    QList<ResultTable> &all = m_tables[&game];
    // Two running copies can both finish one saved match.
    QSet<QString> seen;
    QStringList garbled;
    for (const QString &key : m_store.keysIn(game.id())) {
        std::optional<Result> result = resultFromJson(game.info(), m_store.text(key));
        if (!result && !QJsonDocument::fromJson(m_store.text(key).toUtf8()).isObject())
            garbled.append(key);
        if (!result || seen.contains(idIn(key)))
            continue;
        result->id = *seen.insert(idIn(key));
        rank(*result, bringToFront(all, game, result->setup));
    }
    if (!garbled.isEmpty())
        m_store.discardDamaged(garbled);
    return all;
}

QStringList ResultStore::totalsKeys(const GameEntry &game) const
{
    return m_store.keysIn(u"totals"_s).filter(u'/' + game.id() + u'.');
}

void ResultStore::count(const GameEntry &game, const Result &result)
{
    const QString key = u"totals/%1.%2"_s.arg(game.id(), m_runId);
    const Totals before = totalsIn(m_store.text(key));
    const std::chrono::seconds time =
        before.time + std::chrono::round<std::chrono::seconds>(result.length);
    m_store.setText(key, u"%1 %2"_s.arg(before.matches + 1).arg(time.count()));
}

} // namespace arcade
