#include "core/mesh/creatures.h"

namespace marey {

namespace {

/// A diamond-shaped cut through a body.
struct Section {
    double x;
    double y;
    double halfHeight;
    double halfWidth;
};

/// A body through its sections, from nose to tail, with a lighter belly.
void addBody(Mesh& mesh, std::span<const Section> sections, double back, double belly) {
    const auto corner = [](const Section& section, int side) {
        constexpr std::array up{1, 0, -1, 0, 1};
        constexpr std::array right{0, 1, 0, -1, 0};
        return Vec3(section.x, section.y + up[side] * section.halfHeight, right[side] * section.halfWidth);
    };
    for (std::size_t front = 0; front + 1 < sections.size(); ++front) {
        for (int side = 0; side < 4; ++side) {
            const Section& a = sections[front];
            const Section& b = sections[front + 1];
            const Vec3 shade = Vec3::Constant(side == 1 || side == 2 ? belly : back);
            if (a.halfWidth > 0)
                mesh.addFace(std::array{corner(a, side), corner(b, side + 1), corner(a, side + 1)}, shade);
            if (b.halfWidth > 0)
                mesh.addFace(std::array{corner(a, side), corner(b, side), corner(b, side + 1)}, shade);
        }
    }
}

/// A flat part that shows from both sides.
void addFin(Mesh& mesh, std::vector<Vec3> outline, double shade) {
    mesh.addFace(outline, Vec3::Constant(shade));
    std::ranges::reverse(outline);
    mesh.addFace(outline, Vec3::Constant(shade));
}

void addFinPair(Mesh& mesh, std::vector<Vec3> outline, double shade) {
    addFin(mesh, outline, shade);
    for (Vec3& point : outline)
        point.z() = -point.z();
    addFin(mesh, outline, shade);
}

Mesh birdMesh() {
    Mesh mesh;
    addBody(
        mesh,
        std::array<Section, 4>{{{0.5, 0, 0, 0}, {0.33, 0.015, 0.06, 0.055}, {0.08, 0, 0.095, 0.095}, {-0.38, 0, 0, 0}}},
        0.9, 1);
    addFinPair(mesh, {{0.2, 0.02, 0.04}, {0.25, 0.14, 0.42}, {-0.03, 0.14, 0.42}, {-0.1, 0.02, 0.04}}, 0.95);
    addFinPair(mesh, {{0.25, 0.14, 0.42}, {-0.14, 0.08, 0.95}, {-0.03, 0.14, 0.42}}, 0.62);
    addFin(mesh, {{-0.2, 0, 0}, {-0.5, 0, 0.14}, {-0.5, 0, -0.14}}, 0.75);
    return mesh;
}

Mesh fishMesh() {
    Mesh mesh;
    addBody(
        mesh,
        std::array<Section, 4>{{{0.5, 0, 0, 0}, {0.3, 0.005, 0.125, 0.06}, {0.02, 0, 0.155, 0.065}, {-0.36, 0, 0, 0}}},
        0.8, 1);
    addFin(mesh, {{-0.28, 0, 0}, {-0.52, 0.2, 0}, {-0.42, 0, 0}}, 0.65);
    addFin(mesh, {{-0.28, 0, 0}, {-0.52, -0.2, 0}, {-0.42, 0, 0}}, 0.65);
    addFin(mesh, {{0.18, 0.13, 0}, {-0.04, 0.27, 0}, {-0.1, 0.1, 0}}, 0.6);
    addFinPair(mesh, {{0.24, -0.04, 0.04}, {0.08, -0.12, 0.17}, {0.12, -0.04, 0.04}}, 0.7);
    return mesh;
}

Mesh insectMesh() {
    Mesh mesh;
    addBody(mesh,
            std::array<Section, 4>{{{0.5, 0, 0, 0}, {0.38, 0, 0.11, 0.12}, {0.16, 0, 0.14, 0.13}, {-0.02, 0, 0, 0}}},
            0.35, 0.3);
    addBody(mesh, std::array<Section, 3>{{{0.06, 0, 0, 0}, {-0.18, -0.04, 0.17, 0.16}, {-0.5, -0.12, 0, 0}}}, 1, 0.8);
    addFinPair(mesh, {{0.2, 0.1, 0.04}, {0.2, 0.3, 0.5}, {-0.02, 0.34, 0.6}, {-0.08, 0.22, 0.3}}, 1.5);
    return mesh;
}

} // namespace

const Shared<Mesh>& creatureMesh(Creature creature) {
    static const std::array<Shared<Mesh>, 3> meshes{birdMesh(), fishMesh(), insectMesh()};
    return meshes[static_cast<std::size_t>(creature)];
}

} // namespace marey
