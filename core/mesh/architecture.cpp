#include "core/mesh/architecture.h"

namespace marey {

namespace {

void addBlock(Mesh& mesh, const Box& block) {
    mesh.append(*shapeMesh(Shape::Box), Eigen::Translation3d(block.center()) * Eigen::Scaling(Vec3(block.sizes())));
}

} // namespace

Mesh stairsMesh(int steps) {
    Mesh mesh;
    for (int step = 0; step < steps; ++step) {
        const double near = 0.5 - static_cast<double>(step) / steps;
        const double far = near - 1.0 / steps;
        addBlock(mesh, {Vec3(-0.5, -0.5, far), Vec3(0.5, -far, near)});
    }
    return mesh;
}

Mesh rampMesh() {
    const auto side = [](double x) { return std::array{Vec3(x, -0.5, 0.5), Vec3(x, -0.5, -0.5), Vec3(x, 0.5, -0.5)}; };
    const std::array left = side(-0.5);
    const std::array right = side(0.5);
    Mesh mesh;
    mesh.addFace(right);
    mesh.addFace(std::array{left[2], left[1], left[0]});
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::size_t next = (corner + 1) % 3;
        mesh.addFace(std::array{left[corner], left[next], right[next], right[corner]});
    }
    return mesh;
}

Mesh doorwayMesh(const Vec2& opening) {
    const double jamb = opening.x() / 2;
    Mesh mesh;
    addBlock(mesh, {Vec3::Constant(-0.5), Vec3(-jamb, 0.5, 0.5)});
    addBlock(mesh, {Vec3(jamb, -0.5, -0.5), Vec3::Constant(0.5)});
    addBlock(mesh, {Vec3(-jamb, opening.y() - 0.5, -0.5), Vec3(jamb, 0.5, 0.5)});
    return mesh;
}

} // namespace marey
