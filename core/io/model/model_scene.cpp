#include "core/io/model/model_scene.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/io/model/fitted_keys.h"
#include "core/io/model/node_models.h"
#include "core/io/model/playlist.h"
#include "core/io/model/rig_takes.h"
#include "core/io/model/source_repairs.h"
#include "core/skeleton/stature.h"

#include <QFileInfo>

namespace marey {

namespace {

class SceneBuilder {
public:
    SceneBuilder(const SourceScene& source, const QString& chosen, double rate, ModelReading& reading)
        : source_(source), reading_(reading), rate_(rate), roles_(source), frames_(source, roles_),
          playlist_(source, roles_, chosen), stem_(QFileInfo(reading.path()).completeBaseName()) {}

    ModelScene build() {
        sortMeshes();
        // The largest comes first, because that is the one that a tool takes unless it is told otherwise.
        std::vector<std::vector<int>> rigs = roles_.rigs();
        std::ranges::stable_sort(rigs, std::greater(), &std::vector<int>::size);
        for (const std::vector<int>& joints : rigs)
            addCharacter(joints);
        for (int node = 0; node < source_.size(); ++node)
            if (roles_.isKept(node) && roles_.rigOf(node) < 0)
                addNodeObject(node);
        if (const Shared<Model> still = modelUnder(-1); !still->empty())
            add(propOfModel(still), -1);
        if (scene_.objects.empty())
            throw Error(Tr::tr("The file has no triangles, rig, camera or light."));
        linkParents();
        ModelScene result;
        for (int index = 0; index < countOf(source_.animations); ++index)
            result.animations.push_back(
                {source_.animations[index].name, source_.animations[index].seconds(), playlist_.plays(index)});
        scene_.settings.rate = seconds_ > 0 || source_.rate ? rate_ : scene_.settings.rate;
        scene_.settings.frames = seconds_ > 0 ? scene_.settings.frameAt(seconds_) + 1 : scene_.settings.frames;
        result.scene = std::move(scene_);
        return result;
    }

private:
    void sortMeshes() {
        for (int node = 0; node < source_.size(); ++node) {
            owned_[roles_.ownerOf(node)].push_back(node);
            for (const Shared<SourceMesh>& mesh : source_.nodes[node].meshes)
                meshes_[roles_.ownerOf(mesh->bones.empty() ? node : mesh->bones.front().node)].emplace_back(node,
                                                                                                            mesh.get());
        }
    }

    /// `holder` is the node that it hangs from.
    ObjectId add(Object object, int holder) {
        scene_ = addObject(std::move(scene_), std::move(object));
        holders_[scene_.objects.back()->id] = roles_.keeperOf(holder);
        return scene_.objects.back()->id;
    }

    void linkParents() {
        const auto isTop = [](const auto& entry) { return entry.second < 0; };
        if (std::ranges::count_if(holders_, isTop) > 1) {
            scene_ = addObject(
                scene_, {.name = scene_.findNamed(stem_) ? Tr::tr("%1 group").arg(stem_) : stem_, .data = Group{}});
            places_[-1] = {scene_.objects.back()->id};
        }
        for (const auto& [id, holder] : holders_)
            scene_ = editObject(std::move(scene_), id,
                                [&, holder = holder](Object& object) { object.parent = places_[holder]; });
    }

    Shared<Model> withMeshesOf(int owner, NodeModel& model, const QString& name) {
        for (const auto& [node, mesh] : meshes_[owner]) {
            model.addMesh(node, *mesh);
            if (!model.isBoundAtRest(*mesh))
                reading_.warn(Tr::tr("These meshes were bound in another pose than the rest of their rig, and may bend "
                                     "a little differently: %1."),
                              source_.nodes[node].name);
        }
        return model.finish(name);
    }

    /// The meshes that an object carries, or for -1 those that never move.
    Shared<Model> modelUnder(int owner) {
        if (meshes_[owner].empty())
            return {};
        NodeModel model(source_, frames_.rest(), frames_.frameOf(owner));
        // A set of more parts than a model can name becomes one part.
        const std::vector<int>& nodes = owned_[owner];
        for (const int node : std::span(nodes).first(countOf(nodes) > limits::joints ? 1 : nodes.size()))
            model.addJoint(node, rigidPart(frames_.rest()[node]));
        return withMeshesOf(owner, model, owner < 0 ? stem_ : source_.nodes[owner].name);
    }

