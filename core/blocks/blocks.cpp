#include "core/blocks/blocks.h"

#include <algorithm>
#include <limits>

namespace arcade::blocks {
namespace {

using namespace std::chrono_literals;

/// Short, because a racer restarts often. It belongs to the rules so that a repeat can charge.
constexpr Ticks readyTime = Frames(80);
constexpr Ticks breakTime = 2s;
/// Rising gravity and ever heavier attacks end every round of versus.
constexpr Ticks timeOfPlainAttacks = 2min;
constexpr Ticks timePerVersusLevel = 30s;

bool isOver(const Board &board)
{
    return board.position().isOver;
}

} // namespace

Blocks::Blocks(const Setup &setup)
    : m_rules(Rules::of(setup)),
      m_roundSeeds(setup.seed),
      m_wins(setup.seats.size()),
      m_lastLocks(setup.seats.size()),
      m_countdown(m_rules.isModern ? readyTime : Ticks())
{
    for (int seat = 0; seat < setup.seatCount(); ++seat)
        m_boards.emplace_back(m_rules, Handling::of(setup, seat), seat, setup.seed);
}

Blocks::Blocks(const Setup &setup, const std::vector<Position> &positions) : Blocks(setup)
{
    m_countdown = {};
    for (std::size_t seat = 0; seat < positions.size(); ++seat)
        m_boards[seat].setPosition(positions[seat]);
}

void Blocks::step(std::span<const Input> inputs, Events &events)
{
    if (m_break.isRunning() || m_countdown.isRunning())
        wait(inputs);
    else
        play(inputs, events);
}

Status Blocks::status() const
{
    Status status{.scores = {},
                  .countdown = m_countdown.remaining(),
                  .chapter = m_rules.isVersus() ? m_round : position().level,
                  .splits = m_splits};
    status.stillFor = m_rules.clockStep() - m_playTime % m_rules.clockStep();
    std::vector<int> lines;
    for (int seat = 0; seat < seatCount(); ++seat) {
        status.stillFor = std::min(status.stillFor, m_boards[seat].stillFor());
        status.scores.push_back(scoreOf(seat));
        lines.push_back(position(seat).tally.lines);
    }
    status.details["lines"] = std::move(lines);

    const bool isWon = hasReachedGoal();
    status.finished = isWon || (!m_rules.isVersus() && std::ranges::all_of(m_boards, isOver));
    if (isWon || (status.finished && seatCount() > 1))
        status.winners = seatsWithTopScore(status.scores);
    return status;
}

bool Blocks::isConsistent() const
{
    return std::ranges::all_of(m_boards, [this](const Board &board) {
        const Position &now = board.position();
        Grid grid = now.well.grid();
        return (now.isOver || !now.piece || grid.fits(*now.piece)) && grid.removeFullRows().none()
               && now.level <= m_rules.topLevel && std::ssize(now.queue) == m_rules.previews;
    });
}

double Blocks::piecesPerSecond(int seat) const
{
    const Ticks fullSeconds =
        position(seat).isOver ? Ticks() : std::chrono::floor<std::chrono::seconds>(m_playTime);
    return position(seat).tally.pieces
           / toSeconds(std::max<Ticks>({m_lastLocks[seat], fullSeconds, 1s}));
}

void Blocks::wait(std::span<const Input> inputs)
{
    m_countdown.tick();
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (m_boards[seat].wait(inputs[seat]))
            m_countdown = {};
    }
    if (!m_break.tick())
        return;
    const int seed = m_roundSeeds.between(0, std::numeric_limits<int>::max());
    for (Board &board : m_boards)
        board.startRound(seed);
    m_roundTime = {};
    ++m_round;
    m_countdown = Countdown(readyTime);
}

void Blocks::play(std::span<const Input> inputs, Events &events)
{
    ++m_playTime;
    std::array<int, 2> attacks{};
    for (int seat = 0; seat < seatCount(); ++seat) {
        const int pieces = position(seat).tally.pieces;
        attacks.at(seat) = m_boards[seat].step(inputs[seat], events);
        if (position(seat).tally.pieces == pieces)
            continue;
        m_lastLocks[seat] = m_playTime;
        if (m_rules.isRace)
            m_splits.resize(std::min(m_boards[seat].progress(), goal()), toHundredths(m_playTime));
    }
    if (!m_rules.isVersus())
        return;

    // Only now, so that neither seat's attack is the earlier.
    ++m_roundTime;
    const int weight = std::max(1, 2 * m_roundTime / timeOfPlainAttacks);
    for (int seat = 0; seat < seatCount(); ++seat) {
        m_boards[seat].receive(weight * attacks.at(1 - seat));
        m_boards[seat].setLevel(1 + m_roundTime / timePerVersusLevel);
    }
    if (std::ranges::any_of(m_boards, isOver))
        judgeRound();
}

void Blocks::judgeRound()
{
    for (int seat = 0; seat < seatCount(); ++seat)
        m_wins[seat] += position(seat).isOver ? 0 : 1;
    if (!hasReachedGoal())
        m_break = Countdown(breakTime);
}

int Blocks::scoreOf(int seat) const
{
    if (m_rules.isRace)
        return toHundredths(m_playTime);
    return m_rules.isVersus() ? m_wins[seat] : position(seat).score;
}

bool Blocks::hasReachedGoal() const
{
    if (m_rules.isVersus())
        return std::ranges::max(m_wins) >= m_rules.roundsToWin;
    if (m_rules.timeLimit > Ticks::zero())
        return m_playTime >= m_rules.timeLimit;
    return goal() > 0 && m_boards.front().progress() >= goal();
}

} // namespace arcade::blocks
