#include "core/io/shot/usd/usd_surfaces.h"

#include "core/math/colour.h"

namespace marey {

namespace {

constexpr std::string_view byVertex = R"(interpolation = "vertex")";

/// `numbersOf` gives a range of them for a vertex.
template <class Function>
UsdNumbers vertexNumbers(const Mesh& mesh, Function numbersOf) {
    UsdNumbers all;
    for (const Vertex& vertex : mesh.vertices)
        for (const float number : std::invoke(numbersOf, vertex))
            all.add(number);
    return all;
}

template <class Range>
UsdNumbers wholeNumbers(const Range& numbers) {
    UsdNumbers all;
    for (const auto number : numbers)
        all.add(static_cast<double>(number));
    return all;
}

void setGeometry(UsdPrim& prim, const Mesh& mesh) {
    const Box box = mesh.bounds();
    prim.set(usd::triples, "extent", UsdNumbers::of(box.min(), box.max()));
    prim.set(R"(uniform token subdivisionScheme = "none")");
    if (mesh.twoSided)
        prim.set("uniform bool doubleSided = 1");
    prim.set(usd::indices, "faceVertexCounts", wholeNumbers(std::vector(mesh.indices.size() / 3, 3)));
    prim.set(usd::indices, "faceVertexIndices", wholeNumbers(mesh.indices));
    prim.set(usd::points, "points", vertexNumbers(mesh, &Vertex::position));
    prim.set({"normal3f[]", 3, UsdType::Digits::Four}, "normals", vertexNumbers(mesh, &Vertex::normal), byVertex);
    if (!mesh.texture.isEmpty())
        prim.set({"texCoord2f[]", 2}, "primvars:st", vertexNumbers(mesh, &Vertex::uv), byVertex);
}

UsdPrim& addShader(UsdPrim& material, const QString& name, const char* id) {
    UsdPrim& shader = material.add("def Shader", name);
    shader.set("uniform token info:id = " + usdString(id));
    return shader;
}

/// Returns what to connect to.
std::string addPrimvarReader(UsdPrim& material, const char* primvar, const std::string& type) {
    UsdPrim& reader = addShader(material, primvar, ("UsdPrimvarReader_" + type).c_str());
    reader.set("string inputs:varname = " + usdString(primvar));
    reader.set(type + " outputs:result");
    return reader.target("outputs:result");
}

std::string wrapLine(const char* input, Wrap wrap) {
    constexpr std::array names{"repeat", "clamp", "mirror"};
    return std::string("token inputs:") + input + " = " + usdString(names[static_cast<std::size_t>(wrap)]);
}

} // namespace

const UsdSurfaces::Shape& UsdSurfaces::shapeOf(const Use& use) {
    const std::pair key{use.mesh.get(), use.isSkinned};
    if (shapes_.contains(key))
        return shapes_.at(key);
    UsdPrim& prim = layer_.library().add("def Mesh", QString("Shape_%1").arg(shapes_.size() + 1));
    const Mesh mesh = use.mesh->moved(conversion_.matrix());
    setGeometry(prim, mesh);
    Palette palette = paletteOf(mesh);
    if (palette.colours.size() > 1)
        prim.set(usd::indices, "primvars:displayColor:indices", wholeNumbers(palette.indices));
    if (use.isSkinned) {
        const std::string fours = "elementSize = 4; " + std::string(byVertex);
        prim.set(usd::indices, "primvars:skel:jointIndices", vertexNumbers(mesh, &Vertex::joints), fours);
        prim.set(usd::numbers, "primvars:skel:jointWeights", vertexNumbers(mesh, &Vertex::weights), fours);
    }
    return shapes_[key] = {use.mesh, &prim, std::move(palette)};
}

const UsdPrim& UsdSurfaces::materialOf(const Mesh& mesh, const Vec3& tint, double opacity) {
    const bool isTextured = !mesh.texture.isEmpty();
    const bool hasHoles = isTextured && (mesh.seeThrough || mesh.cutOff > 0);
    std::vector<std::string> textureLines;
    if (isTextured)
        textureLines = {"asset inputs:file = " + layer_.addTexture(mesh.texture),
                        "float4 inputs:scale = " +
                            UsdNumbers::of(toLinear(tint), opacity).text({"float4", 4, UsdType::Digits::Four}),
                        wrapLine("wrapS", mesh.wraps[0]), wrapLine("wrapT", mesh.wraps[1])};
    std::vector<std::string> surfaceLines{"float inputs:roughness = 1",
                                          "float inputs:opacity = " + UsdNumbers::of(opacity).text(usd::number)};
    if (hasHoles && !mesh.seeThrough)
        surfaceLines.push_back("float inputs:opacityThreshold = " + UsdNumbers::of(mesh.cutOff).text(usd::number));
    if (mesh.unlit)
        surfaceLines.emplace_back("color3f inputs:diffuseColor = (0, 0, 0)");

    std::vector<std::string> key = surfaceLines;
    key.insert(key.end(), textureLines.begin(), textureLines.end());
    key.emplace_back(hasHoles ? "holes" : "");
    if (materials_.contains(key))
        return *materials_.at(key);
    if (!materialScope_)
        materialScope_ = &layer_.root().add("def Scope", "Materials");
    UsdPrim& material = materialScope_->add("def Material", QString("Material_%1").arg(materials_.size() + 1));
    materials_[key] = &material;

    UsdPrim& surface = addShader(material, "Surface", "UsdPreviewSurface");
    material.set("token outputs:surface.connect = " + surface.target("outputs:surface"));
    surface.set("token outputs:surface");
    for (const std::string& line : surfaceLines)
        surface.set(line);
    const std::string colour =
        mesh.unlit ? "color3f inputs:emissiveColor.connect = " : "color3f inputs:diffuseColor.connect = ";
    if (!isTextured) {
        surface.set(colour + addPrimvarReader(material, "displayColor", "float3"));
        return material;
    }
    UsdPrim& texture = addShader(material, "Texture", "UsdUVTexture");
    for (const std::string& line : textureLines)
        texture.set(line);
    texture.set(R"(token inputs:sourceColorSpace = "sRGB")");
    texture.set("float2 inputs:st.connect = " + addPrimvarReader(material, "st", "float2"));
    texture.set("float3 outputs:rgb");
    texture.set("float outputs:a");
    surface.set(colour + texture.target("outputs:rgb"));
    if (hasHoles)
        surface.set("float inputs:opacity.connect = " + texture.target("outputs:a"));
    return material;
}

UsdPrim& UsdSurfaces::addMesh(UsdPrim& parent, const QString& name, const Use& use, const QString& owner) {
    const Shape& shape = shapeOf(use);
    UsdPrim& prim = parent.add("def Mesh", name);
    prim.reference(*shape.prim);
    UsdNumbers colours;
    for (const Vec3& own : shape.palette.colours)
        colours.add(toLinear(own.cwiseProduct(use.colour.value_or(Vec3::Ones()))));
    const bool isPainted = shape.palette.colours.size() > 1;
    if (use.colour)
        prim.set(usd::colours, "primvars:displayColor", colours, isPainted ? byVertex : "");
    const bool isTextured = !use.mesh->texture.isEmpty();
    if (const QString text =
            Tr::tr("A preview material cannot blend a texture with vertex colours, so “%1” has their mean.").arg(owner);
        isTextured && isPainted && !warnings_.contains(text))
        warnings_ << text;
    const Vec3 tint =
        isTextured ? Vec3(shape.palette.mean().cwiseProduct(use.colour.value_or(Vec3::Ones()))) : Vec3::Ones();
    prim.apply("MaterialBindingAPI");
    prim.set("rel material:binding = " + materialOf(*use.mesh, tint, use.opacity * use.mesh->opacity).target());
    return prim;
}

} // namespace marey
