#include "core/evaluate/looks.h"

#include "core/evaluate/bodies.h"
#include "core/skeleton/stature.h"

namespace marey {

void addLooks(const Character& character, const Drawing& drawing) {
    const Object& object = drawing.object;
    const Affine toScene = drawing.now.takeToScene(object.id);
    std::vector<Affine> joints = forwardKinematics(*character.skeleton, drawing.now.poseOf(object.id));
    if (drawing.visible)
        drawing.frame.add(*character.skin, toScene, joints, Vec3::Ones(), drawing.owner());
    for (int joint = 0; joint < countOf(joints); ++joint) {
        joints[joint] = toScene * joints[joint];
        drawing.frame.nodes.push_back({{object.id, joint}, character.skeleton->joints[joint].name, joints[joint]});
    }
    if (drawing.visible)
        addFigure(drawing.frame,
                  {object.id, character.skeleton.get(), joints,
                   figureHeight(*character.skeleton, figureTracksOf(object)) * toScene.linear().col(0).norm(),
                   character.colour, character.skin->empty() ? DrawPass::Solid : DrawPass::Guide},
                  drawing.options.figureStyle);
}

void addLooks(const Prop& prop, const Drawing& drawing) {
    if (drawing.visible)
        drawing.frame.add(*prop.model(), drawing.world * prop.modelToObject(), prop.model()->rest(), prop.colour,
                          drawing.owner());
}

void addLooks(const Swarm& swarm, const Drawing& drawing) {
    if (drawing.visible && swarm.flight.boundsStrength > 0)
        drawing.frame.lines.emplace_back(outlineOf(Shape::Box,
                                                   drawing.world * Eigen::Scaling(swarm.flight.homeVolume()),
                                                   withOpacity(swarm.colour, 0.16), drawing.owner()));
    if (drawing.visible || drawing.options.boidNodes)
        FlockBodies(drawing.now, drawing.object, isFrozen(drawing.object))
            .addTo(drawing.frame, drawing.visible, drawing.options.boidNodes);
}

} // namespace marey
