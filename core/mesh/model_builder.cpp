#include "core/mesh/model_builder.h"

namespace marey {

ModelBuilder::ModelBuilder(const QString& name) : model_{name, {{{.name = "body"}}}} {}

ModelBuilder& ModelBuilder::part(const QString& name, const QString& parent, const Vec3& pivot, bool turned) {
    const int above = model_.skeleton.find(parent).value_or(0);
    const Affine toParent = model_.rest()[above].inverse();
    const bool parentTurned = toParent(0, 0) < 0;
    model_.skeleton.joints.push_back({.name = name,
                                      .parent = above,
                                      .offset = toParent * pivot.cwiseProduct(mirror_),
                                      .orientation = {{0, turned == parentTurned ? 0.0 : 180.0, 0}}});
    joint_ = model_.skeleton.size() - 1;
    return *this;
}

ModelBuilder& ModelBuilder::tip(const Vec3& place) {
    model_.skeleton.joints.push_back({.name = model_.skeleton.joints[joint_].name + "_end",
                                      .parent = joint_,
                                      .offset = model_.rest()[joint_].inverse() * place.cwiseProduct(mirror_),
                                      .isTip = true});
    return *this;
}

ModelBuilder& ModelBuilder::paint(const Vec3& colour) {
    colour_ = colour;
    return *this;
}

ModelBuilder& ModelBuilder::side(double sign) {
    mirror_.z() = sign;
    return *this;
}

void ModelBuilder::face(std::vector<Vec3> corners) {
    for (Vec3& corner : corners)
        corner = corner.cwiseProduct(mirror_);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.front() == corners.back())
        corners.pop_back();
    if (mirror_.z() < 0)
        std::ranges::reverse(corners);
    if (corners.size() >= 3)
        meshes_[joint_].addFace(corners, colour_);
}

ModelBuilder& ModelBuilder::loft(const std::vector<Section>& sections, int sides, double z) {
    const auto corner = [&](const Section& section, int index) -> Vec3 {
        const double angle = 2 * pi * (index % sides + 0.5) / sides;
        const double reach = 1 / std::cos(pi / sides);
        return {section.x, section.y + reach * section.halfHeight * std::cos(angle),
                z + reach * section.halfWidth * std::sin(angle)};
    };
    std::vector<Vec3> front;
    std::vector<Vec3> back;
    for (int index = 0; index < sides; ++index) {
        front.push_back(corner(sections.front(), index));
        back.push_back(corner(sections.back(), sides - index));
        for (std::size_t ring = 0; ring + 1 < sections.size(); ++ring)
            face({corner(sections[ring], index), corner(sections[ring + 1], index),
                  corner(sections[ring + 1], index + 1), corner(sections[ring], index + 1)});
    }
    face(front);
    face(back);
    return *this;
}

ModelBuilder& ModelBuilder::fin(const std::vector<Vec3>& outline) {
    face(outline);
    // Not a second face turned over: a ray tracer shades two faces in one place black.
    meshes_[joint_].twoSided = true;
    return *this;
}

ModelBuilder& ModelBuilder::box(const Vec3& centre, const Vec3& size) {
    const Vec3 half = size / 2;
    return loft({{centre.x() + half.x(), centre.y(), half.y(), half.z()},
                 {centre.x() - half.x(), centre.y(), half.y(), half.z()}},
                4, centre.z());
}

ModelBuilder& ModelBuilder::disc(const Vec3& centre, double radius, double width) {
    constexpr int sides = 12;
    const auto corner = [&](int index, double across) -> Vec3 {
        return centre + axisRotation(2, 360.0 * index / sides) * Vec3(radius, 0, across * width / 2);
    };
    std::vector<Vec3> near;
    std::vector<Vec3> far;
    for (int index = 0; index < sides; ++index) {
        near.push_back(corner(index, 1));
        far.push_back(corner(sides - index, -1));
        face({corner(index, -1), corner(index + 1, -1), corner(index + 1, 1), corner(index, 1)});
    }
    face(near);
    face(far);
    return *this;
}

Shared<Model> ModelBuilder::finish() {
    const std::vector<Affine> rest = model_.rest();
    for (const auto& [joint, mesh] : meshes_) {
        Mesh local{.twoSided = mesh.twoSided};
        local.append(mesh, rest[joint].inverse());
        model_.parts.push_back({joint, std::move(local)});
    }
    return finishedModel(model_);
}

} // namespace marey
