#include "core/camera/bryce.h"

namespace marey {

namespace {

Quat bryceToWorld(const Vec2& angle) {
    return axisRotation(1, -angle.y()) * axisRotation(0, angle.x());
}

Vec3 mirrorY(const Vec3& point) {
    return {point.x(), -point.y(), point.z()};
}

} // namespace

BryceCamera BryceCamera::at(const Vec3& world, const Vec2& angle) {
    return {angle, bryceToWorld(angle).conjugate() * world};
}

BryceCamera BryceCamera::fromScene(const Vec3& position, const Vec3& rotation, double unitsPerMetre) {
    return at(mirrorY(position) * unitsPerMetre, -rotation.head<2>());
}

Vec3 BryceCamera::world() const {
    return bryceToWorld(angle) * origin;
}

Vec3 BryceCamera::scenePosition(double unitsPerMetre) const {
    return mirrorY(world()) / unitsPerMetre;
}

std::vector<BryceCamera> brycePath(const BryceCamera& from, const BryceCamera& to, int count, bool includeEnd) {
    const Vec2 turn(unwrapDegrees(to.angle.x() - from.angle.x(), 0), unwrapDegrees(to.angle.y() - from.angle.y(), 0));
    std::vector<BryceCamera> path;
    for (int frame = 0; frame < count + (includeEnd ? 1 : 0); ++frame) {
        const double part = static_cast<double>(frame) / count;
        Vec2 angle = from.angle + part * turn;
        // Past a full turn the count starts again, as it does in the end's own angle: 358, 0, 2.
        for (int axis = 0; axis < 2; ++axis)
            if (std::abs(to.angle[axis] - from.angle[axis]) > 180 && std::abs(angle[axis]) >= 360)
                angle[axis] = unwrapDegrees(angle[axis], to.angle[axis]);
        path.push_back(BryceCamera::at(from.world() + part * (to.world() - from.world()), angle));
    }
    return path;
}

} // namespace marey
