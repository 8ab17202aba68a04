#include "app/lobby.h"

#include "app/storage/storage.h"
#include "ui/launcher/launcher.h"
#include "ui/launcher/match_panel.h"
#include "ui/launcher/seat_list.h"

namespace arcade {

Lobby::Lobby(Launcher &launcher, Catalogue catalogue, Storage &storage, QObject *parent)
    : QObject(parent), m_launcher(launcher), m_catalogue(std::move(catalogue)), m_storage(storage)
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
    return m_storage.settings.setup(game(), m_storage.settings.lastMode(game()));
}

void Lobby::refresh()
{
    const Setup next = setup();
    m_launcher.display(game(), next, game().controlsFor(next, m_storage.settings.controls(game())),
                       m_storage.results.tableFor(game(), next));
}

} // namespace arcade
