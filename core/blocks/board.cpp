#include "core/blocks/board.h"

#include <utility>

namespace arcade::blocks {
namespace {

using namespace std::chrono_literals;

/// After a piece has locked by itself. A drop that was meant for it would spoil the next one.
constexpr Ticks pauseAfterRest = Frames(6);
constexpr Ticks newsTime = Frames(100);
constexpr int digRowsInWell = 10;

} // namespace

Board::Board(const Rules &rules, const Handling &handling, int seat, std::uint64_t seed)
    : m_rules(rules),
      m_seat(seat),
      m_keys(handling, rules.isModern),
      m_dealer(seed),
      m_garbage(seed),
      m_position{Well(rules.width, rules.depth)}
{
    startRound(seed);
}

void Board::startRound(std::uint64_t seed)
{
    m_dealer = Dealer(seed);
    m_garbage = Garbage(seed + 1);
    m_position = {.well = Well(m_rules.width, m_rules.depth),
                  .level = m_rules.firstLevel,
                  .tally = m_position.tally};
    while (std::ssize(m_position.queue) < m_rules.previews)
        m_position.queue.push_back(m_dealer.deal(m_rules));
    raiseGarbage(0);
    m_untilEntry = Countdown(Ticks(1));
    if (!m_rules.isModern)
        spawnNext();
}

int Board::step(const Input &input, Events &events)
{
    if (m_position.isOver)
        return 0;
    const int level = m_position.level;
    m_garbage.tick();
    m_position.news.tick();
    if (!m_position.piece && m_untilEntry.tick())
        spawnNext();

    const Moves moves = m_keys.read(input, m_position.piece.has_value());
    m_position.tally.keys += moves.keysPressed;
    // First, so that a piece locks where its ghost was, even if a repeat falls due in this tick.
    if (moves.drops && isPlaying())
        drop(events);
    if (moves.holds && isPlaying() && hold())
        announce(Event::Kind::Swap, events);
    if (moves.turns != 0 && isPlaying() && turn(moves.turns))
        announce(Event::Kind::Turn, events);
    if (isPlaying()) {
        if (shift(moves))
            announce(Event::Kind::Shift, events);
        if (m_rules.isModern)
            fall(moves, events);
        else
            fallAsInTetr(events);
    }

    if (m_position.isOver)
        announce(Event::Kind::Crash, events);
    else if (m_position.level > level)
        announce(Event::Kind::Milestone, events);
    return std::exchange(m_attack, 0);
}

int Board::progress() const
{
    return m_rules.garbageToDig > 0 ? m_garbageAdded - m_position.well.garbageRows()
                                    : m_position.tally.lines;
}

Ticks Board::stillFor() const
{
    if (!isPlaying() || !m_keys.areAllUp() || m_isDropping || !grid().canLower(*m_position.piece))
        return {};
    const auto untilFall =
        std::chrono::floor<Ticks>(m_rules.timePerRow(m_position.level) - m_sinceFall);
    return m_position.news.isRunning() ? std::min(untilFall, m_position.news.remaining())
                                       : untilFall;
}

void Board::spawn(const Piece &piece)
{
    m_position.piece = piece;
    m_position.isOver = !grid().fits(piece);
    m_lockDelay = {};
    m_lastTurn.reset();
    // Tetr keeps its beat from one piece to the next.
    if (m_rules.isModern) {
        m_sinceFall = {};
        m_position.beforeClear.reset();
    }
}

void Board::spawnNext()
{
    std::vector<Piece> &queue = m_position.queue;
    queue.push_back(m_dealer.deal(m_rules));
    spawn(queue.front());
    queue.erase(queue.begin());
}

void Board::moveTo(const Piece &piece)
{
    m_position.piece = piece;
    m_position.beforeClear.reset();
    m_lastTurn.reset();
}

void Board::lower(int rows, int pointsPerRow)
{
    const Piece lowered = grid().dropped(*m_position.piece, rows);
    if (const int fallen = lowered.anchor.row - m_position.piece->anchor.row; fallen > 0) {
        m_position.score += fallen * pointsPerRow;
        moveTo(lowered);
    }
}

void Board::announce(Event::Kind kind, Events &events) const
{
    events.push_back({.kind = kind, .at = m_rules.wellArea(m_seat).centre(), .seat = m_seat});
}

bool Board::hold()
{
    if (!std::exchange(m_position.mayHold, false))
        return false;
    const Piece upright{m_position.piece->shape, m_rules.spawnAnchor(), 0,
                        m_position.piece->colours};
    if (const std::optional<Piece> held = std::exchange(m_position.held, upright))
        spawn(*held);
    else
        spawnNext();
    return true;
}

bool Board::turn(int quarterTurns)
{
    const std::optional<Turn> result = turned(grid(), *m_position.piece, quarterTurns);
    if (!result)
        return false;
    moveTo(result->piece);
    m_lastTurn = result;
    m_lockDelay.reset();
    return true;
}

bool Board::shift(const Moves &moves)
{
    const Cell step{signOf(moves.shifts), 0};
    int taken = 0;
    for (; taken < std::abs(moves.shifts) && grid().fits(m_position.piece->movedBy(step));
         ++taken) {
        moveTo(m_position.piece->movedBy(step));
        // However fast it slides, a piece that falls at once cannot skip a gap.
        if (m_rules.timePerRow(m_position.level) * 10 <= Ticks(moves.fallFactor))
            lower(Grid::maxDepth, moves.fallFactor > 1 ? 1 : 0);
    }
    if (taken > 0)
        m_lockDelay.reset();
    return taken > 0;
}

void Board::drop(Events &events)
{
    if (!m_rules.hasVisibleDrop) {
        const Rect from = m_rules.pieceArea(m_seat, *m_position.piece);
        lower(Grid::maxDepth, m_rules.isModern ? 2 : 0);
        const Rect way{from.min, {from.max.x, m_rules.pieceArea(m_seat, *m_position.piece).min.y}};
        events.push_back(
            {Event::Kind::Drop, way.centre(), way.size(), 0, m_seat, m_position.piece->colours[0]});
        if (!m_rules.slides)
            lock({}, events);
    } else if (!m_isDropping && (!m_rules.slides || grid().canLower(*m_position.piece))) {
        m_isDropping = true;
        m_sinceFall = {};
    }
}

void Board::fall(const Moves &moves, Events &events)
{
    const FineTime perRow = m_rules.timePerRow(m_position.level);
    m_sinceFall += FineTime(Ticks(1)) * moves.fallFactor;
    if (moves.beginsSoftDrop)
        m_sinceFall = std::max(m_sinceFall, perRow);
    lower(static_cast<int>(m_sinceFall / perRow), moves.fallFactor > 1 ? 1 : 0);
    m_sinceFall %= perRow;

    const bool isGrounded = !grid().canLower(*m_position.piece);
    if (isGrounded)
        m_sinceFall = {};
    if (m_lockDelay.tick(m_position.piece->bottomRow(), isGrounded))
        lock(pauseAfterRest, events);
}

void Board::fallAsInTetr(Events &events)
{
    const FineTime perRow = m_isDropping ? 10ms : m_rules.timePerRow(m_position.level);
    m_sinceFall += Ticks(1);
    if (m_sinceFall < perRow)
        return;
    m_sinceFall %= perRow;

    m_position.beforeClear.reset();
    const bool descends = grid().canLower(*m_position.piece);
    lower(1, 0);
    if (grid().canLower(*m_position.piece))
        return;
    m_isDropping = false;
    if (!descends || !m_rules.slides)
        lock({}, events);
}

void Board::lock(Ticks entryDelay, Events &events)
{
    const Piece piece = *std::exchange(m_position.piece, std::nullopt);
    const Spin spin = m_lastTurn ? spinOf(grid(), *m_lastTurn) : Spin::None;
    m_position.well.settle(piece);
    m_position.beforeClear = m_position.well;
    const Grid::RowSet rows = m_position.well.removeFullRows();
    const int lines = static_cast<int>(rows.count());
    if (lines == 0)
        m_position.beforeClear.reset();

    for (int row = m_rules.firstShownRow(); row < m_rules.depth; ++row) {
        const Rect area = m_rules.rowArea(m_seat, row);
        if (rows[row])
            events.push_back({Event::Kind::Clear, area.centre(), area.size(), 0, m_seat});
    }
    events.push_back({.kind = Event::Kind::Landing,
                      .at = m_rules.cellArea(m_seat, piece.cell(0)).centre(),
                      .points = score(piece, lines, spin),
                      .seat = m_seat});

    m_position.mayHold = true;
    m_position.isOver = piece.bottomRow() < m_rules.hiddenRows || !raiseGarbage(lines);
    m_untilEntry = Countdown(std::max(entryDelay, lines > 0 ? m_rules.clearDelay : Ticks()));
    if (!m_position.isOver && !m_untilEntry.isRunning())
        spawnNext();
}

int Board::score(const Piece &piece, int lines, Spin spin)
{
    Position &now = m_position;
    const Clear clear = now.chain.extend(lines, spin, grid().height() == 0);
    now.tally.add(clear);
    if (!m_rules.isModern) {
        const int points =
            piece.cellCount() * m_rules.skill + now.level + lines * (m_rules.skill + now.level);
        now.score += points;
        if (now.score >= Rules::tetrPointsPerLevel * now.level)
            setLevel(now.level + 1);
        return points;
    }

    const int points = clear.points() * now.level;
    if (points > 0) {
        now.lastClear = clear;
        now.news = Countdown(newsTime);
    }
    if (m_rules.isVersus()) {
        m_attack = m_garbage.cancel(clear.attack());
        now.tally.garbageSent += m_attack;
        return 0;
    }
    now.score += points;
    setLevel(m_rules.firstLevel + now.tally.lines / Rules::linesPerLevel);
    return m_rules.isRace ? 0 : points;
}

bool Board::raiseGarbage(int lines)
{
    // A well that is being dug fills up only once a run of clears has ended.
    const int inWell = m_position.well.garbageRows();
    if (lines > 0 && (inWell > 0 || m_rules.garbageToDig == 0))
        return true;
    const int missing =
        std::clamp(digRowsInWell - inWell, 0, m_rules.garbageToDig - m_garbageAdded);
    m_garbageAdded += missing;
    return m_garbage.raiseMessyRows(m_position.well, missing)
           && m_garbage.raiseRipeRows(m_position.well);
}

} // namespace arcade::blocks
