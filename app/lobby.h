#pragma once

#include "ui/game_entry.h"

#include <QObject>

namespace arcade {

class Launcher;
class LevelShelf;
struct Storage;

/// Keeps the launcher and the stored choices in step.
class Lobby : public QObject
{
    Q_OBJECT

public:
    Lobby(Launcher &launcher, Catalogue catalogue, Storage &storage, LevelShelf &levels,
          QObject *parent);

    const GameEntry &game() const;
    /// The match that Play would start.
    Setup setup() const;
    void refresh();

private:
    Launcher &m_launcher;
    Catalogue m_catalogue;
    Storage &m_storage;
    LevelShelf &m_levels;
};

} // namespace arcade
