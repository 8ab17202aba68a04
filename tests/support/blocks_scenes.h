#pragma once

#include "core/blocks/blocks.h"
#include "tests/support/play.h"

#include <algorithm>
#include <stdexcept>

/// Wells drawn as text, for stories about the modern rules of Blocks.
namespace arcade::test::wells {

using blocks::Blocks;
using Rows = std::vector<std::string>;
/// As the rules are published: x from the left, y upwards from the floor.
using Places = std::vector<std::pair<int, int>>;

inline Places placesOf(const blocks::Piece &piece)
{
    Places places;
    for (int index = 0; index < piece.cellCount(); ++index)
        places.emplace_back(piece.cell(index).column, 39 - piece.cell(index).row);
    std::ranges::sort(places);
    return places;
}

inline blocks::Piece tetromino(char letter)
{
    return {&*std::ranges::find(blocks::tetrominoes(), letter, &blocks::Shape::id), {3, 18}};
}

/// The lowest rows. # is a settled cell, and letters draw the falling piece, in whichever state
/// fits first. Without letters, a T appears at the top.
inline blocks::Position positionOf(const Setup &setup, const Rows &rows)
{
    blocks::Position position = Blocks(setup).position();
    char letter = 'T';
    Places drawn;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::string &row = rows[rows.size() - 1 - y];
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row[x] == '#') {
                position.well.fill({x, 39 - y}, 0);
            } else if (row[x] != '.') {
                letter = row[x];
                drawn.emplace_back(x, y);
            }
        }
    }
    std::ranges::sort(drawn);
    position.piece = tetromino(letter);
    for (int turns = 0; !drawn.empty() && placesOf(*position.piece) != drawn; --turns) {
        if (turns == -blocks::Shape::stateCount)
            throw std::invalid_argument("The letters do not draw their piece");
        const blocks::Piece piece = tetromino(letter).turnedBy(turns);
        const auto [x, y] = placesOf(piece).front();
        position.piece = piece.movedBy({drawn.front().first - x, y - drawn.front().second});
    }
    return position;
}

inline Blocks withWell(const Rows &rows, const Options &options = {}, const char *mode = "marathon")
{
    const Setup setup = setupOf<Blocks>(mode, options);
    return {setup, std::vector(setup.seats.size(), positionOf(setup, rows))};
}

inline Places fallingPlaces(const Blocks &game)
{
    return placesOf(*game.position().piece);
}

inline int leftEdge(const Blocks &game)
{
    return fallingPlaces(game).front().first;
}

} // namespace arcade::test::wells
