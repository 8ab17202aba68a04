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
    LevelShelf(const Catalogue &catalogue, Storage &storage, QWidget &window);

    /// Read afresh if its file has changed. A set that has become unreadable is reported, and gives
    /// way to the game's own.
    const LevelSource &chosen();
    /// The chosen set's name and the level to start at.
    QString caption();

    void openChooser();
    /// Chooses the set, and asks to play it. Returns what is wrong with the file, if anything.
    QString play(const QString &path, int level = 1);
    void openEditor();
    /// Brings the editor back after a trial.
    void returnToEditor();
    /// False if the user wants to go on editing.
    bool closeEditor();

Q_SIGNALS:
    void playRequested();
    void trialRequested(const arcade::GameEntry &game, const arcade::Setup &setup);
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
