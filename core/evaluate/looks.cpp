#include "core/evaluate/looks.h"

#include "core/evaluate/bodies.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

/// A ring on the floor, with a point the way that the hips face.
Lines pinOutline(const Strip& strip, const Affine& world) {
    constexpr int corners = 24;
    const Affine pin = world * composeTransform(strip.position + Vec3(0, 0.004, 0), axisRotation(1, strip.heading));
    std::vector<Vec3> path;
    for (int corner = 0; corner <= corners; ++corner)
        path.emplace_back(
            pin * (axisRotation(1, 360.0 * corner / corners) * Vec3(0, 0, corner % corners == 0 ? 0.34 : 0.22)));
    Lines lines{{}, withOpacity(jointColour, 0.9)};
    lines.addPath(path);
    return lines;
}

} // namespace

void addLooks(const Character& character, const Drawing& drawing) {
    for (const Strip& strip : *character.strips)
        if (strip.pinned && drawing.visible)
            drawing.frame.lines.emplace_back(pinOutline(strip, drawing.world));
    const Object& object = drawing.object;
    const Affine toScene = drawing.now.takeToScene(object.id);
    std::vector<Affine> joints = forwardKinematics(*character.skeleton, drawing.now.poseOf(object.id));
    const Look look =
        character.look == Look::Usual && character.skin->empty() ? drawing.options.usualLook : character.look;
    const bool hasFlesh = look != Look::Skeleton && look != Look::Capsules;
    if (drawing.visible && hasFlesh && character.wearsSkin())
        drawing.frame.add(*character.skin, toScene, joints, Vec3::Ones(), drawing.owner());
    else if (drawing.visible && hasFlesh)
        drawing.frame.add(*mannequinOf(takeOf(object), character.build), toScene, joints, character.colour,
                          drawing.owner());
    for (int joint = 0; joint < countOf(joints); ++joint) {
        joints[joint] = toScene * joints[joint];
        drawing.frame.nodes.push_back({{object.id, joint}, character.skeleton->joints[joint].name, joints[joint]});
    }
    if (drawing.visible)
        addFigure(drawing.frame,
                  {object.id, character.skeleton.get(), joints,
                   figureHeight(*character.skeleton, figureTracksOf(object)) * toScene.linear().col(0).norm(),
                   character.colour, hasFlesh ? DrawPass::Bones : DrawPass::Solid},
                  look == Look::Capsules ? FigureStyle::Capsules : FigureStyle::Sticks);
}

void addLooks(const Prop& prop, const Drawing& drawing) {
    const Shared<Model> model = prop.model();
    if (drawing.visible && prop.behind)
        drawing.frame.plates.push_back(
            {prop.behind.object, model->parts.front().mesh, withOpacity(prop.colour, prop.opacity)});
    else if (drawing.visible)
        drawing.frame.add(*model, drawing.world * prop.modelToObject(), model->rest(), prop.colour, drawing.owner(),
                          prop.opacity);
}

void addLooks(const Swarm& swarm, const Drawing& drawing) {
    if (drawing.visible && swarm.flight.boundsStrength > 0)
        drawing.frame.lines.emplace_back(outlineOf(Shape::Box,
                                                   drawing.world * Eigen::Scaling(swarm.flight.homeVolume()),
                                                   withOpacity(swarm.colour, 0.16), drawing.owner()));
    if (const Bake* bake = drawing.now.caches().bakeOf(drawing.object.id);
        drawing.visible && swarm.showsGround && bake && bake->ground)
        addWalkableGround(*bake->ground, drawing);
    for (int member = 0;
         member < castSizeOf(drawing.now.caches(), drawing.object.id) && (drawing.visible || drawing.options.boidNodes);
         ++member) {
        FlockBodies bodies(drawing.now, drawing.object, isFrozen(drawing.object), member);
        if (swarm.showsStates && drawing.options.stateColours)
            bodies.colourByState();
        bodies.addTo(drawing.frame, drawing.visible, drawing.options.boidNodes, drawing.sight);
    }
}

} // namespace marey
