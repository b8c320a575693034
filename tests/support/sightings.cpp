#include "tests/support/sightings.h"

#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/io/model_files.h"
#include "core/library/catalogue.h"

#include <QJsonDocument>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace marey {

namespace {

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Affine affineOf(const aiMatrix4x4& matrix) {
    return Affine(Mat4(Eigen::Matrix4f::Map(&matrix.a1).transpose().cast<double>()));
}

/// The two keys about a time, and how far it lies between them.
template <class Key>
auto keysAbout(const Key* first, unsigned count, double time) {
    const Key* after = std::ranges::lower_bound(first, first + count - 1, time, {}, &Key::mTime);
    const Key* before = after == first ? after : after - 1;
    const double length = after->mTime - before->mTime;
    return std::tuple(before->mValue, after->mValue, length > 0 ? std::min((time - before->mTime) / length, 1.0) : 0);
}

Vec3 vectorAt(const aiVectorKey* keys, unsigned count, double time) {
    const auto [from, to, part] = keysAbout(keys, count, time);
    return vectorOf(from) + part * (vectorOf(to) - vectorOf(from));
}

Affine playedBy(const aiNodeAnim& channel, double time) {
    const auto [from, to, part] = keysAbout(channel.mRotationKeys, channel.mNumRotationKeys, time);
    return composeTransform(vectorAt(channel.mPositionKeys, channel.mNumPositionKeys, time),
                            Quat(from.w, from.x, from.y, from.z).slerp(part, Quat(to.w, to.x, to.y, to.z)).normalized(),
                            vectorAt(channel.mScalingKeys, channel.mNumScalingKeys, time));
}

/// Plays what Assimp has read, as a program that is built on it would.
class AssimpPlayer {
public:
    AssimpPlayer(const aiScene& scene, int take, int frame) : scene_(scene), frame_(frame) {
        if (scene.mNumAnimations > 0)
            for (const aiNodeAnim* channel :
                 std::span(scene.mAnimations[take]->mChannels, scene.mAnimations[take]->mNumChannels))
                channels_[channel->mNodeName.C_Str()] = channel;
        place(*scene.mRootNode, Affine(Eigen::Scaling(0.01)));
        for (const auto& [node, mesh] : meshes_)
            addPoints(seen.nodes.at(node), *mesh);
        for (const aiCamera* camera : std::span(scene.mCameras, scene.mNumCameras)) {
            Mat3 axes;
            axes << vectorOf(camera->mLookAt ^ camera->mUp), vectorOf(camera->mUp), -vectorOf(camera->mLookAt);
            seen.nodes.at(camera->mName.C_Str()).rotate(axes);
        }
    }

    Sighting seen;

private:
    void place(const aiNode& node, const Affine& parent) {
        const QString name = node.mName.C_Str();
        const Affine world = seen.nodes[name] =
            parent * (channels_.contains(name) ? playedBy(*channels_[name], frame_) : affineOf(node.mTransformation));
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes))
            meshes_.emplace_back(name, scene_.mMeshes[mesh]);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            place(*child, world);
    }

    void addPoints(const Affine& world, const aiMesh& mesh) {
        std::vector<Vec3> points(mesh.mNumVertices, Vec3::Zero());
        for (unsigned vertex = 0; vertex < mesh.mNumVertices && !mesh.HasBones(); ++vertex)
            points[vertex] = world * vectorOf(mesh.mVertices[vertex]);
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const Affine moved = seen.nodes.at(bone->mName.C_Str()) * affineOf(bone->mOffsetMatrix);
            for (const auto& [vertex, weight] : std::span(bone->mWeights, bone->mNumWeights))
                points[vertex] += weight * (moved * vectorOf(mesh.mVertices[vertex]));
        }
        std::ranges::copy(points, std::back_inserter(seen.points));
    }

    const aiScene& scene_;
    int frame_;
    std::map<QString, const aiNodeAnim*> channels_;
    std::vector<std::pair<QString, const aiMesh*>> meshes_;
};

