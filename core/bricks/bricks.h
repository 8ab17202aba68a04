#pragma once

#include "core/bricks/position.h"
#include "core/engine/game.h"

namespace arcade::bricks {

/// The rackets, and the course of a match from level to level.
class Bricks
{
public:
    static const GameInfo &info() { return Rules::info(); }

    explicit Bricks(const Setup &setup);
    /// Plays on from a given position.
    Bricks(const Setup &setup, Position position);

    void step(std::span<const Input> inputs, Events &events);
    Status status() const;
    Vec2 fieldSize() const { return m_rules.court.size(); }
    bool isConsistent() const;

    const Rules &rules() const { return m_rules; }
    const Position &position() const { return m_position; }
    /// The level in play, in a campaign.
    const Level &level() const { return m_levels.file->levels[m_position.level - 1]; }
    /// Whether the level is done and the next has not begun.
    bool isLevelOver() const { return m_isLevelOver; }

    bool operator==(const Bricks &) const = default;

private:
    /// Shared between copies, which it never makes unequal.
    struct Levels
    {
        std::shared_ptr<const LevelFile> file;

        bool operator==(const Levels & /*other*/) const { return true; }
    };

    Rect rangeOf(const Racket &racket) const;
    bool isOutOfReach() const;

    void moveRacket(Racket &racket, const Input &input) const;
    void beginLevel(const Play &play);
    void endLevel(const Play &play);
    void serve(const Play &play);
    void playCampaign(const Play &play, bool launches);

    Rules m_rules;
    Levels m_levels;
    Random m_random;
    Position m_position;
    std::vector<Input> m_lastInputs;
    int m_serves = 0;
    Ticks m_levelTime{};
    bool m_isLevelOver = false;
};

} // namespace arcade::bricks
