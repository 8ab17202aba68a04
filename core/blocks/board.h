#pragma once

#include "core/blocks/dealer.h"
#include "core/blocks/garbage.h"
#include "core/blocks/keys.h"
#include "core/blocks/lock_delay.h"
#include "core/blocks/scoring.h"

namespace arcade::blocks {

struct Position
{
    Well well;
    /// Empty while the next one is awaited.
    std::optional<Piece> piece{};
    /// The next piece comes first.
    std::vector<Piece> queue{};
    std::optional<Piece> held{};
    bool mayHold = true;
    int level = 1;
    int score = 0;
    Tally tally{};
    Chain chain{};
    bool isOver = false;

    /// The well with its full rows still in it, from a clear until the next move or fall.
    std::optional<Well> beforeClear{};
    /// The last piece that cleared or spun, and how much longer that is news.
    Clear lastClear{};
    Countdown news{};

    bool operator==(const Position &) const = default;
};

/// One seat's well in play.
class Board
{
public:
    /// Boards with equal seeds get equal pieces and garbage.
    Board(const Rules &rules, const Handling &handling, int seat, std::uint64_t seed);

    /// Empties the well. The tally and the keys that are held carry over.
    void startRound(std::uint64_t seed);
    void setPosition(Position position) { m_position = std::move(position); }
    void setLevel(int level) { m_position.level = std::min(level, m_rules.topLevel); }
    void receive(int garbageRows) { m_garbage.receive(garbageRows); }

    /// A tick before the first piece. Returns whether the seat asks to begin.
    bool wait(const Input &input) { return m_keys.read(input, false).drops; }
    /// Returns the rows of garbage that it sends.
    int step(const Input &input, Events &events);

    const Position &position() const { return m_position; }
    const Garbage &garbage() const { return m_garbage; }
    const LockDelay &lockDelay() const { return m_lockDelay; }
    /// Towards the goal: garbage rows when digging, otherwise lines.
    int progress() const;
    /// See Status::stillFor.
    Ticks stillFor() const;

    bool operator==(const Board &) const = default;

private:
    const Grid &grid() const { return m_position.well.grid(); }
    bool isPlaying() const { return m_position.piece && !m_position.isOver; }

    void spawn(const Piece &piece);
    void spawnNext();
    void moveTo(const Piece &piece);
    void lower(int rows, int pointsPerRow);

    void announce(Event::Kind kind, Events &events) const;

    /// Each returns whether it had an effect.
    bool hold();
    bool turn(int quarterTurns);
    bool shift(const Moves &moves);
    void drop(Events &events);
    void fall(const Moves &moves, Events &events);
    void fallAsInTetr(Events &events);

    void lock(Ticks entryDelay, Events &events);
    /// Returns the points to announce.
    int score(const Piece &piece, int lines, Spin spin);
    bool raiseGarbage(int lines);

    Rules m_rules;
    int m_seat;
    Keys m_keys;
    Dealer m_dealer;
    Garbage m_garbage;
    Position m_position;

    Countdown m_untilEntry;
    FineTime m_sinceFall{};
    LockDelay m_lockDelay;
    /// Set while the piece's last movement was a turn.
    std::optional<Turn> m_lastTurn;
    /// During the visible drop of Tetr.
    bool m_isDropping = false;
    int m_garbageAdded = 0;
    int m_attack = 0;
};

} // namespace arcade::blocks
