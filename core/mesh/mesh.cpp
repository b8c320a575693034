#include "core/mesh/mesh.h"

#include <cmath>

namespace marey {

namespace {

/// A point of an outline in the XY plane, with its outward normal.
struct ProfilePoint {
    Vec2 position;
    Vec2 normal;
};

/// Turns an outline, listed from bottom to top, about Y.
Mesh revolve(std::span<const ProfilePoint> profile, std::uint32_t sides) {
    Mesh mesh;
    for (const auto& [position, normal] : profile) {
        for (std::uint32_t side = 0; side <= sides; ++side) {
            const double around = static_cast<double>(side) / sides;
            const Quat turn = axisRotation(1, 360 * around);
            mesh.vertices.push_back({.position = (turn * Vec3(position.x(), position.y(), 0)).cast<float>(),
                                     .normal = (turn * Vec3(normal.x(), normal.y(), 0)).cast<float>(),
                                     .uv = {static_cast<float>(around), static_cast<float>(position.y() + 0.5)}});
        }
    }
    for (std::uint32_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (std::uint32_t side = 0; side < sides && profile[ring].position != profile[ring + 1].position; ++side) {
            const std::uint32_t low = ring * (sides + 1) + side;
            const std::uint32_t high = low + sides + 1;
            if (profile[ring].position.x() > 1e-9)
                mesh.indices.insert(mesh.indices.end(), {low, low + 1, high + 1});
            if (profile[ring + 1].position.x() > 1e-9)
                mesh.indices.insert(mesh.indices.end(), {low, high + 1, high});
        }
    }
    return mesh;
}

Mesh sphereMesh(std::uint32_t sides) {
    std::vector<ProfilePoint> profile;
    const std::uint32_t rings = sides / 2;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const double angle = pi * ring / rings;
        const Vec2 normal(std::sin(angle), -std::cos(angle));
        profile.push_back({normal / 2, normal});
    }
    return revolve(profile, sides);
}

Mesh cylinderMesh(std::uint32_t sides) {
    const std::array<ProfilePoint, 6> profile{{{{0, -0.5}, {0, -1}},
                                               {{0.5, -0.5}, {0, -1}},
                                               {{0.5, -0.5}, {1, 0}},
                                               {{0.5, 0.5}, {1, 0}},
                                               {{0.5, 0.5}, {0, 1}},
                                               {{0, 0.5}, {0, 1}}}};
    return revolve(profile, sides);
}

/// A unit square facing along `normal`, `distance` from the origin.
void addSquare(Mesh& mesh, const Vec3& normal, double distance) {
    const Vec3 right = std::abs(normal.y()) > 0.5 ? Vec3::UnitX() : Vec3::UnitY().cross(normal);
    const Vec3 up = normal.cross(right);
    const std::array<std::array<float, 2>, 4> uvs{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::array<Vec3, 4> corners;
    for (std::size_t corner = 0; corner < 4; ++corner)
        corners[corner] = normal * distance + right * (uvs[corner][0] - 0.5) + up * (uvs[corner][1] - 0.5);
    mesh.addFace(corners);
    for (std::size_t corner = 0; corner < 4; ++corner)
        mesh.vertices[mesh.vertices.size() - 4 + corner].uv = uvs[corner];
}

Mesh boxMesh() {
    Mesh mesh;
    for (int face = 0; face < 6; ++face)
        addSquare(mesh, Vec3::Unit(face / 2) * (face % 2 == 0 ? 1 : -1), 0.5);
    return mesh;
}

Mesh planeMesh() {
    Mesh mesh;
    addSquare(mesh, Vec3::UnitY(), 0);
    mesh.twoSided = true;
    return mesh;
}

} // namespace

Box Mesh::bounds() const {
    Box box;
    for (const Vertex& vertex : vertices)
        box.extend(vertex.position.cast<double>());
    return box;
}

void Mesh::addFace(std::span<const Vec3> corners, const Vec3& colour) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
    for (const Vec3& corner : corners)
        vertices.push_back({corner.cast<float>(), normal.cast<float>(), colour.cast<float>()});
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner)
        indices.insert(indices.end(), {first, first + corner - 1, first + corner});
}

std::optional<double> Mesh::intersect(const Ray& ray) const {
    const auto corner = [&](std::size_t index) -> Vec3 { return vertices[indices[index]].position.cast<double>(); };
    std::optional<double> nearest;
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const std::optional<double> hit = intersectTriangle(ray, corner(first), corner(first + 1), corner(first + 2));
        if (hit && (!nearest || *hit < *nearest))
            nearest = hit;
    }
    return nearest;
}

const Shared<Mesh>& shapeMesh(Shape shape, bool coarse) {
    static const Shared<Mesh> box = boxMesh();
    static const Shared<Mesh> plane = planeMesh();
    static const std::array<Shared<Mesh>, 4> fine{box, sphereMesh(32), cylinderMesh(32), plane};
    static const std::array<Shared<Mesh>, 4> rough{box, sphereMesh(12), cylinderMesh(12), plane};
    return (coarse ? rough : fine)[static_cast<std::size_t>(shape)];
}

void Vertex::mergeEqualJoints() {
    for (std::size_t slot = 1; slot < joints.size(); ++slot) {
        const auto first = std::ranges::find(joints, joints[slot]) - joints.begin();
        weights[first] += std::exchange(weights[slot], 0.0F);
    }
    for (std::size_t slot = 0; slot < joints.size(); ++slot)
        joints[slot] = weights[slot] > 0 ? joints[slot] : 0;
}

void Mesh::append(const Mesh& other, const Affine& transform) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const Mat3 toNormal = transform.linear().inverse().transpose();
    for (Vertex vertex : other.vertices) {
        vertex.position = (transform * vertex.position.cast<double>()).cast<float>();
        const Vec3 normal = (toNormal * vertex.normal.cast<double>()).normalized();
        vertex.normal = (normal.norm() > 0.5 ? normal : Vec3::UnitY()).cast<float>();
        vertices.push_back(vertex);
    }
    const std::array<std::size_t, 3> corners = transform.linear().determinant() < 0
                                                   ? std::array<std::size_t, 3>{0, 2, 1}
                                                   : std::array<std::size_t, 3>{0, 1, 2};
    for (std::size_t index = 0; index < other.indices.size(); ++index)
        indices.push_back(first + other.indices[index - index % 3 + corners[index % 3]]);
}

void Mesh::setOpacity(double share) {
    if (share >= 0 && share < 1)
        std::tie(seeThrough, opacity) = std::pair(true, share);
}

Mesh Mesh::moved(const Affine& transform) const {
    Mesh result = emptied();
    result.append(*this, transform);
    return result;
}

} // namespace marey
