#pragma once

#include "core/bricks/level_file.h"

#include <QUndoStack>

namespace arcade::bricks {

/// A level set that is being edited, and the level that is open. Every change can be undone.
class Draft : public QObject
{
    Q_OBJECT

public:
    const LevelFile &file() const { return m_file; }
    int count() const { return static_cast<int>(m_file.levels.size()); }
    int index() const { return m_index; }
    const Level &level() const { return m_file.levels[m_index]; }
    QUndoStack &history() { return m_history; }

    /// Forgets the history.
    void reset(LevelFile file);
    void open(int index);

    /// Changes are undone together until the gesture ends.
    void edit(const Level &changed);
    void endGesture() { ++m_gesture; }

    void insertAfter(const Level &added);
    void remove();
    /// Swaps the open level with the one before (-1) or after (1).
    void move(int direction);

Q_SIGNALS:
    /// The open level is another, or has changed.
    void levelChanged();
    void listChanged();

private:
    class Splice;

    void splice(int first, int removedCount, std::vector<Level> inserted, int indexAfter);

    LevelFile m_file{.levels = {Level()}};
    int m_index = 0;
    int m_gesture = 0;
    QUndoStack m_history;
};

} // namespace arcade::bricks
