#pragma once

#include "core/base/shared.h"
#include "core/math/geometry.h"

#include <QByteArray>

#include <array>
#include <cstdint>
#include <span>

namespace marey {

struct Vertex {
    Eigen::Vector3f position;
    Eigen::Vector3f normal;
    /// sRGB from 0 to 1; multiplies the instance's colour.
    Eigen::Vector3f colour = Eigen::Vector3f::Ones();
    /// The origin is at the lower left.
    std::array<float, 2> uv{};
    /// In a skinned mesh: four joints' indices, and their weights, which sum to 1.
    std::array<float, 4> joints{};
    std::array<float, 4> weights{};

    /// Leaves each joint only once among the four, as files want it. Those without weight become joint 0.
    void mergeEqualJoints();

    bool operator==(const Vertex&) const = default;
};

/// What a texture shows beyond its edges.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

/// Triangles, counter-clockwise seen from outside.
struct Mesh {
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};
    /// A PNG or JPEG file's bytes, which multiply the colours; empty for none.
    QByteArray texture{};
    bool twoSided = false;
    /// Where the texture's opacity is below this, there is a hole.
    double cutOff = 0;
    /// Along U, then along V.
    std::array<Wrap, 2> wraps{};
    /// Light passes it as far as its texture's opacity and its own say. Otherwise both are ignored, but for the holes.
    bool seeThrough = false;
    double opacity = 1;
    /// It shows its colours as they are, and casts no shadow.
    bool unlit = false;
    /// The colour of the object or the boid that it belongs to multiplies its own.
    bool takesTint = true;

    Vec3 tintOf(const Vec3& ownersColour) const { return takesTint ? ownersColour : Vec3::Ones(); }

    Box bounds() const;
    /// Adds a flat convex polygon.
    void addFace(std::span<const Vec3> corners, const Vec3& colour = Vec3::Ones());
    /// Adds another mesh's triangles, moved by `transform`.
    void append(const Mesh& other, const Affine& transform);

    /// The same surface, with no triangles.
    Mesh emptied() const { return {{}, {}, texture, twoSided, cutOff, wraps, seeThrough, opacity, unlit, takesTint}; }

    /// Anything but a share between 0 and 1 leaves it as it is.
    void setOpacity(double share);

    Mesh moved(const Affine& transform) const;
    /// The distance, in lengths of the ray's direction, to the nearest triangle.
    std::optional<double> intersect(const Ray& ray) const;

    bool operator==(const Mesh&) const = default;
};

/// Shapes that fill the cube from −0.5 to 0.5; a cylinder stands along Y and a plane faces up. Stairs and a ramp rise
/// toward −Z, and a doorway opens along Z.
enum class Shape : std::uint8_t { Box, Sphere, Cylinder, Plane, Stairs, Ramp, Doorway };

/// Up to Plane; architecture.h has the others. `coarse` has few triangles, for things that are drawn small.
const Shared<Mesh>& shapeMesh(Shape shape, bool coarse = false);

} // namespace marey
