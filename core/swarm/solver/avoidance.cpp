#include "core/swarm/solver/avoidance.h"

namespace marey {

namespace {

/// The way out of a shape from a point in its own space.
struct Surface {
    /// Negative inside.
    float distance;
    Vec3f normal;
};

Surface ellipsoidSurface(const Vec3f& point, const Vec3f& halfSize) {
    const Vec3f unit = point.cwiseQuotient(halfSize);
    const Vec3f gradient = unit.cwiseQuotient(halfSize);
    if (gradient.squaredNorm() < 1e-20F)
        return {-halfSize.minCoeff(), Vec3f::UnitX()};
    return {unit.norm() * (unit.norm() - 1) / gradient.norm(), gradient.normalized()};
}

Surface boxSurface(const Vec3f& point, const Vec3f& halfSize) {
    const Vec3f past = point.cwiseAbs() - halfSize;
    const Vec3f side = (point.array() < 0).select(-Vec3f::Ones(), Vec3f::Ones());
    int nearest = 0;
    if (past.maxCoeff(&nearest) <= 0)
        return {past[nearest], side[nearest] * Vec3f::Unit(nearest)};
    return {past.cwiseMax(0).norm(), past.cwiseMax(0).cwiseProduct(side).normalized()};
}

Surface cylinderSurface(const Vec3f& point, const Vec3f& halfSize) {
    const Surface wall = ellipsoidSurface({point.x(), 0, point.z()}, halfSize);
    // Cut through its axis, a cylinder is a box's corner: one side is the wall, the other the cap.
    const float span = halfSize.maxCoeff();
    const Surface cut =
        boxSurface({std::max(span + wall.distance, 0.0F), point.y(), 0}, {span, halfSize.y(), 4 * span});
    return {cut.distance, cut.normal.x() * wall.normal + cut.normal.y() * Vec3f::UnitY()};
}

/// A lean toward the middle, which settles which way to turn in a corner.
Vec3f inwardOf(const Vec3f& point, const Vec3f& halfSize) {
    return -0.8F * point.cwiseQuotient(halfSize).normalized();
}

Surface surfaceOf(Shape shape, const Vec3f& point, const Vec3f& halfSize) {
    if (shape == Shape::Sphere)
        return ellipsoidSurface(point, halfSize);
    return shape == Shape::Cylinder ? cylinderSurface(point, halfSize) : boxSurface(point, halfSize);
}

} // namespace

Avoidance::Avoidance(const Boid& boid, const StepLimits& limits)
    : boid_(boid), limits_(limits), forward_(boid.forward()),
      reach_(reachAt(std::max(boid.velocity.norm(), 0.3F * limits.maxSpeed), limits)) {}

bool Avoidance::isClearOf(const Region& region, const Vec3f& position, float reach) {
    if (region.strength <= 0)
        return true;
    const Vec3f past = (region.axes.transpose() * (position - region.centre)).cwiseAbs() - region.halfSize;
    return region.inside ? region.shape == Shape::Box && past.maxCoeff() < -1.25F * reach
                         : past.maxCoeff() > 1.25F * reach;
}

float Avoidance::reachAt(float speed, const StepLimits& limits) {
    const float turningRadius =
        speed * limits.seconds *
        std::max(speed / std::max(limits.maxChange, 1e-6F), 1 / std::max(limits.maxTurn, 1e-6F));
    return std::max(1.6F * turningRadius + speed * (0.2F + limits.seconds), 1e-3F);
}

void Avoidance::consider(const Region& region) {
    if (region.strength <= 0)
        return;
    const Vec3f start = region.axes.transpose() * (boid_.position - region.centre);
    Vec3f halfSize = region.halfSize;
    // A planar swarm cannot leave its plane, so what it must stay in counts at any height.
    if (limits_.planar && region.inside)
        halfSize.y() = 100 * (std::abs(start.y()) + halfSize.maxCoeff());
    const float margin = region.inside ? std::min(0.25F * reach_, 0.3F * halfSize.minCoeff()) : 0.25F * reach_;
    const Vec3f along = region.axes.transpose() * forward_;
    if (region.inside && region.shape == Shape::Box &&
        (halfSize - start.cwiseAbs() - reach_ * along.cwiseAbs()).minCoeff() > margin)
        return;
    if (region.inside && region.shape != Shape::Sphere) {
        // Each pair of flat walls counts by itself, or a near ceiling would hide the wall ahead.
        for (int axis = 0; axis < 3; ++axis) {
            const float ahead = start[axis] + reach_ * along[axis];
            const float farthest =
                std::abs(ahead) > std::abs(start[axis]) || ahead * start[axis] < 0 ? ahead : (ahead + start[axis]) / 2;
            const float need = std::min(1 - (halfSize[axis] - std::abs(farthest)) / margin, 1.0F);
            if (need > 0 && (axis == 1 || region.shape == Shape::Box))
                steer(region.axes * (-std::copysign(1.0F, farthest) * Vec3f::Unit(axis) +
                                     (axis == 1 ? Vec3f::Zero() : inwardOf(start, halfSize))),
                      need * region.strength);
        }
        if (region.shape == Shape::Box)
            return;
        halfSize.y() = 100 * (std::abs(start.y()) + halfSize.maxCoeff());
    }
    probe(region, start, along, halfSize, margin);
}

void Avoidance::probe(const Region& region, const Vec3f& start, const Vec3f& along, const Vec3f& halfSize,
                      float margin) {
    const float sign = region.inside ? -1 : 1;
    float urgency = 0;
    Vec3f away = Vec3f::Zero();
    for (float ahead = 0; ahead <= reach_;) {
        const Surface surface = surfaceOf(region.shape, start + ahead * along, halfSize);
        const float clearance = sign * surface.distance;
        if (const float need = std::min(1 - clearance / margin, 1.0F) * std::min(2.2F * (1 - ahead / reach_), 1.0F);
            need > 0) {
            urgency = std::max(urgency, need);
            away += need * sign * surface.normal;
        }
        if (clearance < 0)
            break;
        ahead += std::max(clearance - margin, reach_ / 6);
    }
    if (urgency <= 0)
        return;
    const Vec3f inward = region.inside ? inwardOf(start, halfSize) : Vec3f::Zero();
    steer(region.axes * (away.normalized() + inward), urgency * region.strength);
}

void Avoidance::considerGround(float level) {
    const float lowest = boid_.position.y() + reach_ * std::min(forward_.y(), 0.0F) - level;
    if (const float need = 1 - lowest / (0.2F * reach_); need > 0)
        steer(Vec3f::UnitY(), std::min(need, 1.0F));
}

void Avoidance::steer(const Vec3f& away, float urgency) {
    sum_ += urgency * away.normalized();
    urgency_ = std::max(urgency_, urgency);
}

Vec3f Avoidance::escape() const {
    // A push from ahead would only brake, so it becomes a turn to the side that it already favours.
    const Vec3f left(boid_.course.y(), 0, -boid_.course.x());
    const float against = std::max(-sum_.dot(boid_.level()), 0.0F);
    Vec3f direction = sum_ + against * (0.85F * boid_.level() + std::copysign(0.8F, sum_.dot(left)) * left);
    direction.y() = limits_.planar ? 0 : direction.y();
    return direction.normalized();
}

Vec3f Avoidance::over(const Vec3f& wish) const {
    if (urgency_ <= 0)
        return wish;
    const float most =
        std::min(limits_.maxChange, std::max(1.5F * limits_.maxTurn, 2 * limits_.seconds) * limits_.maxSpeed) /
        limits_.seconds;
    const float share = std::min(urgency_, 1.0F);
    return (1 - share) * (wish.norm() > 2 * most ? Vec3f(2 * most * wish.normalized()) : wish) +
           share * most * escape();
}

} // namespace marey
