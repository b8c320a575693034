#include "core/io/shot/gltf/gltf_document.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/io/text/files.h"
#include "core/math/colour.h"

#include <sstream>

namespace marey {

namespace {

/// glTF allows a joint only once among a vertex's four.
void mergeEqualJoints(Vertex& vertex) {
    for (std::size_t slot = 1; slot < 4; ++slot) {
        const auto first = std::ranges::find(vertex.joints, vertex.joints[slot]) - vertex.joints.begin();
        vertex.weights[first] += std::exchange(vertex.weights[slot], 0.0F);
    }
    for (std::size_t slot = 0; slot < 4; ++slot)
        vertex.joints[slot] = vertex.weights[slot] > 0 ? vertex.joints[slot] : 0;
}

} // namespace

void GltfSeries::add(std::span<const float> value) {
    const auto alike = [](float a, float b) { return std::abs(a - b) <= 1e-6F * std::max(std::abs(a), 0.1F); };
    width_ = value.size();
    if (count_++ > 0 && !varies()) {
        if (std::ranges::equal(values_, value, alike))
            return;
        values_.resize((count_ - 1) * width_);
        for (std::size_t index = width_; index < values_.size(); ++index)
            values_[index] = values_[index - width_];
    }
    values_.insert(values_.end(), value.begin(), value.end());
}

GltfDocument::GltfDocument() {
    model_.asset.generator = "Marey " MAREY_VERSION;
    model_.buffers.emplace_back();
    model_.scenes.emplace_back();
    model_.defaultScene = 0;
    animation_.name = "Shot";
}

int GltfDocument::addNode(const QString& name, int parent) {
    const int index = countOf(model_.nodes);
    model_.nodes.emplace_back().name = name.toStdString();
    (parent < 0 ? model_.scenes[0].nodes : model_.nodes[parent].children).push_back(index);
    return index;
}

int GltfDocument::addView(std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& buffer = model_.buffers[0].data;
    tinygltf::BufferView& view = model_.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = bytes.size();
    view.target = target;
    buffer.resize(buffer.size() + (bytes.size() + 3) / 4 * 4);
    std::memcpy(&buffer[view.byteOffset], bytes.data(), bytes.size());
    return countOf(model_.bufferViews) - 1;
}

template <class Number>
int GltfDocument::addAccessor(std::span<const Number> numbers, int width, int target) {
    const int view = addView(std::as_bytes(numbers), target);
    tinygltf::Accessor& accessor = model_.accessors.emplace_back();
    accessor.bufferView = view;
    accessor.count = numbers.size() / width;
    // TinyGLTF's numbers for VEC2 to VEC4 are their widths.
    accessor.type = width == 1 ? TINYGLTF_TYPE_SCALAR : width == 16 ? TINYGLTF_TYPE_MAT4 : width;
    accessor.componentType = std::is_floating_point_v<Number> ? TINYGLTF_COMPONENT_TYPE_FLOAT
                             : sizeof(Number) == 2            ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                                                              : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    return countOf(model_.accessors) - 1;
}

int GltfDocument::addTexture(const Mesh& mesh) {
    const auto [known, isNew] = images_.try_emplace(mesh.texture, countOf(model_.images));
    if (isNew) {
        const int view = addView(std::as_bytes(std::span(mesh.texture)), 0);
        tinygltf::Image& image = model_.images.emplace_back();
        image.bufferView = view;
        image.mimeType = mesh.texture.startsWith("\x89PNG") ? "image/png" : "image/jpeg";
    }
    tinygltf::Texture& texture = model_.textures.emplace_back();
    texture.source = known->second;
    if (mesh.wraps != Mesh{}.wraps) {
        texture.sampler = countOf(model_.samplers);
        tinygltf::Sampler& sampler = model_.samplers.emplace_back();
        sampler.wrapS = gltfWraps[static_cast<std::size_t>(mesh.wraps[0])];
        sampler.wrapT = gltfWraps[static_cast<std::size_t>(mesh.wraps[1])];
    }
    return countOf(model_.textures) - 1;
}

void GltfDocument::useExtension(const std::string& name) {
    if (std::ranges::count(model_.extensionsUsed, name) == 0)
        model_.extensionsUsed.push_back(name);
}

int GltfDocument::addMaterial(const Mesh& mesh, const Vec3& colour, double opacity) {
    const int texture = mesh.texture.isEmpty() ? -1 : addTexture(mesh);
    tinygltf::Material& material = model_.materials.emplace_back();
    if (mesh.seeThrough || opacity < 1)
        material.alphaMode = "BLEND";
    else if (mesh.cutOff > 0)
        std::tie(material.alphaMode, material.alphaCutoff) = std::pair("MASK", mesh.cutOff);
    if (mesh.unlit) {
        material.extensions[unlitExtension] = tinygltf::Value(tinygltf::Value::Object());
        useExtension(unlitExtension);
    }
    const Vec3 linear = toLinear(colour);
    material.doubleSided = mesh.twoSided;
    material.pbrMetallicRoughness.baseColorFactor = {linear.x(), linear.y(), linear.z(), opacity * mesh.opacity};
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.baseColorTexture.index = texture;
    return countOf(model_.materials) - 1;
}

tinygltf::Primitive GltfDocument::primitiveOf(const ModelPart& part) {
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
            mergeEqualJoints(vertex);
            add("WEIGHTS_0", vertex.weights);
            std::ranges::transform(vertex.joints, std::back_inserter(joints),
                                   [](float joint) { return static_cast<std::uint16_t>(joint); });
        }
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addAccessor<std::uint32_t>(part.mesh->indices, 1, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    for (const auto& [name, numbers] : floats)
        primitive.attributes[name] =
            addAccessor<float>(numbers, countOf(numbers) / countOf(part.mesh->vertices), TINYGLTF_TARGET_ARRAY_BUFFER);
    if (!joints.empty())
        primitive.attributes["JOINTS_0"] = addAccessor<std::uint16_t>(joints, 4, TINYGLTF_TARGET_ARRAY_BUFFER);
    const Box box = part.mesh->bounds();
    tinygltf::Accessor& positions = model_.accessors[primitive.attributes["POSITION"]];
    positions.minValues.assign(box.min().begin(), box.min().end());
    positions.maxValues.assign(box.max().begin(), box.max().end());
    return primitive;
}

int GltfDocument::addMesh(const QString& name, std::span<const ModelPart> parts, const Vec3& colour, double opacity) {
    tinygltf::Mesh mesh;
    mesh.name = name.toStdString();
    for (const ModelPart& part : parts) {
        if (!primitives_.contains(part.mesh.get()))
            primitives_[part.mesh.get()] = primitiveOf(part);
        mesh.primitives.emplace_back(primitives_[part.mesh.get()]).material = addMaterial(*part.mesh, colour, opacity);
    }
    model_.meshes.push_back(std::move(mesh));
    return countOf(model_.meshes) - 1;
}

int GltfDocument::addBindPose(const Model& model) {
    std::vector<float> numbers;
    for (const Affine& joint : model.rest())
        std::ranges::copy(joint.inverse().matrix().cast<float>().eval().reshaped(), std::back_inserter(numbers));
    return addAccessor<float>(numbers, 16);
}

int GltfDocument::addTimes(std::span<const double> seconds) {
    std::vector<float> numbers(seconds.size());
    std::ranges::transform(seconds, numbers.begin(), [](double time) { return static_cast<float>(time); });
    if (std::ranges::adjacent_find(numbers) != numbers.end())
        throw Error(Tr::tr("glTF's times are too coarse to tell such late frames apart at this rate."));
    const int accessor = addAccessor<float>(numbers, 1);
    model_.accessors[accessor].minValues = {numbers.front()};
    model_.accessors[accessor].maxValues = {numbers.back()};
    return accessor;
}

void GltfDocument::animate(int node, const char* path, int times, const GltfSeries& series) {
    if (!series.varies())
        return;
    tinygltf::AnimationChannel& channel = animation_.channels.emplace_back();
    channel.sampler = countOf(animation_.samplers);
    channel.target_node = node;
    channel.target_path = path;
    tinygltf::AnimationSampler& sampler = animation_.samplers.emplace_back();
    sampler.input = times;
    sampler.output = addAccessor(series.values(), series.width());
}

bool GltfDocument::animatePointer(const std::string& pointer, int times, const GltfSeries& series) {
    constexpr const char* extension = "KHR_animation_pointer";
    if (!series.varies())
        return false;
    animate(-1, "pointer", times, series);
    animation_.channels.back().target_extensions[extension] =
        tinygltf::Value(tinygltf::Value::Object{{"pointer", tinygltf::Value(pointer)}});
    useExtension(extension);
    return true;
}

void GltfDocument::write(const QString& path, bool binary) {
    if (!animation_.channels.empty())
        model_.animations = {std::move(animation_)};
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    if (!writer.WriteGltfSceneToStream(&model_, stream, false, binary) || !stream)
        throw Error(Tr::tr("There is not enough memory."));
    // TinyGLTF 2.7 gives a pointer's channel a node of -1, which is invalid. Spaces keep the chunk's length.
    std::string bytes = std::move(stream).str();
    constexpr std::string_view noNode = R"("node":-1,)";
    const std::size_t jsonEnd = binary ? bytes.find(std::string_view("BIN\0", 4), 20) : bytes.size();
    for (std::size_t at = bytes.find(noNode); at < jsonEnd; at = bytes.find(noNode, at))
        bytes.replace(at, noNode.size(), noNode.size(), ' ');
    writeFile(path, bytes);
}

} // namespace marey
