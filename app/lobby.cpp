#include "app/lobby.h"

#include "app/levels/level_shelf.h"
#include "app/storage/storage.h"
#include "ui/launcher/launcher.h"
#include "ui/launcher/match_panel.h"
#include "ui/launcher/seat_list.h"

namespace arcade {

Lobby::Lobby(Launcher &launcher, Catalogue catalogue, Storage &storage, LevelShelf &levels,
             QObject *parent)
    : QObject(parent),
      m_launcher(launcher),
      m_catalogue(std::move(catalogue)),
      m_storage(storage),
      m_levels(levels)
{
    const MatchPanel *panel = &launcher.matchPanel();
    connect(&launcher, &Launcher::gameChosen, this, [this](const GameEntry &chosen) {
        m_storage.settings.setLastGame(chosen);
        refresh();
    });
    connect(panel, &MatchPanel::modeChosen, this, [this](const std::string &mode) {
        // A group that has gathered stays together.
        const Setup gathered = setup();
        if (const ModeInfo &next = *game().info().findMode(mode);
            gathered.peopleCount() > 1 && next.admits(gathered.seats))
            m_storage.settings.setPlayers(game(), next, gathered.seats);
        m_storage.settings.setLastMode(game(), mode);
        refresh();
    });
    connect(&panel->seatList(), &SeatList::seatsChosen, this,
            [this](const std::vector<Seat> &seats) {
                m_storage.settings.setSeats(game(), m_storage.settings.lastMode(game()), seats);
                refresh();
            });
}

const GameEntry &Lobby::game() const
{
    return m_storage.settings.lastGame(m_catalogue);
}

Setup Lobby::setup() const
{
    const ModeInfo &mode = m_storage.settings.lastMode(game());
    // First, because a set that has vanished resets the level to start at.
    const LevelSet levels = mode.hasLevels ? m_levels.chosen().set : LevelSet();
    Setup next = m_storage.settings.setup(game(), mode);
    next.levels = levels;
    return next;
}

void Lobby::refresh()
{
    const Setup next = setup();
    m_launcher.matchPanel().displayLevels(next.levels.text ? m_levels.caption() : QString());
    m_launcher.display(game(), next, game().controlsFor(next, m_storage.settings.controls(game())),
                       m_storage.results.tableFor(game(), next));
}

} // namespace arcade
