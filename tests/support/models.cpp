#include "tests/support/models.h"

#include "core/edit/addresses.h"
#include "core/edit/edits.h"
#include "core/evaluate/evaluate.h"
#include "core/skeleton/walker.h"

#include <QJsonDocument>
#include <QtEndian>

namespace marey {

Imported::Imported(const QString& path, const ReadOptions& options) {
    Warnings said;
    ModelScene read = readModelScene(path, options, said);
    std::tie(scene, animations, warnings) = std::tuple(read.scene, read.animations, said.join('\n'));
}

Vec3 Imported::placeOf(const QString& name, double frame) const {
    return Evaluator(scene, frame / scene.settings.rate).positionOf(nodeNamed(scene, name));
}

std::vector<Vec3> Imported::verticesOn(double frame) const {
    std::vector<Vec3> places;
    for (const Batch& batch : evaluate({scene, frame / scene.settings.rate}, {.usualLook = Look::Skeleton}).batches) {
        const bool isStick =
            std::ranges::any_of(std::array{Shape::Box, Shape::Sphere, Shape::Cylinder},
                                [&](Shape shape) { return shapeMesh(shape, true).get() == batch.mesh.get(); });
        for (std::size_t instance = 0; instance < batch.instances.size() && !isStick; ++instance) {
            for (const Vertex& vertex : batch.mesh->vertices) {
                Eigen::Vector3f place = batch.skin.empty() ? vertex.position : Eigen::Vector3f::Zero();
                for (std::size_t slot = 0; slot < 4 && !batch.skin.empty(); ++slot)
                    place += vertex.weights[slot] * (batch.skin[instance * batch.skin.size() / batch.instances.size() +
                                                                roundToInt(vertex.joints[slot])] *
                                                     vertex.position.homogeneous());
                places.emplace_back(batch.instances[instance].world() * place.cast<double>());
            }
        }
    }
    return places;
}

Box Imported::boundsOn(double frame) const {
    Box box;
    for (const Vec3& place : verticesOn(frame))
        box.extend(place);
    return box;
}

QString Imported::objects() const {
    QStringList all;
    for (const Shared<Object>& object : scene.objects)
        all << kindOf(*object).key + (':' + object->name);
    return all.join(' ');
}

const Mesh& Imported::firstMesh() const {
    const Object& first = *scene.objects.front();
    return *(isCharacter(first) ? first.as<Character>()->skin : first.as<Prop>()->imported)->parts.at(0).mesh;
}

GltfSketch::GltfSketch(const QByteArray& json) : json_(QJsonDocument::fromJson(json).object()) {
    set("POSITION", addAccessor({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3"));
}

int GltfSketch::addAccessor(const std::vector<double>& numbers, const char* shape, int type, bool normalised) {
    const std::map<QString, int> widths{{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const int size = type == 5126 ? 4 : type >= 5122 ? 2 : 1;
    views_ << QJsonObject{{"buffer", 0}, {"byteOffset", bytes_.size()}, {"byteLength", size * countOf(numbers)}};
    for (const double number : numbers) {
        const std::uint32_t bits =
            qToLittleEndian(type == 5126 ? std::bit_cast<std::uint32_t>(static_cast<float>(number))
                                         : static_cast<std::uint32_t>(roundToInt(number)));
        bytes_.append(reinterpret_cast<const char*>(&bits), size);
    }
    bytes_.append(-bytes_.size() & 3, '\0');
    accessors_ << QJsonObject{{"bufferView", views_.size() - 1},
                              {"componentType", type},
                              {"normalized", normalised},
                              {"type", shape},
                              {"count", countOf(numbers) / widths.at(shape)}};
    return countOf(accessors_) - 1;
}

GltfSketch& GltfSketch::key(const QString& animation, int node, const char* path, const std::vector<double>& times,
                            int values, const char* interpolation) {
    if (animations_.empty() || animations_.back().first != animation)
        animations_.emplace_back(animation, QJsonObject{{"name", animation}});
    QJsonObject& json = animations_.back().second;
    const QJsonArray samplers = json["samplers"].toArray();
    json["channels"] =
        json["channels"].toArray() +
        QJsonObject{{"sampler", samplers.size()}, {"target", QJsonObject{{"node", node}, {"path", path}}}};
    json["samplers"] =
        samplers +
        QJsonObject{{"input", addAccessor(times, "SCALAR")}, {"output", values}, {"interpolation", interpolation}};
    return *this;
}

GltfSketch& GltfSketch::key(const QString& animation, int node, const char* path, const std::vector<double>& times,
                            const std::vector<double>& values, const char* interpolation) {
    return key(animation, node, path, times, addAccessor(values, QString(path) == "rotation" ? "VEC4" : "VEC3"),
               interpolation);
}

GltfSketch& GltfSketch::set(const QString& name, const QJsonValue& value, bool isAttribute) {
    QJsonObject attributes = primitive_["attributes"].toObject();
    (isAttribute ? attributes : primitive_)[name] = value;
    primitive_["attributes"] = attributes;
    return *this;
}

QString GltfSketch::writeTo(const Scratch& scratch, const QString& name) const {
    QJsonObject json = json_;
    QJsonArray animations;
    for (const auto& [title, animation] : animations_)
        animations << animation;
    json["asset"] = QJsonObject{{"version", "2.0"}};
    json["meshes"] = QJsonArray{QJsonObject{{"primitives", QJsonArray{primitive_}}}};
    json["animations"] = animations;
    json["accessors"] = accessors_;
    json["bufferViews"] = views_;
    json["buffers"] = QJsonArray{QJsonObject{
        {"byteLength", bytes_.size()}, {"uri", "data:application/octet-stream;base64," + QString(bytes_.toBase64())}}};
    return scratch.write(name, QJsonDocument(json).toJson());
}

Take renamedTake(Take take, const std::function<QString(int joint, const QString& name)>& rename) {
    Skeleton skeleton{take.skeleton->joints};
    for (int index = 0; index < skeleton.size(); ++index) {
        Joint& joint = skeleton.joints[index];
        joint.name = joint.isTip ? skeleton.joints[joint.parent].name + "_end" : rename(index, joint.name);
    }
    take.skeleton = std::move(skeleton);
    return take;
}

Take numberedTake(const Take& take) {
    return renamedTake(
        take, [](int joint, const QString& /*name*/) { return QString("Bone%1").arg(joint + 1, 3, 10, QChar('0')); });
}

QString writeMaskedWalker(const QString& path, bool walks) {
    const Take walk = numberedTake(walkingTake(2, 30, 30));
    Scene scene = sceneOfTake("Hero", walks ? walk : Take{walk.skeleton});
    Mesh mask;
    mask.addFace(std::array{Vec3(0, 1.6, 0.1), Vec3(0.1, 1.6, 0.1), Vec3(0, 1.7, 0.1)});
    for (Vertex& vertex : mask.vertices)
        std::tie(vertex.joints[0], vertex.weights[0]) = std::pair(4.0F, 1.0F);
    scene = editObject(scene, ObjectId{1}, [&](Object& hero) {
        std::get<Character>(hero.data).skin = finishedModel({"Hero", *walk.skeleton, {{ModelPart::skinned, mask}}});
    });
    Warnings warnings;
    writeScene(scene, path, {}, warnings);
    return path;
}

} // namespace marey