Sighting sightingIn(const QJsonObject& report) {
    Sighting seen;
    const QJsonObject nodes = report["nodes"].toObject();
    for (auto node = nodes.begin(); node != nodes.end(); ++node)
        seen.nodes[node.key()] = matrixOf(*node);
    const QJsonObject lenses = report["lenses"].toObject();
    for (auto lens = lenses.begin(); lens != lenses.end(); ++lens)
        seen.lenses[lens.key()] = lens->toDouble();
    for (const auto& light : report["lights"].toArray())
        seen.nodes[light.toString()].rotate(axisRotation(0, 90));
    const QJsonArray points = report["points"].toArray();
    for (int first = 0; first < points.size(); first += 3)
        seen.points.emplace_back(points[first].toDouble(), points[first + 1].toDouble(), points[first + 2].toDouble());
    return seen;
}

} // namespace

Sighting sightingOf(const Evaluator& now) {
    const Frame frame = evaluate(now, {.boidNodes = true});
    Sighting seen;
    for (const auto& [ref, name, world] : frame.nodes) {
        const Object& object = now.scene().at(ref.object);
        if (ref.node == objectNode ? isCamera(object) || object.as<Light>() : isSwarm(object))
            seen.nodes[ref.node == objectNode ? name : nodeName(object, ref.node) + ':' + name] = world;
        else if (ref.node != objectNode && now.scene().isVisible(object.id, now.time()))
            seen.nodes[object.name + ':' + name] = world * std::get<Character>(object.data).takeToObject().inverse();
    }
    for (const auto& [camera, eye] : frame.cameras)
        seen.lenses[now.scene().at(camera).name] = eye.verticalFov;
    for (const Batch& batch : frame.batches)
        for (int instance = 0; batch.pass == DrawPass::Solid && instance < countOf(batch.instances); ++instance)
            for (const Vertex& vertex : batch.posed(instance).vertices)
                seen.points.emplace_back(vertex.position.cast<double>());
    return seen;
}

std::vector<std::vector<Sighting>> blendersSightings(std::span<const SightingRequest> requests) {
    QJsonArray asked;
    for (const auto& [path, frames] : requests) {
        QJsonArray numbers;
        std::ranges::copy(frames, std::back_inserter(numbers));
        asked << QJsonObject{{"path", path}, {"frames", numbers}};
    }
    const Scratch scratch;
    const ProgramRun run = runProgram("blender", {"-b", "--factory-startup", "--python-exit-code", "1", "-P",
                                                  QString(MAREY_SOURCE_DIR) + "/tests/data/blender_fbx.py", "--",
                                                  scratch.write("request.json", QJsonDocument(asked).toJson()),
                                                  scratch.path("answer.json")});
    if (run.status != 0)
        throw Error(run.err);
    std::vector<std::vector<Sighting>> all;
    for (const auto& file : QJsonDocument::fromJson(readTextFile(scratch.path("answer.json"))).array()) {
        all.emplace_back();
        for (const auto& frame : file.toArray())
            all.back().push_back(sightingIn(frame.toObject()));
    }
    return all;
}

std::vector<Sighting> assimpsSightings(const SightingRequest& request, int take) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(request.path.toStdString(), 0);
    if (!scene)
        throw Error(importer.GetErrorString());
    std::vector<Sighting> all;
    all.reserve(request.frames.size());
    // Assimp counts from the start of a take.
    for (const int frame : request.frames)
        all.push_back(AssimpPlayer(*scene, take, frame - request.frames.front()).seen);
    return all;
}

double farthestFrom(std::span<const Vec3> places, std::vector<Vec3> others) {
    const auto xOf = [](const Vec3& place) { return place.x(); };
    std::ranges::sort(others, {}, xOf);
    double farthest = 0;
    for (const Vec3& place : places) {
        double nearest = 1;
        const auto middle = std::ranges::lower_bound(others, place.x(), {}, xOf);
        for (auto other = middle; other != others.end() && other->x() - place.x() < nearest; ++other)
            nearest = std::min(nearest, (*other - place).norm());
        for (auto other = middle; other != others.begin() && place.x() - (other - 1)->x() < nearest; --other)
            nearest = std::min(nearest, (*(other - 1) - place).norm());
        farthest = std::max(farthest, nearest);
    }
    return farthest;
}

