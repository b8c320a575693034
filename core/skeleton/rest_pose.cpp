#include "core/skeleton/rest_pose.h"

#include "core/skeleton/poser.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

/// The axis that a direction nearly lies along, with a cosine above `least`; or the direction itself.
Vec3 snappedToAxis(const Vec3& direction, double least = 0.9) {
    Eigen::Index axis = 0;
    return direction.normalized().cwiseAbs().maxCoeff(&axis) > least
               ? Vec3(std::copysign(1.0, direction[axis]) * Vec3::Unit(axis))
               : direction.normalized();
}

/// Frame 0 with its limbs straightened, and every joint squared to the axes.
std::vector<Affine> squaredPose(const Take& take, const Anatomy& anatomy, const Quat& hipsAtRest) {
    Poser poser(take, 0);
    poser.turnTo(anatomy.hips, hipsAtRest);
    std::map<int, std::pair<int, Vec3>> aims;
    std::vector<int> hands;
    for (const BodySide& side : anatomy.sides) {
        const std::optional<Limb>& leg = side.leg;
        const std::optional<Limb>& arm = side.arm;
        if (!leg || !arm)
            continue;
        const Vec3 outward = snappedToAxis(poser.position(leg->upper) - poser.position(anatomy.twins[leg->upper]));
        aims.insert({{leg->upper, {leg->middle, -upOf(take)}},
                     {leg->middle, {leg->end, -upOf(take)}},
                     {arm->upper, {arm->middle, outward}},
                     {arm->middle, {arm->end, outward}}});
        hands.push_back(arm->end);
    }
    std::vector<Affine> world;
    for (int joint = 0; joint < take.skeleton->size(); ++joint) {
        if (const auto aim = aims.find(joint); aim != aims.end())
            poser.aim(joint, aim->second.first, aim->second.second);
        const bool finger = std::ranges::any_of(hands, [&](int hand) { return isBelow(*take.skeleton, joint, hand); });
        poser.turnTo(joint, finger ? poser.rotation(take.skeleton->joints[joint].parent)
                                   : squaredRotation(poser.rotation(joint)));
        world.push_back(poser.world(joint));
    }
    return world;
}

} // namespace

std::vector<Affine> unturnedWorld(const Take& take) {
    TrackSet unturned = take.tracks;
    std::erase_if(unturned, [](const auto& entry) { return entry.first.key == keys::rotation; });
    return PoseSampler(*take.skeleton, unturned).worldAt(0);
}

std::vector<Affine> restWorld(const Take& take) {
    std::vector<Affine> world = unturnedWorld(take);
    const Anatomy anatomy(*take.skeleton);
    const std::optional<Limb>& leg = anatomy.sides[0].leg;
    const auto way = [&](int from, int to) -> Vec3 {
        return (world[to].translation() - world[from].translation()).normalized();
    };
    const bool stands = !leg || anatomy.spine.empty() ||
                        way(leg->upper, leg->middle).dot(way(anatomy.hips, anatomy.spine.back())) < -0.5;
    return stands ? world : squaredPose(take, anatomy, rotationOf(world[anatomy.hips]));
}

Mat3 restAxes(const Take& take, const Anatomy& anatomy) {
    const std::vector<Affine> rest = restWorld(take);
    Vec3 left = Vec3::UnitX();
    Vec3 up = upOf(take);
    if (const auto& [leftSide, rightSide] = anatomy.sides; leftSide.leg && rightSide.leg) {
        const Vec3 leftHip = rest[leftSide.leg->upper].translation();
        const Vec3 rightHip = rest[rightSide.leg->upper].translation();
        const Vec3 across = snappedToAxis(leftHip - rightHip, 0.99);
        const Vec3 along = anatomy.spine.empty()
                               ? up
                               : snappedToAxis(rest[anatomy.spine.back()].translation() - (leftHip + rightHip) / 2);
        if (across.cross(along).norm() > 0.5)
            std::tie(left, up) = std::pair(across, along);
    }
    Mat3 axes;
    const Vec3 forward = left.cross(up).normalized();
    axes << left, forward.cross(left), forward;
    return axes;
}

double legLength(const Take& take, const Anatomy& anatomy) {
    const std::optional<Limb>& leg = anatomy.sides[0].leg;
    if (!leg)
        return figureHeight(*take.skeleton, take.tracks) / 2;
    const std::vector<Affine> rest = restWorld(take);
    return (rest[leg->upper].translation() - rest[leg->middle].translation()).norm() +
           (rest[leg->middle].translation() - rest[leg->end].translation()).norm();
}

} // namespace marey
