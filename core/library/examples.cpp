#include "core/library/examples.h"

#include "core/edit/camera_edits.h"
#include "core/edit/edits.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/walker.h"

namespace marey {

namespace {

void buildColonnade(Scene& scene) {
    const Vec3 stone(0.86, 0.8, 0.7);
    addTo(scene, {.name = Tr::tr("Paving"),
                  .placement = {{0, 0, 16}},
                  .data = Prop{Shape::Plane, {3, 1, 36}, {0.6, 0.55, 0.5}}});
    for (int gate = 0; gate < 4; ++gate) {
        const double z = 4 + 7 * gate;
        for (const double x : {-2.5, 2.5})
            addTo(scene, {.name = Tr::tr("Column"),
                          .placement = {{x, 2, z}},
                          .data = Prop{Shape::Cylinder, {0.6, 4, 0.6}, stone}});
        addTo(
            scene,
            {.name = Tr::tr("Lintel"), .placement = {{0, 4.25, z}}, .data = Prop{Shape::Box, {6.4, 0.5, 0.9}, stone}});
    }
    addTo(scene, {.name = Tr::tr("Globe"),
                  .placement = {{0, 1.2, 35}},
                  .data = Prop{Shape::Sphere, Vec3::Constant(2.4), {0.85, 0.45, 0.3}}});
    addTo(scene,
          {.name = Tr::tr("Sun"), .placement = {{9, 9, 16}, {0, -20, -48}}, .data = Light{.colour = {1, 0.93, 0.8}}});
    addTo(
        scene,
        {.name = Tr::tr("Spot"), .placement = {{0, 3.9, 25}}, .data = Light{LightType::Spot, {1, 0.75, 0.45}, 22, 55}});
}

void buildSquare(Scene& scene) {
    const Vec3 stone(0.88, 0.8, 0.66);
    addTo(scene, {.name = Tr::tr("Paving"),
                  .placement = {{-3, 0, 5}},
                  .data = Prop{Shape::Plane, {24, 1, 30}, {0.66, 0.6, 0.52}}});
    addTo(scene, {.name = Tr::tr("Tower"),
                  .placement = {{-4.5, 2.6, 3}},
                  .data = Prop{Shape::Cylinder, {2.2, 5.2, 2.2}, stone, true}});
    addTo(scene, {.name = Tr::tr("Gallery"),
                  .placement = {{-4.5, 5.3, 3}},
                  .data = Prop{Shape::Cylinder, {2.7, 0.3, 2.7}, stone}});
    addTo(scene, {.name = Tr::tr("Dome"),
                  .placement = {{-4.5, 5.45, 3}},
                  .data = Prop{Shape::Sphere, {2.1, 2.6, 2.1}, {0.36, 0.68, 0.6}}});
    for (int column = 0; column < 6; ++column)
        addTo(scene, {.name = Tr::tr("Column"),
                      .placement = {{-14, 1.8, -6 + 4.0 * column}},
                      .data = Prop{Shape::Cylinder, {0.6, 3.6, 0.6}, stone}});
    addTo(scene,
          {.name = Tr::tr("Lintel"), .placement = {{-14, 3.85, 4}}, .data = Prop{Shape::Box, {1, 0.5, 21.5}, stone}});
    addTo(scene, {.name = Tr::tr("Sun"),
                  .placement = {{9, 9, 6}, {0, 20, -42}},
                  .data = Light{.colour = {1, 0.94, 0.82}, .intensity = 1.1}});
}

void addLife(Scene& scene, NodeRef head) {
    Object birds = presetSwarm("birds");
    birds.name = Tr::tr("Birds");
    assignStaticValues(birds, {{"position", Vec3(0, 3.3, 5)},
                               {"count", 45},
                               {"size", 0.42},
                               {"start_size", Vec3(4, 1, 8)},
                               {"bounds_size", Vec3(24, 3.2, 32)},
                               {"min_speed", 2.6},
                               {"max_speed", 4},
                               {"max_turning", 130},
                               {"max_climb_angle", 15},
                               {"cohesion", 0},
                               {"alignment", 1},
                               {"separation", 1.2},
                               {"neighbour_radius", 1.8}});
    addTo(scene, {.name = Tr::tr("Attractor"), .data = Attractor{head, 1.1, 30, {addTo(scene, birds)}}});
    Object crowd = presetSwarm("crowd");
    crowd.name = Tr::tr("Crowd");
    assignStaticValues(crowd, {{"position", Vec3(-7.5, 0, 4)},
                               {"count", 22},
                               {"start_size", Vec3(3, 0, 20)},
                               {"bounds_size", Vec3(12, 2, 26)}});
    addTo(scene, crowd);
}

/// Its camera is under way from the first frame, and levels off at no key.
Scene withSweepingPath(const Scene& scene, ObjectId camera) {
    return editObject(scene, camera,
                      [](Object& object) { object.tracks.at({objectNode, keys::position}).handles = {}; });
}

} // namespace

ObjectId addTo(Scene& scene, Object object) {
    scene = addObject(std::move(scene), std::move(object));
    return scene.objects.back()->id;
}

Scene squareExample() {
    Scene scene;
    Object figure = characterObject(Tr::tr("Walker"), walkingTake(10, 8, 24));
    const int headJoint = figure.skeleton().find("Head").value_or(0);
    const NodeRef head{addTo(scene, std::move(figure)), headJoint};
    addLife(scene, head);
    const ObjectId wide =
        addTo(scene, {.name = Tr::tr("Flying camera"),
                      .data = Camera{.focalLength = 28, .aim = head, .aimOffset = {0, 0.6, 0}, .aimDamping = 1}});
    const ObjectId close = addTo(scene, {.name = Tr::tr("Tracking camera"),
                                         .placement = {{2.4, -0.5, 3.6}},
                                         .data = Camera{.focalLength = 26,
                                                        .aim = head,
                                                        .aimOffset = {0, 0.1, 0.6},
                                                        .aimDamping = 1,
                                                        .follow = head,
                                                        .followDamping = 1}});
    for (const auto& [frame, position] :
         std::map<int, Vec3>{{0, {9, 4.5, -3}}, {70, {6, 1.9, 5.5}}, {140, {5, 1.5, 11}}})
        scene = keyValue(scene, {wide}, keys::position, position, scene.settings.timeOf(frame));
    scene = withSweepingPath(scene, wide);
    scene = addCut(addCut(scene, wide, 0).scene, close, scene.settings.timeOf(140)).scene;
    buildSquare(scene);
    return scene;
}

Scene flyThroughExample() {
    Scene scene{.settings = {.frames = 600}};
    Object figure = characterObject(Tr::tr("Walker"), walkingTake(25, 8, 24));
    const int chest = figure.skeleton().find("Chest").value_or(0);
    const NodeRef walker{addTo(scene, std::move(figure)), chest};
    const ObjectId crane = addTo(
        scene, {.name = Tr::tr("Flying camera"), .data = Camera{.focalLength = 30, .aim = walker, .aimDamping = 1}});
    const ObjectId close =
        addTo(scene,
              {.name = Tr::tr("Tracking camera"),
               .placement = {{1.3, -0.2, 3.2}},
               .data = Camera{
                   .aim = walker, .aimOffset = {0, -0.3, 0.6}, .aimDamping = 1, .follow = walker, .followDamping = 1}});
    const double rate = scene.settings.rate;
    const std::map<int, Vec3> path{{0, {-9, 7, -8}},    {110, {-1, 2.2, -0.5}},  {220, {1, 1.6, 7.2}},
                                   {330, {5.5, 2, 15}}, {450, {4.5, 1.5, 28.5}}, {599, {-6, 5, 39}}};
    for (const auto& [frame, position] : path)
        scene = keyValue(std::move(scene), {crane}, keys::position, position, frame / rate);
    scene = withSweepingPath(scene, crane);
    for (const auto& [frame, camera] : std::map<int, ObjectId>{{0, crane}, {250, close}, {370, crane}})
        scene = addCut(scene, camera, scene.settings.timeOf(frame)).scene;
    buildColonnade(scene);
    return scene;
}

} // namespace marey
