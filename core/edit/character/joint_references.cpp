#include "core/edit/character/joint_references.h"

#include "core/cleanup/retarget.h"
#include "core/edit/rebase.h"
#include "core/scene/references.h"

#include <algorithm>

namespace marey {

namespace {

/// A joint of the old skeleton, and the one of the new that stands for it. Both are the object itself if there is none.
struct JointMatch {
    int from = objectNode;
    int to = objectNode;
};

/// For each joint of `from`: its own match, or that of the nearest joint above it.
std::vector<JointMatch> matchingJoints(const Skeleton& from, const Skeleton& to) {
    std::map<QString, QString> byPlace;
    for (const auto& [target, source] : automaticMap(from, to))
        byPlace[source] = target;
    std::vector<JointMatch> matches;
    for (const Joint& joint : from.joints) {
        if (const std::optional<int> match = to.find(to.find(joint.name) ? joint.name : byPlace[joint.name]))
            matches.push_back({countOf(matches), *match});
        else
            matches.push_back(joint.parent < 0 ? JointMatch{} : matches[joint.parent]);
    }
    return matches;
}

double lengthOfAllBones(const Skeleton& skeleton) {
    double length = 0;
    for (const Joint& joint : skeleton.joints)
        length += joint.offset.norm();
    return length;
}

} // namespace

Scene withJointsFollowed(const Scene& before, Scene after, ObjectId character) {
    const Skeleton& from = before.at(character).skeleton();
    const Skeleton to = after.at(character).skeleton();
    if (from.hasShapeOf(to))
        return after;
    const std::vector<JointMatch> matches = matchingJoints(from, to);
    const auto isJoint = [&](NodeRef ref) { return ref.object == character && ref.node != objectNode; };
    for (const Shared<Object>& object : std::vector(after.objects))
        after.replace(withReferencesMapped(
            *object, [&](NodeRef ref) { return isJoint(ref) ? NodeRef{character, matches[ref.node].to} : ref; }));
    // A mirrored take has the same bones in the same rest pose, and another motion.
    if (qFuzzyCompare(lengthOfAllBones(from), lengthOfAllBones(to)))
        return after;

    const TimeSpan span = takeSpan(before.at(character)).value_or(TimeSpan{});
    const Evaluator then(before, (span.start + span.end) / 2);
    for (const Shared<Object>& object : before.objects) {
        if (!isJoint(object->parent))
            continue;
        const JointMatch match = matches[object->parent.node];
        const Vec3 shift =
            Evaluator(after, then.time()).positionOf({character, match.to}) - then.positionOf({character, match.from});
        after = withPoseKept(then, std::move(after), object->id, shift);
    }
    return after;
}

} // namespace marey
