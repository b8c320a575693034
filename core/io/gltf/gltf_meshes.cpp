#include "core/io/gltf/gltf_meshes.h"

#include "core/base/text.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/math/colour.h"

#include <draco/compression/decode.h>

#include <numeric>

namespace marey {

namespace {

/// A primitive's attributes, and the corners of its triangles, strip or fan.
struct PrimitiveNumbers {
    std::map<std::string, GltfNumbers> attributes;
    std::vector<double> corners;

    const GltfNumbers* find(const std::string& name) const {
        const auto found = attributes.find(name);
        return found == attributes.end() ? nullptr : &found->second;
    }
};

GltfNumbers dracoNumbers(const draco::PointAttribute& attribute, std::uint32_t points, double normaliser) {
    GltfNumbers numbers{{}, std::clamp<int>(attribute.num_components(), 1, 4)};
    // Draco normalises by itself where its own attribute says so.
    const double divisor = attribute.normalized() ? 1 : normaliser;
    for (draco::PointIndex point(0); point < points; ++point) {
        std::array<float, 4> element{};
        attribute.ConvertValue(attribute.mapped_index(point), static_cast<std::int8_t>(numbers.width), element.data());
        for (const float value : std::span(element).first(numbers.width))
            numbers.values.push_back(value / divisor);
    }
    return numbers;
}

PrimitiveNumbers decodedDraco(const GltfFile& file, const tinygltf::Primitive& primitive) {
    const std::span<const unsigned char> bytes =
        file.bytesOf(extensionMember(primitive.extensions, dracoExtension, "bufferView").GetNumberAsInt());
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        throw Error(Tr::tr("Draco cannot read a mesh: %1").arg(decoded.status().error_msg()));
    const draco::Mesh& mesh = *decoded.value();
    PrimitiveNumbers numbers;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh.face(face))
            numbers.corners.push_back(corner.value());
    const tinygltf::Value& ids = extensionMember(primitive.extensions, dracoExtension, "attributes");
    for (const auto& [name, accessor] : primitive.attributes)
        if (const draco::PointAttribute* attribute =
                ids.Has(name) ? mesh.GetAttributeByUniqueId(ids.Get(name).GetNumberAsInt()) : nullptr)
            numbers.attributes[name] = dracoNumbers(
                *attribute, mesh.num_points(), normaliserOf(gltfItem(file.model().accessors, accessor, "accessor")));
    return numbers;
}

PrimitiveNumbers numbersOf(const GltfFile& file, const tinygltf::Primitive& primitive) {
    const bool isPacked = primitive.extensions.contains(dracoExtension);
    PrimitiveNumbers numbers = isPacked ? decodedDraco(file, primitive) : PrimitiveNumbers();
    for (const auto& [name, accessor] : primitive.attributes)
        if (!numbers.find(name))
            numbers.attributes[name] = file.numbers(accessor);
    const int count = numbers.attributes["POSITION"].count();
    for (const auto& [name, attribute] : numbers.attributes)
        JsonFields::require(attribute.count() >= count, name.c_str());
    if (primitive.indices >= 0) {
        numbers.corners = file.numbers(primitive.indices).values;
    } else if (!isPacked) {
        numbers.corners.resize(count);
        std::iota(numbers.corners.begin(), numbers.corners.end(), 0);
    }
    JsonFields::require(
        std::ranges::all_of(numbers.corners, [&](double corner) { return corner >= 0 && corner < count; }), "indices");
    return numbers;
}

std::vector<std::uint32_t> trianglesOf(std::span<const double> corners, int mode) {
    std::vector<std::uint32_t> indices;
    const bool isList = mode != TINYGLTF_MODE_TRIANGLE_STRIP && mode != TINYGLTF_MODE_TRIANGLE_FAN;
    for (std::size_t first = 0; first + 2 < corners.size(); first += isList ? 3 : 1) {
        const std::size_t swap = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? first % 2 : 0;
        for (const std::size_t corner :
             {mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : first, first + 1 + swap, first + 2 - swap})
            indices.push_back(static_cast<std::uint32_t>(corners[corner]));
    }
    return indices;
}

void addWeights(Mesh& mesh, const PrimitiveNumbers& numbers, int bones, const QString& name, ModelReading& reading) {
    std::vector<std::pair<const GltfNumbers*, const GltfNumbers*>> sets;
    for (int set = 0; numbers.find("JOINTS_" + std::to_string(set)) && numbers.find("WEIGHTS_" + std::to_string(set));
         ++set)
        sets.emplace_back(numbers.find("JOINTS_" + std::to_string(set)),
                          numbers.find("WEIGHTS_" + std::to_string(set)));
    for (int index = 0; index < countOf(mesh.vertices); ++index) {
        Influences influences;
        for (const auto& [joints, weights] : sets) {
            for (int slot = 0; slot < 4; ++slot) {
                const double bone = joints->at(index)[slot];
                const double weight = weights->at(index)[slot];
                JsonFields::require(!(weight > 0) || (bone >= 0 && bone < bones), "JOINTS_0");
                influences.emplace_back(weight > 0 ? roundToInt(bone) : 0, weight);
            }
        }
        setInfluences(mesh.vertices[index], std::move(influences), name, reading);
    }
}

/// An array's numbers; `standard` gives those that it lacks.
Vec4 vectorIn(const tinygltf::Value& array, Vec4 standard) {
    for (int index = 0; index < std::min(static_cast<int>(array.ArrayLen()), 4); ++index)
        standard[index] = array.Get(index).GetNumberAsDouble();
    return standard;
}

/// The base colour and its texture, from the material's own fields or from the older, glossy kind.
std::pair<Vec4, tinygltf::TextureInfo> baseOf(const tinygltf::Material& material) {
    Vec4 colour = Vec4::Ones();
    const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
    std::copy_n(factor.begin(), std::min(countOf(factor), 4), colour.data());
    tinygltf::TextureInfo info = material.pbrMetallicRoughness.baseColorTexture;
    if (const tinygltf::Value& diffuse = extensionMember(material.extensions, glossyExtension, "diffuseTexture");
        diffuse.Has("index")) {
        info.index = diffuse.Get("index").GetNumberAsInt();
        info.texCoord = diffuse.Get("texCoord").GetNumberAsInt();
        info.extensions = diffuse.Get("extensions").Get<tinygltf::Value::Object>();
    }
    return {vectorIn(extensionMember(material.extensions, glossyExtension, "diffuseFactor"), colour), info};
}

} // namespace

