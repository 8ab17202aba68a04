#pragma once

#include <QAbstractListModel>

#include <functional>

namespace arcade {

/// A list whose rows cost nothing until a view with uniform item sizes shows them.
class LazyListModel final : public QAbstractListModel
{
public:
    using Source = std::function<QVariant(int row, int role)>;

    static constexpr int disabledRole = Qt::UserRole;

    LazyListModel(int rowCount, Source source, QObject *parent)
        : QAbstractListModel(parent), m_rowCount(rowCount), m_source(std::move(source))
    {}

    void reset(int rowCount)
    {
        beginResetModel();
        m_rowCount = rowCount;
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_rowCount;
    }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return index.isValid() ? m_source(index.row(), role) : QVariant();
    }
    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return data(index, disabledRole).toBool() ? Qt::NoItemFlags
                                                  : QAbstractListModel::flags(index);
    }

private:
    int m_rowCount;
    Source m_source;
};

} // namespace arcade
