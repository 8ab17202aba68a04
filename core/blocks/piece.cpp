#include "core/blocks/piece.h"

#include <algorithm>
#include <string_view>

namespace arcade::blocks {
namespace {

struct Outline
{
    int id;
    /// State 0. A slash ends a row, top first.
    std::string_view picture;
    /// For each state, the top left corner of its bounding box, relative to the anchor.
    std::array<Cell, Shape::stateCount> corners;
};

// clang-format off
constexpr std::array<Outline, 32> outlines{{
    {101, "#",                {{{ 0, 0}, { 0, 0}, { 0, 0}, { 0, 0}}}},
    {201, "#/#",              {{{ 0, 0}, { 0, 1}, { 1, 0}, { 0, 1}}}},
    {202, "#./##",            {{{ 0, 0}, { 0, 0}, { 0, 0}, { 0, 0}}}},
    {203, "##/##",            {{{ 0, 0}, { 0, 0}, { 0, 0}, { 0, 0}}}},
    {301, "#/#/#",            {{{ 0, 0}, {-1, 2}, { 0, 0}, {-1, 2}}}},
    {302, "#./##/.#",         {{{ 0, 0}, {-1, 1}, {-1, 0}, {-1, 1}}}},
    {303, ".#/##/#.",         {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
    {304, "#./##/#.",         {{{ 0, 0}, {-1, 1}, {-1, 0}, {-1, 1}}}},
    {305, "#../###/#..",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {306, "#./#./##",         {{{ 0, 0}, {-1, 1}, {-1, 0}, {-1, 1}}}},
    {307, ".#/.#/##",         {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
    {308, "#./##/##",         {{{ 0, 0}, {-1, 1}, {-1, 0}, {-1, 1}}}},
    {309, ".#/##/##",         {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
    {310, ".#./###/.#.",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {311, "##./.#./.##",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {312, ".##/.#./##.",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {313, "##/#./##",         {{{ 0, 0}, {-1, 1}, {-1, 0}, {-1, 1}}}},
    {314, "#../#../###",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {315, "#../##./.##",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {316, "##./.##/.#.",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {317, ".#./.##/##.",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {318, "#../#.#/###",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {319, "..#/#.#/###",      {{{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}}}},
    {401, "#/#/#/#",          {{{ 0, 0}, {-1, 3}, { 1, 0}, {-1, 3}}}},
    {402, ".#/.#/.#/##",      {{{-1, 0}, {-1, 2}, { 1, 0}, {-1, 2}}}},
    {403, "#./#./#./##",      {{{ 0, 0}, {-1, 2}, { 0, 0}, {-1, 2}}}},
    {404, ".##/.#./.#./##.",  {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
    {405, "##./.#./.#./.##",  {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
    {406, ".#./.#./.#./###",  {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
    {407, ".#/.#/##/.#",      {{{-1, 0}, {-1, 2}, { 1, 0}, {-1, 2}}}},
    {408, "#./#./##/#.",      {{{ 0, 0}, {-1, 2}, { 0, 0}, {-1, 2}}}},
    {409, ".#./.#./###/.#.",  {{{-1, 0}, {-1, 1}, { 0, 0}, {-1, 1}}}},
}};

/// The anchor is the top left corner of the square in which they turn.
constexpr std::array<Outline, 7> tetrominoOutlines{{
    {'Z', "##./.##",          {{{ 0, 0}, { 0, 0}, { 0, 1}, { 1, 0}}}},
    {'L', "..#/###",          {{{ 0, 0}, { 0, 0}, { 0, 1}, { 1, 0}}}},
    {'O', "##/##",            {{{ 1, 0}, { 1, 0}, { 1, 0}, { 1, 0}}}},
    {'S', ".##/##.",          {{{ 0, 0}, { 0, 0}, { 0, 1}, { 1, 0}}}},
    {'I', "####",             {{{ 0, 1}, { 1, 0}, { 0, 2}, { 2, 0}}}},
    {'J', "#../###",          {{{ 0, 0}, { 0, 0}, { 0, 1}, { 1, 0}}}},
    {'T', ".#./###",          {{{ 0, 0}, { 0, 0}, { 0, 1}, { 1, 0}}}},
}};
// clang-format on

constexpr std::array<std::size_t, 3> shapeCountBySkill{13, 23, 32};

std::vector<Cell> cellsIn(std::string_view picture)
{
    std::vector<Cell> cells;
    Cell at;
    for (const char mark : picture) {
        if (mark == '#')
            cells.push_back(at);
        at = mark == '/' ? Cell{0, at.row + 1} : at + Cell{1, 0};
    }
    return cells;
}

Shape shapeOf(const Outline &outline)
{
    Shape shape{outline.id, {}};
    std::vector<Cell> cells = cellsIn(outline.picture);
    for (int state = 0; state < Shape::stateCount; ++state) {
        const int lastColumn = std::ranges::max(cells, {}, &Cell::column).column;
        for (Cell &cell : cells) {
            shape.states[state].push_back(outline.corners[state] + cell);
            cell = {cell.row, lastColumn - cell.column};
        }
    }
    return shape;
}

std::vector<Shape> shapesOf(std::span<const Outline> table)
{
    std::vector<Shape> shapes(table.size());
    std::ranges::transform(table, shapes.begin(), shapeOf);
    return shapes;
}

} // namespace

std::span<const Shape> tetrominoes()
{
    static const std::vector<Shape> shapes = shapesOf(tetrominoOutlines);
    return shapes;
}

std::span<const Shape> shapesForSkill(int skill)
{
    static const std::vector<Shape> shapes = shapesOf(outlines);
    return {shapes.data(), shapeCountBySkill.at(skill - 1)};
}

int Piece::bottomRow() const
{
    return anchor.row + std::ranges::max(shape->states[state], {}, &Cell::row).row;
}

Piece Piece::turnedBy(int quarterTurns) const
{
    return {shape, anchor, (state + quarterTurns + Shape::stateCount) % Shape::stateCount, colours};
}

} // namespace arcade::blocks
