#pragma once

#include "core/engine/game_info.h"
#include "core/engine/geometry.h"

namespace arcade::tennis {

/// A mode and its options, as figures for the one engine. Sides are 0 for left and 1 for right.
struct Rules
{
    /// Where one seat's racket plays.
    struct Post
    {
        int side = 0;
        Vec2 start;
        /// Where the racket's centre may be.
        Rect range;

        bool operator==(const Post &) const = default;
    };

    static constexpr int leadToWin = 2;

    static const GameInfo &info();
    static Rules of(const Setup &setup);
    static Vec2 faceOf(int side) { return {side == 0 ? 1.0 : -1.0, 0}; }

    /// Aimed returns with spin and a serve for every point, or else the rules of Tens.
    bool hasSpin = false;
    /// In training, the misses that end it.
    int pointsToWin = 0;
    /// The score that wins even without a lead, so that no match drags on.
    std::optional<int> pointsCap;
    int firstServer = 0;

    Rect court;
    std::vector<Post> posts;
    Vec2 racketSize;
    double ballRadius = 0;
    /// All speeds are field units per second, across and vertically.
    Vec2 racketSpeed;
    /// The base speed of Tens. With spin, `x` is the whole speed of a serve.
    Vec2 ballSpeed;

    bool isTraining() const { return posts.size() == 1; }

    bool operator==(const Rules &) const = default;
};

} // namespace arcade::tennis