std::pair<QString, QByteArray> GltfMeshes::imageOf(int texture) const {
    const tinygltf::Texture& stored = gltfItem(file_.model().textures, texture, "texture");
    // An extension's picture, such as a WebP, serves where there is no plain one.
    int source = stored.source;
    for (const auto& [name, extension] : stored.extensions)
        source = source < 0 && extension.Has("source") ? extension.Get("source").GetNumberAsInt() : source;
    return source < 0 ? std::pair(QString("textures[%1]").arg(texture), QByteArray()) : file_.image(source);
}

void GltfMeshes::addTexture(Surface& surface, const tinygltf::TextureInfo& info) {
    const auto [name, embedded] = imageOf(info.index);
    surface.mesh.texture = textures_.get(name, embedded);
    if (const int sampler = file_.model().textures[info.index].sampler; sampler >= 0) {
        const tinygltf::Sampler& stored = gltfItem(file_.model().samplers, sampler, "sampler");
        const auto wrapOf = [](int number) {
            return static_cast<Wrap>((std::ranges::find(gltfWraps, number) - gltfWraps.begin()) % gltfWraps.size());
        };
        surface.mesh.wraps = {wrapOf(stored.wrapS), wrapOf(stored.wrapT)};
    }
    const auto member = [&](const char* key) -> const tinygltf::Value& {
        return extensionMember(info.extensions, transformExtension, key);
    };
    surface.coordinateSet = member("texCoord").IsNumber() ? member("texCoord").GetNumberAsInt() : info.texCoord;
    surface.coordinateTransform = surface.coordinateTransform *
                                  Eigen::Translation2d(vectorIn(member("offset"), Vec4::Zero()).head<2>()) *
                                  Eigen::Rotation2Dd(-member("rotation").GetNumberAsDouble()) *
                                  Eigen::Scaling(Vec2(vectorIn(member("scale"), Vec4::Ones()).head<2>()));
}