void Disagreement::add(const Sighting& ours, const Sighting& theirs, bool turns) {
    const auto note = [&](double& worst, double value, double bound, const QString& what) {
        if (!(value < bound) && !(value <= worst))
            where = what;
        worst = value <= worst ? worst : value;
    };
    for (const auto& [name, world] : ours.nodes) {
        // A character's joints go without its name where they can.
        const auto found = theirs.nodes.find(theirs.nodes.contains(name) ? name : name.section(':', 1));
        const Affine other = found == theirs.nodes.end() ? Affine(Eigen::Translation3d(1e9, 0, 0)) : found->second;
        note(metres, (other.translation() - world.translation()).norm(), 1e-3, name);
        if (turns)
            note(degrees, toDegrees(rotationOf(other).angularDistance(rotationOf(world))), 0.1, name + "'s turn");
    }
    for (const auto& [name, lens] : ours.lenses)
        if (!theirs.lenses.empty())
            note(degrees, std::abs(theirs.lenses.at(name) - lens), 0.1, name + "'s lens");
    std::vector<Vec3> some;
    for (std::size_t point = 0; point < ours.points.size(); point += ours.points.size() / 20'000 + 1)
        some.push_back(ours.points[point]);
    note(metres, farthestFrom(some, theirs.points), 1e-3, "a vertex");
    note(metres, farthestFrom(ours.joints, theirs.joints), 1e-3, "a joint");
}

testing::AssertionResult agrees(const Disagreement& found) {
    std::cout << 1000 * found.metres << " mm, " << found.degrees << " degrees\n";
    return testing::AssertionResult(found.metres < 1e-3 && found.degrees < 0.1) << "at " << found.where.toStdString();
}

QString exported(const Scene& scene, const QString& path, const WriteOptions& options) {
    Warnings warnings;
    writeScene(scene, path, options, warnings);
    return path;
}

void addPassengers(Scene& scene) {
    const auto node = [&](const char* name, int index) { return NodeRef{scene.findNamed(name)->id, index}; };
    const NodeRef hand = node("Walker", scene.findNamed("Walker")->skeleton().find("LeftHand").value());
    const NodeRef set = put(scene, {.name = "Set", .placement = {{1, 0, 2}, {0, 30, 10}, 1.5}, .data = Group{}});
    const NodeRef table =
        put(scene, {.name = "Table", .parent = set, .placement = {{0, 1, 0}}, .data = Prop{.size = {2, 0.1, 1}}});
    const NodeRef lamp =
        put(scene,
            {.name = "Lamp", .parent = table, .placement = {{0, 1, 0}, {20, 0, 0}}, .data = Light{LightType::Point}});
    for (const NodeRef parent :
         {table, lamp, hand, node("Birds", 3), node("Birds", objectNode), node("Flying camera", objectNode)})
        put(scene, {.name = "Rider",
                    .parent = parent,
                    .placement = {{0.2, 0.3, 0.4}, {10, 20, 30}},
                    .data = Prop{.size = {0.1, 0.2, 0.3}}});
    put(scene, {.name = "Bird's eye", .parent = node("Birds", 4), .data = Camera{}});
    scene = attach(scene, scene.findNamed("Rider")->id, hand, {40, 90});
}

Scene busyScene() {
    Scene scene = exampleScene("square");
    Warnings warnings;
    scene = addObject(
        scene, propOfModel(readModel("/usr/share/assimp/models/glTF2/BoxTextured-glTF/BoxTextured.gltf", warnings)));
    scene = addObject(
        scene, {.name = "Spot \"=1\"", .placement = {{1, 3, 2}, {20, 30, 40}}, .data = Light{.type = LightType::Spot}});
    for (const double time : {0.0, 5.0}) {
        scene = keyValue(scene, {scene.objects.back()->id}, "intensity", 1 + time, time);
        scene = keyValue(scene, {scene.cameras().back()}, keys::focalLength, 30 + time, time);
    }
    return scene;
}

int peakKilobytesOf(const QStringList& arguments) {
    return runProgram("/usr/bin/time", QStringList{"-f", "%M", MAREY_PROGRAM} + arguments,
                      {"ASAN_OPTIONS=quarantine_size_mb=1"})
        .err.trimmed()
        .section('\n', -1)
        .toInt();
}

} // namespace marey
