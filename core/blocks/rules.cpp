#include "core/blocks/rules.h"

#include <algorithm>

namespace arcade::blocks {
namespace {

using namespace std::chrono_literals;

constexpr FineTime timePerRowAt20G = FineTime(Frames(1)) / 20;

Rules tetrRules(const Options &options)
{
    return {.width = options.at("width"),
            .depth = options.at("depth"),
            .hiddenRows = 0,
            .previews = 1,
            .firstLevel = options.at("level"),
            .topLevel = Rules::topTetrLevel,
            .skill = options.at("skill"),
            .hasVisibleDrop = options.at("visible_drop") != 0,
            .slides = options.at("slide") != 0};
}

} // namespace

Handling Handling::of(const Setup &setup, int seat)
{
    // A person alone keeps their handling on either side.
    const std::string slot = std::to_string(setup.peopleCount() > 1 ? setup.slotOf(seat) + 1 : 1);
    const auto timeOf = [&](const std::string &key) {
        return std::chrono::milliseconds(setup.options.at(key + slot));
    };
    return {timeOf("repeat_delay"), timeOf("repeat_rate"), setup.options.at("soft_drop" + slot)};
}

Rules Rules::of(const Setup &setup)
{
    const Options &options = setup.options;
    if (setup.mode == "classic")
        return tetrRules(options);

    constexpr Ticks leisurelyClear = Frames(12);
    Rules rules{.isModern = true};
    if (setup.mode == "marathon") {
        rules.firstLevel = options.at("marathon_level");
        rules.topLevel = std::min(rules.firstLevel + 14, topModernLevel);
        rules.linesToWin = 150;
        rules.clearDelay = leisurelyClear;
    } else if (setup.mode == "sprint") {
        rules.linesToWin = 40;
        rules.isRace = true;
    } else if (setup.mode == "ultra") {
        rules.timeLimit = 2min;
    } else if (setup.mode == "dig") {
        rules.garbageToDig = options.at("garbage");
        rules.isRace = true;
    } else if (setup.mode == "zen") {
        rules.clearDelay = leisurelyClear;
    } else {
        rules.topLevel = topModernLevel;
        rules.roundsToWin = options.at("wins");
    }
    return rules;
}

Cell Rules::spawnAnchor() const
{
    return isModern ? Cell{3, firstShownRow()} : Cell{(width - 1) / 2, 0};
}

FineTime Rules::timePerRow(int level) const
{
    if (!isModern)
        return 2200ms - level * 200ms;
    std::chrono::duration<double> time = 1s;
    for (int step = 1; step < level; ++step)
        time *= 0.8 - 0.007 * (level - 1);
    return std::max(std::chrono::round<FineTime>(time), timePerRowAt20G);
}

Rect Rules::wellArea(int seat) const
{
    // Between two wells there is room for what each shows at its side.
    const Vec2 size{1.0 * width, 1.0 * (depth - firstShownRow())};
    const double gap = std::max(1.08 * size.x, 0.48 * size.y);
    return Rect{{}, size}.movedBy({seat * (size.x + gap), 0});
}

Rect Rules::rowArea(int seat, int row) const
{
    return {cellArea(seat, {0, row}).min, cellArea(seat, {width - 1, row}).max};
}

Rect Rules::pieceArea(int seat, const Piece &piece) const
{
    const std::vector<Cell> &cells = piece.shape->states[piece.state];
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    return {cellArea(seat, piece.anchor + Cell{left.column, top.row}).min,
            cellArea(seat, piece.anchor + Cell{right.column, bottom.row}).max};
}

Rect Rules::cellArea(int seat, Cell cell) const
{
    const Vec2 offset{1.0 * cell.column, 1.0 * (cell.row - firstShownRow())};
    return Rect{{}, {1, 1}}.movedBy(wellArea(seat).min + offset);
}

} // namespace arcade::blocks
