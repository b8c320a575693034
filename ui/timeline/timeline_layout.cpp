#include "ui/timeline/timeline_layout.h"

namespace marey {

std::vector<TimelineRow> timelineRows(const Scene& scene, const std::set<ObjectId>& open) {
    std::vector<TimelineRow> rows;
    const auto addLanes = [&](const Object* owner) {
        for (const auto& [address, label, icon, name] : namedLanes(scene, owner)) {
            // A layer's row has its keys as well as its strips.
            if (!name.isEmpty())
                rows.push_back({{.object = address.object, .layer = address.track.layer}, name, icon, false, address});
            else if (label)
                rows.push_back({scopeOf(address), translated(label), icon, false, address});
        }
    };
    addLanes(nullptr);
    for (const Shared<Object>& object : scene.objects) {
        rows.push_back({{object->id}, object->name, kindOf(*object).key, !object->tracks.empty()});
        addLanes(object.get());
        if (!open.contains(object->id))
            continue;
        for (const ParamSpec& spec : specsOf(*object, objectNode))
            if (object->tracks.contains({objectNode, spec.key}))
                rows.push_back({{object->id, objectNode, spec.key}, translated(spec.label)});
        for (int joint = 0; joint < object->skeleton().size(); ++joint)
            if (!object->skeleton().joints[joint].channels.empty())
                rows.push_back({{object->id, joint}, nodeName(*object, joint), "joint"});
    }
    return rows;
}

PartRef TimelineRow::layer(const Scene& scene) const {
    if (lane && lane->kind == LaneKind::Strips)
        return {lane->object, lane->track.layer};
    return isObject() && isCharacter(scene.at(scope.object)) ? PartRef{scope.object} : PartRef{};
}

KeyMarks TimelineLayout::marks(const Scene& scene, int row, const LaneSelection* only) const {
    const TimeSpan withMargin{timeAt(labelWidth - 2 * keyRadius), timeAt(size.width() + 2 * keyRadius)};
    return keyMarks(scene, rows[row].scope, withMargin, mergePixels / pixelsPerSecond, only);
}

} // namespace marey
