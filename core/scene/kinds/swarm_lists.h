#pragma once

#include "core/math/geometry.h"
#include "core/params/params.h"

namespace marey {

/// A further character whose skin some of a crowd wear.
struct CastMember {
    static const ParamTable<CastMember>& params();

    NodeRef character{};

    bool operator==(const CastMember&) const = default;
};

enum class ClipUse : std::uint8_t { Stand, Walk, Run };

/// A take that some of a crowd play. Each walker keeps to one of those that there are for its state and its pace.
struct CrowdClip {
    static const ParamTable<CrowdClip>& params();

    NodeRef character{};
    ClipUse use = ClipUse::Stand;
    QString state{};

    bool operator==(const CrowdClip&) const = default;
};

/// What has been changed of one boid. The solver knows nothing of it.
struct BoidEdit {
    static const ParamTable<BoidEdit>& params();

    int boid = 0;
    bool hidden = false;
    bool recoloured = false;
    /// sRGB.
    Vec3 colour = Vec3::Ones();
    Vec3 offset = Vec3::Zero();
    /// The character that was made of it, which the others do not see.
    NodeRef character{};

    bool operator==(const BoidEdit&) const = default;
};

} // namespace marey
