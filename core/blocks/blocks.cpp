#include "core/blocks/blocks.h"

#include <utility>

namespace arcade::blocks {
namespace {

constexpr Ticks repeatDelay = Frames(11);
constexpr Ticks repeatInterval = Frames(3);

} // namespace

const GameInfo &Blocks::info()
{
    constexpr OptionSpec::Effect display = OptionSpec::Effect::Display;
    static const GameInfo info{
        .id = "blocks",
        .modes = {{"classic"}},
        .options = {OptionSpec::range("width", 5, 15, 5, 5),
                    OptionSpec::range("depth", 15, 25, 20, 5),
                    OptionSpec::range("level", 1, topLevel, 5), OptionSpec::range("skill", 1, 3, 3),
                    OptionSpec::toggle("visible_drop", false), OptionSpec::toggle("slide", false),
                    OptionSpec::toggle("full_row", false, display),
                    OptionSpec::toggle("panel", true, display),
                    OptionSpec::toggle("preview", true, display),
                    OptionSpec::toggle("grid", false, display),
                    OptionSpec::toggle("best", false, display)}};
    return info;
}

Blocks::Blocks(const Setup &setup)
    : m_skill(setup.options.at("skill")),
      m_visibleDrop(setup.options.at("visible_drop") != 0),
      m_slide(setup.options.at("slide") != 0),
      m_random(setup.seed),
      m_position{.well = Well(setup.options.at("width"), setup.options.at("depth")),
                 .level = setup.options.at("level")}
{
    m_position.piece = drawPiece();
    m_position.next = drawPiece();
}

Blocks::Blocks(const Setup &setup, Position position) : Blocks(setup)
{
    m_position = std::move(position);
}

void Blocks::step(std::span<const Input> inputs, Events &events)
{
    const Input &input = inputs.front();
    const Buttons pressed = input.pressedSince(m_lastInput);
    m_lastInput = input;

    if (const int turn = pressed.axis(Button::TurnRight, Button::TurnLeft))
        tryMove(m_position.piece.turnedBy(turn));
    shift(input.held, pressed);
    if (pressed.has(Button::Fire))
        drop(events);

    m_sinceFall += Ticks(1);
    if (m_sinceFall >= fallInterval() && !isOver()) {
        m_sinceFall %= fallInterval();
        fall(events);
    }
}

Status Blocks::status() const
{
    return {.scores = {m_position.score},
            .finished = isOver(),
            .details = {{"lines", std::vector{m_position.lines}}}};
}

Vec2 Blocks::fieldSize() const
{
    return {1.0 * m_position.well.width(), 1.0 * m_position.well.depth()};
}

bool Blocks::isConsistent() const
{
    // Only a piece that has just appeared may overlap the stack.
    const Piece &piece = m_position.piece;
    const bool isNew = piece.anchor == m_position.next.anchor && piece.state == 0;
    return (isNew || !isOver()) && Well(m_position.well).removeFullRows().empty()
           && m_position.level <= topLevel;
}

Piece Blocks::drawPiece()
{
    return Piece::draw(shapesForSkill(m_skill), {(m_position.well.width() - 1) / 2, 0}, m_random);
}

Blocks::FallTime Blocks::fallInterval() const
{
    using std::chrono::milliseconds;
    return std::chrono::duration_cast<FallTime>(
        m_isDropping ? milliseconds(10) : milliseconds(2200 - 200 * m_position.level));
}

void Blocks::tryMove(const Piece &moved)
{
    if (!m_position.well.fits(moved))
        return;
    m_position.piece = moved;
    m_position.beforeClear.reset();
}

void Blocks::shift(Buttons held, Buttons pressed)
{
    if (const int direction = pressed.axis(Button::Left, Button::Right)) {
        m_shiftDirection = direction;
        m_shiftRepeat = Countdown(repeatDelay);
        tryMove(m_position.piece.movedBy({direction, 0}));
    } else if (!held.has(m_shiftDirection < 0 ? Button::Left : Button::Right)) {
        // If the opposite key is still down, it takes over after a fresh delay.
        m_shiftDirection = held.axis(Button::Left, Button::Right);
        m_shiftRepeat = Countdown(repeatDelay);
    } else if (m_shiftRepeat.tick()) {
        m_shiftRepeat = Countdown(repeatInterval);
        tryMove(m_position.piece.movedBy({m_shiftDirection, 0}));
    }
}

void Blocks::drop(Events &events)
{
    if (m_visibleDrop) {
        if (!m_isDropping && (!m_slide || m_position.well.canLower(m_position.piece))) {
            m_isDropping = true;
            m_sinceFall = {};
        }
        return;
    }
    tryMove(m_position.well.dropped(m_position.piece));
    if (!m_slide)
        lock(events);
}

void Blocks::fall(Events &events)
{
    m_position.beforeClear.reset();
    const bool descends = m_position.well.canLower(m_position.piece);
    tryMove(m_position.piece.movedBy({0, 1}));
    if (m_position.well.canLower(m_position.piece))
        return;
    m_isDropping = false;
    if (!descends || !m_slide)
        lock(events);
}

void Blocks::lock(Events &events)
{
    Position &now = m_position;
    now.well.settle(now.piece);
    Well settled = now.well;
    const std::vector<int> rows = now.well.removeFullRows();
    const int cleared = static_cast<int>(rows.size());
    if (cleared > 0)
        now.beforeClear = std::move(settled);

    const int points =
        now.piece.cellCount() * m_skill + now.level + cleared * (m_skill + now.level);
    now.score += points;
    now.lines += cleared;
    ++now.piecesLocked;
    if (now.score >= pointsPerLevel * now.level && now.level < topLevel)
        ++now.level;

    const Vec2 rowSize{fieldSize().x, 1};
    for (const int row : rows)
        events.push_back({Event::Kind::Clear, {rowSize.x / 2, row + 0.5}, rowSize});
    const Cell top = now.piece.cell(0);
    events.push_back(
        {.kind = Event::Kind::Landing, .at = {top.column + 0.5, 1.0 * top.row}, .points = points});

    now.piece = std::exchange(now.next, drawPiece());
}

} // namespace arcade::blocks
