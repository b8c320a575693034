#include "core/scene/references.h"

#include "core/base/limits.h"
#include "core/scene/dependencies.h"

#include <algorithm>

namespace marey {

namespace {

bool holdsReferences(const ParamSpec& spec) {
    return spec.type == ParamType::Reference || spec.link != Link::Uses;
}

bool dangles(const Scene& scene, const Object& object) {
    bool found = false;
    forEachReference(object, [&](NodeRef ref, Link /*link*/) { found = found || !scene.contains(ref); });
    return found;
}

void checkAttachments(const Object& object) {
    double free = -limits::time;
    for (const auto& [to, start, end] : object.attachments) {
        if (!to || end - start < timeTolerance || start < std::exchange(free, end) - timeTolerance)
            throw Error(Tr::tr("Each attachment of “%1” needs something to attach to, must end after it starts, and "
                               "must not overlap another.")
                            .arg(object.name));
    }
    if (countOf(object.attachments) > limits::listItems)
        throw Error(Tr::tr("“%1” can have at most %2 attachments.").arg(object.name).arg(limits::listItems));
}

/// Without what a lock leaves free.
Object lockedPartOf(Object object) {
    object.locked = object.visible = false;
    object.tracks.erase({objectNode, keys::visible});
    return object;
}

} // namespace

void forEachReference(const Object& object, const std::function<void(NodeRef, Link)>& visit) {
    for (const Param<Object>& row : tableOf(object)) {
        if (holdsReferences(row.spec))
            withReferencesMapped(row.get(object), [&](NodeRef ref) {
                visit(ref, row.spec.link);
                return ref;
            });
    }
}

NodeRef linkedNode(const Object& object, Link link) {
    NodeRef found;
    forEachReference(object, [&](NodeRef ref, Link meaning) { found = !found && meaning == link ? ref : found; });
    return found;
}

Object withReferencesMapped(Object object, const std::function<NodeRef(NodeRef)>& replace) {
    for (const Param<Object>& row : tableOf(object))
        if (holdsReferences(row.spec))
            row.set(object, withReferencesMapped(row.get(object), replace));
    std::erase_if(object.attachments, [](const Attachment& attachment) { return !attachment.to; });
    return object;
}

Scene withoutDanglingReferences(Scene scene) {
    const auto exists = [&](NodeRef ref) { return scene.contains(ref); };
    std::erase_if(scene.cuts, [&](const Cut& cut) { return !exists({cut.camera}); });
    std::erase_if(scene.extraShots, [&](const ExtraShot& shot) { return !exists({shot.camera}); });
    for (TimeMarker& marker : scene.markers)
        marker.sound = exists(marker.sound) ? marker.sound : NodeRef{};
    for (Shared<Object>& object : scene.objects)
        if (dangles(scene, *object))
            object = withReferencesMapped(*object, [&](NodeRef ref) {
                return exists(ref) ? ref : exists({ref.object}) ? NodeRef{ref.object} : NodeRef{};
            });
    return scene;
}

void checkShotAndMarkerCounts(const Scene& scene) {
    if (countOf(scene.cuts) + countOf(scene.extraShots) > limits::shots)
        throw Error(Tr::tr("A scene holds at most %1 shots.").arg(limits::shots));
    if (countOf(scene.markers) > limits::markers)
        throw Error(Tr::tr("The timeline holds at most %1 markers.").arg(limits::markers));
}

void checkReferences(const Scene& scene) {
    checkShotAndMarkerCounts(scene);
    for (const Shared<Object>& object : scene.objects) {
        checkAttachments(*object);
        forEachReference(*object, [&](NodeRef ref, Link /*link*/) {
            if (!scene.contains(ref))
                throw Error(Tr::tr("“%1” refers to the object with the id %2, or a joint of it, which does not exist.")
                                .arg(object->name)
                                .arg(static_cast<int>(ref.object)));
        });
    }
    for (const Cut& cut : scene.cuts)
        cameraOf(scene.at(cut.camera));
    for (const ExtraShot& shot : scene.extraShots)
        cameraOf(scene.at(shot.camera));
    bakeGroups(scene);
}

void checkLocks(const Scene& before, const Scene& after) {
    if (std::ranges::none_of(before.objects, &Object::locked))
        return;
    const Object* touched = nullptr;
    for (const Shared<Object>& object : before.objects) {
        const Object* now = after.find(object->id);
        // Of several, one with a lock of its own is named, since that is the one to open.
        if (now != object.get() && (!touched || object->locked) && before.isLocked(object->id) &&
            (!now || lockedPartOf(*now) != lockedPartOf(*object)))
            touched = object.get();
    }
    if (touched)
        throw Error(Tr::tr("“%1” is locked, and this would change it.").arg(touched->name));
}

} // namespace marey
