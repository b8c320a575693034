#pragma once

#include "core/base/recent.h"
#include "core/mesh/levels.h"
#include "core/view/composer.h"
#include "core/view/daylight.h"
#include "core/view/shadow_views.h"

namespace marey {

/// One drawing of a picture's meshes. Each slice of the sun's shadows has one, and so has each spot light.
enum class Pass : std::uint8_t {
    Opaque,
    /// Opaque boids that are too small on screen to need occlusion, or light on each pixel.
    Small,
    Blended,
    /// What has a depth and an id, and those of it that are not small.
    Surveyed,
    Occluding,
    Guides,
    Ghosts,
    Bones,
    Outlined,
    FaintlyOutlined,
    FirstSlice,
    FirstSpot = FirstSlice + mostSlices
};

/// A set of them, as bits.
using Passes = std::uint64_t;

constexpr Passes bitOf(Pass pass, int later = 0) {
    return Passes{1} << (static_cast<int>(pass) + later);
}

constexpr Passes shadowPasses = ~(bitOf(Pass::FirstSlice) - 1);
constexpr Passes slicePasses = bitOf(Pass::FirstSpot) - bitOf(Pass::FirstSlice);

/// A picture's meshes as they are uploaded, once for all its passes. It points into the picture and its Stager.
struct Stage {
    struct Copy {
        PackedTransform transform;
        /// Linear, and opacity.
        Eigen::Matrix<float, 4, 1, Eigen::DontAlign> colour;
        /// Where its joints begin in `skins`.
        float firstJoint;
        float object;
    };

    /// Copies, side by side, that are drawn alike.
    struct Run {
        const Batch* batch;
        /// Null for the whole mesh. Shadows make do with less.
        const MeshLevel* level;
        const MeshLevel* shadowLevel;
        /// Its mesh has no back that a light could see.
        bool closed;
        bool mirrored;
        Passes passes;
        int first;
        int count;
        /// Metres ahead, of its first copy.
        double depth;
    };

    /// Of the triangle that stands in for a far boid.
    struct Corner {
        Eigen::Vector3f position;
        /// sRGB.
        Eigen::Vector3f colour;
        float object;
    };

    struct Corners {
        Passes passes;
        int first;
        int count;
    };

    std::vector<Copy> copies;
    std::vector<PackedTransform> skins;
    std::vector<Run> runs;
    std::vector<Corner> corners;
    std::vector<Corners> impostors;
    /// Those that have anything to draw.
    Passes passes = 0;

    /// The runs of a pass, joined where they can be; for Blended, from the farthest to the nearest.
    std::vector<Run> runsOf(Passes pass) const;
};

/// How much work a stage may spare.
struct Economy {
    /// Pixels by which a simplified surface may be off.
    double tolerance = 0.5;
    /// Off, all meshes are drawn whole, into the view and into each shadow map, for comparison.
    bool on = true;
};

/// Leaves out what cannot show, and chooses each copy's detail. Use each from one thread.
class Stager {
public:
    /// The stage holds until the next is made.
    Stage stage(const Picture& picture, const Projection& projection, const SunSlices& slices, Economy economy = {});

    struct KnownMesh {
        /// Keeps the address that it is known by from being reused.
        Shared<Mesh> mesh;
        bool closed;
        /// Null until they are needed.
        std::shared_ptr<const std::vector<MeshLevel>> levels{};
    };

private:
    Recent<const Mesh*, KnownMesh> meshes_;
    KnownBounds bounds_;
};

} // namespace marey
