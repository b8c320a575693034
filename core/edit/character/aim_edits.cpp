#include "core/edit/character/aim_edits.h"

#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/skeleton/joint_tree.h"

namespace marey {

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
    return setValue(now, {{who.object}, targetKeyOf(part), target});
}

Scene withoutAims(const Scene& scene, ObjectId character) {
    return editObject(scene, character, [](Object& object) {
        std::get<Character>(object.data).aims = {};
        for (int part = 0; part < aimedParts; ++part)
            object.tracks.erase({objectNode, weightKeyOf(static_cast<AimedPart>(part))});
    });
}

} // namespace marey
