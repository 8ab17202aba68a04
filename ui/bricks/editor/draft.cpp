#include "ui/bricks/editor/draft.h"

namespace arcade::bricks {

/// Replaces a run of levels by another. Doing that twice restores the first.
class Draft::Splice final : public QUndoCommand
{
public:
    Splice(Draft &draft, int first, int count, std::vector<Level> others, int indexAfter)
        : m_draft(draft),
          m_first(first),
          m_count(count),
          m_others(std::move(others)),
          m_indices{draft.m_index, indexAfter},
          m_gesture(draft.m_gesture)
    {}

    int id() const override { return m_gesture; }
    /// This one already holds the level as it was before both.
    bool mergeWith(const QUndoCommand * /*later*/) override { return true; }
    void undo() override { exchange(m_indices.first); }
    void redo() override { exchange(m_indices.second); }

private:
    void exchange(int openIndex)
    {
        std::vector<Level> &levels = m_draft.m_file.levels;
        const auto first = levels.begin() + m_first;
        std::vector<Level> removed(first, first + m_count);
        levels.insert(levels.erase(first, first + m_count), m_others.begin(), m_others.end());
        const bool changesCount = removed.size() != m_others.size();
        m_count = static_cast<int>(m_others.size());
        m_others = std::move(removed);

        m_draft.m_index = openIndex;
        if (changesCount)
            Q_EMIT m_draft.listChanged();
        Q_EMIT m_draft.levelChanged();
    }

    Draft &m_draft;
    int m_first;
    int m_count;
    std::vector<Level> m_others;
    std::pair<int, int> m_indices;
    int m_gesture;
};

void Draft::reset(LevelFile file)
{
    m_file = std::move(file);
    m_index = 0;
    m_history.clear();
    Q_EMIT listChanged();
    Q_EMIT levelChanged();
}

void Draft::open(int index)
{
    if (std::exchange(m_index, index) == index)
        return;
    endGesture();
    Q_EMIT levelChanged();
}

void Draft::edit(const Level &changed)
{
    if (changed != level())
        m_history.push(new Splice(*this, m_index, 1, {changed}, m_index));
}

void Draft::insertAfter(const Level &added)
{
    splice(m_index + 1, 0, {added}, m_index + 1);
}

void Draft::remove()
{
    splice(m_index, 1, {}, std::min(m_index, count() - 2));
}

void Draft::move(int direction)
{
    const int first = std::min(m_index, m_index + direction);
    splice(first, 2, {m_file.levels[first + 1], m_file.levels[first]}, m_index + direction);
}

void Draft::splice(int first, int removedCount, std::vector<Level> inserted, int indexAfter)
{
    endGesture();
    m_history.push(new Splice(*this, first, removedCount, std::move(inserted), indexAfter));
    endGesture();
}

} // namespace arcade::bricks
