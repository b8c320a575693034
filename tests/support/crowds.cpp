#include "tests/support/crowds.h"

#include "core/edit/edits.h"
#include "core/library/preset_objects.h"
#include "core/scene/kinds/swarm_presets.h"

namespace marey {

ObjectId putSwarm(Scene& scene, const QString& preset, const Values& values) {
    scene = addObject(scene, presetSwarm(preset));
    const ObjectId id = scene.objects.back()->id;
    scene =
        editObject(withPresetObjects(scene, id, preset), id, [&](Object& swarm) { assignStaticValues(swarm, values); });
    return id;
}

NodeRef putMarker(Scene& scene, const Vec3& position) {
    scene = addObject(scene, {.name = "Marker", .placement = {position}, .data = Marker{}});
    return {scene.objects.back()->id};
}

NodeRef putBlock(Scene& scene, const Vec2& place, const Vec3& size) {
    scene = addObject(
        scene, {.name = "Block", .placement = {{place.x(), size.y() / 2, place.y()}}, .data = Prop{.size = size}});
    return {scene.objects.back()->id};
}

ObjectId putMarchers(Scene& scene, const Vec3& from, int count, int seed) {
    const double side = 1.4 * std::ceil(std::sqrt(count));
    const NodeRef goal = putMarker(scene, -from);
    return putSwarm(scene, "crowd",
                    {{"position", from},
                     {"count", count},
                     {"seed", seed},
                     {"start_layout", "grid"},
                     {"start_size", Vec3(side, 0, side)},
                     {"pre_roll", 0},
                     {"goal", goal},
                     {"goal_mode", "formation"}});
}

std::vector<BoidKey> boidsOn(const CachedScene& baked, int frame) {
    std::vector<BoidKey> boids;
    for (const ObjectId id : baked.scene.swarms()) {
        const FlockPose flock = baked.at(baked.scene.settings.timeOf(frame)).flockOf(id).value();
        for (int boid = 0; boid < flock.size(); ++boid)
            if (flock.status(boid).isPresent())
                boids.push_back(flock[boid]);
    }
    return boids;
}

double leastSpacingOf(const CachedScene& baked) {
    float least = 2;
    for (int frame = 0; frame < baked.scene.settings.frames; ++frame) {
        std::vector<std::pair<float, float>> places;
        for (const BoidKey& key : boidsOn(baked, frame))
            places.emplace_back(key.position.x(), key.position.z());
        std::ranges::sort(places);
        for (std::size_t one = 0; one < places.size(); ++one)
            for (std::size_t other = one + 1; other < places.size() && places[other].first - places[one].first < least;
                 ++other)
                least = std::min(least, std::hypot(places[other].first - places[one].first,
                                                   places[other].second - places[one].second));
    }
    return least;
}

} // namespace marey
