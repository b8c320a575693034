#pragma once

#include "core/math/geometry.h"

#include <array>
#include <span>
#include <vector>

namespace marey {

/// How a foot may leave the place that was planned for it, from not at all to the most.
enum class FootFreedom : std::uint8_t { None, RollsAboutBall, Swings };

/// One leg on one frame, in a take's own space.
struct PlannedLeg {
    Vec3 hip;
    Vec3 ankle;
    Vec3 ball;
    /// From the hip to the ankle: what the leg would like to keep, and what it has when straight.
    double span = 0;
    double straightSpan = 0;
    FootFreedom freedom = FootFreedom::None;
};

struct PlannedLegs {
    std::array<PlannedLeg, 2> legs;
    bool hipsMayMove = false;
};

/// What is changed on one frame: how far the hips move, and for each foot its turn and the place of its ankle.
struct LegFit {
    Vec3 hips{};
    std::array<Quat, 2> rolls{};
    std::array<Vec3, 2> ankles{};
};

constexpr int usualRounds = 3;

/// Finds the least and smoothest changes by which the knees bend as they did, although the feet were moved. Near
/// straight, a millimetre is degrees at the knee, so there the feet and the hips do nearly all of it. `rate` is frames
/// a second. Each round comes nearer; with none, all is as planned.
std::vector<LegFit> fitLegs(std::span<const PlannedLegs> frames, double rate, int rounds = usualRounds);

} // namespace marey
