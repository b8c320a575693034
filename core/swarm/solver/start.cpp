#include "core/swarm/solver/start.h"

#include "core/math/portable.h"
#include "core/swarm/flight/plane.h"
#include "core/swarm/flight/random.h"
#include "core/swarm/flight/step_settings.h"

namespace marey::solver {

namespace {

Vec3f headedAt(double degrees) {
    const Vec2 way = portableDirection(degrees);
    return Vec3(way.x(), 0, -way.y()).cast<float>();
}

/// A place in the box from −1 to 1.
Vec3f startSpot(const FlightParams& params, int boid, bool flat) {
    if (params.layout == StartLayout::Scatter)
        return randomVector(params.seed, boid, 0);
    if (params.layout == StartLayout::Ring)
        return headedAt(360.0 * boid / params.count);
    const bool oneLayer = flat || params.startVolume().y() == 0;
    const int side = roundToInt(std::ceil((oneLayer ? std::sqrt(params.count) : std::cbrt(params.count)) - 1e-9));
    const int layers = (params.count + side * side - 1) / (side * side);
    const auto spread = [](int index, int count) {
        return static_cast<float>(2 * index + 1) / static_cast<float>(count) - 1;
    };
    return {spread(boid % side, side), spread(boid / (side * side), layers), spread(boid / side % side, side)};
}

} // namespace

void startBoids(const FlightInputs& inputs, const BoidColumns& boids, int first, int end) {
    const FlightParams& params = inputs.fixed();
    const Region& home = inputs.home.at(0);
    const StepLimits limits = limitsOf(params);
    const Vec3f halfVolume = params.startVolume().cast<float>() / 2;
    const bool flat = params.planar || inputs.landsIn(inputs.script.firstState);
    for (int index = first; index < end; ++index) {
        const Boid boid(boids, index);
        const Vec3f spot = startSpot(params, index, flat);
        boid.reset(index, home.centre + home.axes * spot.cwiseProduct(halfVolume));
        if (flat)
            boid[Column::Y] = static_cast<float>(params.groundLevel);
        // A ring sets off round itself, a grid along the swarm's own X, and a scatter every way.
        const Vec3f way =
            home.axes * (params.layout == StartLayout::Scatter ? headedAt(180 * randomVector(params.seed, index, 1).x())
                         : params.layout == StartLayout::Ring  ? Vec3f(spot.z(), 0, -spot.x())
                                                               : Vec3f::UnitX());
        boid.setOff(unitOr(raised(flatOf(way)), Vec3f::UnitX()),
                    std::clamp(static_cast<float>(params.initialSpeed), limits.minSpeed, limits.maxSpeed));
        boid[Column::Pitch] = std::clamp(0.0F, limits.minPitch, limits.maxPitch);
    }
}

} // namespace marey::solver
