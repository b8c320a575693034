#include "core/figure/look_at.h"

#include "core/cleanup/samples.h"
#include "core/math/splines.h"
#include "core/skeleton/joint_tree.h"

namespace marey {

namespace {

/// Goes along with `value` up to most of `limit`, and never passes that.
double softlyWithin(double value, double limit) {
    const double free = 0.8 * limit;
    const double excess = std::abs(value) - free;
    return excess <= 0 ? value : std::copysign(free + (limit - free) * std::tanh(excess / (limit - free)), value);
}

/// Radians to the left and upward, in a body's axes: left, up and forward.
Vec2 anglesToward(const Vec3& way) {
    return {std::atan2(way.x(), way.z()), std::atan2(way.y(), std::hypot(way.x(), way.z()))};
}

Vec3 wayAlong(const Vec2& angles) {
    return {std::sin(angles[0]) * std::cos(angles[1]), std::sin(angles[1]), std::cos(angles[0]) * std::cos(angles[1])};
}

/// Shares a turn, given in the take's space, evenly among a chain of joints.
void turnChain(Poser& poser, std::span<const int> chain, const Vec3& radians) {
    for (const int joint : chain)
        poser.turnTo(joint, fromRotationVector(radians / countOf(chain)) * poser.rotation(joint));
}

bool isArm(const Rig& rig, const Limb& limb) {
    return !rig.anatomy().spine.empty() && isAtOrBelow(rig.skeleton(), limb.upper, rig.anatomy().spine.back());
}

/// A share of the limb's length, but no less than it spans now.
double spanOf(const Poser& poser, const Limb& limb, double share) {
    const Vec3 upper = poser.position(limb.middle) - poser.position(limb.upper);
    const Vec3 lower = poser.position(limb.end) - poser.position(limb.middle);
    return std::max(share * (upper.norm() + lower.norm()), (upper + lower).norm());
}

} // namespace

void lookAt(const Rig& rig, Poser& poser, const Vec3& target, double weight) {
    // Sideways, then up or down.
    const Vec2 mostOfHead(toRadians(110), toRadians(65));
    const Vec2 shareOfChest(0.3, 0.2);
    const double mostOfEyes = toRadians(30);
    const Anatomy& anatomy = rig.anatomy();
    const int head = anatomy.head;
    if (head < 0 || weight <= 0)
        return;
    const Mat3 body = rig.axesOf(poser, anatomy.spine.empty() ? anatomy.hips : anatomy.spine.back());
    const auto forwardOf = [&](int joint) -> Vec3 { return rig.axesOf(poser, joint).col(2); };
    const auto sightOf = [&](int joint) { return anglesToward(body.transpose() * (target - poser.position(joint))); };
    weight *= easeInOut((pi - std::abs(sightOf(head)[0])) / toRadians(45));
    const Poser before = poser;
    std::vector<int> neck = anatomy.neck;
    neck.push_back(head);

    // The head moves as it turns, so it is aimed twice.
    Vec2 sight = sightOf(head);
    for (int round = 0; round < 2; ++round) {
        poser = before;
        const Vec2 present = anglesToward(body.transpose() * forwardOf(head));
        const Vec2 wanted(softlyWithin(sight[0], mostOfHead[0]), softlyWithin(sight[1], mostOfHead[1]));
        const Vec2 change = weight * (wanted - present);
        // A small glance is the head's alone.
        const Vec2 ofChest = easeInOut(wanted.norm() / toRadians(70)) * shareOfChest.cwiseProduct(change);
        const Vec3 up = body.col(2).cross(body.col(0));
        const auto tipping = [&](double yaw) -> Vec3 { return (body * wayAlong({yaw, 0})).cross(body.col(1)); };
        turnChain(poser, anatomy.spine, ofChest[0] * up);
        turnChain(poser, anatomy.spine, ofChest[1] * tipping(ofChest[0]));
        turnChain(poser, neck, (change[0] - ofChest[0]) * up);
        turnChain(poser, neck, rotationVector(rotationBetween(forwardOf(head), body * wayAlong(present + change))));
        poser.turnTo(head, rotationBetween(forwardOf(head), body * wayAlong(present + change)) * poser.rotation(head));
        const Vec2 anew = sightOf(head);
        sight = {sight[0] + std::remainder(anew[0] - sight[0], 2 * pi), anew[1]};
    }
    for (const int eye : rig.eyes()) {
        const Vec3 turn = rotationVector(rotationBetween(forwardOf(eye), target - poser.position(eye)));
        turnChain(poser, std::array{eye}, weight * softlyWithin(turn.norm(), mostOfEyes) * turn.normalized());
    }
}

void bendToward(const Rig& rig, Poser& poser, const Limb& limb, const Vec3& target) {
    constexpr double mostBend = toRadians(35);
    const std::vector<int>& spine = rig.anatomy().spine;
    const double span = spanOf(poser, limb, 0.96);
    double bent = 0;
    for (int round = 0; round < 5 && isArm(rig, limb); ++round) {
        const Vec3 way = target - poser.position(limb.upper);
        const Vec3 lever = poser.position(limb.upper) - poser.position(spine[(spine.size() - 1) / 2]);
        const Vec3 axis = lever.cross(way.normalized());
        // Bending hardly helps toward what is in line with the spine.
        const double needed =
            (way.norm() - span) * axis.norm() / (axis.squaredNorm() + 0.1 * lever.squaredNorm() + 1e-12);
        const double angle = std::max(std::min(needed, mostBend * axis.norm() / (lever.norm() + 1e-12) - bent), 0.0);
        turnChain(poser, spine, angle * axis.normalized());
        bent += angle;
    }
}

void reachFor(const Rig& rig, Poser& poser, const Limb& limb, const Vec3& target) {
    const Quat wrist = poser.rotation(limb.middle).conjugate() * poser.rotation(limb.end);
    const Vec3 way = target - poser.position(limb.upper);
    poser.reach(limb, rig.hingeOf(limb),
                poser.position(limb.upper) + std::min(way.norm(), spanOf(poser, limb, 0.998)) * way.normalized());
    // A hand goes along with its forearm, and a foot stays as level as it was.
    if (isArm(rig, limb))
        poser.turnTo(limb.end, poser.rotation(limb.middle) * wrist);
}

} // namespace marey
