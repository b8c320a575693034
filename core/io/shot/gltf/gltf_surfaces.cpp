#include "core/io/shot/gltf/gltf_surfaces.h"

#include "core/base/text.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/io/text/json_values.h"
#include "core/math/colour.h"
#include "core/mesh/texture.h"

namespace marey {

int GltfSurfaces::shared(GltfList list, const QJsonObject& entry) {
    const auto [known, isNew] = entries_.try_emplace({list, jsonText(entry)});
    return isNew ? known->second = document_.add(list, known->first.second) : known->second;
}

int GltfSurfaces::textureOf(const Mesh& mesh) {
    if (!images_.contains(mesh.texture))
        images_[mesh.texture] = document_.add(
            GltfList::Images,
            QJsonObject{{"bufferView", document_.addView(std::as_bytes(std::span(mesh.texture)), GltfUse::Other)},
                        {"mimeType", isPng(mesh.texture) ? "image/png" : "image/jpeg"}});
    QJsonObject texture{{"source", images_[mesh.texture]}};
    if (mesh.wraps != Mesh{}.wraps)
        texture["sampler"] =
            shared(GltfList::Samplers, {{"wrapS", gltfWraps[static_cast<std::size_t>(mesh.wraps[0])]},
                                        {"wrapT", gltfWraps[static_cast<std::size_t>(mesh.wraps[1])]}});
    return shared(GltfList::Textures, texture);
}

int GltfSurfaces::materialOf(const Mesh& mesh, const Vec3& colour, double opacity) {
    const Vec3 linear = (toLinear(colour) * 1e6).array().round() / 1e6;
    QJsonObject surface{{"baseColorFactor", QJsonArray{linear.x(), linear.y(), linear.z(), opacity * mesh.opacity}},
                        {"metallicFactor", 0}};
    if (!mesh.texture.isEmpty())
        surface["baseColorTexture"] = QJsonObject{{"index", textureOf(mesh)}};
    QJsonObject material{{"pbrMetallicRoughness", surface}};
    if (mesh.twoSided)
        material["doubleSided"] = true;
    if (mesh.seeThrough || opacity < 1) {
        material["alphaMode"] = "BLEND";
    } else if (mesh.cutOff > 0) {
        material["alphaMode"] = "MASK";
        material["alphaCutoff"] = mesh.cutOff;
    }
    if (mesh.unlit) {
        material["extensions"] = QJsonObject{{unlitExtension, QJsonObject()}};
        document_.useExtension(unlitExtension);
    }
    return shared(GltfList::Materials, material);
}

QJsonObject GltfSurfaces::primitiveOf(const ModelPart& part) {
    std::map<std::string, std::vector<float>> floats;
    std::vector<std::uint16_t> joints;
    for (Vertex vertex : part.mesh->vertices) {
        const auto add = [&](const char* name, const auto& numbers) {
            std::ranges::copy(numbers, std::back_inserter(floats[name]));
        };
        add("POSITION", vertex.position);
        add("NORMAL", vertex.normal.normalized().eval());
        add("COLOR_0", toLinear(vertex.colour.cast<double>()).cast<float>().eval());
        // glTF's texture origin is at the top.
        if (!part.mesh->texture.isEmpty())
            add("TEXCOORD_0", std::array{vertex.uv[0], 1 - vertex.uv[1]});
        if (part.joint == ModelPart::skinned) {
            vertex.mergeEqualJoints();
            add("WEIGHTS_0", vertex.weights);
            std::ranges::transform(vertex.joints, std::back_inserter(joints),
                                   [](float joint) { return static_cast<std::uint16_t>(joint); });
        }
    }
    const Eigen::AlignedBox3f box = part.mesh->bounds().cast<float>();
    const std::string bounds = GltfDocument::bounds({box.min().data(), 3}, {box.max().data(), 3});
    QJsonObject attributes;
    for (const auto& [name, numbers] : floats)
        attributes[toQString(name)] =
            document_.addAccessor<float>(numbers, countOf(numbers) / countOf(part.mesh->vertices), GltfUse::Vertices,
                                         name == "POSITION" ? bounds : "");
    if (!joints.empty())
        attributes["JOINTS_0"] = document_.addAccessor<std::uint16_t>(joints, 4, GltfUse::Vertices);
    return {{"attributes", attributes},
            {"indices", document_.addAccessor<std::uint32_t>(part.mesh->indices, 1, GltfUse::Indices)}};
}

int GltfSurfaces::addMesh(const QString& name, std::span<const ModelPart> parts, const Vec3& colour, double opacity) {
    QJsonArray primitives;
    for (const ModelPart& part : parts) {
        if (!primitives_.contains(part.mesh.get()))
            primitives_[part.mesh.get()] = primitiveOf(part);
        QJsonObject primitive = primitives_[part.mesh.get()];
        primitive["material"] = materialOf(*part.mesh, part.mesh->tintOf(colour), opacity);
        primitives << primitive;
    }
    return document_.add(GltfList::Meshes, QJsonObject{{"name", name}, {"primitives", primitives}});
}

int GltfSurfaces::addBindPose(const Model& model) {
    std::vector<float> numbers;
    for (const Affine& joint : model.rest())
        std::ranges::copy(joint.inverse().matrix().cast<float>().eval().reshaped(), std::back_inserter(numbers));
    return document_.addAccessor<float>(numbers, 16, GltfUse::Other);
}

} // namespace marey
