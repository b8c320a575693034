#include "core/io/fbx/fbx_meshes.h"

#include "core/base/text.h"
#include "core/io/fbx/fbx_polygons.h"
#include "core/math/colour.h"
#include "core/mesh/normals.h"
#include "core/mesh/polygon.h"

#include <QRegularExpression>

namespace marey {

namespace {

struct FbxSkin {
    std::vector<SourceBone> bones;
    /// For each point.
    std::vector<Influences> influences;
};

void addCluster(FbxSkin& skin, const FbxObject& cluster, const FbxMeshes::BoneFinder& findBone) {
    const FbxRecord& record = *cluster.record;
    const FbxObject* bone = cluster.sourceOf("Model");
    const std::optional<int> node = bone ? findBone(*bone, matrixIn(record["TransformLink"])) : std::nullopt;
    const std::span<const double> points = record["Indexes"].array();
    const std::span<const double> weights = record["Weights"].array();
    if (!node || points.empty())
        return;
    requireValidFbx(points.size() == weights.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        skin.influences[checkedIndex(points[index], skin.influences.size())].emplace_back(countOf(skin.bones),
                                                                                          weights[index]);
    skin.bones.push_back({*node, matrixIn(record["Transform"]).value_or(Affine::Identity())});
}

FbxSkin skinOf(const FbxObject& model, const FbxObject& geometry, const FbxMeshes::BoneFinder& findBone,
               ModelReading& reading) {
    FbxSkin skin{{}, std::vector<Influences>((*geometry.record)["Vertices"].array().size() / 3)};
    for (const FbxObject* deformer : geometry.sourcesOf("Deformer")) {
        if (deformer->subtype() != "Skin") {
            warnOfMorphs(reading, model.name);
            continue;
        }
        const std::span<const double> shares = (*deformer->record)["BlendWeights"].array();
        if ((*deformer->record)["SkinningType"].text() == "DualQuaternion" ||
            std::ranges::any_of(shares, [](double share) { return share > 0; }))
            reading.warn(Tr::tr("These skins ask for dual quaternions, and are blended linearly: %1."), model.name);
        for (const FbxObject* cluster : deformer->sourcesOf("Deformer"))
            addCluster(skin, *cluster, findBone);
    }
    return skin;
}

} // namespace

/// One material's part of a geometry. Corners that are alike in everything share a vertex.
class FbxMeshes::Builder {
public:
    Builder(const FbxRecord& geometry, Surface surface, std::span<const Vertex> points)
        : surface_(std::move(surface)), points_(points),
          normals_(geometry["LayerElementNormal"], "Normals", "NormalsIndex", 3),
          colours_(geometry["LayerElementColor"], "Colors", "ColorIndex", 4),
          coordinates_(coordinatesNamed(geometry, surface_.coordinateSet), "UV", "UVIndex", 2) {}

    void addPolygon(std::span<const FbxCorner> corners) {
        std::vector<Vec3> places;
        for (const FbxCorner& corner : corners)
            places.emplace_back(points_[corner.point].position.cast<double>());
        const Vec3 flat = polygonNormal(places);
        std::vector<std::uint32_t> indices;
        for (const FbxCorner& corner : corners)
            indices.push_back(indexOf(corner.point, vertexAt(corner, flat)));
        for (const std::array<int, 3>& triangle : triangulated(places))
            for (const int corner : triangle)
                surface_.mesh.indices.push_back(indices[corner]);
    }

    const Mesh& mesh() const { return surface_.mesh; }

private:
    Vertex vertexAt(const FbxCorner& corner, const Vec3& flat) const {
        Vertex vertex = points_[corner.point];
        const double* normal = normals_.at(corner);
        vertex.normal = (normal ? Vec3(normal) : flat).cast<float>();
        const double* colour = colours_.at(corner);
        vertex.colour =
            toSrgb(colour ? toLinear(Vec3(colour)).cwiseProduct(surface_.colour) : surface_.colour).cast<float>();
        if (const double* uv = coordinates_.at(corner))
            Eigen::Vector2f::Map(vertex.uv.data()) = (surface_.coordinateTransform * Vec2(uv)).cast<float>();
        return vertex;
    }

    std::uint32_t indexOf(std::size_t point, const Vertex& vertex) {
        constexpr std::size_t mostCompared = 16;
        std::vector<std::uint32_t>& made = made_[point];
        std::vector<Vertex>& vertices = surface_.mesh.vertices;
        for (const std::uint32_t index : std::span(made).last(std::min(made.size(), mostCompared)))
            if (vertices[index] == vertex)
                return index;
        vertices.push_back(vertex);
        return made.emplace_back(static_cast<std::uint32_t>(vertices.size() - 1));
    }

