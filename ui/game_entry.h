#pragma once

#include "core/engine/match.h"
#include "ui/canvas/game_view.h"
#include "ui/keys/controls.h"

#include <QCoreApplication>
#include <QImage>
#include <QStringList>

class QWidget;

namespace arcade {

class LevelKit;

struct ModeText
{
    QString title;
    QString tagline;
    /// Its own rules and scoring, for Help.
    QStringList help;
};

/// What Help says about all modes of a game.
struct HelpText
{
    struct Symbol
    {
        QImage picture;
        QString meaning;
    };

    QString goal;
    QStringList rules;
    QString legendTitle{};
    QList<Symbol> legend{};
};

/// A moment of computer play that makes a good picture for the launcher.
struct Showcase
{
    std::string mode;
    /// Only those that differ from the defaults.
    Options options;
    std::vector<Seat> seats;
    std::uint64_t seed = 0;
    Ticks time{};
};

/// The teams that the seats may choose from.
struct TeamChoice
{
    int count = 0;
    /// By seat, as the match would have them. Empty without a choice.
    std::vector<int> teams{};
};

/// All that the program knows about one game. Texts come in the language shown at the time.
class GameEntry
{
    Q_DECLARE_TR_FUNCTIONS(arcade::GameEntry)

public:
    static constexpr int maxNameLength = 20;

    virtual ~GameEntry() = default;

    virtual const GameInfo &info() const = 0;
    virtual Match start(const Setup &setup) const = 0;
    virtual std::unique_ptr<GameView> createView() const = 0;
    /// A Designer form with a widget named after each option.
    virtual QWidget *createOptionsForm(QWidget *parent) const = 0;

    /// Null unless a mode has levels. Given none in its setup, start() takes the game's own.
    virtual const LevelKit *levelKit() const { return nullptr; }

    virtual QString title() const = 0;
    virtual ModeText modeText(std::string_view mode) const = 0;
    virtual HelpText help() const = 0;
    virtual Showcase showcase() const = 0;
    /// To show under the standings at the end.
    virtual QList<Statistic> statistics(const Match & /*match*/) const { return {}; }

    /// Whether the last moments of a match are shown again in slow motion.
    virtual bool slowsDownTheEnd() const { return false; }

    /// Both with their default keys.
    virtual Controls keyControls() const = 0;
    virtual Controls padControls() const = 0;
    /// Headings, if the game has several sets of keys of which a match uses one.
    virtual QStringList keySets() const { return {}; }
    /// Those of the bound controls that a match uses.
    virtual Controls controlsFor(const Setup & /*setup*/, Controls bound) const { return bound; }
    /// What moving the pointer does, or empty if the game has no use for it.
    virtual QString pointerUse() const { return {}; }
    /// Whether a pointer that is in use cannot leave the canvas during play.
    virtual bool holdsPointer() const { return false; }
    virtual QString usualName(const Setup &setup, int seat) const;
    virtual QColor seatColour(const Setup &setup, int seat) const;
    virtual TeamChoice teamChoice(const Setup & /*setup*/) const { return {}; }

    QString id() const { return QString::fromStdString(info().id); }
    int maxSeats() const;
    const ModeInfo &modeOf(const Setup &setup) const { return *info().findMode(setup.mode); }
    Controls controls() const;
    /// The controls to show for a match: for each person their keys, or else their pad's buttons.
    Controls shownControls(const Setup &setup, const Controls &bound,
                           const QList<int> &seatsWithPads) const;
    /// Of the group that it is listed in. Empty for the first, unnamed one.
    QString headingOf(const Control &control) const;
    /// The player's own name, or else the seat's usual one.
    QString nameOf(const Setup &setup, int seat) const;
    /// The label, and whose it is if several seats have keys.
    QString titleOf(const Control &control) const;
    Briefing brief(const Setup &setup, const Controls &boundControls,
                   const QList<int> &seatsWithPads = {}) const;

    static QString describe(Player player);
    static QString teamName(int team);
};

using Catalogue = QList<const GameEntry *>;

/// Null if there is none.
const GameEntry *findGame(const Catalogue &catalogue, const QString &id);

} // namespace arcade
