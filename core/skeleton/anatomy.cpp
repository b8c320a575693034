#include "core/skeleton/anatomy.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace marey {

namespace {

struct SidedName {
    int side = -1;
    int twin = 0;
    /// Without side and digits.
    QString stem;
};

/// A side counts only if the skeleton has the other one too, so that "lowerback" and "root" have none.
SidedName sidedName(const QStringList& names, int joint) {
    static const std::array<std::pair<QRegularExpression, std::array<const char*, 2>>, 6> marks{
        {{QRegularExpression("left"), {"right", "0"}},
         {QRegularExpression("right"), {"left", "1"}},
         {QRegularExpression("l(?=(end)?$)"), {"r", "0"}},
         {QRegularExpression("r(?=(end)?$)"), {"l", "1"}},
         {QRegularExpression("^(bip\\d*)?\\Kl"), {"r", "0"}},
         {QRegularExpression("^(bip\\d*)?\\Kr"), {"l", "1"}}}};
    static const QRegularExpression digits("^bip|\\d");
    for (const auto& [mark, other] : marks) {
        const QString swapped = QString(names[joint]).replace(mark, other[0]);
        if (const qsizetype twin = names.indexOf(swapped); twin >= 0 && swapped != names[joint])
            return {*other[1] - '0', static_cast<int>(twin), QString(names[joint]).remove(mark).remove(digits)};
    }
    return {-1, joint, QString(names[joint]).remove(digits)};
}

std::optional<Limb> findLimb(const Skeleton& skeleton, std::span<const SidedName> names, int side,
                             const QStringList& ends, const QStringList& middles) {
    const auto found = std::ranges::find_if(
        names, [&](const SidedName& name) { return name.side == side && ends.contains(name.stem); });
    if (found == names.end())
        return std::nullopt;
    const auto parentOf = [&](int joint) { return joint < 0 ? -1 : skeleton.joints[joint].parent; };
    Limb limb{.end = static_cast<int>(found - names.begin())};
    limb.middle = parentOf(limb.end);
    // Twist bones lie between the joints that bend, so the topmost of each name counts.
    for (int joint = parentOf(limb.middle), below = limb.middle; joint >= 0; below = joint, joint = parentOf(joint))
        if (middles.contains(names[joint].stem) &&
            (!middles.contains(names[below].stem) || names[below].stem == names[joint].stem))
            limb.middle = joint;
    limb.upper = parentOf(limb.middle);
    while (parentOf(limb.upper) >= 0 && names[limb.upper].stem.startsWith(names[parentOf(limb.upper)].stem) &&
           names[parentOf(limb.upper)].side == side)
        limb.upper = parentOf(limb.upper);
    return parentOf(limb.upper) < 0 ? std::nullopt : std::optional(limb);
}

/// The first joint below the ankle that lies well away from it, or failing that the farthest.
int findBall(const Skeleton& skeleton, const Limb& leg) {
    const double enough = 0.2 * skeleton.joints[leg.end].offset.norm();
    std::vector<Vec3> fromAnkle(skeleton.joints.size(), Vec3::Zero());
    int farthest = -1;
    for (int joint = leg.end + 1; joint < skeleton.size(); ++joint) {
        if (!isBelow(skeleton, joint, leg.end))
            continue;
        fromAnkle[joint] = fromAnkle[skeleton.joints[joint].parent] + skeleton.joints[joint].offset;
        if (fromAnkle[joint].norm() > enough)
            return joint;
        farthest = farthest < 0 || fromAnkle[joint].norm() > fromAnkle[farthest].norm() ? joint : farthest;
    }
    return farthest;
}

int commonAncestor(const Skeleton& skeleton, int a, int b) {
    while (a != b && a >= 0 && b >= 0)
        (a > b ? a : b) = skeleton.joints[std::max(a, b)].parent;
    return a == b ? a : 0;
}

/// The joints from below `top` down to `last`; none of them is above `top`.
std::vector<int> chainDown(const Skeleton& skeleton, int top, int last) {
    std::vector<int> chain;
    for (int joint = last; joint >= 0 && joint != top && !isBelow(skeleton, top, joint);
         joint = skeleton.joints[joint].parent)
        chain.insert(chain.begin(), joint);
    return chain;
}

int firstTraveller(const Skeleton& skeleton) {
    const auto found = std::ranges::find_if(
        skeleton.joints, [](const Joint& joint) { return joint.axesWith(ChannelKind::Position).all(); });
    return found == skeleton.joints.end() ? -1 : static_cast<int>(found - skeleton.joints.begin());
}

} // namespace

Anatomy::Anatomy(const Skeleton& skeleton) : hips(std::max(firstTraveller(skeleton), 0)) {
    QStringList plain;
    std::ranges::transform(skeleton.names(), std::back_inserter(plain), plainJointName);
    std::vector<SidedName> names;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        twins.push_back(names.emplace_back(sidedName(plain, joint)).twin);
        head = head < 0 && names.back().stem == "head" ? joint : head;
    }
    for (int index = 0; index < 2; ++index) {
        BodySide& side = sides[index];
        side.leg = findLimb(skeleton, names, index, {"foot", "ankle"},
                            {"knee", "shin", "tibia", "leg", "lowerleg", "lowleg", "calf"});
        side.arm =
            findLimb(skeleton, names, index, {"hand", "wrist"}, {"elbow", "forearm", "radius", "lowerarm", "lowarm"});
        side.ball = side.leg ? findBall(skeleton, *side.leg) : -1;
        for (int joint = side.arm ? skeleton.joints[side.arm->upper].parent : -1; joint >= 0;
             joint = skeleton.joints[joint].parent)
            side.collar = names[joint].side == index ? joint : side.collar;
    }
    const auto& [left, right] = sides;
    if (left.leg && right.leg)
        hips = commonAncestor(skeleton, left.leg->upper, right.leg->upper);
    const int chest = left.arm && right.arm ? commonAncestor(skeleton, left.arm->upper, right.arm->upper) : hips;
    spine = chainDown(skeleton, hips, chest);
    if (head >= 0)
        neck = chainDown(skeleton, chest, skeleton.joints[head].parent);
}

std::optional<Limb> Anatomy::limbTo(const Skeleton& skeleton, int joint) const {
    for (const BodySide& side : sides)
        for (const std::optional<Limb>& limb : {side.leg, side.arm})
            if (limb && (limb->end == joint || limb->end == skeleton.joints[joint].parent))
                return Limb{limb->upper, limb->middle, joint};
    return std::nullopt;
}

QString plainJointName(const QString& name) {
    return name.section(':', -1).toLower().removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

bool isBelow(const Skeleton& skeleton, int joint, int ancestor) {
    while (joint > ancestor && (joint = skeleton.joints[joint].parent) >= 0)
        if (joint == ancestor)
            return true;
    return false;
}

int travellingJoint(const Skeleton& skeleton) {
    const int joint = firstTraveller(skeleton);
    return joint >= 0
               ? joint
               : throw Error(Tr::tr("The figure has no joint with three position channels, so it cannot be moved."));
}

Vec3 upOf(const Take& take) {
    return AxisConversion(Axes::YUp, take.axes).direction(Vec3::UnitY());
}

} // namespace marey
