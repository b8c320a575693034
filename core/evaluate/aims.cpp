#include "core/evaluate/aims.h"

#include "core/figure/look_at.h"

namespace marey {

namespace {

/// A character is looked in the face, and a swarm stands for its flock's centre.
Vec3 placeOfTarget(const Evaluator& now, NodeRef target, AimedPart part) {
    const Object& object = now.scene().at(target.object);
    if (part == AimedPart::Head && target.node == objectNode && isCharacter(object)) {
        const Anatomy anatomy(object.skeleton());
        target.node = anatomy.head < 0 ? anatomy.hips : anatomy.head;
    }
    return isSwarm(object) ? Vec3(now.targetOf(target).translation()) : now.positionOf(target);
}

/// How strongly the hand or foot at `target` reaches back for `own`; 0 if it does not.
double weightOfReply(const Evaluator& now, NodeRef own, NodeRef target) {
    const Object& other = now.scene().at(target.object);
    if (!isCharacter(other))
        return 0;
    const auto aims = now.dataOf<Character>(other).aims;
    for (int part = 0; part < aimedParts; ++part)
        if (const std::optional<Limb> limb = limbOf(Anatomy(other.skeleton()), static_cast<AimedPart>(part));
            limb && limb->end == target.node && aims[part].target == own)
            return aims[part].weight;
    return 0;
}

} // namespace

Pose aimedPose(const Evaluator& now, const Evaluator& earlier, const Object& character, Pose pose) {
    const Rig& rig = now.performerOf(character.id).rig();
    const Affine toTake = now.takeToScene(character.id).inverse();
    const auto aims = now.dataOf<Character>(character).aims;
    const auto targetOf = [&](AimedPart part) {
        return toTake * placeOfTarget(earlier, aims[static_cast<std::size_t>(part)].target, part);
    };
    Poser poser(rig.skeleton(), std::move(pose));
    if (aims[0].target && aims[0].weight > 0)
        lookAt(rig, poser, targetOf(AimedPart::Head), aims[0].weight);
    std::vector<std::pair<Limb, Vec3>> wishes;
    for (int index = 1; index < aimedParts; ++index) {
        const auto part = static_cast<AimedPart>(index);
        const std::optional<Limb> limb = limbOf(rig.anatomy(), part);
        const auto [target, weight] = aims[index];
        if (!limb || !target || weight <= 0)
            continue;
        // Two hands that reach for each other meet between where they would be.
        const NodeRef own{character.id, limb->end};
        const double reply = weightOfReply(now, own, target);
        const Vec3 from = reply > 0 ? toTake * now.withoutAims().positionOf(own) : poser.position(limb->end);
        const Vec3 to = reply > 0 ? toTake * now.withoutAims().positionOf(target) : targetOf(part);
        wishes.emplace_back(*limb, from + weight * (1 - reply / 2) * (to - from));
    }
    // All bending comes first, because it moves both arms. The head stays as it was turned.
    const Quat head = poser.rotation(rig.anatomy().head);
    for (const auto& [limb, place] : wishes)
        bendToward(rig, poser, limb, place);
    if (rig.anatomy().head >= 0 && !wishes.empty())
        poser.turnTo(rig.anatomy().head, head);
    for (const auto& [limb, place] : wishes)
        reachFor(rig, poser, limb, place);
    return poser.pose();
}

} // namespace marey
