#pragma once

#include "core/mesh/model.h"

namespace marey {

/// A cut across X through a lofted body.
struct Section {
    double x;
    double y;
    double halfHeight;
    double halfWidth;
};

/// Builds a flat-shaded model, part by part. Every position is in the model's space.
class ModelBuilder {
public:
    /// Starts with the part "body" at the origin.
    explicit ModelBuilder(const QString& name);

    /// Starts a part; the shapes that follow belong to it. `turned` turns its axes half round Y.
    ModelBuilder& part(const QString& name, const QString& parent, const Vec3& pivot, bool turned = false);
    /// Marks where the present part ends.
    ModelBuilder& tip(const Vec3& place);
    ModelBuilder& paint(const Vec3& colour);

    ModelBuilder& paint(double shade) { return paint(Vec3::Constant(shade)); }

    /// Mirrors the Z of all that follows for -1, to build the left of a pair from its right.
    ModelBuilder& side(double sign);

    /// A body through its sections, from front to back, about a line `z` aside. With four sides it is boxy.
    ModelBuilder& loft(const std::vector<Section>& sections, int sides = 6, double z = 0);
    /// A flat convex outline that shows from both sides.
    ModelBuilder& fin(const std::vector<Vec3>& outline);
    ModelBuilder& box(const Vec3& centre, const Vec3& size);
    /// A cylinder along Z.
    ModelBuilder& disc(const Vec3& centre, double radius, double width);

    Shared<Model> finish();

private:
    void face(std::vector<Vec3> corners);

    Model model_;
    std::map<int, Mesh> meshes_;
    int joint_ = 0;
    Vec3 colour_ = Vec3::Ones();
    Vec3 mirror_ = Vec3::Ones();
};

} // namespace marey
