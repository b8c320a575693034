#include "core/scene/kinds/directed_presets.h"

#include "core/swarm/flight/directions.h"

namespace marey {

namespace {

Values changed(Values values, const Values& changes) {
    for (const auto& [key, value] : changes)
        values.set(key, value);
    return values;
}

/// Each in a colour of its own.
ValueList states(ValueList list) {
    for (int place = 0; place < countOf(list); ++place)
        list[place].set("colour", stateColour(place));
    return list;
}

Values pigeonsOf(const Values& birds) {
    ValueList motion = birds["motion"].toList();
    for (Values& channel : motion)
        if (channel["part"].toString() != "tail")
            channel = changed(
                channel,
                {{"duration", Vec3(0.16, 0.2, 0.24)}, {"minimum", Vec3(-35, -30, -25)}, {"maximum", Vec3(55, 45, 35)}});
    motion.push_back({{"part", "head"},
                      {"axes", "z"},
                      {"minimum", Vec3(-62, 0, 0)},
                      {"maximum", Vec3(8, 0, 0)},
                      {"duration", Vec3(0.9, 0.3, 0.3)},
                      {"plays", "landed"}});
    motion.push_back({{"part", "legs"},
                      {"axes", "z"},
                      {"minimum", Vec3::Constant(-80).eval()},
                      {"maximum", Vec3::Constant(-80).eval()},
                      {"duration", Vec3(0, 0, 0)},
                      {"plays", "flying"}});
    const QString pecking = Tr::tr("Pecking");
    const QString circling = Tr::tr("Circling");
    return changed(
        birds,
        {{"position", Vec3(0, 4, 0)},
         {"count", 70},
         {"model", "pigeon"},
         {"size", 0.33},
         {"size_variation", 0.08},
         {"colour", Vec3(0.6, 0.63, 0.7)},
         {"colour_variation", 0.12},
         {"start_size", Vec3(6, 0, 6)},
         {"bounds_size", Vec3(26, 9, 26)},
         {"pre_roll", 2},
         {"min_speed", 3},
         {"max_speed", 7.5},
         {"max_acceleration", 18},
         {"max_turning", 220},
         {"max_climb_angle", 35},
         {"takeoff_pitch", 45},
         {"neighbour_radius", 1.8},
         {"alignment", 1.2},
         {"cohesion", 0.3},
         {"motion", motion},
         {"states",
          states({{{"name", pecking}, {"grounded", true}, {"max_speed", 0.05}, {"cohesion", 0}, {"alignment", 0}},
                  {{"name", circling}}})},
         {"transitions",
          ValueList{{{"from", pecking}, {"to", circling}, {"when", "near"}, {"distance", 2}, {"delay", 0.15}},
                    {{"from", pecking}, {"to", circling}, {"when", "neighbour"}, {"distance", 1.3}, {"delay", 0.45}},
                    {{"from", circling}, {"to", pecking}, {"time", 4}, {"delay", 2}}}}});
}

Values starlingsOf(const Values& birds) {
    const QString wheeling = Tr::tr("Wheeling");
    const QString fleeing = Tr::tr("Fleeing");
    return changed(
        birds, {{"position", Vec3(0, 18, 0)},
                {"count", 1500},
                {"size", 0.3},
                {"colour", Vec3(0.1, 0.1, 0.13)},
                {"start_size", Vec3(16, 7, 16)},
                {"bounds_size", Vec3(56, 24, 56)},
                {"min_speed", 6},
                {"max_speed", 10},
                {"max_acceleration", 32},
                {"max_turning", 260},
                {"max_climb_angle", 35},
                {"neighbour_radius", 2.2},
                {"max_neighbours", 12},
                {"separation", 0.9},
                {"alignment", 3},
                {"cohesion", 0.4},
                {"wander", 0.9},
                {"reaction_time", 0.1},
                {"states", states({{{"name", wheeling}},
                                   {{"name", fleeing}, {"min_speed", 1.4}, {"max_speed", 1.25}, {"cohesion", 0.3}}})},
                {"transitions", ValueList{{{"from", wheeling}, {"to", fleeing}, {"when", "near"}, {"distance", 4}},
                                          {{"from", fleeing}, {"to", wheeling}, {"time", 1}, {"delay", 0.5}}}}});
}

Values streetOf(const Values& crowd) {
    const QString talking = Tr::tr("Talking");
    return changed(crowd, {{"count", 130},
                           {"start_size", Vec3(30, 0, 7)},
                           {"bounds_size", Vec3(40, 2, 9)},
                           {"pre_roll", 35},
                           {"wander", 0.35},
                           {"together", 0.55},
                           {"states", states({{{"name", Tr::tr("Eastward")}},
                                              {{"name", Tr::tr("Westward")}},
                                              {{"name", talking}, {"max_speed", 0}, {"gesture", "talking"}}})},
                           {"transitions", ValueList{{{"to", talking}, {"time", 6}, {"chance", 0.06}, {"delay", 5}},
                                                     {{"from", talking}, {"time", 10}, {"delay", 10}}}}});
}

Values audienceOf(const Values& crowd) {
    const QString applauding = Tr::tr("Applauding");
    return changed(crowd,
                   {{"count", 70},
                    {"start_size", Vec3(13, 0, 7)},
                    {"bounds_size", Vec3(20, 2, 14)},
                    {"pre_roll", 3},
                    {"states", states({{{"name", Tr::tr("Watching")}, {"max_speed", 0}},
                                       {{"name", applauding}, {"max_speed", 0}, {"gesture", "clapping"}}})},
                    {"transitions",
                     ValueList{{{"to", applauding}, {"when", "at"}, {"frame", 120}, {"chance", 0.85}, {"delay", 1.2}},
                               {{"from", applauding}, {"time", 2.5}, {"delay", 2}}}}});
}

Values trafficOf(const Values& cars) {
    return changed(
        cars,
        {{"count", 40},
         {"start_layout", "scatter"},
         {"bounds_size", Vec3(120, 4, 120)},
         {"pre_roll", 25},
         {"min_speed", 5},
         {"max_speed", 11},
         {"max_turning", 60},
         {"stream_width", 3.5},
         {"states",
          states({{{"name", Tr::tr("Eastward")}}, {{"name", Tr::tr("Westward")}}, {{"name", Tr::tr("Crossing")}}})}});
}

} // namespace

std::map<QString, Values> withDirectedPresets(std::map<QString, Values> presets) {
    presets["pigeons"] = pigeonsOf(presets.at("birds"));
    presets["starlings"] = starlingsOf(presets.at("birds"));
    presets["street"] = streetOf(presets.at("crowd"));
    presets["audience"] = audienceOf(presets.at("crowd"));
    presets["traffic"] = trafficOf(presets.at("cars"));
    return presets;
}

} // namespace marey
