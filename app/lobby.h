#pragma once

#include "app/storage/archive.h"

namespace arcade {

class Launcher;
class LevelShelf;
struct PadRoster;
struct Storage;

/// Keeps the launcher and the stored choices in step.
class Lobby : public QObject
{
    Q_OBJECT

public:
    Lobby(Launcher &launcher, Storage &storage, LevelShelf &levels, PadRoster &pads,
          QObject *parent);

    const GameEntry &game() const;
    /// The match that Play would start.
    Setup setup() const;
    /// The match that Continue would take up.
    std::optional<SavedMatch> savedMatch() const;
    void refresh();
    void offerSavedMatch();

    bool hasFocus() const;
    /// Finds or makes a seat for a pad that has none. Returns whether it did.
    bool join(int pad);

private:
    Launcher &m_launcher;
    Storage &m_storage;
    LevelShelf &m_levels;
    PadRoster &m_pads;
};

} // namespace arcade
