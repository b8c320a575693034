#include "core/io/model/source_repairs.h"

#include "core/base/text.h"
#include "core/skeleton/joint_names.h"

#include <QSet>

namespace marey {

void nameAnimations(SourceScene& source, const QString& standard) {
    // Blender calls each "Object|Action", and names an action after the object that it was made for.
    const auto objectOf = [](const SourceAnimation& animation) { return animation.name.section('|', 0, 0); };
    const auto isOwn = [&](const SourceAnimation& animation) {
        return animation.name.section('|', 1).startsWith(objectOf(animation)) ||
               std::ranges::any_of(animation.keys, [&](const auto& entry) {
                   return source.nodes[entry.first.node].isBone &&
                          entry.second.varies(entry.first.key == keys::rotation);
               });
    };
    QSet<QString> withOwn;
    for (const SourceAnimation& animation : source.animations)
        if (animation.name.contains('|') && isOwn(animation))
            withOwn << objectOf(animation);
    QStringList names;
    for (SourceAnimation& animation : source.animations) {
        animation.isBorrowed =
            animation.name.contains('|') && withOwn.contains(objectOf(animation)) && !isOwn(animation);
        names << uniqueName(animation.name.isEmpty() ? standard : animation.name, names, ' ');
        animation.name = names.back();
    }
}

void addLimbTips(SourceScene& source) {
    Skeleton bones;
    std::vector<int> nodes;
    std::vector<bool> hasBoneBelow(source.nodes.size());
    for (int node = 0; node < source.size(); ++node) {
        const SourceNode& own = source.nodes[node];
        if (own.parent >= 0 && (own.isBone || own.meshes.empty()))
            hasBoneBelow[own.parent] = true;
        if (own.isBone) {
            bones.joints.push_back({.name = own.name});
            nodes.push_back(node);
        }
    }
    const std::vector<NameHint> hints = nameHintsOf(bones);
    for (int bone = 0; bone < bones.size(); ++bone) {
        const SourceNode own = source.nodes[nodes[bone]];
        const bool isLower = isNameOf(BodyPart::Elbow, hints[bone].stem) || isNameOf(BodyPart::Knee, hints[bone].stem);
        const bool followsUpper =
            own.parent >= 0 && std::ranges::count(source.nodes, own.parent, &SourceNode::parent) == 1;
        if (isLower && hints[bone].side >= 0 && !hasBoneBelow[nodes[bone]] && followsUpper)
            source.add(
                {.name = own.name + "_end", .parent = nodes[bone], .pose = {own.pose.translation}, .isBone = true});
    }
}

} // namespace marey
