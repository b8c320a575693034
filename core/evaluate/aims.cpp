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

/// In the scene's axes.
Vec3 offsetOf(const Evaluator& now, const Aim& aim) {
    return aim.offset.isZero(0) ? aim.offset : Vec3(rotationOf(now.targetOf(aim.target)) * aim.offset);
}

/// A limb that reaches back for the one that reaches for it.
struct Reply {
    Limb limb;
    double weight;
};

std::optional<Reply> replyTo(const Evaluator& now, NodeRef own, NodeRef target) {
    const Object& other = now.scene().at(target.object);
    if (!isCharacter(other))
        return std::nullopt;
    const auto aims = now.dataOf<Character>(other).aims;
    const Anatomy anatomy(other.skeleton());
    for (int part = 0; part < aimedParts; ++part)
        if (const std::optional<Limb> limb = limbOf(anatomy, static_cast<AimedPart>(part));
            limb && limb->end == target.node && aims[part].target == own)
            return Reply{*limb, aims[part].weight};
    return std::nullopt;
}

/// A limb in the scene.
struct PlacedLimb {
    PlacedLimb(const Evaluator& now, ObjectId id, const Limb& limb)
        : root(now.positionOf({id, limb.upper})), end(now.positionOf({id, limb.end})) {
        const Vec3 middle = now.positionOf({id, limb.middle});
        length = (middle - root).norm() + (end - middle).norm();
    }

    Vec3 root;
    Vec3 end;
    double length = 0;
};

/// Between two hands, and as much nearer to the shoulders as both arms need to stay a little bent.
Vec3 meetingPlace(const PlacedLimb& one, const PlacedLimb& other) {
    const Vec3 centre = (one.root + other.root) / 2;
    const Vec3 way = (one.end + other.end) / 2 - centre;
    const double span = 0.95 * std::min(one.length, other.length);
    const double room = std::sqrt(std::max(span * span - (one.root - centre).squaredNorm(), 0.15 * span * span));
    return centre + std::min(way.norm(), room) * way.normalized();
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
    const bool looks = aims[0].target && aims[0].weight > 0;
    if (looks)
        lookAt(rig, poser, targetOf(AimedPart::Head), aims[0].weight);
    std::vector<std::pair<Limb, Vec3>> wishes;
    for (int index = 1; index < aimedParts; ++index) {
        const auto part = static_cast<AimedPart>(index);
        const std::optional<Limb> limb = limbOf(rig.anatomy(), part);
        const NodeRef target = aims[index].target;
        const double weight = aims[index].weight;
        if (!limb || !target || weight <= 0)
            continue;
        Vec3 from = poser.position(limb->end);
        Vec3 to = targetOf(part);
        if (const std::optional<Reply> reply = replyTo(now, {character.id, limb->end}, target)) {
            const Evaluator plain = now.withoutAims();
            const PlacedLimb own(plain, character.id, *limb);
            const PlacedLimb other(plain, target.object, reply->limb);
            from += reply->weight * (toTake * own.end - from);
            to = toTake * (other.end + reply->weight * (meetingPlace(own, other) - other.end));
        }
        to += toTake.linear() * offsetOf(earlier, aims[index]);
        wishes.emplace_back(*limb, from + weight * (to - from));
    }
    if (wishes.empty())
        return poser.pose();
    // All bending comes first, because it moves both arms. The head keeps its bearing, or what it looks at.
    const Poser upright = poser;
    for (const auto& [limb, place] : wishes)
        bendToward(rig, poser, limb, place);
    if (const int head = rig.anatomy().head; head >= 0) {
        const auto sightIn = [&](const Poser& one) -> Vec3 { return targetOf(AimedPart::Head) - one.position(head); };
        const Quat parallax = looks ? rotationBetween(sightIn(upright), sightIn(poser)) : Quat::Identity();
        poser.turnTo(head, Quat::Identity().slerp(aims[0].weight, parallax) * upright.rotation(head));
    }
    for (const auto& [limb, place] : wishes)
        reachFor(rig, poser, limb, place);
    return poser.pose();
}

} // namespace marey
