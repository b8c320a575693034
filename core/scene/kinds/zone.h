#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

enum class ZoneRule : std::uint8_t { KeepOut, StayInside, MarksOnly };

/// A shape, seen only as a guide, that boids stay inside or keep out of; or that only marks a place.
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

/// A shape in which boids appear.
struct Source {
    static constexpr Kind kind{"source", QT_TRANSLATE_NOOP("Marey", "Source")};
    static const ParamTable<Source>& params();

    Shape shape = Shape::Box;
    Vec3 size = Vec3(2, 2, 4);
    double rate = 1;
    QString state{};
    NodeRef swarm{};

    bool operator==(const Source&) const = default;
};

/// A shape that takes away the boids that enter it.
struct Sink {
    static constexpr Kind kind{"sink", QT_TRANSLATE_NOOP("Marey", "Sink")};
    static const ParamTable<Sink>& params();

    Shape shape = Shape::Box;
    Vec3 size = Vec3(2, 2, 4);
    bool open = true;
    NodeRef swarm{};

    bool operator==(const Sink&) const = default;
};

/// The row by which one of these, or an attractor, names the swarm that it is for.
ParamSpec appliesToSpec();

} // namespace marey
