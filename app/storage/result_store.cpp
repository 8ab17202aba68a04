#include "app/storage/result_store.h"

#include "app/storage/result_json.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace arcade {
namespace {

ResultTable emptyTable(const GameEntry &game, const Setup &setup)
{
    const ModeInfo *mode = game.info().findMode(setup.mode);
    if (mode->ranking == Ranking::RecentMatches)
        return {&game, mode};
    return {&game, mode, game.info().rulesOf(setup.mode, setup.options), setup.seatCount(),
            setup.levels};
}

bool belongsIn(const ResultTable &table, const Result &result)
{
    const ResultTable own = emptyTable(*table.game, result.setup);
    return own.mode == table.mode && own.rules == table.rules && own.seatCount == table.seatCount
           && own.levels == table.levels;
}

qsizetype capacityOf(const ResultTable &table)
{
    return table.mode->ranking == Ranking::RecentMatches ? 100 : 10;
}

int scoreOf(const Result &result)
{
    return result.scores[result.bestPerson().value()];
}

/// Keys sort in the order of play, whatever the clock did. The random part keeps two running
/// copies from choosing the same one.
QString nextKey(const GameEntry &game, const QStringList &keys)
{
    int last = 0;
    for (const QString &key : keys)
        last = std::max(last, key.section(u'/', 1).section(u'-', 0, 0).toInt());
    return u"%1/%2-%3"_s.arg(game.id())
        .arg(qint64{last} + 1, 8, 10, QChar(u'0'))
        .arg(QRandomGenerator::global()->generate(), 8, 16, QChar(u'0'));
}

} // namespace

Placing ResultStore::add(const GameEntry &game, const Result &result)
{
    const ResultTable table = tableFor(game, result.setup);
    if (!result.bestPerson())
        return {};

    const QString key = nextKey(game, m_store.keysIn(game.id()));
    m_store.setText(key, toJson(game.info(), result));
    const QList<Entry> ranked = rankedFor(table, entriesOf(game));
    for (const Entry &surplus : ranked.mid(capacityOf(table)))
        m_store.setText(surplus.key, {});
    m_store.save();
    Q_EMIT changed();

    Placing placing;
    if (table.mode->ranking == Ranking::RecentMatches)
        return placing;
    if (const auto place = std::ranges::find(ranked, key, &Entry::key) - ranked.begin();
        place < capacityOf(table))
        placing.rank = static_cast<int>(place) + 1;
    if (!table.results.isEmpty())
        placing.earlierBest = scoreOf(table.results.first());
    return placing;
}

void ResultStore::clear(const GameEntry &game)
{
    for (const QString &key : m_store.keysIn(game.id()))
        m_store.setText(key, {});
    m_store.save();
    Q_EMIT changed();
}

ResultTable ResultStore::tableFor(const GameEntry &game, const Setup &setup) const
{
    return filled(emptyTable(game, setup), entriesOf(game));
}

QList<ResultTable> ResultStore::tablesOf(const GameEntry &game) const
{
    QList<ResultTable> tables;
    QList<Entry> entries = entriesOf(game);
    while (!entries.isEmpty()) {
        const Result &newest = entries.first().result;
        tables.append(filled(emptyTable(game, newest.setup), entries));
        entries.removeIf(
            [&](const Entry &entry) { return belongsIn(tables.last(), entry.result); });
    }
    return tables;
}

QList<ResultStore::Entry> ResultStore::entriesOf(const GameEntry &game) const
{
    QList<Entry> entries;
    for (const QString &key : m_store.keysIn(game.id())) {
        if (std::optional<Result> result = resultFromJson(game.info(), m_store.text(key)))
            entries.prepend({key, std::move(*result)});
    }
    return entries;
}

QList<ResultStore::Entry> ResultStore::rankedFor(const ResultTable &table, QList<Entry> entries)
{
    entries.removeIf([&table](const Entry &entry) { return !belongsIn(table, entry.result); });
    if (table.mode->ranking != Ranking::RecentMatches) {
        // Stable, so a newer result stays above an equal older one.
        const qint64 sign = table.mode->ranking == Ranking::BestScores ? -1 : 1;
        std::ranges::stable_sort(
            entries, {}, [sign](const Entry &entry) { return sign * scoreOf(entry.result); });
    }
    return entries;
}

ResultTable ResultStore::filled(ResultTable table, const QList<Entry> &entries)
{
    for (const Entry &entry : rankedFor(table, entries).mid(0, capacityOf(table)))
        table.results.append(entry.result);
    return table;
}

} // namespace arcade
