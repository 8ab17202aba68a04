#pragma once

#include "app/storage/store.h"
#include "ui/result.h"

namespace arcade {

/// The ten best results for each game, mode and set of rules, and the last hundred duels.
class ResultStore : public QObject
{
    Q_OBJECT

public:
    explicit ResultStore(Store &store) : m_store(store) {}

    /// Keeps the result if a person played and its table has a place for it.
    Placing add(const GameEntry &game, const Result &result);
    void clear(const GameEntry &game);

    /// The table that a match with this setup would enter.
    ResultTable tableFor(const GameEntry &game, const Setup &setup) const;
    /// Those that have results, the most recently played first.
    QList<ResultTable> tablesOf(const GameEntry &game) const;

Q_SIGNALS:
    void changed();

private:
    struct Entry
    {
        QString key;
        Result result;
    };

    /// Newest first. Entries that make no sense are left out, and left alone.
    QList<Entry> entriesOf(const GameEntry &game) const;
    static QList<Entry> rankedFor(const ResultTable &table, QList<Entry> entries);
    static ResultTable filled(ResultTable table, const QList<Entry> &entries);

    Store &m_store;
};

} // namespace arcade
