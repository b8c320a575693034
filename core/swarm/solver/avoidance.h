#pragma once

#include "core/swarm/solver/boid.h"

namespace marey {

/// A boid's need to turn away from zones, obstacles and the ground.
class Avoidance {
public:
    /// The boid looks as far ahead as it needs to turn within its limits.
    Avoidance(const Boid& boid, const StepLimits& limits);

    /// How far a boid at this speed looks.
    static float reachAt(float speed, const StepLimits& limits);
    /// A quick test that a boid is too far from a region's surface for it to matter, looking `reach` ahead.
    static bool isClearOf(const Region& region, const Vec3f& position, float reach);

    void consider(const Region& region);
    void considerGround(float level);

    /// The acceleration in which avoiding has taken over from `wish` as far as it is urgent.
    Vec3f over(const Vec3f& wish) const;

private:
    /// Marches ahead through a region's own space, as far as the boid looks.
    void probe(const Region& region, const Vec3f& start, const Vec3f& along, const Vec3f& halfSize, float margin);
    void steer(const Vec3f& away, float urgency);
    /// The way to accelerate, all things considered.
    Vec3f escape() const;

    const Boid& boid_;
    const StepLimits& limits_;
    Vec3f forward_;
    float reach_;
    Vec3f sum_ = Vec3f::Zero();
    float urgency_ = 0;
};

} // namespace marey
