#pragma once

#include "app/storage/store.h"
#include "ui/result.h"

#include <QSet>

namespace arcade {

/// For each game, mode and set of rules, the ten best results and the last hundred.
class ResultStore : public QObject
{
    Q_OBJECT

public:
    explicit ResultStore(Store &store);

    /// Keeps the result if a person played, and no result has its id.
    Placing add(const GameEntry &game, const Result &result);
    void clear(const GameEntry &game);

    bool has(const GameEntry &game, const QString &id) const;
    /// Whether another running copy has stored that match. It reads the file.
    bool hasOnDisk(const QString &id) const;
    /// The table that a match with this setup would enter.
    ResultTable tableFor(const GameEntry &game, const Setup &setup) const;
    /// Those that have results, the most recently played first.
    QList<ResultTable> tablesOf(const GameEntry &game) const;
    Totals totalsOf(const GameEntry &game) const;
    /// The last hundred of all games, and the best of every table.
    QSet<QString> idsWorthAReplay(const Catalogue &catalogue) const;

Q_SIGNALS:
    void changed();

private:
    /// Parsed when first needed. Entries of an unknown mode or option are left out, and left alone.
    QList<ResultTable> &tables(const GameEntry &game) const;
    QStringList totalsKeys(const GameEntry &game) const;
    void count(const GameEntry &game, const Result &result);

    Store &m_store;
    /// Each run counts under keys of its own, so two running copies never write the same one.
    QString m_runId;
    mutable QHash<const GameEntry *, QList<ResultTable>> m_tables;
};

} // namespace arcade
