#include "core/math/euler.h"

#include "core/base/time.h"

#include <algorithm>
#include <cmath>

namespace marey {

namespace {

/// Both families of angles that give a rotation, each unwrapped toward `near`.
std::array<Vec3, 2> eulerSolutions(const Quat& rotation, EulerOrder order, const Vec3& near) {
    const auto [first, middle, last] = axesOf(order);
    const double sign = (first + 1) % 3 == middle ? 1 : -1;
    const Mat3 m = rotation.toRotationMatrix();
    const double cosMiddle = std::hypot(m(last, middle), m(last, last));
    Vec3 angles;
    angles[middle] = toDegrees(std::atan2(-sign * m(last, first), cosMiddle));
    // At gimbal lock only the sum of the outer angles counts, so the first keeps its value.
    angles[first] = cosMiddle < 1e-7 ? near[first] : toDegrees(std::atan2(sign * m(last, middle), m(last, last)));
    const Mat3 outer = m * axisRotation(first, -angles[first]).toRotationMatrix();
    angles[last] = toDegrees(std::atan2(-sign * outer(first, middle), outer(middle, middle)));

    Vec3 flipped = angles + Vec3::Constant(180);
    flipped[middle] = 180 - angles[middle];
    return {unwrapDegrees(angles, near), unwrapDegrees(flipped, near)};
}

/// The nearest rotation of the form R(outer)·R(inner). Its quaternion is the outer product of two
/// (cos, sin) pairs, so the nearest one is the best rank-one fit of a 2×2 matrix, which has a closed form.
Vec3 nearestTwoAxisAngles(const Quat& rotation, int inner, int outer) {
    const double cross = ((outer + 1) % 3 == inner ? 1 : -1) * rotation.vec()[3 - inner - outer];
    const double sum = std::atan2(rotation.vec()[outer] + rotation.vec()[inner], rotation.w() - cross);
    const double difference = std::atan2(rotation.vec()[outer] - rotation.vec()[inner], rotation.w() + cross);
    Vec3 angles = Vec3::Zero();
    angles[outer] = toDegrees(sum + difference);
    angles[inner] = toDegrees(sum - difference);
    return angles;
}

} // namespace

std::array<int, 3> axesOf(EulerOrder order) {
    const char* name = eulerOrderNames[static_cast<std::size_t>(order)];
    return {name[0] - 'X', name[1] - 'X', name[2] - 'X'};
}

EulerOrder orderApplying(std::span<const int> axes) {
    for (std::size_t index = 0; index < eulerOrderNames.size(); ++index) {
        const auto order = static_cast<EulerOrder>(index);
        std::size_t matched = 0;
        for (const int axis : axesOf(order))
            matched += matched < axes.size() && axes[matched] == axis ? 1 : 0;
        if (matched == axes.size())
            return order;
    }
    return EulerOrder::XYZ;
}

Quat fromEuler(const Vec3& degrees, EulerOrder order) {
    const auto [first, middle, last] = axesOf(order);
    return axisRotation(last, degrees[last]) * axisRotation(middle, degrees[middle]) *
           axisRotation(first, degrees[first]);
}

Vec3 toEuler(const Quat& rotation, EulerOrder order, const Vec3& near) {
    const auto [direct, flipped] = eulerSolutions(rotation, order, near);
    return (flipped - near).squaredNorm() < (direct - near).squaredNorm() ? flipped : direct;
}

Vec3 toEulerWithin(const Quat& rotation, EulerOrder order, AxisSet free, const Vec3& near) {
    if (free.all())
        return toEuler(rotation, order, near);
    std::array<int, 3> axes = axesOf(order);
    std::ranges::stable_partition(axes, [&](int axis) { return free[axis]; });
    Vec3 angles = Vec3::Zero();
    if (free.count() == 2)
        angles = nearestTwoAxisAngles(rotation, axes[0], axes[1]);
    else if (free.count() == 1)
        angles[axes[0]] = toDegrees(2 * std::atan2(rotation.vec()[axes[0]], rotation.w()));
    return masked(unwrapDegrees(angles, near), free);
}

Vec3 turnedAngles(Vec3 angles, EulerOrder order, AxisSet free, const Vec3& axis, double degrees) {
    const Quat start = fromEuler(angles, order);
    const int steps = roundToInt(std::abs(degrees) / 10) + 1;
    for (int step = 1; step <= steps; ++step)
        angles = toEulerWithin(Eigen::AngleAxisd(toRadians(degrees) * step / steps, axis) * start, order, free, angles);
    return angles;
}

Mat3 eulerRateMatrix(const Vec3& degrees, EulerOrder order) {
    Mat3 matrix;
    Quat undoInner = Quat::Identity();
    for (const int axis : axesOf(order)) {
        matrix.col(axis) = undoInner * Vec3::Unit(axis);
        undoInner = undoInner * axisRotation(axis, -degrees[axis]);
    }
    return matrix;
}

Vec3 unwrapDegrees(const Vec3& degrees, const Vec3& reference) {
    return {unwrapDegrees(degrees.x(), reference.x()), unwrapDegrees(degrees.y(), reference.y()),
            unwrapDegrees(degrees.z(), reference.z())};
}

Vec3 masked(const Vec3& values, AxisSet axes) {
    return {axes[0] ? values.x() : 0, axes[1] ? values.y() : 0, axes[2] ? values.z() : 0};
}

} // namespace marey
