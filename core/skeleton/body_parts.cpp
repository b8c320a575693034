#include "core/skeleton/body_parts.h"

#include "core/skeleton/limb_pairs.h"

namespace marey {

namespace {

double limbLength(const JointTree& tree, const BodyMap& body, int side) {
    const int knee = body.at(BodyPart::Knee, side);
    return tree.distance(body.at(BodyPart::Hip, side), knee) + tree.distance(knee, body.at(BodyPart::Ankle, side));
}

/// The first joint of the foot that lies well away from the ankle, or failing that the farthest.
int findBall(const JointTree& tree, int foot, double legLength) {
    int farthest = -1;
    for (int joint = foot + 1; joint < tree.skeleton.size(); ++joint) {
        if (!isBelow(tree.skeleton, joint, foot))
            continue;
        if (tree.distance(joint, foot) > 0.1 * legLength)
            return joint;
        farthest = farthest < 0 || tree.distance(joint, foot) > tree.distance(farthest, foot) ? joint : farthest;
    }
    return farthest;
}

void setLimbs(BodyMap& body, const JointTree& tree, const LimbPair& pair, LimbKind kind) {
    const int first = static_cast<int>(kind == LimbKind::Leg ? BodyPart::Hip : BodyPart::Shoulder);
    for (int side = 0; side < 2; ++side) {
        const std::array<int, 3> joints = limbJointsOf(tree, pair, side, kind);
        std::ranges::copy(joints, body.joints.begin() + BodyMap::placeOf(static_cast<BodyPart>(first), side));
        if (kind == LimbKind::Leg) {
            const int loose = looseFootOf(tree, joints[0], joints[2]);
            body.at(BodyPart::Ball, side) = findBall(tree, loose < 0 ? joints[2] : loose, limbLength(tree, body, side));
        } else if (pair.chains[side].front() != joints[0]) {
            body.at(BodyPart::Collar, side) = pair.chains[side].front();
        }
    }
}

Vec3 acrossOf(const JointTree& tree, const BodyMap& body, BodyPart part) {
    return tree.places[body.at(part, 0)] - tree.places[body.at(part, 1)];
}

/// By the way that the toes point; zero if they do not tell.
Vec3 leftByToes(const JointTree& tree, const BodyMap& body) {
    Vec3 left = Vec3::Zero();
    for (int side = 0; side < 2 && body.at(BodyPart::Ball, side) >= 0; ++side) {
        const Vec3& ankle = tree.places[body.at(BodyPart::Ankle, side)];
        const Vec3 up = tree.places[body.at(BodyPart::Hip, side)] - ankle;
        left += up.cross(tree.places[body.at(BodyPart::Ball, side)] - ankle) / up.squaredNorm();
    }
    return left.norm() > 0.02 ? left : Vec3::Zero();
}

/// The legs' sides come first, because the arms' follow from them.
void sortSides(BodyMap& body, const JointTree& tree) {
    const Vec3 byToes = leftByToes(tree, body);
    Vec3 left = byToes.isZero() ? Vec3::UnitX() : byToes;
    for (const auto& [first, top, last] : {std::array{BodyPart::Hip, BodyPart::Hip, BodyPart::Ball},
                                           std::array{BodyPart::Collar, BodyPart::Shoulder, BodyPart::Wrist}}) {
        if (body.at(top) < 0)
            continue;
        if (const int named = tree.names[body.at(top)].side;
            named >= 0 ? named == 1 : acrossOf(tree, body, top).dot(left) < 0)
            body.swapSides(first, last);
        left = acrossOf(tree, body, top);
    }
}

/// The head within a chain that goes up from the chest.
int headAlong(const JointTree& tree, std::vector<int> chain) {
    // Eyes, jaw and hair branch off it.
    for (const int joint : std::span(chain).subspan(chain.size() > 2 ? 1 : 0))
        if (tree.children[joint].size() > 1)
            return joint;
    // The top of the head is a tip, or ends a bone that is longer than the neck's.
    const std::size_t last = chain.size() - 1;
    const bool endsInTop = tree.skeleton.joints[chain[last]].isTip ||
                           (last >= 2 && tree.lengthOf(chain[last]) > 1.3 * tree.lengthOf(chain[last - 1]));
    return chain[endsInTop && last > 0 ? last - 1 : last];
}

int findHead(const JointTree& tree, const BodyMap& body) {
    const int chest = body.at(BodyPart::Chest);
    for (int joint = 0; joint < tree.skeleton.size(); ++joint)
        if (isNameOf(BodyPart::Head, tree.names[joint].stem) && tree.names[joint].side < 0 &&
            (chest < 0 || isBelow(tree.skeleton, joint, chest)))
            return joint;
    if (chest < 0 || body.at(BodyPart::Hip) < 0)
        return -1;
    // Of the chest's branches that are neither limbs nor one of a pair, the one that leads farthest from the hips.
    int branch = -1;
    const auto rise = [&](int child) {
        return tree.distance(tree.chainFrom(child).back(), body.at(BodyPart::Hips)) + tree.reaches[child];
    };
    for (const int child : tree.children[chest]) {
        const bool isTaken = std::ranges::any_of(
            body.joints, [&](int joint) { return joint >= 0 && isAtOrBelow(tree.skeleton, joint, child); });
        const bool hasMirror = std::ranges::any_of(tree.children[chest], [&](int other) {
            return other != child && std::abs(tree.reaches[other] - tree.reaches[child]) < 0.01 * tree.reaches[child];
        });
        if (!isTaken && !hasMirror && !tree.skeleton.joints[child].isTip && (branch < 0 || rise(child) > rise(branch)))
            branch = child;
    }
    return branch < 0 ? -1 : headAlong(tree, tree.chainFrom(branch));
}

} // namespace

BodyMap findBodyParts(const JointTree& tree) {
    BodyMap body;
    const auto [legs, arms] = findLimbPairs(tree);
    if (legs) {
        body.at(BodyPart::Hips) = legs->junction;
        setLimbs(body, tree, *legs, LimbKind::Leg);
    }
    if (arms) {
        body.at(BodyPart::Chest) = arms->junction;
        setLimbs(body, tree, *arms, LimbKind::Arm);
    }
    sortSides(body, tree);
    body.at(BodyPart::Head) = findHead(tree, body);
    // A Biped's collars hang from its neck.
    if (const int head = body.at(BodyPart::Head);
        arms && head >= 0 && body.at(BodyPart::Collar) >= 0 && tree.parentOf(head) == arms->junction &&
        tree.parentOf(arms->junction) > body.at(BodyPart::Hips) &&
        tree.distance(arms->junction, body.at(BodyPart::Collar)) < 0.15 * arms->length)
        body.at(BodyPart::Chest) = tree.parentOf(arms->junction);
    return body;
}

bool toesContradictSides(const JointTree& tree, const BodyMap& body) {
    return std::min(body.at(BodyPart::Hip, 0), body.at(BodyPart::Hip, 1)) >= 0 &&
           leftByToes(tree, body).normalized().dot(acrossOf(tree, body, BodyPart::Hip).normalized()) < -0.7;
}

int looseFootOf(const JointTree& tree, int hip, int ankle) {
    for (int joint = 0; joint < tree.skeleton.size() && tree.children[ankle].empty(); ++joint)
        if (!tree.skeleton.joints[joint].isTip && !isAtOrBelow(tree.skeleton, joint, hip) &&
            !isBelow(tree.skeleton, hip, joint) && tree.distance(joint, ankle) < 0.15 * tree.distance(hip, ankle))
            return joint;
    return -1;
}

} // namespace marey
