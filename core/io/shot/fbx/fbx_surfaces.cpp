#include "core/io/shot/fbx/fbx_surfaces.h"

#include "core/io/shot/palettes.h"
#include "core/math/colour.h"
#include "core/mesh/texture.h"

namespace marey {

namespace {

/// Most programs show an FBX's materials, and not its vertex colours. So a mesh of a few flat colours gets a material
/// for each.
bool hasFlatColours(const Mesh& mesh, const Palette& palette) {
    constexpr int mostMaterials = 16;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner)
        if (palette.indices[mesh.indices[corner]] != palette.indices[mesh.indices[corner - corner % 3]])
            return false;
    return mesh.texture.isEmpty() && countOf(palette.colours) <= mostMaterials;
}

FbxElement layerElement(const std::string& type, const char* mapping, const char* reference) {
    return FbxElement("LayerElement" + type, 0)
        .add("Version", 101)
        .add("Name", type == "UV"      ? "map1"
                     : type == "Color" ? "colours"
                                       : "")
        .add("MappingInformationType", mapping)
        .add("ReferenceInformationType", reference);
}

/// `slots` has each triangle's material.
FbxElement geometryBody(const Mesh& mesh, const std::vector<int>& slots, bool isTextured) {
    std::vector<double> points;
    std::vector<double> coordinates;
    std::vector<double> colours;
    for (const Vertex& vertex : mesh.vertices) {
        points.insert(points.end(), vertex.position.begin(), vertex.position.end());
        coordinates.insert(coordinates.end(), vertex.uv.begin(), vertex.uv.end());
        colours.insert(colours.end(), {vertex.colour.x(), vertex.colour.y(), vertex.colour.z(), 1});
    }
    const std::vector<int> corners(mesh.indices.begin(), mesh.indices.end());
    std::vector<int> polygons;
    std::vector<double> normals;
    for (const int corner : corners) {
        // A polygon's last corner is marked by its complement.
        polygons.push_back(polygons.size() % 3 == 2 ? ~corner : corner);
        normals.insert(normals.end(), mesh.vertices[corner].normal.begin(), mesh.vertices[corner].normal.end());
    }
    FbxElement body;
    FbxElement layer = FbxElement("Layer", 0).add("Version", 100);
    const auto addLayer = [&](const std::string& type, const FbxElement& element) {
        body.add(element);
        layer.add(FbxElement("LayerElement").add("Type", "LayerElement" + type).add("TypedIndex", 0));
    };
    body.add("GeometryVersion", 124).add("Vertices", points).add("PolygonVertexIndex", polygons);
    addLayer("Normal", layerElement("Normal", "ByPolygonVertex", "Direct").add("Normals", normals));
    if (std::ranges::any_of(colours, [](double part) { return part < 0.999; }))
        addLayer("Color", layerElement("Color", "ByPolygonVertex", "IndexToDirect")
                              .add("Colors", colours)
                              .add("ColorIndex", corners));
    if (isTextured)
        addLayer("UV",
                 layerElement("UV", "ByPolygonVertex", "IndexToDirect").add("UV", coordinates).add("UVIndex", corners));
    addLayer("Material", layerElement("Material", "ByPolygon", "IndexToDirect").add("Materials", slots));
    return body.add(layer);
}

/// `rest` is each joint in the mesh's space.
std::vector<FbxElement> clustersOf(const Mesh& mesh, std::span<const Affine> rest) {
    std::vector<std::vector<int>> points(rest.size());
    std::vector<std::vector<double>> weights(rest.size());
    for (int point = 0; point < countOf(mesh.vertices); ++point) {
        Vertex vertex = mesh.vertices[point];
        vertex.mergeEqualJoints();
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            if (vertex.weights[slot] <= 0)
                continue;
            points[roundToInt(vertex.joints[slot])].push_back(point);
            weights[roundToInt(vertex.joints[slot])].push_back(vertex.weights[slot]);
        }
    }
    std::vector<FbxElement> clusters(rest.size());
    for (std::size_t joint = 0; joint < rest.size(); ++joint) {
        clusters[joint].add("Version", 100).add("UserData", "", "");
        if (!points[joint].empty())
            clusters[joint].add("Indexes", points[joint]).add("Weights", weights[joint]);
        clusters[joint]
            .add("Transform", fbxMatrixOf(rest[joint].inverse()))
            .add("TransformLink", fbxMatrixOf(rest[joint]))
            .add("TransformAssociateModel", fbxMatrixOf(Affine::Identity()));
    }
    return clusters;
}

} // namespace

