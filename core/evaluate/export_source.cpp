#include "core/evaluate/export_source.h"

#include "core/evaluate/bodies.h"
#include "core/evaluate/looks.h"
#include "core/scene/dependencies.h"

#include <algorithm>

namespace marey {

namespace {

/// A character's body in metres with Y up, so that no scale or mirroring stands above its joints.
Shared<Model> bodyInMetres(const Object& character, const Character& data) {
    Model body =
        convertedModel(data.wearsSkin() ? *data.skin : *mannequinOf(takeOf(character), data.build), data.conversion());
    for (int index = 0; index < body.skeleton.size(); ++index)
        body.skeleton.joints[index].name = character.skeleton().joints[index].name;
    return body;
}

Pose poseInMetres(const Evaluator& now, const Object& object) {
    const auto& character = std::get<Character>(object.data);
    const AxisConversion conversion = character.conversion();
    Pose joints = now.poseOf(object.id);
    for (JointPose& joint : joints)
        joint = convertedPose(joint, conversion);
    return joints;
}

bool steersOnly(const Object& object) {
    return object.as<Zone>() || object.as<Attractor>() || object.as<Source>() || object.as<Sink>();
}

bool hasKeyedVisibility(const Object& object) {
    return object.tracks.contains({objectNode, keys::visible});
}

/// The object and those above it.
std::vector<const Object*> lineOf(const Scene& scene, const Object& object) {
    std::vector<const Object*> line;
    for (const Object* above = &object; above; above = scene.find(above->parent.object))
        line.push_back(above);
    return line;
}

/// Whether one of `object` and those above it, short of any of `tops`, is hidden throughout.
bool staysHidden(const Scene& scene, const Object& object, std::span<const ObjectId> tops) {
    const std::vector<const Object*> line = lineOf(scene, object);
    return std::any_of(line.begin(), std::ranges::find_first_of(line, tops, {}, &Object::id),
                       [](const Object* above) { return !above->visible && !hasKeyedVisibility(*above); });
}

bool isScaled(const Object& character, int joint) {
    for (int above = joint; above >= 0 && isLayered(character); above = character.skeleton().joints[above].parent)
        if (character.skeleton().joints[above].axesWith(ChannelKind::Scale).any())
            return true;
    for (; joint >= 0; joint = character.skeleton().joints[joint].parent)
        if (const Track* track = findTrack(character.tracks, {joint, keys::scale}))
            for (int key = 0; key < track->size(); ++key)
                if (!masked(track->value(key) - Vec3::Ones(), track->free).isZero(1e-6))
                    return true;
    return false;
}

/// Returns the place of the source that has the node, or -1.
int markCarrier(std::span<ExportSource> sources, NodeRef carrier) {
    const auto found = std::ranges::find_if(sources, [&](const ExportSource& source) {
        return source.object().id == carrier.object && (!source.listsNodes() || source.itemOf(carrier.node));
    });
    if (found == sources.end())
        return -1;
    found->carriers.insert(carrier.node);
    return static_cast<int>(found - sources.begin());
}

bool mayBeAbsent(const Scene& scene, NodeRef boid) {
    const auto& swarm = std::get<Swarm>(scene.at(boid.object).data);
    return swarm.editOf(boid.node).hidden || !swarm.frozen->statuses.empty() ||
           std::ranges::any_of(scene.objects, [&](const Shared<Object>& gate) {
               return (gate->as<Source>() || gate->as<Sink>()) && servesSwarm(*gate, boid.object);
           });
}

/// `earlier` has the objects that have sources so far.
NodeRef exportedParent(const Scene& scene, const Object& object, const std::set<ObjectId>& earlier) {
    for (NodeRef node = object.parent; node; node = scene.at(node.object).parent) {
        const Object& above = scene.at(node.object);
        // What is hidden shrinks to nothing, and a camera must go on filming. So does an absent boid, but not its
        // riders.
        const bool vanishes = isCamera(object) && std::ranges::any_of(lineOf(scene, above), [](const Object* one) {
                                  return hasKeyedVisibility(*one);
                              });
        if (!earlier.contains(above.id) || vanishes ||
            (isSwarm(above) && (node.node == objectNode || mayBeAbsent(scene, node))))
            continue;
        return isCharacter(above) && isScaled(above, node.node) ? NodeRef{above.id} : node;
    }
    return {};
}

void warnOfStillValues(const Object& object, Warnings& warnings) {
    for (const char* key : {"colour", "opacity", "shape", "look", "type", "shadows", "sun_size", "spot_size"}) {
        const bool staysKeyed = object.as<Light>() && key == std::string_view("colour");
        if (const TrackId id{objectNode, key}; object.tracks.contains(id) && !staysKeyed)
            warnings << Tr::tr("“%1” has keys for “%2”, which was written as it is on the first frame.")
                            .arg(object.name, translated(specOf(object, id).label));
    }
}

/// Parents come first.
std::vector<const Object*> exportedObjects(const Scene& scene, const ExportScope& scope, Warnings& warnings) {
    std::vector<const Object*> wanted;
    for (const Shared<Object>& object : scene.objects)
        if (scope.exports(scene, *object))
            wanted.push_back(object.get());
    if (wanted.empty())
        throw Error(Tr::tr("The scene has no object that this format can hold."));
    warnings << scope.omissions(scene);
    std::ranges::stable_sort(wanted, {}, [&](const Object* object) { return scene.depthOf(object->id); });
    return wanted;
}

} // namespace

ExportSource::ExportSource(const Evaluator& start, const Object& object, int member)
    : start_(start), object_(&object), member_(member) {
    ExportItem item{object.name, kindOf(object).key, object.id};
    if (listsNodes()) {
        const FlockBodies bodies(start, object, false, member);
        numbers_.assign(bodies.boids().begin(), bodies.boids().end());
        items_.reserve(numbers_.size());
        for (const int boid : numbers_)
            items_.push_back({nodeName(object, boid), item.kind, object.id, bodies.model(), bodies.colourOf(boid), 1,
                              bodies.isMannequin()});
        for (int joint = 0; joint < bodies.model()->skeleton.size(); ++joint)
            keyRates_.push_back(bodies.walks() ? 0 : bodies.keyRateOf(joint));
        return;
    }
    if (isCharacter(object)) {
        const auto character = start.dataOf<Character>(object);
        item.model = bodyInMetres(object, character);
        item.colour = character.wearsSkin() ? Vec3::Ones() : character.colour;
        item.isMannequin = !character.wearsSkin();
    } else if (object.as<Prop>()) {
        const auto prop = start.dataOf<Prop>(object);
        item.model = prop.model();
        item.colour = prop.colour;
        item.opacity = prop.opacity;
    }
    keyRates_.resize(item.model->skeleton.joints.size());
    items_.push_back(std::move(item));
}

ExportSource ExportSource::ofCuts(const Evaluator& start, ObjectId only) {
    const Scene& scene = start.scene();
    ExportSource source(start, scene.at(only == ObjectId::None ? scene.cuts.front().camera : only));
    QStringList names;
    std::ranges::transform(scene.objects, std::back_inserter(names), &Object::name);
    source.items_.front().name = uniqueName("Shots", names, ' ');
    source.followsCuts_ = only == ObjectId::None;
    return source;
}

std::optional<int> ExportSource::itemOf(int boid) const {
    const auto found = std::ranges::lower_bound(numbers_, boid);
    return found == numbers_.end() || *found != boid ? std::nullopt
                                                     : std::optional(static_cast<int>(found - numbers_.begin()));
}

void ExportSource::poseBoids(const Evaluator& now, bool visible, const Visitor& visit) const {
    const FlockBodies bodies(now, *object_, isFrozen(*object_), member_);
    std::vector<FlockBodies::Transform> local(keyRates_.size());
    ExportPose pose{.joints = Pose(local.size())};
    for (int item = 0; item < countOf(numbers_); ++item) {
        const int boid = numbers_[item];
        pose.visible = visible && bodies.isShown(boid);
        pose.world = Affine(bodies.modelToScene(boid).cast<double>());
        bodies.localPose(boid, local);
        std::ranges::transform(local, pose.joints.begin(),
                               [](const auto& joint) { return decomposed(Affine(joint.template cast<double>())); });
        visit(item, pose);
    }
}

void ExportSource::poseAt(double time, const Visitor& visit) const {
    const Evaluator now = start_.at(time);
    const Object& object = followsCuts_ ? now.scene().at(now.scene().liveCamera(time)) : *object_;
    // What is always hidden is here only because it was asked for by name.
    const bool visible = isCamera(object) || std::ranges::all_of(lineOf(now.scene(), object), [&](const Object* one) {
                             return !hasKeyedVisibility(*one) || isSwitchedOn(*one, time);
                         });
    if (listsNodes())
        return poseBoids(now, visible, visit);
    ExportPose pose{.world = now.worldOf({object.id}), .visible = visible};
    if (isCharacter(object)) {
        pose.joints = poseInMetres(now, object);
    } else if (object.as<Prop>()) {
        pose.model = now.dataOf<Prop>(object).modelToObject();
        pose.joints = PoseSampler(items_.front().model->skeleton, {}).poseAt(0);
    } else if (isCamera(object)) {
        pose.camera = now.dataOf<Camera>(object);
        pose.camera->focusDistance = focusDistanceOf(now, object.id);
    } else if (object.as<Light>()) {
        pose.light = frameLightOf(object.id, now.dataOf<Light>(object), pose.world);
        pose.light->type = start_.dataOf<Light>(object).type;
        pose.light->intensity *= visible ? 1 : 0;
    }
    visit(0, pose);
}

Affine ExportSource::carrierAt(int node, double time) const {
    if (!listsNodes())
        return start_.at(time).spaceUnder({object_->id, node});
    if (!boids_.contains({time, node})) {
        const FlockBodies bodies(start_.at(time), *object_, false, member_);
        for (const int boid : carriers)
            boids_[{time, boid}] = Affine(bodies.modelToScene(boid).cast<double>());
    }
    return boids_.at({time, node});
}

bool ExportScope::holds(const Scene& scene, const Object& object) const {
    if (!allCameras && isCamera(object) && std::ranges::count(only, object.id) == 0)
        return object.id == shotCamera;
    return only.empty() || std::ranges::any_of(only, [&](ObjectId top) { return scene.isWithin(object.id, top); });
}

bool ExportScope::exports(const Scene& scene, const Object& object) const {
    const bool isPlate = object.as<Prop>() && object.as<Prop>()->behind;
    return holds(scene, object) && hasPlace(object) && !steersOnly(object) && !isPlate &&
           (isCamera(object) || !staysHidden(scene, object, only));
}

Warnings ExportScope::omissions(const Scene& scene) const {
    QStringList unseen;
    QStringList placeless;
    for (const Shared<Object>& object : scene.objects)
        if (holds(scene, *object) && !exports(scene, *object))
            (hasPlace(*object) ? unseen : placeless) << object->name;
    Warnings warnings;
    if (!unseen.isEmpty())
        warnings << Tr::tr("Zones, attractors and hidden objects are left out: %1.").arg(shortList(unseen));
    if (!placeless.isEmpty())
        warnings << Tr::tr("Sounds and the environment are left out: %1.").arg(shortList(placeless));
    if (only.empty() && !scene.markers.empty())
        warnings << Tr::tr("The markers on the timeline are left out.");
    return warnings;
}

std::vector<ExportSource> exportSources(const Evaluator& start, const ExportScope& scope, Warnings& warnings) {
    const Scene& scene = start.scene();
    std::vector<ExportSource> sources;
    std::set<ObjectId> earlier;
    for (const Object* object : exportedObjects(scene, scope, warnings)) {
        warnOfStillValues(*object, warnings);
        const NodeRef parent = exportedParent(scene, *object, earlier);
        const int parentSource = parent ? markCarrier(sources, parent) : -1;
        for (int member = 0; member < castSizeOf(start.caches(), object->id); ++member) {
            ExportSource& source = sources.emplace_back(start, *object, member);
            std::tie(source.parent, source.parentSource) =
                std::pair(parentSource < 0 ? NodeRef{} : parent, parentSource);
            if (source.items().empty())
                sources.pop_back();
        }
        earlier.insert(object->id);
    }
    if (scope.allCameras && (scope.shotCamera != ObjectId::None || (scope.only.empty() && scene.cuts.size() > 1)))
        sources.push_back(ExportSource::ofCuts(start, scope.shotCamera));
    return sources;
}

} // namespace marey
