#include "core/scene/scene.h"

#include <algorithm>
#include <set>

namespace marey {

namespace {

/// Whether the object, or any above it, passes the test.
template <class Test>
bool anyUpward(const Scene& scene, ObjectId id, const Test& test) {
    for (const Object* object = scene.find(id); object; object = scene.find(object->parent.object))
        if (test(*object))
            return true;
    return false;
}

} // namespace

const ParamTable<SceneSettings>& SceneSettings::params() {
    static const ParamTable<SceneSettings> table{
        param(
            &SceneSettings::rate,
            {.key = "fps",
             .label = QT_TRANSLATE_NOOP("Marey", "Rate"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey",
                 "Frames a second. Changing it keeps every key, and the scene's length, at the same time in seconds."),
             .unit = QT_TRANSLATE_NOOP("Marey", "fps"),
             .min = limits::minRate,
             .max = limits::maxRate,
             .step = 1}),
        param(&SceneSettings::frames,
              {.key = "frames",
               .label = QT_TRANSLATE_NOOP("Marey", "Length"),
               .help = QT_TRANSLATE_NOOP("Marey", "How many frames the scene has, counted from 0."),
               .unit = QT_TRANSLATE_NOOP("Marey", "frames"),
               .min = 1,
               .max = limits::frames,
               .step = 1}),
        param(&SceneSettings::width, {.key = "width",
                                      .label = QT_TRANSLATE_NOOP("Marey", "Picture width"),
                                      .help = QT_TRANSLATE_NOOP("Marey", "The width of recordings."),
                                      .unit = "px",
                                      .min = 1,
                                      .max = limits::imageSide,
                                      .step = 2}),
        param(&SceneSettings::height, {.key = "height",
                                       .label = QT_TRANSLATE_NOOP("Marey", "Picture height"),
                                       .help = QT_TRANSLATE_NOOP("Marey", "The height of recordings."),
                                       .unit = "px",
                                       .min = 1,
                                       .max = limits::imageSide,
                                       .step = 2}),
        param(&SceneSettings::rateIsSet,
              {.key = "fps_is_set",
               .label = QT_TRANSLATE_NOOP("Marey", "Keep the rate"),
               .help = QT_TRANSLATE_NOOP("Marey", "An import leaves it alone. Typing it turns this on.")}),
        param(&SceneSettings::lengthIsSet,
              {.key = "frames_is_set",
               .label = QT_TRANSLATE_NOOP("Marey", "Keep the length"),
               .help =
                   QT_TRANSLATE_NOOP("Marey", "Imports, strips and routes leave it alone. Typing it turns this on.")}),
        param(&SceneSettings::thirds, {.key = "thirds",
                                       .label = QT_TRANSLATE_NOOP("Marey", "Thirds"),
                                       .help = QT_TRANSLATE_NOOP("Marey", "Divide a camera's view into thirds.")}),
        param(&SceneSettings::safeAreas,
              {.key = "safe_areas",
               .label = QT_TRANSLATE_NOOP("Marey", "Safe areas"),
               .help = QT_TRANSLATE_NOOP("Marey", "Outline where action and titles are safe in a camera's view.")}),
        param(&SceneSettings::aspectMask,
              {.key = "aspect_mask",
               .label = QT_TRANSLATE_NOOP("Marey", "Aspect mask"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Mask a camera's view to this width for a height of 1. With 0, there is no mask."),
               .min = 0,
               .max = 10})};
    return table;
}

const ParamTable<Slate>& Slate::params() {
    static const ParamTable<Slate> table{
        param(&Slate::name, {.key = "name",
                             .label = QT_TRANSLATE_NOOP("Marey", "Name"),
                             .help = QT_TRANSLATE_NOOP("Marey", "It is burnt in, and names the shot's movie.")}),
        param(&Slate::notes, {.key = "notes",
                              .label = QT_TRANSLATE_NOOP("Marey", "Notes"),
                              .help = QT_TRANSLATE_NOOP("Marey", "For the storyboard and the editor.")}),
        param(&Slate::place, {.key = "place",
                              .label = QT_TRANSLATE_NOOP("Marey", "Place"),
                              .help = QT_TRANSLATE_NOOP("Marey", "The edit plays shots in this order."),
                              .min = 0,
                              .max = limits::frames,
                              .step = 1,
                              .hidden = true}),
        param(&Slate::omitted, {.key = "omitted",
                                .label = QT_TRANSLATE_NOOP("Marey", "Leave out"),
                                .help = QT_TRANSLATE_NOOP("Marey", "The edit skips this shot.")})};
    return table;
}

const ParamTable<TimeMarker>& TimeMarker::params() {
    static const ParamTable<TimeMarker> table{
        param(&TimeMarker::time, {.key = "time",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Time"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "Where it stands in the scene."),
                                  .unit = "s",
                                  .min = -limits::time,
                                  .max = limits::time,
                                  .hidden = true}),
        param(&TimeMarker::name, {.key = "name",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Name"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "It shows on the timeline.")}),
        param(&TimeMarker::colour, {.key = "colour",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Colour"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "It shows on the timeline."),
                                    .min = 0,
                                    .max = 1,
                                    .type = ParamType::Colour}),
        param(&TimeMarker::notes, {.key = "notes",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Notes"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "For the storyboard and the editor.")}),
        param(&TimeMarker::sound,
              {.key = "sound",
               .label = QT_TRANSLATE_NOOP("Marey", "Stays with"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "Inserting or removing time leaves it on its beat while this sound plays on."),
               .choices = {{Sound::kind.key, Sound::kind.label}}})};
    return table;
}

const Object* Scene::find(ObjectId id) const {
    const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
    return found == objects.end() || (*found)->id != id ? nullptr : found->get();
}

bool Scene::isWithin(ObjectId id, ObjectId ancestor) const {
    return anyUpward(*this, id, [&](const Object& object) { return object.id == ancestor; });
}

std::vector<ObjectId> Scene::withDescendants(std::span<const ObjectId> ids) const {
    const std::set<ObjectId> tops(ids.begin(), ids.end());
    std::vector<ObjectId> found;
    for (const Shared<Object>& object : objects)
        if (anyUpward(*this, object->id, [&](const Object& above) { return tops.contains(above.id); }))
            found.push_back(object->id);
    return found;
}

int Scene::depthOf(ObjectId id) const {
    const NodeRef parent = at(id).parent;
    return parent ? 1 + depthOf(parent.object) : 0;
}

bool Scene::isLocked(ObjectId id) const {
    return anyUpward(*this, id, [](const Object& object) { return object.locked; });
}

bool Scene::isVisible(ObjectId id, double time) const {
    return !anyUpward(*this, id, [&](const Object& object) { return !isSwitchedOn(object, time); });
}

void checkObject(const Scene& scene, const Object& object) {
    std::visit(
        [&](const auto& data) {
            if constexpr (requires { data.check(scene, object); })
                data.check(scene, object);
        },
        object.data);
}

QString pathOf(const Scene& scene, NodeRef node) {
    const Object& object = scene.at(node.object);
    const bool isJoint = node.node != objectNode && node.node < object.skeleton().size();
    return (isJoint ? object.name + '/' : QString()) + nodeName(object, node.node);
}

void Scene::replace(Object object) {
    const auto slot = std::ranges::lower_bound(objects, object.id, {}, &Object::id);
    if (slot != objects.end() && (*slot)->id == object.id && **slot != object)
        *slot = std::move(object);
}

ObjectId Scene::liveCamera(double time) const {
    const auto next = std::ranges::upper_bound(cuts, time + timeTolerance, {}, &Cut::time);
    return cuts.empty() ? ObjectId::None : (next == cuts.begin() ? next : next - 1)->camera;
}

const Object& Scene::at(ObjectId id) const {
    const Object* object = find(id);
    if (!object)
        throw Error(Tr::tr("The scene has no object with the id %1.").arg(static_cast<int>(id)));
    return *object;
}

const Object* Scene::findNamed(const QString& name) const {
    const auto found = std::ranges::find(objects, name, [](const Shared<Object>& object) { return object->name; });
    return found == objects.end() ? nullptr : found->get();
}

bool Scene::contains(NodeRef node) const {
    const Object* object = find(node.object);
    return object && node.node < nodeCount(*object);
}

std::vector<ObjectId> Scene::idsWhere(const std::function<bool(const Object&)>& wanted) const {
    std::vector<ObjectId> ids;
    for (const Shared<Object>& object : objects)
        if (wanted(*object))
            ids.push_back(object->id);
    return ids;
}

Clock clockOf(const Scene& scene, const Object& object, int node) {
    const auto* character = object.as<Character>();
    return character && node != objectNode ? character->jointClock() : Clock{0, scene.settings.rate};
}

Clock clockOf(const Scene& scene, const Object& object, const TrackId& track) {
    return clockOf(scene, object, track.isOfTake() ? track.node : objectNode);
}

std::optional<double> takeUnitOf(const Object& object, const TrackId& track) {
    const auto* character = object.as<Character>();
    return character && track.node != objectNode && (track.key == keys::position || track.key == keys::length)
               ? std::optional(character->metresPerUnit)
               : std::nullopt;
}

} // namespace marey
