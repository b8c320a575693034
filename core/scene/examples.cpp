#include "core/scene/examples.h"

#include "core/scene/camera_edits.h"
#include "core/skeleton/walker.h"

namespace marey {

namespace {

/// Adds an object to the scene, and returns its id.
ObjectId put(Scene& scene, Object object) {
    scene = addObject(std::move(scene), std::move(object));
    return scene.objects.back()->id;
}

void buildColonnade(Scene& scene) {
    const Vec3 stone(0.86, 0.8, 0.7);
    put(scene, {.name = Tr::tr("Paving"),
                .placement = {{0, 0, 16}},
                .data = Prop{Shape::Plane, {3, 1, 36}, {0.6, 0.55, 0.5}}});
    for (int gate = 0; gate < 4; ++gate) {
        const double z = 4 + 7 * gate;
        for (const double x : {-2.5, 2.5})
            put(scene, {.name = Tr::tr("Column"),
                        .placement = {{x, 2, z}},
                        .data = Prop{Shape::Cylinder, {0.6, 4, 0.6}, stone}});
        put(scene,
            {.name = Tr::tr("Lintel"), .placement = {{0, 4.25, z}}, .data = Prop{Shape::Box, {6.4, 0.5, 0.9}, stone}});
    }
    put(scene, {.name = Tr::tr("Globe"),
                .placement = {{0, 1.2, 35}},
                .data = Prop{Shape::Sphere, Vec3::Constant(2.4), {0.85, 0.45, 0.3}}});
    put(scene,
        {.name = Tr::tr("Sun"), .placement = {{9, 9, 16}, {0, -20, -48}}, .data = Light{.colour = {1, 0.93, 0.8}}});
    put(scene,
        {.name = Tr::tr("Spot"), .placement = {{0, 3.9, 25}}, .data = Light{LightType::Spot, {1, 0.75, 0.45}, 22, 55}});
}

} // namespace

Scene flyThroughExample() {
    Scene scene{.settings = {.frames = 600}};
    Object figure = characterObject(Tr::tr("Walker"), walkingTake(25, 8, 24));
    const int chest = figure.skeleton->find("Chest").value_or(0);
    const NodeRef walker{put(scene, std::move(figure)), chest};
    const ObjectId crane = put(
        scene, {.name = Tr::tr("Flying camera"), .data = Camera{.focalLength = 30, .aim = walker, .aimDamping = 1}});
    const ObjectId close =
        put(scene,
            {.name = Tr::tr("Tracking camera"),
             .placement = {{1.3, -0.2, 3.2}},
             .data = Camera{
                 .aim = walker, .aimOffset = {0, -0.3, 0.6}, .aimDamping = 1, .follow = walker, .followDamping = 1}});
    const double rate = scene.settings.rate;
    const std::map<int, Vec3> path{{0, {-9, 7, -8}},    {110, {-1, 2.2, -0.5}},  {220, {1, 1.6, 7.2}},
                                   {330, {5.5, 2, 15}}, {450, {4.5, 1.5, 28.5}}, {599, {-6, 5, 39}}};
    for (const auto& [frame, position] : path)
        scene = keyValue(std::move(scene), {crane}, keys::position, toJson(position), frame / rate);
    for (const auto& [frame, camera] : std::map<int, ObjectId>{{0, crane}, {250, close}, {370, crane}})
        scene = addCut(scene, camera, scene.settings.timeOf(frame)).scene;
    buildColonnade(scene);
    return scene;
}

} // namespace marey
