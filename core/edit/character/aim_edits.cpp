#include "core/edit/character/aim_edits.h"

#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/skeleton/joint_tree.h"

namespace marey {

namespace {

/// What leaves room for the hand or the foot before the nearest side of a prop; zero for any other target.
Vec3 offsetToSurface(const Evaluator& now, ObjectId character, const Limb& limb, NodeRef target) {
    const Object& object = now.scene().at(target.object);
    if (!object.as<Prop>())
        return Vec3::Zero();
    const auto prop = now.dataOf<Prop>(object);
    const Affine world = now.worldOf(target);
    const Affine toScene = world * prop.modelToObject();
    const Vec3 root = now.positionOf({character, limb.upper});
    const Box box = prop.model()->bounds();
    const Vec3 nearest = (toScene.inverse() * root).cwiseMax(box.min()).cwiseMin(box.max());
    // What is round lies further in than its box, and what is hollow is not met at all.
    const Ray inward(nearest + 1e-3 * (nearest - box.center()), box.center() - nearest);
    const std::optional<double> way = prop.model()->flattened().intersect(inward);
    if (!way && box.sizes().minCoeff() > 0)
        return Vec3::Zero();
    const Vec3 place = toScene * (way && *way < 1 ? inward.pointAt(*way) : nearest);
    const double room = 0.3 * (now.positionOf({character, limb.end}) - now.positionOf({character, limb.middle})).norm();
    const Vec3 offset =
        rotationOf(world).conjugate() * (place + room * (root - place).normalized() - world.translation());
    return (1000 * offset).array().round() / 1000;
}

} // namespace

Scene withLookAt(const Evaluator& now, NodeRef who, NodeRef target) {
    return setValue(now, {{who.object}, targetKeyOf(AimedPart::Head), target});
}

Scene withReach(const Evaluator& now, NodeRef who, NodeRef target) {
    const Skeleton& skeleton = now.scene().at(who.object).skeleton();
    const Anatomy anatomy(skeleton);
    const auto costOf = [&](AimedPart part) {
        const std::optional<Limb> limb = limbOf(anatomy, part);
        if (limb && who.node != objectNode && isAtOrBelow(skeleton, who.node, limb->upper))
            return -1.0;
        return limb && part < AimedPart::LeftFoot
                   ? (now.positionOf({who.object, limb->upper}) - now.positionOf(target)).norm()
                   : limits::magnitude;
    };
    const AimedPart part = std::ranges::min(
        {AimedPart::RightHand, AimedPart::LeftHand, AimedPart::LeftFoot, AimedPart::RightFoot}, {}, costOf);
    const Scene reaching = setValue(now, {{who.object}, targetKeyOf(part), target});
    const std::optional<Limb> limb = limbOf(anatomy, part);
    return setValue({reaching, now.time(), now.caches()},
                    {{who.object},
                     offsetKeyOf(part),
                     limb ? offsetToSurface(now, who.object, *limb, target) : Vec3::Zero().eval()});
}

Scene withoutAims(const Scene& scene, ObjectId character) {
    return editObject(scene, character, [](Object& object) {
        std::get<Character>(object.data).aims = {};
        for (int part = 0; part < aimedParts; ++part)
            for (const auto keyOf : {weightKeyOf, offsetKeyOf})
                object.tracks.erase({objectNode, keyOf(static_cast<AimedPart>(part))});
    });
}

} // namespace marey