GltfMeshes::Surface GltfMeshes::surfaceOf(int material) {
    Surface surface{.mesh = {.twoSided = true}};
    if (material < 0)
        return surface;
    const tinygltf::Material& stored = gltfItem(file_.model().materials, material, "material");
    const auto [colour, info] = baseOf(stored);
    surface.colour = colour.head<3>();
    if (info.index >= 0)
        addTexture(surface, info);
    if (stored.alphaMode == "MASK") {
        surface.isInvisible = colour.w() < stored.alphaCutoff;
        surface.mesh.cutOff =
            surface.isInvisible || surface.mesh.texture.isEmpty() ? 0 : stored.alphaCutoff / std::max(colour.w(), 1e-9);
    } else if (stored.alphaMode == "BLEND") {
        surface.isInvisible = colour.w() <= 0;
        surface.mesh.seeThrough = !surface.mesh.texture.isEmpty();
        surface.mesh.setOpacity(colour.w());
    }
    surface.mesh.unlit = stored.extensions.contains(unlitExtension);
    for (const int other : {stored.normalTexture.index, stored.occlusionTexture.index, stored.emissiveTexture.index,
                            stored.pbrMetallicRoughness.metallicRoughnessTexture.index})
        if (other >= 0 && other != info.index)
            warnOfOtherTexture(reading_, imageOf(other).first);
    return surface;
}

std::vector<Shared<SourceMesh>> GltfMeshes::convert(int mesh, const std::vector<SourceBone>& bones) {
    const tinygltf::Mesh& stored = gltfItem(file_.model().meshes, mesh, "mesh");
    const QString name = stored.name.empty() ? QString("meshes[%1]").arg(mesh) : toQString(stored.name);
    std::vector<Shared<SourceMesh>> meshes;
    for (const tinygltf::Primitive& primitive : stored.primitives) {
        if (!surfaces_.contains(primitive.material))
            surfaces_[primitive.material] = surfaceOf(primitive.material);
        const Surface& surface = surfaces_[primitive.material];
        if (!primitive.targets.empty())
            warnOfMorphs(reading_, name);
        if (surface.isInvisible) {
            reading_.warn(Tr::tr("These meshes are wholly see-through, and were left out: %1."), name);
        } else if (primitive.mode >= 0 && primitive.mode < TINYGLTF_MODE_TRIANGLES) {
            warnOfPointsAndLines(reading_, name);
        } else {
            const bool isSkinned = primitive.attributes.contains("JOINTS_0");
            meshes.emplace_back(SourceMesh{meshOf(primitive, surface, isSkinned ? countOf(bones) : 0, name),
                                           isSkinned ? bones : std::vector<SourceBone>()});
        }
    }
    return meshes;
}

Mesh GltfMeshes::meshOf(const tinygltf::Primitive& primitive, const Surface& surface, int bones, const QString& name) {
    const PrimitiveNumbers numbers = numbersOf(file_, primitive);
    const GltfNumbers& positions = numbers.attributes.at("POSITION");
    const GltfNumbers* normals = numbers.find("NORMAL");
    const GltfNumbers* colours = numbers.find("COLOR_0");
    const GltfNumbers* coordinates = numbers.find("TEXCOORD_" + std::to_string(surface.coordinateSet));
    reading_.countVertices(positions.count());
    Mesh mesh = surface.mesh;
    const Eigen::Vector3f plain = toSrgb(surface.colour).cast<float>();
    for (int index = 0; index < positions.count(); ++index) {
        Vertex& vertex = mesh.vertices.emplace_back(
            Vertex{positions.at(index).head<3>().cast<float>(), Eigen::Vector3f::UnitY(), plain});
        if (normals)
            vertex.normal = normals->at(index).head<3>().cast<float>();
        if (colours)
            vertex.colour = toSrgb(surface.colour.cwiseProduct(colours->at(index, 1).head<3>())).cast<float>();
        if (coordinates)
            Eigen::Vector2f::Map(vertex.uv.data()) =
                (surface.coordinateTransform * Vec2(coordinates->at(index).head<2>())).cast<float>();
    }
    if (bones > 0)
        addWeights(mesh, numbers, bones, name, reading_);
    mesh.indices = trianglesOf(numbers.corners, primitive.mode);
    return normals ? mesh : withFlatNormals(mesh);
}

} // namespace marey
