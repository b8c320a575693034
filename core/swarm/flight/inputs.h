#pragma once

#include "core/mesh/mesh.h"
#include "core/swarm/flight/flight.h"
#include "core/swarm/flight/flight_params.h"
#include "core/swarm/flight/terrain.h"

namespace marey {

/// Rounded to a millionth. What is sampled from a scene has been through the C library, whose last bits depend on the
/// processor, and a flock would magnify them.
template <class Numbers>
Numbers::PlainObject withoutLastBits(const Numbers& numbers) {
    constexpr double steps = 1 << 20;
    // Adding zero leaves no negative one.
    return ((numbers.array() * steps).round() / steps + 0.0).matrix();
}

/// A value for each step of a flight, or one for all of them.
template <class T>
struct PerStep {
    std::vector<T> values;

    const T& at(int step) const { return values[std::min(step, countOf(values) - 1)]; }

    bool operator==(const PerStep&) const = default;
};

/// A shape that boids stay inside or keep out of, at one moment.
struct Region {
    Shape shape = Shape::Box;
    bool inside = false;
    Vec3f centre = Vec3f::Zero();
    /// Columns: its own axes in the scene.
    Eigen::Matrix3f axes = Eigen::Matrix3f::Identity();
    Vec3f halfSize = Vec3f::Ones();
    float strength = 1;
    /// Unless it is empty, it stands for the shape, and its bounds fill the region.
    Shared<Model> model{};

    bool operator==(const Region&) const = default;
};

/// What draws boids, or with a negative strength repels them, at one moment. A boid heeds its nearest point.
struct Pull {
    std::vector<Vec3f> points;
    float strength = 1;
    float radius = 1;

    bool operator==(const Pull&) const = default;
};

/// The most points that stand for a swarm that pulls.
constexpr int mostPullPoints = 64;

struct SampledPull {
    PerStep<Pull> pull;
    /// If not negative, the points are the boids of this member of the group, as they fly.
    int swarm = -1;

    bool operator==(const SampledPull&) const = default;
};

/// Half of a boid's length and of its width, and all of its height.
struct BodySize {
    float halfLength = 0;
    float halfWidth = 0;
    float height = 1;

    bool operator==(const BodySize&) const = default;
};

/// All that one swarm's flight depends on, sampled from the scene.
struct FlightInputs {
    /// Only those that can be keyed change between steps.
    PerStep<FlightParams> params;
    /// The swarm's own box, which also places the start volume.
    PerStep<Region> home;
    std::vector<PerStep<Region>> regions{};
    std::vector<SampledPull> pulls{};
    /// Without a model, there is none.
    TerrainSource terrain{};
    /// Only of a planar swarm that has regions, so that no other bakes again for a new size.
    BodySize body{};

    const FlightParams& fixed() const { return params.at(0); }

    bool operator==(const FlightInputs&) const = default;
};

/// Swarms that refer to each other, and so bake together.
using FlightGroup = std::vector<FlightInputs>;

} // namespace marey
