#pragma once

#include "core/blocks/piece.h"
#include "core/engine/game_info.h"
#include "core/engine/input.h"
#include "core/engine/ticks.h"

namespace arcade::blocks {

/// Divides a tick, a millisecond and the time of a row at 20G.
using FineTime = std::chrono::duration<std::int64_t, std::ratio<1, 3'000'000>>;

/// Those that Tetr lacks.
inline constexpr Buttons modernButtons{Button::Down, Button::Hold, Button::TurnAround};

/// How the keys feel to one person.
struct Handling
{
    static constexpr int instantDrop = 100'000;

    static Handling of(const Setup &setup, int seat);

    FineTime repeatDelay{};
    FineTime repeatInterval{};
    /// How many times faster than by gravity.
    int softDropFactor = 1;

    bool operator==(const Handling &) const = default;
};

/// A mode and its options, as figures for the one engine. One field unit is one cell.
struct Rules
{
    static constexpr int topTetrLevel = 10;
    static constexpr int topModernLevel = 20;
    static constexpr int linesPerLevel = 10;
    static constexpr int tetrPointsPerLevel = 300;
    /// The hidden rows that are shown all the same, because pieces appear in them.
    static constexpr int spawnRows = 2;

    static const GameInfo &info();
    static Rules of(const Setup &setup);

    /// Tetrominoes with kicks, hold and lock delay, or else the rules of Tetr.
    bool isModern = false;
    int width = 10;
    /// Including the hidden rows above the rim.
    int depth = 40;
    int hiddenRows = 20;
    int previews = 5;
    int firstLevel = 1;
    int topLevel = 1;
    /// How long full rows stay before the next piece appears.
    Ticks clearDelay{};

    /// The ends of a match, each zero where it does not apply.
    int linesToWin = 0;
    int garbageToDig = 0;
    Ticks timeLimit{};
    int roundsToWin = 0;

    /// Only in Tetr.
    int skill = 0;
    bool hasVisibleDrop = false;
    bool slides = false;

    /// Whether the score is the time to the goal.
    bool isRace = false;
    /// How often the clock that is shown changes.
    Ticks clockStep() const { return isRace ? Frames(6) : std::chrono::seconds(1); }
    bool isVersus() const { return roundsToWin > 0; }

    Cell spawnAnchor() const;
    FineTime timePerRow(int level) const;

    int firstShownRow() const { return isModern ? hiddenRows - spawnRows : 0; }
    /// The shown part of a seat's well.
    Rect wellArea(int seat) const;
    Rect rowArea(int seat, int row) const;
    Rect pieceArea(int seat, const Piece &piece) const;
    Rect cellArea(int seat, Cell cell) const;

    bool operator==(const Rules &) const = default;
};

} // namespace arcade::blocks