    /// A lone character has the file's name, and others that of their armature.
    QString characterName(int top) const {
        const SourceNode& node = source_.nodes[top];
        return roles_.rigs().size() == 1 ? stem_
                                         : source_.nodes[node.isBone && node.parent >= 0 ? node.parent : top].name;
    }

    void addCharacter(std::span<const int> joints) {
        const int top = joints.front();
        const QString name = characterName(top);
        NodeModel body(source_, frames_.rest(), frames_.frameOf(roles_.keeperOf(source_.nodes[top].parent)));
        for (const int node : joints)
            body.addJoint(node, frames_.frameOf(node));

        // The clips, and last what it plays, in which each part follows its own animation.
        std::vector<const SourceAnimation*> animations;
        std::vector<RigMotion> motions;
        for (int index = 0; index < countOf(source_.animations); ++index) {
            if (std::ranges::none_of(joints, [&](int node) { return playlist_.keysNode(index, node); }))
                continue;
            animations.push_back(&source_.animations[index]);
            motions.push_back(rigMotion(joints, animations.back()));
        }
        motions.push_back(rigMotion(joints, nullptr));
        std::vector<Take> takes = takesOfRig(body.skeleton(), motions, rate_);
        const Shared<Skeleton> skeleton = withSidesFromMotion(takes.back()).skeleton;
        for (Take& take : takes)
            take.skeleton = skeleton;

        const Take& own = takes.back();
        Object character = characterObject(name, own);
        std::get<Character>(character.data).skin = withMeshesOf(top, body, name);
        const ObjectId id = add(std::move(character), source_.nodes[top].parent);
        for (int joint = 0; joint < countOf(joints); ++joint)
            places_[joints[joint]] = {id, joint};
        seconds_ = std::max(seconds_, own.duration());
        for (std::size_t index = 0; index + 1 < takes.size(); ++index)
            if (const QString& title = animations[index]->name; !takes[index].tracks.empty())
                scene_ = addClip(scene_,
                                 {roles_.rigs().size() == 1 ? title : QString("%1 (%2)").arg(title, scene_.at(id).name),
                                  takes[index]});
    }

    /// In one animation, or for null as it plays.
    RigMotion rigMotion(std::span<const int> joints, const SourceAnimation* only) {
        RigMotion motion;
        for (const int node : joints) {
            const SourceAnimation& animation = only ? *only : playedBy(node);
            motion.push_back(frames_.motionOf(node, animation, reading_));
            if (const SourceKeys* shown = animation.find(node, keys::visible);
                shown && shown->leaves(Vec4::UnitX(), false))
                reading_.warn(Tr::tr("A part of a character cannot be hidden by itself, so these always show: %1."),
                              source_.nodes[node].name);
        }
        return motion;
    }

    const SourceAnimation& playedBy(int node) const {
        const std::optional<int> animation = playlist_.animationOf(node);
        return animation ? source_.animations[*animation] : unkeyed_;
    }

    ObjectData dataOf(int node, const Shared<Model>& model) const {
        const SourceNode& own = source_.nodes[node];
        if (own.camera)
            return *own.camera;
        if (own.light)
            return *own.light;
        if (!model->empty())
            return propAboutOrigin(model);
        const bool hasChildren = std::ranges::count(source_.nodes, node, &SourceNode::parent) > 0;
        return hasChildren ? ObjectData(Group{}) : Marker{};
    }

    static Prop propAboutOrigin(const Shared<Model>& model) {
        Prop prop = std::get<Prop>(propOfModel(model).data);
        prop.centred = false;
        return prop;
    }

