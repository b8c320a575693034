#pragma once

#include "core/cleanup/lock_style.h"
#include "core/skeleton/poser.h"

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

/// What it costs to change one curve.
struct FitPrice {
    /// How many radians at a knee a radian or a leg's length is worth.
    double size;
    /// A change that is quicker than this costs much more.
    double seconds;
};

/// A roll is cheap and may be quick, as a foot's own is. The hips carry the whole figure, so they change little and
/// slowly. Slack draws a foot in toward its hip.
struct LegFitting {
    FitPrice hips{3, 0.06};
    FitPrice roll{0.5, 0.015};
    FitPrice slack{1.5, 0.05};
    FitPrice knee{1, 0.015};
    /// The size of the slack of a foot that does not swing; without one, it has none.
    std::optional<double> heldSlack{};
    /// Unless this is zero, the hips only move along it.
    Vec3 hipsAxis = Vec3::Zero();
    /// Each comes nearer; with none, all is as planned.
    int rounds = 3;
};

/// Finds the least and smoothest changes by which the knees bend as they did, although the feet were moved. Near
/// straight, a millimetre is degrees at the knee, so there the feet and the hips do nearly all of it. `rate` is frames
/// a second.
std::vector<LegFit> fitLegs(std::span<const PlannedLegs> frames, double rate, const LegFitting& fitting = {});

/// Lowers the fits' hips, smoothly over `reach` frames, where a leg would still not reach its ankle.
void sinkToReach(std::span<const PlannedLegs> frames, std::span<LegFit> fits, const Vec3& up, int reach,
                 LockStyle style);

/// A leg's span with some bend, 5° if it is all straight and fully `held`, because a knee pops when it passes through
/// straight.
double unlockedSpan(double span, double straight, double held);

/// Where a foot goes, and how it is turned before its `roll` about the ball.
struct FootPlace {
    Vec3 ankle;
    Quat rotation;
    Vec3 toBall;
    Quat roll;
};

/// Bends a leg to it. The toes do not roll along. `ball` is -1 for a foot without one.
void placeFoot(Poser& poser, const Limb& leg, int ball, const Vec3& hinge, const FootPlace& place);

} // namespace marey
