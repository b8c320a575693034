#include "core/library/presets.h"

#include "core/scene/kinds/swarm_presets.h"

namespace marey {

Object swarmWith(const Values& values) {
    Object swarm = blankObject(Swarm::kind.key);
    assignStaticValues(swarm, values);
    return swarm;
}

Object presetSwarm(const QString& name) {
    return swarmWith(builtInPresets().at(name));
}

Object withPreset(Object swarm, const Object& preset) {
    const Values before = staticValues(swarm);
    assignStaticValues(swarm, valuesOf(std::get<Swarm>(preset.data)));
    swarm.placement.position.y() = preset.placement.position.y();
    for (const char* kept : {"start_time", "end_time", "spans_scene", "tweener", "terrain", "walk", "idle", "run"})
        assignStaticValues(swarm, {{kept, before[kept]}});
    return swarm;
}

Values presetValues(const Object& swarm) {
    Values values = valuesOf(std::get<Swarm>(swarm.data));
    for (const char* ofTheShot : {"start_time", "end_time", "spans_scene", "terrain", "walk", "idle", "run"})
        values.remove(ofTheShot);
    values.set(keys::position, Vec3(0, swarm.placement.position.y(), 0));
    return values;
}

QString presetNameFor(const Object& swarm) {
    constexpr std::array names{"birds", "fish", "insects", "cars", "helicopters", "vtol", "crowd", "birds"};
    return names[static_cast<std::size_t>(std::get<Swarm>(swarm.data).model)];
}

} // namespace marey