FbxSurfaces::Geometry& FbxSurfaces::geometryOf(std::span<const ModelPart> parts, const Model& model) {
    std::vector<const Mesh*> meshes;
    for (const ModelPart& part : parts)
        meshes.push_back(part.mesh.get());
    const auto [entry, isNew] = geometries_.try_emplace(meshes);
    Geometry& geometry = entry->second;
    if (!isNew)
        return geometry;
    Mesh all;
    std::vector<int> slots;
    for (const Mesh* mesh : meshes) {
        const Palette palette = paletteOf(*mesh);
        const bool isFlat = hasFlatColours(*mesh, palette);
        for (std::size_t corner = 0; corner < mesh->indices.size(); corner += 3)
            slots.push_back(countOf(geometry.patches) + (isFlat ? palette.indices[mesh->indices[corner]] : 0));
        for (const Vec3& colour : isFlat ? palette.colours : std::vector<Vec3>{Vec3::Ones()})
            geometry.patches.push_back({mesh, colour});
        all.append(*mesh, conversion_.matrix());
        for (Vertex& vertex : std::span(all.vertices).last(isFlat ? mesh->vertices.size() : 0))
            vertex.colour.setOnes();
    }
    geometry.body = geometryBody(
        all, slots, std::ranges::any_of(meshes, [](const Mesh* mesh) { return !mesh->texture.isEmpty(); }));
    if (parts.front().joint == ModelPart::skinned)
        geometry.clusters = clustersOf(all, convertedRest(model, conversion_));
    return geometry;
}

FbxId FbxSurfaces::textureOf(const Mesh& mesh) {
    const auto [entry, isNew] = textures_.try_emplace({mesh.texture, mesh.wraps});
    if (!isNew)
        return entry->second;
    const QString name = textureFileName(mesh.texture);
    const std::string file = name.toStdString();
    const FbxId picture = document_.add("Video", name, "Clip",
                                        FbxElement()
                                            .add("Type", "Clip")
                                            .add(FbxProperties().add("Path", "KString", "XRefUrl", "", file).element())
                                            .add("UseMipMap", 0)
                                            .add("Filename", file)
                                            .add("RelativeFilename", file)
                                            .add("Content", mesh.texture));
    FbxProperties mapping;
    mapping.choice("WrapModeU", mesh.wraps[0] == Wrap::Clamp ? 1 : 0)
        .choice("WrapModeV", mesh.wraps[1] == Wrap::Clamp ? 1 : 0)
        .text("UVSet", "map1")
        .flag("UseMaterial", true);
    entry->second = document_.add("Texture", name, "",
                                  FbxElement()
                                      .add("Type", "TextureVideoClip")
                                      .add("Version", 202)
                                      .add(mapping.element())
                                      .add("FileName", file)
                                      .add("RelativeFilename", file));
    document_.connect(picture, entry->second);
    return entry->second;
}

FbxId FbxSurfaces::materialOf(const Mesh& mesh, const Vec3& colour, double opacity, int twin) {
    const FbxId texture = mesh.texture.isEmpty() ? FbxId::Root : textureOf(mesh);
    const bool hasHoles = texture != FbxId::Root && (mesh.cutOff > 0 || mesh.seeThrough);
    const Vec3 linear = toLinear(colour);
    const auto [entry, isNew] =
        materials_.try_emplace({texture, hasHoles, {linear.x(), linear.y(), linear.z(), opacity}, twin});
    if (!isNew)
        return entry->second;
    FbxProperties surface;
    surface.keyable("DiffuseColor", linear, "Color")
        .keyable("DiffuseFactor", 1)
        .keyable("AmbientColor", Vec3::Zero(), "Color")
        .keyable("TransparentColor", Vec3::Constant(opacity < 1 ? 1 : 0), "Color")
        .keyable("TransparencyFactor", 1 - opacity)
        .number("Opacity", opacity);
    entry->second = document_.add(
        "Material", QString("Material_%1").arg(materials_.size()), "",
        FbxElement().add("Version", 102).add("ShadingModel", "lambert").add("MultiLayer", 0).add(surface.element()));
    if (texture != FbxId::Root)
        document_.connect(texture, entry->second, "DiffuseColor");
    if (hasHoles)
        document_.connect(texture, entry->second, "TransparentColor");
    return entry->second;
}

