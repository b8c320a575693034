#include "core/edit/edits.h"

#include "core/base/timecode.h"
#include "core/cleanup/takes.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/joint_references.h"
#include "core/edit/lane_edits.h"
#include "core/edit/rebase.h"
#include "core/scene/references.h"
#include "core/scene/shots.h"

#include <QRegularExpression>

#include <algorithm>

namespace marey {

namespace {

QString freeName(const Scene& scene, const QString& wanted, ObjectId self) {
    QStringList taken;
    for (const Shared<Object>& object : scene.objects)
        if (object->id != self)
            taken << object->name;
    // A copy of "Box 2" is "Box 3".
    static const QRegularExpression numbered(R"(^(.+) ([1-9]\d{0,3})$)");
    const QRegularExpressionMatch parts = numbered.match(wanted);
    return parts.hasMatch() && taken.contains(wanted)
               ? numberedName(parts.captured(1) + ' ', parts.captured(2).toInt(), taken)
               : uniqueName(wanted, taken, ' ');
}

/// Gives each character after the first a colour of its own.
void colourCharacter(Object& object, int earlierCharacters) {
    static const std::array<Vec3, 6> palette{{Character{}.colour,
                                              {0.55, 0.82, 0.55},
                                              {0.93, 0.58, 0.62},
                                              {0.93, 0.84, 0.5},
                                              {0.45, 0.82, 0.8},
                                              {0.85, 0.85, 0.85}}};
    if (auto* character = std::get_if<Character>(&object.data); character && character->colour == palette.front())
        character->colour = palette[earlierCharacters % palette.size()];
}

/// Adds these objects of `source`, with their references to each other renumbered. Returns their new ids.
std::map<ObjectId, ObjectId> addCopies(Scene& scene, const Scene& source, const std::vector<ObjectId>& ids) {
    std::map<ObjectId, ObjectId> newIds;
    for (const ObjectId id : ids)
        newIds.emplace(id, static_cast<ObjectId>(scene.nextId + countOf(newIds)));
    for (const ObjectId id : ids)
        scene = addObject(std::move(scene), withReferencesMapped(source.at(id), [&](NodeRef ref) {
                              return newIds.contains(ref.object) ? NodeRef{newIds.at(ref.object), ref.node} : ref;
                          }));
    return newIds;
}

} // namespace

Scene addObject(Scene scene, Object object) {
    if (countOf(scene.objects) >= limits::objects)
        throw Error(Tr::tr("A scene holds at most %1 objects.").arg(limits::objects));
    object.id = static_cast<ObjectId>(scene.nextId++);
    object.name = freeName(scene, object.name, object.id);
    colourCharacter(object, countOf(scene.characters()));
    scene.objects.emplace_back(std::move(object));
    return scene;
}

Scene withObject(Scene scene, Object object) {
    scene.replace(std::move(object));
    return scene;
}

Scene editObject(Scene scene, ObjectId id, const std::function<void(Object&)>& edit) {
    Object object = scene.at(id);
    edit(object);
    return withObject(std::move(scene), std::move(object));
}

Scene removeObjects(const Evaluator& now, const std::vector<ObjectId>& ids) {
    Scene scene = now.scene();
    const std::vector<ObjectId> gone = scene.withDescendants(ids);
    // A zone or attractor for one of these swarms goes too: left behind, it would start to steer all the others.
    std::vector<ObjectId> all = gone;
    for (const Shared<Object>& object : scene.objects) {
        forEachReference(*object, [&](NodeRef ref, Link link) {
            if (link == Link::Serves && std::ranges::binary_search(gone, ref.object))
                all.push_back(object->id);
        });
    }
    std::ranges::sort(all);
    std::erase_if(scene.objects,
                  [&](const Shared<Object>& object) { return std::ranges::binary_search(all, object->id); });
    return withReferencesMended(now, scene);
}

Scene duplicateObjects(const Scene& scene, const std::vector<ObjectId>& ids) {
    Scene result = scene;
    addCopies(result, scene, scene.withDescendants(ids));
    return result;
}

Scene withLocks(Scene scene, const std::vector<ObjectId>& ids, bool locked) {
    for (const ObjectId id : ids)
        scene = editObject(std::move(scene), id, [&](Object& object) { object.locked = locked; });
    return scene;
}

Scene renameObject(Scene scene, ObjectId id, const QString& name) {
    if (name.trimmed().isEmpty())
        throw Error(Tr::tr("An object needs a name."));
    const QString unique = freeName(scene, name.trimmed(), id);
    return editObject(std::move(scene), id, [&](Object& object) { object.name = unique; });
}

SceneSettings withSetting(SceneSettings settings, const QString& key, const Value& value) {
    const double oldRate = settings.rate;
    assignValues(settings, {{key, value}});
    settings.rate = key == "fps" ? exactRate(settings.rate) : settings.rate;
    settings.rateIsSet = settings.rateIsSet || key == "fps";
    settings.lengthIsSet = settings.lengthIsSet || key == "frames";
    settings.frames = std::clamp(roundToInt(settings.frames * settings.rate / oldRate), 1, limits::frames);
    return settings;
}

Scene withSettings(Scene scene, const SceneSettings& settings) {
    const double factor = settings.rate / std::exchange(scene.settings, settings).rate;
    for (const ObjectId id : factor == 1 ? std::vector<ObjectId>() : scene.swarms()) {
        Object swarm = scene.at(id);
        for (Transition& transition : std::get<Swarm>(swarm.data).directions.transitions)
            transition.frame = std::min<double>(factor * transition.frame, limits::frames);
        scene.replace(std::move(swarm));
    }
    return scene;
}

Scene sceneOfTake(const QString& name, const Take& take) {
    return addObject({.settings = {.rate = take.rate, .frames = std::max(take.frameCount(), 1)}},
                     characterObject(name, take));
}

Scene importScene(Scene scene, const Scene& incoming) {
    SceneSettings& settings = scene.settings;
    if (scene.objects.empty() && !settings.rateIsSet)
        settings.rate = incoming.settings.rate;
    if (scene.objects.empty() && !settings.lengthIsSet)
        settings.frames = 1;
    settings.growToHold(incoming.settings.endTime());
    const std::map<ObjectId, ObjectId> newIds = addCopies(
        scene, withSettings(incoming, settings), incoming.idsWhere([](const Object& /*object*/) { return true; }));
    scene = addClips(std::move(scene), incoming.clips);
    for (const Cut& cut : incoming.cuts)
        scene = placeItem(scene, cutsLane, {{cut.time, cut.time}, NodeRef{newIds.at(cut.camera)}, cut.slate}).scene;
    for (const ExtraShot& shot : incoming.extraShots)
        scene.extraShots.push_back({shot.span, newIds.at(shot.camera), shot.slate});
    for (TimeMarker marker : incoming.markers) {
        marker.sound = newIds.contains(marker.sound.object) ? NodeRef{newIds.at(marker.sound.object)} : NodeRef{};
        scene = placeItem(scene, markersLane, {{marker.time, marker.time}, marker}).scene;
    }
    return withShotsNamed(std::move(scene));
}

Scene withRoomForTake(const Scene& before, Scene after, ObjectId character) {
    const auto framesHeld = [&](const Scene& scene) {
        return scene.settings.frameAt(takeSpan(scene.at(character)).value_or(TimeSpan{}).end) + 1;
    };
    const int frames = after.settings.frames;
    if (after.settings.lengthIsSet)
        return after;
    if (framesHeld(after) > std::max(framesHeld(before), frames) ||
        (after.objects.size() == 1 && framesHeld(before) == frames))
        after.settings.frames = std::clamp(framesHeld(after), 1, limits::frames);
    return after;
}

Scene withTake(const Scene& scene, ObjectId character, const Take& take) {
    return withRoomForTake(
        scene, withJointsFollowed(scene, withObject(scene, withTake(scene.at(character), take)), character), character);
}

Scene renameJoint(Scene scene, NodeRef joint, const QString& name) {
    return editObject(std::move(scene), joint.object, [&](Object& object) {
        std::get<Character>(object.data).skeleton = withJointRenamed(takeOf(object), joint.node, name).skeleton;
    });
}

Scene freezeSwarm(const Scene& scene, ObjectId id, const Bake& bake) {
    return editObject(scene, id, [&](Object& object) { std::get<Swarm>(object.data).frozen = bake.flight; });
}

Scene unfreezeSwarm(const Evaluator& now, ObjectId id) {
    // The count may have been lowered meanwhile, below a boid that a camera follows.
    return withReferencesMended(
        now, editObject(now.scene(), id, [](Object& object) { std::get<Swarm>(object.data).frozen = {}; }));
}

} // namespace marey
