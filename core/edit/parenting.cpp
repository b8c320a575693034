#include "core/edit/parenting.h"

#include "core/edit/edits.h"
#include "core/edit/lane_edits.h"
#include "core/edit/rebase.h"
#include "core/edit/values.h"
#include "core/evaluate/evaluate.h"
#include "core/scene/references.h"

#include <algorithm>

namespace marey {

namespace {

/// A child in the place of its parent, which is to go: with that one's parent and, where it has none of its own, with
/// its attachments and its hiding.
Object inPlaceOf(const Object& parent, Object child) {
    const TrackId visibility{objectNode, keys::visible};
    child.parent = parent.parent;
    if (child.attachments.empty())
        child.attachments = parent.attachments;
    if (child.visible && !child.tracks.contains(visibility)) {
        child.visible = parent.visible;
        if (const Track* track = findTrack(parent.tracks, visibility))
            child.tracks[visibility] = *track;
    }
    return child;
}

} // namespace

std::vector<ObjectId> topmost(const Scene& scene, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> tops;
    for (const ObjectId id : ids)
        if (std::ranges::count(tops, id) == 0 &&
            std::ranges::none_of(ids, [&](ObjectId other) { return other != id && scene.isWithin(id, other); }))
            tops.push_back(id);
    return tops;
}

Scene reparent(const Evaluator& now, const std::vector<ObjectId>& ids, NodeRef parent) {
    Scene scene = now.scene();
    for (const ObjectId id : ids)
        scene = setValue({scene, now.time(), now.caches()}, {{id}, keys::parent, parent});
    return scene;
}

Scene groupObjects(const Evaluator& now, const std::vector<ObjectId>& ids) {
    const std::vector<ObjectId> members = topmost(now.scene(), ids);
    Box extent;
    for (const ObjectId id : now.scene().withDescendants(members))
        extent.extend(evaluate(now, {.only = id}).bounds({id}));
    const Vec3 foot(extent.center().x(), extent.min().y(), extent.center().z());
    Scene scene =
        addObject(now.scene(),
                  {.name = Tr::tr("Group"), .placement = {(foot * 100).array().round() / 100 + 0.0}, .data = Group{}});
    const ObjectId group = scene.objects.back()->id;
    const NodeRef above = scene.at(members.at(0)).parent;
    if (std::ranges::all_of(members, [&](ObjectId id) { return scene.at(id).parent == above; }))
        scene = reparent({scene, now.time(), now.caches()}, {group}, above);
    return reparent({scene, now.time(), now.caches()}, members, {group});
}

Scene underOneGroup(const Scene& scene) {
    Scene grouped = addObject(scene, blankObject(Group::kind.key));
    const NodeRef group{grouped.objects.back()->id};
    for (const ObjectId id : scene.idsWhere([](const Object& object) { return !object.parent; }))
        grouped = editObject(std::move(grouped), id, [&](Object& object) { object.parent = group; });
    return grouped;
}

Scene removeKeepingChildren(const Evaluator& now, const std::vector<ObjectId>& ids) {
    Scene scene = now.scene();
    for (const ObjectId id : ids) {
        for (const Shared<Object>& child : std::vector(scene.objects))
            if (child->parent.object == id)
                scene = withPoseKept({scene, now.time(), now.caches()},
                                     withObject(scene, inPlaceOf(scene.at(id), *child)), child->id);
    }
    return removeObjects({scene, now.time(), now.caches()}, ids);
}

Scene attach(const Scene& scene, ObjectId id, NodeRef to, FrameRange frames) {
    if (!to)
        throw Error(Tr::tr("Choose what to attach it to."));
    if (frames.last <= frames.first)
        throw Error(Tr::tr("An attachment must end after it starts."));
    Scene result = placeItem(scene, attachmentsLane(id),
                             {{scene.settings.timeOf(frames.first), scene.settings.timeOf(frames.last)}, to})
                       .scene;
    checkReferences(result);
    return result;
}

std::optional<int> attachmentAt(const Scene& scene, ObjectId id, int frame) {
    const Lane lane = laneAt(scene, attachmentsLane(id));
    const double time = scene.settings.timeOf(frame);
    const int item = lane.firstFrom(time) - 1;
    return item >= 0 && lane.spanOf(item).end > time + timeTolerance ? std::optional(item) : std::nullopt;
}

Scene putDown(const Scene& scene, ObjectId id, int frame) {
    const std::optional<int> item = attachmentAt(scene, id, frame);
    if (!item)
        return scene;
    return editObject(scene, id, [&](Object& object) { object.attachments[*item].end = scene.settings.timeOf(frame); });
}

} // namespace marey
