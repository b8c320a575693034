#include "core/skeleton/anatomy.h"

#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/skeleton/body_parts.h"

namespace marey {

namespace {

/// The joints from below `top` down to `last`; none of them is above `top`.
std::vector<int> chainDown(const Skeleton& skeleton, int top, int last) {
    std::vector<int> chain;
    for (int joint = last; joint >= 0 && joint != top && !isBelow(skeleton, top, joint);
         joint = skeleton.joints[joint].parent)
        chain.insert(chain.begin(), joint);
    return chain;
}

std::optional<Limb> limbFrom(const BodyMap& body, BodyPart upper, int side) {
    const int* joints = &body.joints[BodyMap::placeOf(upper, side)];
    return joints[0] < 0 ? std::nullopt : std::optional(Limb{joints[0], joints[1], joints[2]});
}

/// Makes twins of two joints, and of those below them that have none, each with the one that is most like it.
void pairBranches(const JointTree& tree, std::vector<int>& twins, int left, int right) {
    if (twins[left] == left && twins[right] == right)
        std::swap(twins[left], twins[right]);
    std::vector<int> free = tree.children[right];
    for (const int child : tree.children[left]) {
        const auto match = std::ranges::min_element(free, {}, [&](int other) {
            return twins[child] == other ? -1
                                         : std::abs(tree.lengthOf(child) - tree.lengthOf(other)) +
                                               std::abs(tree.reaches[child] - tree.reaches[other]);
        });
        if (match == free.end())
            break;
        pairBranches(tree, twins, child, *match);
        free.erase(match);
    }
}

std::vector<int> twinsOf(const JointTree& tree, const Anatomy& anatomy) {
    std::vector<int> twins;
    std::ranges::transform(tree.names, std::back_inserter(twins), &NameHint::twin);
    const auto& [left, right] = anatomy.sides;
    for (const auto& [one, other] : {std::pair(left.leg, right.leg), std::pair(left.arm, right.arm)}) {
        if (!one || !other)
            continue;
        const int junction = commonAncestor(tree.skeleton, one->upper, other->upper);
        const std::vector<int> leftChain = chainDown(tree.skeleton, junction, one->upper);
        const std::vector<int> rightChain = chainDown(tree.skeleton, junction, other->upper);
        if (!leftChain.empty() && !rightChain.empty())
            pairBranches(tree, twins, leftChain.front(), rightChain.front());
        if (std::min(one->looseFoot, other->looseFoot) >= 0)
            pairBranches(tree, twins, one->looseFoot, other->looseFoot);
    }
    return twins;
}

BodySide bodySideOf(const JointTree& tree, const BodyMap& body, int index) {
    BodySide side{limbFrom(body, BodyPart::Hip, index), limbFrom(body, BodyPart::Shoulder, index),
                  body.at(BodyPart::Ball, index), body.at(BodyPart::Collar, index)};
    if (side.leg)
        side.leg->looseFoot = looseFootOf(tree, side.leg->upper, side.leg->end);
    if (side.arm) {
        side.fingers = findFingers(tree, side.arm->end);
        side.hasLooseHand = isHandLoose(tree, side.arm->end);
    }
    return side;
}

int pelvisAbove(const JointTree& tree, const Anatomy& anatomy) {
    const std::optional<Limb>& leg = anatomy.sides[0].leg;
    const double length = leg ? tree.distance(leg->upper, leg->end) : 0;
    // A root at the origin is a helper, even where the hips rest there too.
    int pelvis = anatomy.hips;
    for (int above = tree.parentOf(pelvis);
         above >= 0 && tree.distance(above, anatomy.hips) < 0.3 * length && tree.places[above].norm() > 0.5 * length;
         above = tree.parentOf(above))
        pelvis = above;
    return pelvis;
}

Anatomy anatomyOf(const Skeleton& skeleton) {
    const JointTree tree(skeleton);
    Anatomy anatomy;
    const BodyMap& body = anatomy.body = skeleton.body ? *skeleton.body : findBodyParts(tree);
    anatomy.sides = {bodySideOf(tree, body, 0), bodySideOf(tree, body, 1)};
    anatomy.hasNamedSides = body.at(BodyPart::Hip) >= 0 && tree.names[body.at(BodyPart::Hip)].side >= 0;
    anatomy.hasDoubtfulSides = !skeleton.body && toesContradictSides(tree, body);
    anatomy.twins = twinsOf(tree, anatomy);
    const auto traveller = std::ranges::find_if(
        skeleton.joints, [](const Joint& joint) { return joint.axesWith(ChannelKind::Position).all(); });
    anatomy.hips = body.at(BodyPart::Hips) >= 0         ? body.at(BodyPart::Hips)
                   : traveller == skeleton.joints.end() ? 0
                                                        : static_cast<int>(traveller - skeleton.joints.begin());
    anatomy.head = body.at(BodyPart::Head);
    const int chest = body.at(BodyPart::Chest) >= 0 ? body.at(BodyPart::Chest) : anatomy.hips;
    anatomy.spine = chainDown(skeleton, anatomy.hips, chest);
    if (anatomy.head >= 0)
        anatomy.neck = chainDown(skeleton, chest, skeleton.joints[anatomy.head].parent);
    anatomy.top = anatomy.pelvis = pelvisAbove(tree, anatomy);
    for (const int joint : body.joints)
        if (const int shared = joint < 0 || !anatomy.hasFeet() ? -1 : commonAncestor(skeleton, anatomy.top, joint);
            shared >= 0)
            anatomy.top = shared;
    return anatomy;
}

} // namespace

Anatomy::Anatomy(const Skeleton& skeleton) {
    static Memo<Skeleton, Anatomy> memo(64);
    *this = *memo.get(skeleton, [&] { return std::make_shared<const Anatomy>(anatomyOf(skeleton)); });
}

std::vector<Limb> Anatomy::limbs() const {
    std::vector<Limb> all;
    for (const BodySide& side : sides)
        for (const std::optional<Limb>& limb : {side.leg, side.arm})
            if (limb)
                all.push_back(*limb);
    return all;
}

std::vector<int> Anatomy::travellers() const {
    std::vector<int> joints{top};
    for (const BodySide& side : sides)
        if (side.leg && side.leg->looseFoot >= 0)
            joints.push_back(side.leg->looseFoot);
    return joints;
}

std::optional<Limb> Anatomy::limbTo(const Skeleton& skeleton, int joint) const {
    for (const Limb& limb : limbs())
        if (limb.end == joint || limb.end == skeleton.joints[joint].parent)
            return Limb{limb.upper, limb.middle, joint, limb.looseFoot};
    return std::nullopt;
}

void checkBodyMap(const Skeleton& skeleton, const BodyMap& body) {
    const auto labelOf = [](int place) { return translated(BodyMap::choices()[place].label); };
    for (int side = 0; side < 2; ++side) {
        for (const BodyPart upper : {BodyPart::Shoulder, BodyPart::Hip}) {
            for (int place = BodyMap::placeOf(upper, side), last = place + 2; place < last; ++place) {
                const int above = body.joints[place];
                const int below = body.joints[place + 1];
                if ((above >= 0 || below >= 0) && (above < 0 || !isBelow(skeleton, below, above)))
                    throw Error(Tr::tr("“%1” must be a joint below “%2”, or the whole limb must be left empty.")
                                    .arg(labelOf(place + 1), labelOf(place)));
            }
        }
        if (body.at(BodyPart::Ball, side) >= 0 && body.at(BodyPart::Ankle, side) < 0)
            throw Error(Tr::tr("“%1” needs a leg.").arg(labelOf(BodyMap::placeOf(BodyPart::Ball, side))));
    }
    for (int place = BodyMap::centralParts; place < BodyMap::size; ++place)
        if (const auto first = std::ranges::find(body.joints, body.joints[place]) - body.joints.begin();
            body.joints[place] >= 0 && first != place)
            throw Error(
                Tr::tr("“%1” and “%2” cannot be one joint.").arg(labelOf(static_cast<int>(first)), labelOf(place)));
}

int carrierOf(const Skeleton& skeleton, const Anatomy& anatomy) {
    int joint = anatomy.top;
    while (joint >= 0 && !skeleton.joints[joint].axesWith(ChannelKind::Position).all())
        joint = skeleton.joints[joint].parent;
    return joint;
}

int travellingJoint(const Skeleton& skeleton) {
    const int joint = carrierOf(skeleton, Anatomy(skeleton));
    return joint >= 0
               ? joint
               : throw Error(Tr::tr("The figure has no joint with three position channels, so it cannot be moved."));
}

Vec3 upOf(const Take& take) {
    return AxisConversion(Axes::YUp, take.axes).direction(Vec3::UnitY());
}

} // namespace marey
