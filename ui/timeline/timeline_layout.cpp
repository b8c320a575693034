#include "ui/timeline/timeline_layout.h"

namespace marey {

namespace {

void addLaneRows(std::vector<TimelineRow>& rows, std::span<const NamedLane> lanes, const std::set<Fold>& open) {
    bool hasContacts = false;
    for (const auto& [address, label, icon, name] : lanes) {
        if (address.kind == LaneKind::Contacts && !std::exchange(hasContacts, true))
            rows.push_back({{.object = address.object, .kind = LaneKind::Contacts}, Tr::tr("Foot contacts"), {}, true});
        if (address.kind == LaneKind::Contacts && !open.contains({address.object, true}))
            continue;
        // A layer's row has its keys as well as its strips.
        if (!name.isEmpty())
            rows.push_back({{.object = address.object, .layer = address.track.layer}, name, icon, false, address});
        else if (label)
            rows.push_back({scopeOf(address), translated(label), icon, false, address});
    }
}

void addTrackRows(std::vector<TimelineRow>& rows, const Object& object) {
    for (const ParamSpec& spec : specsOf(object, objectNode))
        if (object.tracks.contains({objectNode, spec.key}))
            rows.push_back({{object.id, objectNode, spec.key}, translated(spec.label)});
    std::set<int> keyedJoints;
    for (const auto& [id, track] : object.tracks)
        if (id.node != objectNode)
            keyedJoints.insert(id.node);
    for (const int joint : keyedJoints)
        rows.push_back({{object.id, joint}, nodeName(object, joint), "joint"});
}

} // namespace

std::vector<TimelineRow> timelineRows(const Scene& scene, const std::set<Fold>& open, std::span<const NodeRef> selected,
                                      bool selectedOnly) {
    std::vector<TimelineRow> rows;
    addLaneRows(rows, namedLanes(scene, nullptr), open);
    for (const Shared<Object>& object : scene.objects) {
        const std::vector<NamedLane> lanes = namedLanes(scene, object.get());
        if ((selectedOnly || !isInTime(scene, *object, lanes)) &&
            std::ranges::count(selected, object->id, &NodeRef::object) == 0)
            continue;
        rows.push_back({{object->id}, object->name, kindOf(*object).key, !object->tracks.empty()});
        if (isSound(*object))
            rows.back().lane = soundLane(object->id);
        addLaneRows(rows, lanes, open);
        if (open.contains({object->id}))
            addTrackRows(rows, *object);
    }
    return rows;
}

PartRef TimelineRow::layer(const Scene& scene) const {
    if (lane && lane->kind == LaneKind::Strips)
        return {lane->object, lane->track.layer};
    return isObject() && isCharacter(scene.at(scope.object)) ? PartRef{scope.object} : PartRef{};
}

std::pair<int, int> TimelineLayout::extentOf(ObjectId id) const {
    const auto isOwn = [id](const TimelineRow& row) { return row.scope.object == id; };
    const auto first = static_cast<int>(std::ranges::find_if(rows, isOwn) - rows.begin());
    return {rowTop(first), rowTop(first + static_cast<int>(std::ranges::count_if(rows, isOwn)))};
}

KeyMarks TimelineLayout::marks(const Scene& scene, int row, const LaneSelection* only) const {
    const TimeSpan withMargin{timeAt(labelWidth - 2 * keyRadius), timeAt(size.width() + 2 * keyRadius)};
    return keyMarks(scene, rows[row].scope, withMargin, mergePixels / pixelsPerSecond, only);
}

} // namespace marey
