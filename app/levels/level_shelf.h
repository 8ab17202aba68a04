#pragma once

#include "app/levels/level_source.h"

#include <QDateTime>
#include <QObject>

namespace arcade {

class Workshop;
struct Storage;

/// The level sets that there are, the one that is chosen, and the ways to choose or edit one.
class LevelShelf : public QObject
{
    Q_OBJECT

public:
    LevelShelf(Storage &storage, QWidget &window, QObject *parent);

    /// Whether any game has levels. Otherwise only closeEditor() may be called.
    bool isUsed() const { return m_game != nullptr; }

    /// Read afresh if its file has changed. A set that has become unreadable is reported, and gives
    /// way to the game's own.
    const LevelSource &chosen();
    /// The chosen set's name and the level to start at.
    QString caption();

    void openChooser();
    /// Chooses a valid set, and asks to play it.
    void play(const LevelSource &source, int level);
    void openEditor();
    /// Brings the editor back after a trial.
    void returnToEditor();
    /// False if the user wants to go on editing.
    bool closeEditor();

Q_SIGNALS:
    void playRequested();
    void trialRequested(const arcade::Setup &setup);
    void fileRequested();
    void problemFound(const QString &message);

private:
    const LevelKit &kit() const { return *m_game->levelKit(); }
    QStringList allPaths();
    Workshop &workshop();

    const GameEntry *m_game;
    const ModeInfo *m_mode;
    Storage &m_storage;
    QWidget &m_window;
    std::optional<LevelSource> m_chosen;
    QDateTime m_chosenChanged;
    Workshop *m_workshop = nullptr;
};

} // namespace arcade
