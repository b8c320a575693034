#pragma once

#include "core/mesh/model.h"

#include <tiny_gltf.h>

namespace marey {

/// Samples of one animated property, which take no room while they are all alike.
class GltfSeries {
public:
    template <int Width>
    void add(const Eigen::Matrix<float, Width, 1>& value) {
        add({value.data(), Width});
    }

    void add(std::span<const float> value);

    bool varies() const { return values_.size() > width_; }

    std::span<const float> values() const { return values_; }

    std::vector<double> first() const {
        return {values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(width_)};
    }

    int width() const { return static_cast<int>(width_); }

private:
    std::vector<float> values_;
    std::size_t width_ = 0;
    std::size_t count_ = 0;
};

/// A glTF file in the making: one buffer, one scene and one animation.
class GltfDocument {
public:
    GltfDocument();

    tinygltf::Model& model() { return model_; }

    /// Returns its index. With a parent of -1 it is a root of the scene.
    int addNode(const QString& name, int parent);
    int addMesh(const QString& name, std::span<const ModelPart> parts, const Vec3& colour, double opacity);
    /// The accessor of a model's inverse bind matrices.
    int addBindPose(const Model& model);
    int addTimes(std::span<const double> seconds);
    /// Animates a node's "translation", "rotation" or "scale", if the series varies.
    void animate(int node, const char* path, int times, const GltfSeries& series);
    /// Animates any other property through KHR_animation_pointer, if the series varies. Returns whether it does.
    bool animatePointer(const std::string& pointer, int times, const GltfSeries& series);

    void write(const QString& path, bool binary);

private:
    int addView(std::span<const std::byte> bytes, int target);
    template <class Number>
    int addAccessor(std::span<const Number> numbers, int width, int target = 0);
    int addTexture(const Mesh& mesh);
    int addMaterial(const Mesh& mesh, const Vec3& colour, double opacity);
    void useExtension(const std::string& name);
    tinygltf::Primitive primitiveOf(const ModelPart& part);

    tinygltf::Model model_;
    tinygltf::Animation animation_;
    std::map<QByteArray, int> images_;
    /// Objects of one shape share its accessors.
    std::map<const Mesh*, tinygltf::Primitive> primitives_;
};

} // namespace marey