    void addNodeObject(int node) {
        const SourceNode& own = source_.nodes[node];
        const Shared<Model> model = modelUnder(node);
        Object object{.name = own.name.isEmpty() ? "node" : own.name, .data = dataOf(node, model)};
        const SourceAnimation& animation = playedBy(node);
        NodeMotion motion = frames_.motionOf(node, animation, reading_);
        for (auto entry = animation.keys.lower_bound({node, {}});
             entry != animation.keys.end() && entry->first.node == node; ++entry)
            motion.try_emplace(entry->first.key, entry->second);
        if (own.isAimed() && roles_.hasScaleKeys(node) && (owned_[node].size() > 1 || !model->empty()) &&
            motion.at(keys::scale).varies(false))
            warnOfOtherKeys(reading_, own.name + '.' + keys::scale);
        if (own.isAimed())
            motion.erase(keys::scale);
        else if (roles_.isStretched(node))
            turnScaleIntoSize(object, motion);
        for (const auto& [key, keyed] : motion)
            setKeys(object, key, keyed);
        places_[node] = {add(std::move(object), own.parent)};
        if (own.isAimed() && !model->empty())
            add({.name = Tr::tr("%1 model").arg(own.name), .data = propAboutOrigin(model)}, node);
        for (int other = 0; other < countOf(source_.animations); ++other)
            if (playlist_.moves(other, node) && &source_.animations[other] != &animation &&
                !source_.animations[other].isBorrowed)
                reading_.warn(Tr::tr("Only characters have clips, so these keys were left out. Choose their animation "
                                     "to get them: %1."),
                              QString("%1 (%2)").arg(own.name, source_.animations[other].name));
    }

    /// A placement's scale is one number, but a prop's size is three.
    static void turnScaleIntoSize(const Object& object, NodeMotion& motion) {
        SourceKeys scale = std::move(motion.extract(keys::scale).mapped());
        if (const auto* prop = object.as<Prop>()) {
            scale.valueAt = [factors = scale.valueAt, size = padded(prop->size)](double time) -> Vec4 {
                return factors(time).cwiseProduct(size);
            };
            motion["size"] = std::move(scale);
        }
    }

    /// Keys that never change become the parameter's value.
    void setKeys(Object& object, const QString& key, SourceKeys keyed) {
        const TrackId id{objectNode, key};
        Track style = trackFor(object, id);
        if (style.rotation)
            style.rotation->mode = RotationMode::Quaternion;
        if (style.width == 1)
            keyed.valueAt = [all = keyed.valueAt](double time) -> Vec4 { return all(time).x() * Vec4::UnitX(); };
        if (isStepped(object, id))
            keyed.interpolation = Interpolation::Step;
        const bool changes = keyed.varies(style.rotation.has_value());
        seconds_ = std::max(seconds_, keyed.times.back());
        keyed.times.resize(changes ? keyed.times.size() : 1);
        const Track track = fittedTrack(style, keyed, rate_);
        assignStaticValues(object, {{key, toParamValue(specOf(object, id), track.value(0))}});
        if (changes)
            object.tracks[id] = track;
    }

    const SourceScene& source_;
    ModelReading& reading_;
    double rate_;
    NodeRoles roles_;
    NodeFrames frames_;
    Playlist playlist_;
    QString stem_;
    SourceAnimation unkeyed_;
    /// By owner: the nodes that it stands for, and the meshes that it carries, with their nodes.
    std::map<int, std::vector<int>> owned_;
    std::map<int, std::vector<std::pair<int, const SourceMesh*>>> meshes_;
    /// What each kept node has become, and the kept node that each object hangs from.
    std::map<int, NodeRef> places_;
    std::map<ObjectId, int> holders_;
    Scene scene_;
    double seconds_ = 0;
};

} // namespace

ModelScene sceneOfSource(SourceScene source, const QString& chosen, ModelReading& reading) {
    const double rate = rateOf(source);
    nameAnimations(source, QFileInfo(reading.path()).completeBaseName());
    addLimbTips(source);
    for (const SourceAnimation& animation : source.animations)
        if (animation.seconds() * rate >= limits::frames)
            throw Error(Tr::tr("The animation is longer than the limit on frames."));
    return SceneBuilder(source, chosen, rate, reading).build();
}

} // namespace marey
