#include "app/lobby.h"

#include "app/input/pad_seating.h"
#include "app/levels/level_shelf.h"
#include "app/storage/storage.h"
#include "ui/figures.h"
#include "ui/launcher/launcher.h"
#include "ui/launcher/match_panel.h"
#include "ui/launcher/seat_list.h"

#include <QApplication>

using namespace Qt::StringLiterals;

namespace arcade {

Lobby::Lobby(Launcher &launcher, Storage &storage, LevelShelf &levels, PadRoster &pads,
             QObject *parent)
    : QObject(parent), m_launcher(launcher), m_storage(storage), m_levels(levels), m_pads(pads)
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
    return m_storage.settings.lastGame(m_storage.catalogue);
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

std::optional<SavedMatch> Lobby::savedMatch() const
{
    // One that was left during its countdown must not hide a real one.
    constexpr Ticks barelyBegun = std::chrono::seconds(3);
    std::optional<SavedMatch> found;
    for (const SavedMatch &saved : m_storage.archive.unfinished()) {
        if (saved.game == &game() && (!found || found->length < barelyBegun))
            found = saved;
    }
    return found;
}

void Lobby::offerSavedMatch()
{
    const std::optional<SavedMatch> saved = savedMatch();
    QString caption = saved ? clockFigure(saved->length) : QString();
    if (saved && saved->mode != m_storage.settings.lastMode(game()).id)
        caption.prepend(game().modeText(saved->mode).title.section(u" ("_s, 0, 0) + u' ');
    m_launcher.matchPanel().offerToContinue(caption);
}

void Lobby::refresh()
{
    offerSavedMatch();
    const Setup next = setup();
    m_launcher.matchPanel().displayLevels(next.levels.text ? m_levels.caption() : QString());
    m_launcher.display(game(), next,
                       game().shownControls(next, m_storage.settings.controls(game()),
                                            PadSeating(m_pads, next).seatsWithPads()),
                       m_storage.results.tableFor(game(), next));
}

bool Lobby::hasFocus() const
{
    return m_launcher.isAncestorOf(QApplication::focusWidget());
}

bool Lobby::join(int pad)
{
    PadSeating seating(m_pads, setup());
    if (seating.seatOf(pad)
        || (!seating.seat(pad, m_pads) && !m_launcher.matchPanel().seatList().addPerson()))
        return false;
    m_pads.join(pad);
    refresh();
    return true;
}

} // namespace arcade