    Surface surface_;
    std::span<const Vertex> points_;
    FbxLayer normals_;
    FbxLayer colours_;
    FbxLayer coordinates_;
    std::unordered_map<std::size_t, std::vector<std::uint32_t>> made_;
};

FbxMeshes::FbxMeshes(const FbxFile& file, ModelReading& reading) : reading_(reading), textures_(reading) {
    for (const FbxObject& video : file.objects()) {
        const FbxRecord& content = (*video.record)["Content"];
        QByteArray bytes;
        for (std::size_t field = 0; field < content.fields.size(); ++field)
            bytes += file.tree().isText ? QByteArray::fromBase64(content.text(field)) : content.text(field);
        if (!bytes.isEmpty())
            embedded_.try_emplace(fileNameOf(video), bytes);
    }
}

QString FbxMeshes::fileNameOf(const FbxObject& texture) const {
    for (const char* field : {"RelativeFilename", "FileName", "Filename"})
        if (const QByteArray name = (*texture.record)[field].text(); !name.isEmpty())
            return reading_.text(name);
    return texture.name;
}

QByteArray FbxMeshes::pictureOf(const FbxObject& texture) {
    const FbxObject* video = texture.sourceOf("Video");
    const auto embedded = embedded_.find(fileNameOf(video ? *video : texture));
    return textures_.get(fileNameOf(texture), embedded == embedded_.end() ? QByteArray() : embedded->second);
}

FbxMeshes::Surface FbxMeshes::surfaceOf(const FbxObject& material) {
    static const QRegularExpression colourSlot(R"(^DiffuseColor$|\|(baseColor|base_color_map|TEX_color_map)$)");
    Surface surface{.colour = material.vector("DiffuseColor", material.vector("Diffuse", Vec3::Constant(0.8)))};
    QByteArray mask;
    for (const auto& [source, slot] : material.sources) {
        const std::vector<const FbxObject*> layers =
            source->type() == "Texture" ? std::vector{source} : source->sourcesOf("Texture");
        for (const FbxObject* texture : layers) {
            if (slot.startsWith("Transparen")) {
                mask = pictureOf(*texture);
            } else if (surface.mesh.texture.isEmpty() && colourSlot.match(slot).hasMatch()) {
                mapTexture(surface, *texture);
            } else if (!colourSlot.match(slot).hasMatch() || pictureOf(*texture) != surface.mesh.texture) {
                warnOfOtherTexture(reading_, fileNameOf(*texture));
            }
        }
    }
    surface.mesh.texture = textures_.masked(surface.mesh.texture, mask);
    surface.mesh.cutOff = mask.isEmpty() ? 0 : 0.5;
    if (mask.isEmpty())
        setStatedOpacity(surface.mesh, material.number("Opacity", 1), material.name, reading_);
    return surface;
}

void FbxMeshes::mapTexture(Surface& surface, const FbxObject& texture) {
    surface.mesh.texture = pictureOf(texture);
    if (surface.mesh.texture.isEmpty())
        return;
    // A texture replaces the colour.
    surface.colour = Vec3::Ones();
    const auto wrapOf = [&](const char* key) { return texture.number(key, 0) == 0 ? Wrap::Repeat : Wrap::Clamp; };
    surface.mesh.wraps = {wrapOf("WrapModeU"), wrapOf("WrapModeV")};
    surface.coordinateSet = texture.property("UVSet").text(4);
    surface.coordinateTransform = Eigen::Translation2d(texture.vector("Translation").head<2>()) *
                                  Eigen::Rotation2Dd(toRadians(texture.vector("Rotation").z())) *
                                  Eigen::Scaling(Vec2(texture.vector("Scaling", Vec3::Ones()).head<2>()));
}

std::vector<Shared<SourceMesh>> FbxMeshes::convert(const FbxObject& model, const FbxObject& geometry,
                                                   const BoneFinder& findBone) {
    const FbxRecord& record = *geometry.record;
    const FbxSkin skin = skinOf(model, geometry, findBone, reading_);
    std::vector<Vertex> points;
    for (const Influences& influences : skin.influences) {
        const Vec3 place(&record["Vertices"].array()[3 * points.size()]);
        setInfluences(points.emplace_back(Vertex{place.cast<float>(), Eigen::Vector3f::UnitY()}), influences,
                      model.name, reading_);
    }

    const std::vector<const FbxObject*> materials = model.sourcesOf("Material");
    const FbxLayer slots(record["LayerElementMaterial"], "Materials", "", 1);
    const Surface plain{.colour = Vec3::Constant(record["LayerElementColor"].isBlank() ? 0.8 : 1)};
    std::map<int, Builder> builders;
    for (const std::vector<FbxCorner>& polygon : polygonsOf(record, points.size())) {
        if (polygon.size() < 3) {
            warnOfPointsAndLines(reading_, model.name);
            continue;
        }
        const double* stated = slots.at(polygon.front());
        const int slot = stated && *stated >= 0 && *stated < countOf(materials) ? roundToInt(*stated) : 0;
        if (!builders.contains(slot))
            builders.try_emplace(slot, record, materials.empty() ? plain : surfaceOf(*materials[slot]), points);
        builders.at(slot).addPolygon(polygon);
    }

    // This moves the geometry alone, and not the model's children.
    const Affine geometric = composeTransform(model.vector("GeometricTranslation"),
                                              fromEuler(model.vector("GeometricRotation"), EulerOrder::XYZ),
                                              model.vector("GeometricScaling", Vec3::Ones()));
    std::vector<Shared<SourceMesh>> meshes;
    for (const auto& [slot, builder] : builders) {
        reading_.countVertices(builder.mesh().vertices.size());
        const Mesh mesh = builder.mesh().moved(geometric);
        meshes.emplace_back(SourceMesh{
            record["LayerElementNormal"].isBlank() ? withSmoothNormals(mesh, usualCrease) : mesh, skin.bones});
    }
    return meshes;
}

} // namespace marey
