#pragma once

#include "core/evaluate/frame.h"
#include "core/scene/kinds/kind.h"

namespace marey {

enum class ZoneRule : std::uint8_t { KeepOut, StayInside };

/// A shape, seen only as a guide, that boids stay inside or keep out of.
struct Zone {
    static constexpr Kind kind{"zone", QT_TRANSLATE_NOOP("Marey", "Zone")};
    static const ParamTable<Zone>& params();

    Shape shape = Shape::Box;
    ZoneRule rule = ZoneRule::KeepOut;
    Vec3 size = Vec3::Constant(4);
    double strength = 1;
    NodeRef swarm{};

    void addTo(Evaluation& evaluation, const Object& object) const;
    bool operator==(const Zone&) const = default;
};

/// The edges of a shape that fills the unit cube, placed by `world`.
Lines outlineOf(Shape shape, const Affine& world, const Eigen::Vector4f& colour, NodeRef owner);

/// The row by which a zone or an attractor names the swarm that it is for.
ParamSpec appliesToSpec();

} // namespace marey
