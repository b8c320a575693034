#include "core/swarm/navigation/ground_order.h"

#include "core/swarm/flight/boid.h"
#include "core/swarm/flight/plane.h"
#include "core/swarm/flight/scenery.h"

namespace marey::solver {

namespace {

/// In whole tens of metres, so that the ground is seldom built anew while a goal is dragged.
Eigen::AlignedBox2f rangeOf(const FlightInputs& inputs) {
    Eigen::AlignedBox2f range;
    const auto cover = [&](const PerStep<Region>& sampled) {
        for (const Region& region : sampled.values)
            range.extend(outlineOf(region));
    };
    const FlightParams& params = inputs.fixed();
    cover(inputs.home);
    Region start = inputs.home.at(0);
    start.halfSize = params.startVolume().cast<float>() / 2;
    cover({{start}});
    for (const Target& target : inputs.script.targets)
        cover(target.region);
    for (const Spring& spring : inputs.script.springs)
        cover(spring.region);
    for (const StateRules& state : inputs.script.states)
        for (const Vec3f& point : state.errand.line)
            range.extend(flatOf(point));
    // A way round may lead far afield, and those without bounds may go anywhere.
    const bool isFree = !inputs.script.targets.empty() ||
                        std::ranges::any_of(inputs.home.values, [](const Region& home) { return home.strength <= 0; });
    const double fastest = std::ranges::max(inputs.params.values, {}, &FlightParams::maxSpeed).maxSpeed;
    const auto margin =
        static_cast<float>(6 * inputs.body.height + (isFree ? 20 + fastest * params.stepCount() / params.stepRate : 0));
    return {10 * ((range.min().array() - margin) / 10).floor(), 10 * ((range.max().array() + margin) / 10).ceil()};
}

Region withModel(Region region) {
    if (region.model->empty())
        region.model = modelOfShape(region.shape);
    if (region.shape == Shape::Plane)
        region.halfSize.y() = 0;
    return region;
}

} // namespace

GroundOrder groundOrderOf(const FlightInputs& inputs) {
    const bool walks = inputs.solidity == Solidity::Walker;
    const auto level = static_cast<float>(inputs.fixed().groundLevel);
    const Eigen::AlignedBox2f range = rangeOf(inputs);
    GroundOrder order{.floor = inputs.terrain.model->empty() ? std::optional(level) : std::nullopt,
                      .least = range.min(),
                      .most = range.max(),
                      .radius = inputs.body.halfWidth,
                      .height = inputs.body.height,
                      .climb = (walks ? 0.2F : 0.12F) * inputs.body.height,
                      .slopeCosine = walks ? 0.7F : 0.88F};
    for (const Region& prop : inputs.set)
        if (range.intersects(outlineOf(prop)) && (!order.floor || boundsOf(prop).max[1] > level + 0.002F))
            order.props.push_back(withModel(prop));
    for (const PerStep<Region>& sampled : inputs.regions) {
        Region zone = sampled.at(0);
        if (sampled.values.size() > 1 || zone.inside || zone.strength <= 0 || !range.intersects(outlineOf(zone)))
            continue;
        // A low one would be stepped onto.
        zone.halfSize.y() = std::max(zone.halfSize.y(), 2 * order.climb);
        order.zones.push_back(withModel(zone));
    }
    return order;
}

Ground facesOf(const GroundOrder& order) {
    Ground ground;
    for (const Region& prop : order.props) {
        const Box box = prop.model->bounds();
        Affine placement(prop.axes.cast<double>() *
                         (2 * prop.halfSize.cast<double>().cwiseQuotient(box.sizes().cwiseMax(1e-3))).asDiagonal());
        placement.translation() = prop.centre.cast<double>() - placement.linear() * box.center();
        ground.parts.push_back({prop.model, placement.matrix()});
    }
    return ground;
}

Eigen::AlignedBox2f outlineOf(const Region& region) {
    const Bounds bounds = boundsOf(region);
    return {flatOf(toVector(bounds.min)), flatOf(toVector(bounds.max))};
}

} // namespace marey::solver
