#pragma once

#include "core/math/geometry.h"

#include <vector>

namespace marey {

/// A camera as KPT Bryce describes it: an x and a y angle in degrees, and an origin that applies in the
/// rotated frame. Lengths are Bryce units, in Bryce's world, whose Y points down.
struct BryceCamera {
    Vec2 angle = Vec2::Zero();
    Vec3 origin = Vec3::Zero();

    /// The camera with this angle that stands at a world position.
    static BryceCamera at(const Vec3& world, const Vec2& angle);
    /// From a scene position and a placement's (pitch, heading, roll).
    static BryceCamera fromScene(const Vec3& position, const Vec3& rotation, double unitsPerMetre);

    /// Where the camera stands.
    Vec3 world() const;

    /// New angle, same place.
    BryceCamera turnedTo(const Vec2& newAngle) const { return at(world(), newAngle); }

    Vec3 scenePosition(double unitsPerMetre) const;

    /// A placement's (pitch, heading, roll).
    Vec3 sceneRotation(double roll = 0) const { return {-angle.x(), -angle.y(), roll}; }
};

/// `count` cameras along the straight line, the i-th at i / count of the way, each angle going round
/// its shorter side. With `includeEnd`, the end follows as one more.
std::vector<BryceCamera> brycePath(const BryceCamera& from, const BryceCamera& to, int count, bool includeEnd);

/// How the rows of a table of cameras are numbered.
struct BryceIds {
    int first = 1000;
    int step = 4;

    long long of(int row) const { return first + static_cast<long long>(step) * row; }
};

} // namespace marey
