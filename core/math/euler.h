#pragma once

#include "core/math/geometry.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <span>

namespace marey {

/// Named by the axis applied first, as in ASF, Blender and Nuke: XYZ is Rz·Ry·Rx. BVH lists them in reverse.
enum class EulerOrder : std::uint8_t { XYZ, XZY, YXZ, YZX, ZXY, ZYX };

constexpr std::array<const char*, 6> eulerOrderNames{"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};

/// Bit 0 is X, 1 is Y and 2 is Z.
using AxisSet = std::bitset<3>;
constexpr AxisSet allAxes{0b111};

/// The order's axes, the first applied first.
std::array<int, 3> axesOf(EulerOrder order);

/// An order that applies these distinct axes (up to three) in this sequence; XYZ where that fits.
EulerOrder orderApplying(std::span<const int> axes);

/// Angles are degrees about X, Y and Z, in that place of the vector whatever the order.
Quat fromEuler(const Vec3& degrees, EulerOrder order);

/// Of all angles that give `rotation`, those nearest to `near`.
Vec3 toEuler(const Quat& rotation, EulerOrder order, const Vec3& near = Vec3::Zero());

/// As toEuler, for a joint that turns about the `free` axes only: the others come out as zero.
Vec3 toEulerWithin(const Quat& rotation, EulerOrder order, AxisSet free, const Vec3& near);

/// The angles after a further turn about an axis of the parent's space. They count on past a full turn.
Vec3 turnedAngles(Vec3 angles, EulerOrder order, AxisSet free, const Vec3& axis, double degrees);

/// Takes the angles' rates to the angular velocity in the turning body's own axes, in the same unit.
Mat3 eulerRateMatrix(const Vec3& degrees, EulerOrder order);

Vec3 unwrapDegrees(const Vec3& degrees, const Vec3& reference);

/// `values` with the components outside `axes` set to zero.
Vec3 masked(const Vec3& values, AxisSet axes);

} // namespace marey
