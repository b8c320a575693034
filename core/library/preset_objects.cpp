#include "core/library/preset_objects.h"

#include "core/edit/edits.h"
#include "core/edit/rebase.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/scene/references.h"

#include <QRegularExpression>

namespace marey {

namespace {

/// A swarm that is being given its objects.
struct Stage {
    Scene scene;
    Object swarm;

    Swarm& data() { return std::get<Swarm>(swarm.data); }

    BoidState& state(int place) { return data().directions.states[place]; }

    /// Its position counts from the swarm's.
    NodeRef add(Object object) {
        object.parent = object.parent ? object.parent : NodeRef{swarm.id};
        scene = addObject(scene, std::move(object));
        return {scene.objects.back()->id};
    }

    NodeRef addRoute(const QString& name, const std::vector<Vec3>& places) {
        Object holder{.name = name,
                      .route = {.speed = data().flight.maxSpeed, .startsAtRest = false, .endsAtRest = false},
                      .data = Marker{}};
        for (const Vec3& place : places)
            holder.route.points.push_back({place});
        return add(std::move(holder));
    }

    void addSource(int place, const Vec3& position, const Vec3& size, double rate) {
        add({.name = Tr::tr("%1 source").arg(state(place).name),
             .placement = {position},
             .data = Source{Shape::Box, size, rate, state(place).name, {swarm.id}}});
    }

    NodeRef addSink(int place, const Vec3& position, const Vec3& size) {
        return add({.name = Tr::tr("%1 sink").arg(state(place).name),
                    .placement = {position},
                    .data = Sink{Shape::Box, size, true, {swarm.id}}});
    }
};

void setPigeons(Stage& stage) {
    stage.state(0).goal =
        stage.add({.name = Tr::tr("Feeding ground"),
                   .placement = {{0, 0.1 - stage.swarm.placement.position.y(), 0}},
                   .data = Zone{Shape::Cylinder, ZoneRule::MarksOnly, {8, 0.2, 8}, 1, {stage.swarm.id}}});
    std::vector<Vec3> ring;
    for (int point = 0; point <= 12; ++point)
        ring.emplace_back(axisRotation(1, 30.0 * point) * Vec3(7, 0, 0));
    stage.state(1).goal = stage.addRoute(Tr::tr("Circuit"), ring);
    stage.state(1).goalMode = GoalMode::Stream;
}

void setStarlings(Stage& stage) {
    Object falcon = presetSwarm("birds");
    assignStaticValues(falcon, {{"position", Vec3(-24, 6, 0)},
                                {"count", 1},
                                {"size", 0.9},
                                {"colour", Vec3(0.5, 0.33, 0.2)},
                                {"min_speed", 11},
                                {"max_speed", 14},
                                {"max_acceleration", 30},
                                {"max_turning", 150},
                                {"max_climb_angle", 40},
                                {"goal", NodeRef{stage.swarm.id}}});
    falcon.name = Tr::tr("Falcon");
    const NodeRef hunter = stage.add(std::move(falcon));
    stage.add({.name = Tr::tr("Fear"), .parent = hunter, .data = Attractor{hunter, -7, 8, {stage.swarm.id}}});
    stage.data().directions.transitions.front().object = hunter;
}

void setStreet(Stage& stage) {
    for (const int place : {0, 1}) {
        const double ahead = place == 0 ? 1 : -1;
        stage.addSource(place, {-18 * ahead, 1, 0}, {2, 2, 7}, 0.95);
        stage.state(place).goal = stage.addSink(place, {21 * ahead, 1, 0}, {2, 2, 9});
    }
}

void setAudience(Stage& stage) {
    stage.data().lookAt = stage.state(0).faces = stage.state(1).faces =
        stage.add({.name = Tr::tr("Stage"), .placement = {{0, 1.8, 9}}, .data = Marker{}});
}

void setTraffic(Stage& stage) {
    const std::array<std::vector<Vec3>, 3> roads{{{{-55, 0, 10}, {-25, 0, 3}, {0, 0, 2}, {25, 0, 1}, {55, 0, -6}},
                                                  {{55, 0, -10}, {25, 0, -3}, {0, 0, -2}, {-25, 0, -1}, {-55, 0, 6}},
                                                  {{4, 0, -45}, {0, 0, -20}, {0, 0, 20}, {-4, 0, 45}}}};
    for (int place = 0; place < countOf(roads); ++place) {
        const std::vector<Vec3>& road = roads[place];
        stage.addSource(place, road.front() + Vec3::UnitY(), {2, 2, 2}, place < 2 ? 0.3 : 0.16);
        stage.addSink(place, road.back() + Vec3::UnitY(), {place < 2 ? 12.0 : 3.5, 2, place < 2 ? 3.5 : 12.0});
        stage.state(place).goal = stage.addRoute(Tr::tr("%1 road").arg(stage.state(place).name), road);
        stage.state(place).goalMode = GoalMode::Stream;
    }
}

} // namespace

Scene withPresetObjects(const Scene& scene, ObjectId swarm, const QString& preset) {
    static const std::map<QString, void (*)(Stage&)> setters{{"pigeons", setPigeons},
                                                             {"starlings", setStarlings},
                                                             {"street", setStreet},
                                                             {"audience", setAudience},
                                                             {"traffic", setTraffic}};
    if (!setters.contains(preset))
        return scene;
    Stage stage{scene, scene.at(swarm)};
    setters.at(preset)(stage);
    return withObject(stage.scene, stage.swarm);
}

Scene withPresetApplied(const Evaluator& now, ObjectId swarm, const QString& name, const Object& preset) {
    const Scene& before = now.scene();
    const Directions& old = before.at(swarm).as<Swarm>()->directions;
    const std::vector<ObjectId> spent = before.idsWhere([&](const Object& child) {
        const auto isIt = [&](NodeRef ref) { return ref.object == child.id; };
        return child.parent == NodeRef{swarm} && !old.states.empty() &&
               (child.as<Source>() || child.as<Sink>() || std::ranges::any_of(old.states, isIt, &BoidState::goal) ||
                std::ranges::any_of(old.states, isIt, &BoidState::faces) ||
                std::ranges::any_of(old.transitions, isIt, &Transition::object));
    });
    const Scene cleared = removeObjects(now, spent);
    return withReferencesMended(
        now, withPresetObjects(withObject(cleared, withPreset(cleared.at(swarm), preset)), swarm, name));
}

Scene namedAfterPreset(const Scene& scene, ObjectId swarm, const QString& preset) {
    static const QRegularExpression number(R"( \d+$)");
    const QString name = QString(scene.at(swarm).name).remove(number);
    const bool isGiven =
        name == translated(Swarm::kind.label) ||
        std::ranges::any_of(builtInPresets(), [&](const auto& one) { return presetLabel(one.first) == name; });
    return isGiven && builtInPresets().contains(preset) && name != presetLabel(preset)
               ? renameObject(scene, swarm, presetLabel(preset))
               : scene;
}

} // namespace marey
