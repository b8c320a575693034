#include "core/edit/camera_edits.h"
#include "core/edit/route/route_edits.h"
#include "core/library/chimes.h"
#include "core/library/examples.h"
#include "core/library/preset_objects.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/walker.h"

namespace marey {

namespace {

void buildPlaza(Scene& scene) {
    const NodeRef set{addTo(scene, {.name = Tr::tr("Set"), .data = Group{}})};
    const auto build = [&](const QString& name, const Vec3& place, Prop prop) {
        addTo(scene, {.name = name, .parent = set, .placement = {place}, .data = std::move(prop)});
    };
    const auto arch = [](const Vec3& size, const Vec3& colour, double width, double height) {
        return Prop{.shape = Shape::Doorway, .size = size, .colour = colour, .doorWidth = width, .doorHeight = height};
    };
    const Vec3 marble(0.96, 0.93, 0.85);
    const Vec3 teal(0.17, 0.52, 0.57);
    const Vec3 rose(0.85, 0.54, 0.47);
    build(Tr::tr("Terrace"), {0, 0.85, -18}, {Shape::Box, {22, 1.7, 12}, {0.91, 0.85, 0.72}});
    build(Tr::tr("Stairs"), {0, 0.85, -10.3}, {Shape::Stairs, {12, 1.7, 3.4}, {0.94, 0.89, 0.78}});
    build(Tr::tr("Archway"), {0, 6.2, -17}, arch({7, 9, 1.6}, teal, 3, 6.6));
    build(Tr::tr("Globe"), {0, 12.1, -17}, {Shape::Sphere, Vec3::Constant(2.8), {1, 0.78, 0.24}});
    build(Tr::tr("Tower"), {-17, 9, -24}, {Shape::Box, {5, 18, 5}, teal});
    build(Tr::tr("House"), {19, 5.5, -24}, {Shape::Box, {13, 11, 8}, rose});
    build(Tr::tr("House"), {-29, 4.5, -25}, {Shape::Box, {14, 9, 8}, rose});
    build(Tr::tr("Dome"), {19, 11, -24}, {Shape::Sphere, Vec3::Constant(7.5), teal});
    for (const double side : {-1, 1}) {
        for (const double x : {13, 17, 21, 25})
            build(Tr::tr("Arcade"), {side * x, 3, -14}, arch({4, 6, 2}, {0.91, 0.67, 0.36}, 2.4, 4.4));
        for (const double x : {5.6, 7.8, 10.0})
            build(Tr::tr("Column"), {side * x, 4.2, -17}, {Shape::Cylinder, {0.8, 5, 0.8}, marble});
        build(Tr::tr("Lintel"), {side * 7.2, 7.1, -17}, {Shape::Box, {7.4, 0.8, 1.3}, marble});
        for (const auto& [x, z] : {std::pair{8.5, -9.0}, std::pair{29.0, -12.0}})
            build(Tr::tr("Cypress"), {side * x, 3.6, z}, {Shape::Sphere, {1.8, 7.2, 1.8}, {0.24, 0.42, 0.29}});
    }
    addTo(scene, {.name = Tr::tr("Sun"),
                  .placement = {{4, 14, 1}, {65, 56, 0}},
                  .data = Light{.colour = {1, 0.97, 0.92}, .intensity = 1.15}});
    addTo(scene, {.name = translated(Environment::kind.label),
                  .data = Environment{.haze = 0.2, .groundColour = {0.79, 0.69, 0.56}}});
}

/// The street preset, widened to fill the plaza, under a flock.
void fillPlaza(Scene& scene) {
    Object crowd = presetSwarm("street");
    crowd.name = Tr::tr("Crowd");
    assignStaticValues(crowd, {{"count", 280},
                               {"bounds_size", Vec3(60, 2, 16)},
                               {"colour", Vec3(0.6, 0.7, 0.8)},
                               {"colour_variation", 0.16},
                               {"avoids_cameras", true}});
    const ObjectId id = addTo(scene, crowd);
    scene = withPresetObjects(scene, id, "street");
    for (const ObjectId gate : scene.idsWhere([&](const Object& object) { return object.parent.object == id; })) {
        scene = editObject(scene, gate, [](Object& object) {
            object.placement.position.x() += std::copysign(7, object.placement.position.x());
            assignStaticValues(object, {{"size", Vec3(2, 2, object.as<Source>() ? 14 : 16)}, {"rate", 3.3}});
        });
    }
    Object birds = presetSwarm("birds");
    birds.name = Tr::tr("Birds");
    assignStaticValues(birds, {{"position", Vec3(2, 12, -6)}, {"count", 60}, {"bounds_size", Vec3(30, 6, 16)}});
    addTo(scene, birds);
}

ObjectId addHero(Scene& scene) {
    Object figure = characterObject(Tr::tr("Walker"), figureOf(standingTake()));
    assignStaticValues(
        figure, {{"position", Vec3(-1.5, 0, 9)}, {"rotation", Vec3(0, 180, 0)}, {"colour", Vec3(0.92, 0.25, 0.18)}});
    const ObjectId id = addTo(scene, std::move(figure));
    const Route route{{{{0, 0, 0}},
                       {.position = {-0.45, 0, 4.3}, .timed = true, .time = 98 / 24.0},
                       {{0.5, 0, 8.75}},
                       {{-0.35, 0, 13.5}},
                       {{-1.5, 0, 17.05}},
                       {{-1.5, 1.7, 22.75}}},
                      1.42};
    scene = addRouteStrip(scene, id, route, ownGaits(), 0).scene;
    return id;
}

/// Adds a camera, and cuts to it on a frame.
ObjectId addShot(Scene& scene, int frame, const QString& name, const Placement& placement, const Camera& camera) {
    const ObjectId id = addTo(scene, {.name = name, .placement = placement, .data = camera});
    scene = addCut(scene, id, scene.settings.timeOf(frame)).scene;
    return id;
}

/// Keys a camera's way from where it stands.
void keyMove(Scene& scene, ObjectId camera, FrameRange frames, const Placement& to) {
    const Placement from = scene.at(camera).placement;
    for (const auto& [frame, placement] : {std::pair{frames.first, from}, std::pair{frames.last, to}}) {
        scene = keyValue(scene, {camera}, keys::position, placement.position, scene.settings.timeOf(frame));
        scene = keyValue(scene, {camera}, keys::rotation, placement.rotation, scene.settings.timeOf(frame));
    }
}

/// Each cut falls on a beat.
void shootHero(Scene& scene, ObjectId hero) {
    const NodeRef hips{hero, 0};
    const NodeRef head{hero, scene.at(hero).skeleton().find("Head").value_or(0)};
    keyMove(scene, addShot(scene, 0, Tr::tr("Wide camera"), {{-7, 6, 24}, {-4, -12, 0}}, {.focalLength = 33}), {0, 134},
            {{-5, 4.6, 21.5}, {-1.5, -10, 0}});
    addShot(scene, 135, Tr::tr("Tracking camera"), {{4.2, 1.7, 3.4}},
            {.aim = head, .aimOffset = {0, -0.1, -1.1}, .aimDamping = 0.4, .follow = hips, .followDamping = 0.5});
    addShot(scene, 270, Tr::tr("Close camera"), {{1.1, 0.8, -3}},
            {.focalLength = 45,
             .aim = head,
             .aimOffset = {0.3, -0.25, 0},
             .aimDamping = 0.15,
             .follow = hips,
             .followDamping = 0.2});
    addShot(scene, 345, Tr::tr("Reverse camera"), {{0, 4.9, -25}, {-11, 180, 0}}, {.focalLength = 85});
    keyMove(scene, addShot(scene, 435, Tr::tr("Flying camera"), {{1.6, 2.2, -5}, {9, 12, 0}}, {.focalLength = 28}),
            {420, 563}, {{6, 8, 17}, {-6, 10, 0}});
}

} // namespace

Scene gateExample() {
    Scene scene{.settings = {.frames = 564, .lengthIsSet = true}};
    const ObjectId hero = addHero(scene);
    Sound music = chimesLasting(scene.settings.timeOf(scene.settings.frames));
    music.fadeOut = 2.5;
    music.playsThroughEdit = true;
    addTo(scene, {.name = Tr::tr("Music"), .data = music});
    fillPlaza(scene);
    shootHero(scene, hero);
    buildPlaza(scene);
    return scene;
}

} // namespace marey
