#include "core/scene/kinds/marker.h"

#include "core/evaluate/evaluate.h"

namespace marey {

const ParamTable<Marker>& Marker::params() {
    static const ParamTable<Marker> table;
    return table;
}

void Marker::addTo(Evaluation& evaluation, const Object& object) const {
    const Affine world = evaluation.addObjectNode(object);
    if (!object.visible)
        return;
    const Vec3 colour(0.95, 0.5, 0.75);
    Lines cross{{}, withOpacity(colour, 0.9), {object.id}};
    for (int axis = 0; axis < 3; ++axis)
        cross.addSegment(world * (-0.25 * Vec3::Unit(axis)), world * (0.25 * Vec3::Unit(axis)));
    evaluation.frame().lines.emplace_back(std::move(cross));
    evaluation.frame().add(shapeMesh(Shape::Sphere, true), world * Eigen::Scaling(0.08), colour, {object.id},
                           DrawPass::Guide);
}

} // namespace marey