void FbxSurfaces::addMaterials(FbxId node, const Geometry& geometry, const Wearer& wearer) {
    const auto warn = [&](const QString& text) {
        if (!warnings_.contains(text.arg(wearer.source.name())))
            warnings_ << text.arg(wearer.source.name());
    };
    // Readers take a node's materials as a set, so each patch needs one that the others do not have.
    std::map<FbxId, int> uses;
    for (const auto& [mesh, colour] : geometry.patches) {
        const Vec3 tint = colour.cwiseProduct(mesh->tintOf(wearer.colour));
        const double opacity = wearer.opacity * mesh->opacity;
        const int twin = uses[materialOf(*mesh, tint, opacity, 0)]++;
        document_.connect(materialOf(*mesh, tint, opacity, twin), node);
        if (!mesh->texture.isEmpty() && wearer.colour.minCoeff() < 0.98)
            warn(Tr::tr("An FBX's texture takes the place of a colour, so “%1” will show without its tint."));
        if (std::ranges::count(mesh->wraps, Wrap::Mirror) > 0)
            warn(Tr::tr("An FBX cannot mirror a texture, so that of “%1” repeats."));
        if (mesh->unlit)
            warn(Tr::tr("“%1” takes no light here, but will in the FBX."));
    }
}

void FbxSurfaces::addRigid(FbxId node, const QString& name, std::span<const ModelPart> parts, const Wearer& wearer) {
    Geometry& geometry = geometryOf(parts, *wearer.source.model());
    const auto [copy, isNew] =
        geometry.copies.try_emplace({wearer.colour.x(), wearer.colour.y(), wearer.colour.z(), wearer.opacity});
    if (isNew)
        copy->second = document_.add("Geometry", name, "Mesh", geometry.body);
    document_.connect(copy->second, node);
    addMaterials(node, geometry, wearer);
}

void FbxSurfaces::addSkinned(FbxId node, const QString& name, std::span<const ModelPart> parts, const Wearer& wearer,
                             FbxId root, std::span<const FbxId> bones) {
    const Model& model = *wearer.source.model();
    const Geometry& geometry = geometryOf(parts, model);
    // A skin belongs to a geometry, so walkers cannot share theirs.
    const FbxId own = document_.add("Geometry", name, "Mesh", geometry.body);
    document_.connect(own, node);
    addMaterials(node, geometry, wearer);
    const FbxId skin =
        document_.add("Deformer", name, "Skin", FbxElement().add("Version", 101).add("Link_DeformAcuracy", 50.0));
    document_.connect(skin, own);

    FbxElement pose = FbxElement().add("Type", "BindPose").add("Version", 100).add("NbPoseNodes", countOf(bones) + 2);
    const auto bind = [&](FbxId bound, const Affine& world) {
        pose.add(
            FbxElement("PoseNode").add("Node", static_cast<std::int64_t>(bound)).add("Matrix", fbxMatrixOf(world)));
    };
    bind(node, Affine::Identity());
    bind(root, Affine::Identity());
    const std::vector<Affine> rest = convertedRest(model, conversion_);
    for (std::size_t joint = 0; joint < bones.size(); ++joint) {
        const FbxId cluster =
            document_.add("Deformer", model.skeleton.joints[joint].name, "Cluster", geometry.clusters[joint]);
        document_.connect(cluster, skin);
        document_.connect(bones[joint], cluster);
        bind(bones[joint], rest[joint]);
    }
    document_.add("Pose", name, "BindPose", pose);
}

} // namespace marey
