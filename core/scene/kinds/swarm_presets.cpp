#include "core/scene/kinds/swarm_presets.h"

#include "core/scene/kinds/directed_presets.h"

namespace marey {

namespace {

/// The rows that belong to a shot, and not to a preset.
constexpr std::array keysOfTheShot{"start_time", "end_time", "spans_scene", "terrain",    "walk",
                                   "idle",       "run",      "wears",       "cast",       "clips",
                                   "look_at",    "goal",     "goal_mode",   "goals",      "goal_order",
                                   "goal_wait",  "boids",    "show_states", "show_ground"};

Values benchmarkPreset() {
    return {{"count", 10000},       {"size", 0.25},          {"density", 5.6},        {"avoid_ground", false},
            {"spans_scene", false}, {"end_time", 2},         {"initial_speed", 0.8},  {"min_speed", 0.4},
            {"max_speed", 1},       {"max_acceleration", 4}, {"max_turning", 180},    {"max_climb_angle", 60},
            {"cohesion", 0.5},      {"wander", 0},           {"neighbour_radius", 1}, {"personal_space", 0.7}};
}

Values birdsPreset() {
    return {{"position", Vec3(0, 7, 0)},
            {"count", 160},
            {"model", "bird"},
            {"size", 0.6},
            {"start_size", Vec3(10, 4, 10)},
            {"bounds_size", Vec3(34, 11, 34)},
            {"pre_roll", 6},
            {"initial_speed", 5},
            {"min_speed", 3.5},
            {"max_speed", 7},
            {"max_acceleration", 11},
            {"max_turning", 110},
            {"max_climb_angle", 25},
            {"cohesion", 0.45},
            {"cruise", 1.2},
            {"neighbour_radius", 3.6},
            {"personal_space", 0.5},
            {"alignment", 2.2},
            {"global_cohesion", true},
            {"wander", 0.6},
            {"separation", 0.7},
            {"size_variation", 0.15},
            {"motion", ValueList{{{"part", "left_wing"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(-55, -18, -32)},
                                  {"maximum", Vec3(-55, 32, 46)},
                                  {"duration", Vec3(0, 0.42, 0.3)},
                                  {"by_climb", Vec3(0, 0.42, 0.1)}},
                                 {{"part", "right_wing"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(-55, -18, -32)},
                                  {"maximum", Vec3(-55, 32, 46)},
                                  {"duration", Vec3(0, 0.42, 0.3)},
                                  {"by_climb", Vec3(0, 0.42, 0.1)}},
                                 {{"part", "left_hand"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(-35, -26, -36)},
                                  {"maximum", Vec3(-35, 14, 20)},
                                  {"duration", Vec3(0, 0.42, 0.3)},
                                  {"phase_offset", -0.16},
                                  {"by_climb", Vec3(0, 0.42, 0.1)}},
                                 {{"part", "right_hand"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(-35, -26, -36)},
                                  {"maximum", Vec3(-35, 14, 20)},
                                  {"duration", Vec3(0, 0.42, 0.3)},
                                  {"phase_offset", -0.16},
                                  {"by_climb", Vec3(0, 0.42, 0.1)}},
                                 {{"part", "tail"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(0, 0, 0)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"by_pitch", Vec3(-0.6, 0, 0)}}}}};
}

Values carsPreset() {
    return {{"position", Vec3(0, 0, 0)},
            {"count", 14},
            {"model", "car"},
            {"size", 4.2},
            {"size_variation", 0.1},
            {"colour_variation", 0.9},
            {"planar", true},
            {"start_layout", "ring"},
            {"start_size", Vec3(50, 0, 50)},
            {"bounds_size", Vec3(90, 4, 90)},
            {"pre_roll", 6},
            {"initial_speed", 6},
            {"min_speed", 4},
            {"max_speed", 9},
            {"max_acceleration", 6},
            {"max_turning", 45},
            {"banking_factor", 0},
            {"separation", 2.5},
            {"alignment", 0.8},
            {"cohesion", 0.1},
            {"wander", 0.8},
            {"cruise", 0.8},
            {"neighbour_radius", 16},
            {"personal_space", 0.8},
            {"reaction_time", 0.4},
            {"motion", ValueList{{{"part", "front_left_wheel"},
                                  {"axes", "y"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(0, 0, 0)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"by_turn_rate", Vec3(0.5, 0, 0)}},
                                 {{"part", "front_right_wheel"},
                                  {"axes", "y"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(0, 0, 0)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"by_turn_rate", Vec3(0.5, 0, 0)}},
                                 {{"part", "front_left_wheel"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(-360, -360, -360)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"waveform", "sawtooth"},
                                  {"rolls", true}},
                                 {{"part", "front_right_wheel"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(-360, -360, -360)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"waveform", "sawtooth"},
                                  {"rolls", true}},
                                 {{"part", "rear_left_wheel"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(-360, -360, -360)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"waveform", "sawtooth"},
                                  {"rolls", true}},
                                 {{"part", "rear_right_wheel"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(-360, -360, -360)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"waveform", "sawtooth"},
                                  {"rolls", true}}}}};
}

Values crowdPreset() {
    return {{"position", Vec3(0, 0, 0)},
            {"count", 40},
            {"model", "walker"},
            {"size", 1.72},
            {"size_variation", 0.09},
            {"colour_variation", 0.85},
            {"planar", true},
            {"start_size", Vec3(16, 0, 16)},
            {"bounds_size", Vec3(26, 2, 26)},
            {"pre_roll", 8},
            {"initial_speed", 1.1},
            {"min_speed", 0.7},
            {"max_speed", 1.5},
            {"max_acceleration", 4},
            {"max_turning", 170},
            {"banking_factor", 0},
            {"pitching_factor", 0},
            {"separation", 4},
            {"alignment", 0.25},
            {"cohesion", 0},
            {"wander", 0.9},
            {"cruise", 1.5},
            {"neighbour_radius", 2.4},
            {"personal_space", 0.9},
            {"field_of_view", 360},
            {"reaction_time", 0.2}};
}

Values fishPreset() {
    return {{"position", Vec3(0, 2.6, 0)},
            {"count", 220},
            {"model", "fish"},
            {"size", 0.34},
            {"colour", Vec3(1.0, 0.66, 0.3)},
            {"start_size", Vec3(4, 2, 4)},
            {"bounds_size", Vec3(10, 4.4, 10)},
            {"pre_roll", 8},
            {"initial_speed", 1.2},
            {"min_speed", 0.6},
            {"max_speed", 2},
            {"max_acceleration", 3},
            {"max_turning", 140},
            {"max_climb_angle", 20},
            {"banking_factor", 0.6},
            {"max_bank_angle", 15},
            {"alignment", 1.5},
            {"cohesion", 0.6},
            {"wander", 0.8},
            {"cruise", 0.6},
            {"neighbour_radius", 1.1},
            {"personal_space", 0.6},
            {"global_cohesion", true},
            {"separation", 1.2},
            {"size_variation", 0.25},
            {"colour_variation", 0.12},
            {"motion", ValueList{{{"part", "rear"},
                                  {"axes", "y"},
                                  {"minimum", Vec3(0, -12, -18)},
                                  {"maximum", Vec3(0, 12, 18)},
                                  {"duration", Vec3(0, 0.7, 0.24)},
                                  {"by_turn_rate", Vec3(-0.12, 0, 0)}},
                                 {{"part", "tail"},
                                  {"axes", "y"},
                                  {"minimum", Vec3(0, -20, -30)},
                                  {"maximum", Vec3(0, 20, 30)},
                                  {"duration", Vec3(0, 0.7, 0.24)},
                                  {"phase_offset", -0.2}},
                                 {{"part", "left_fin"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(0, -18, -35)},
                                  {"maximum", Vec3(0, 18, -25)},
                                  {"duration", Vec3(0, 0.9, 0.9)}},
                                 {{"part", "right_fin"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(0, -18, -35)},
                                  {"maximum", Vec3(0, 18, -25)},
                                  {"duration", Vec3(0, 0.9, 0.9)}}}}};
}

Values helicoptersPreset() {
    return {{"position", Vec3(0, 32, 0)},
            {"count", 7},
            {"model", "helicopter"},
            {"size", 11},
            {"colour", Vec3(0.95, 0.45, 0.25)},
            {"colour_variation", 0.25},
            {"start_layout", "ring"},
            {"start_size", Vec3(60, 10, 60)},
            {"bounds_size", Vec3(170, 40, 170)},
            {"pre_roll", 8},
            {"initial_speed", 12},
            {"min_speed", 8},
            {"max_speed", 18},
            {"max_acceleration", 7},
            {"max_turning", 35},
            {"max_climb_angle", 12},
            {"max_bank_angle", 30},
            {"max_bank_rate", 30},
            {"pitching_factor", 0.3},
            {"min_pitch_angle", -14},
            {"max_pitch_angle", -4},
            {"separation", 1.5},
            {"alignment", 1},
            {"cohesion", 0.2},
            {"global_cohesion", true},
            {"wander", 0.4},
            {"cruise", 0.6},
            {"neighbour_radius", 45},
            {"personal_space", 0.7},
            {"reaction_time", 0.8},
            {"motion", ValueList{{{"part", "main_rotor"},
                                  {"axes", "y"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(360, 360, 360)},
                                  {"duration", Vec3(0.4, 0.23, 0.21)},
                                  {"waveform", "sawtooth"}},
                                 {{"part", "tail_rotor"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(0, 0, 0)},
                                  {"maximum", Vec3(360, 360, 360)},
                                  {"duration", Vec3(0.2, 0.11, 0.1)},
                                  {"waveform", "sawtooth"},
                                  {"keyframe_rate", 96}}}}};
}

Values insectsPreset() {
    return {{"position", Vec3(0, 1.6, 0)},
            {"count", 250},
            {"model", "insect"},
            {"size", 0.08},
            {"colour", Vec3(0.98, 0.8, 0.25)},
            {"start_size", Vec3(1.5, 1, 1.5)},
            {"bounds_size", Vec3(3.5, 2.4, 3.5)},
            {"pre_roll", 3},
            {"initial_speed", 1},
            {"min_speed", 0.5},
            {"max_speed", 1.6},
            {"max_acceleration", 9},
            {"max_turning", 420},
            {"max_climb_angle", 50},
            {"max_bank_angle", 35},
            {"max_bank_rate", 240},
            {"pitching_factor", 0.5},
            {"alignment", 0},
            {"cohesion", 1.5},
            {"global_cohesion", true},
            {"wander", 6},
            {"cruise", 1},
            {"neighbour_radius", 0.35},
            {"reaction_time", 0.1},
            {"size_variation", 0.2},
            {"motion", ValueList{{{"part", "left_wing"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(10, -25, -35)},
                                  {"maximum", Vec3(10, 60, 70)},
                                  {"duration", Vec3(0, 0.11, 0.09)},
                                  {"keyframe_rate", 96}},
                                 {{"part", "right_wing"},
                                  {"axes", "x"},
                                  {"minimum", Vec3(10, -25, -35)},
                                  {"maximum", Vec3(10, 60, 70)},
                                  {"duration", Vec3(0, 0.11, 0.09)},
                                  {"keyframe_rate", 96}}}}};
}

Values vtolPreset() {
    return {{"position", Vec3(0, 40, 0)},
            {"count", 6},
            {"model", "vtol"},
            {"size", 13},
            {"colour", Vec3(0.82, 0.86, 0.92)},
            {"start_layout", "ring"},
            {"start_size", Vec3(70, 10, 70)},
            {"bounds_size", Vec3(240, 50, 240)},
            {"pre_roll", 8},
            {"initial_speed", 16},
            {"min_speed", 8},
            {"max_speed", 28},
            {"max_acceleration", 12},
            {"max_turning", 40},
            {"max_climb_angle", 20},
            {"max_bank_angle", 45},
            {"max_bank_rate", 45},
            {"separation", 1.5},
            {"alignment", 1},
            {"cohesion", 0.2},
            {"global_cohesion", true},
            {"wander", 0.5},
            {"cruise", 0.5},
            {"neighbour_radius", 55},
            {"personal_space", 0.7},
            {"reaction_time", 0.7},
            {"motion", ValueList{{{"part", "left_engine"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(90, 60, 5)},
                                  {"maximum", Vec3(90, 60, 5)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"by_bank", Vec3(-0.4, 0, 0)},
                                  {"by_pitch", Vec3(0.8, 0, 0)}},
                                 {{"part", "right_engine"},
                                  {"axes", "z"},
                                  {"minimum", Vec3(90, 60, 5)},
                                  {"maximum", Vec3(90, 60, 5)},
                                  {"duration", Vec3(0, 0, 0)},
                                  {"by_bank", Vec3(0.4, 0, 0)},
                                  {"by_pitch", Vec3(0.8, 0, 0)}}}}};
}

} // namespace

const std::map<QString, Values>& builtInPresets() {
    static const std::map<QString, Values> presets = withDirectedPresets({{"benchmark", benchmarkPreset()},
                                                                          {"birds", birdsPreset()},
                                                                          {"cars", carsPreset()},
                                                                          {"crowd", crowdPreset()},
                                                                          {"fish", fishPreset()},
                                                                          {"helicopters", helicoptersPreset()},
                                                                          {"insects", insectsPreset()},
                                                                          {"vtol", vtolPreset()}});
    return presets;
}

QString presetLabel(const QString& name) {
    static const std::map<QString, const char*> labels{{"audience", QT_TRANSLATE_NOOP("Marey", "Audience")},
                                                       {"benchmark", QT_TRANSLATE_NOOP("Marey", "Speed test")},
                                                       {"birds", QT_TRANSLATE_NOOP("Marey", "Birds")},
                                                       {"cars", QT_TRANSLATE_NOOP("Marey", "Cars")},
                                                       {"crowd", QT_TRANSLATE_NOOP("Marey", "Crowd")},
                                                       {"fish", QT_TRANSLATE_NOOP("Marey", "Fish")},
                                                       {"helicopters", QT_TRANSLATE_NOOP("Marey", "Helicopters")},
                                                       {"insects", QT_TRANSLATE_NOOP("Marey", "Insects")},
                                                       {"pigeons", QT_TRANSLATE_NOOP("Marey", "Pigeons")},
                                                       {"starlings", QT_TRANSLATE_NOOP("Marey", "Starlings")},
                                                       {"street", QT_TRANSLATE_NOOP("Marey", "Street crowd")},
                                                       {"traffic", QT_TRANSLATE_NOOP("Marey", "Traffic")},
                                                       {"vtol", QT_TRANSLATE_NOOP("Marey", "Tilt-rotor aircraft")}};
    return labels.contains(name) ? translated(labels.at(name)) : name;
}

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
    assignStaticValues(swarm, {{"tweener", before["tweener"]}});
    for (const char* kept : keysOfTheShot)
        assignStaticValues(swarm, {{kept, before[kept]}});
    return swarm;
}

Values presetValues(const Object& swarm) {
    Values values = valuesOf(std::get<Swarm>(swarm.data));
    for (const char* key : keysOfTheShot)
        values.remove(key);
    // The objects that its states refer to are not in another scene.
    for (const char* key : {"states", "transitions"})
        values.set(key, withReferencesMapped(values[key], [](NodeRef /*ref*/) { return NodeRef{}; }));
    values.set(keys::position, Vec3(0, swarm.placement.position.y(), 0));
    return values;
}

QString presetNameFor(const Object& swarm) {
    constexpr std::array names{"birds", "fish", "insects", "cars", "helicopters", "vtol", "pigeons", "crowd", "birds"};
    return names[static_cast<std::size_t>(std::get<Swarm>(swarm.data).model)];
}

} // namespace marey
