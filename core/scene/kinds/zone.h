#pragma once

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

    bool operator==(const Zone&) const = default;
};

/// The row by which a zone or an attractor names the swarm that it is for.
ParamSpec appliesToSpec();

} // namespace marey
