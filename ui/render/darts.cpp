#include "ui/render/darts.h"

namespace marey {

DetailSplit splitByDetail(const Batch& batch, const Projection& projection) {
    // A small flock can afford its true shapes for longer.
    const float dartPixels = std::clamp(static_cast<float>(batch.instances.size()) / 400, 2.0F, 9.0F);
    const Eigen::Vector3f eye = projection.viewpoint().position.cast<float>();
    const Eigen::Vector3f axis = batch.dartAxis.value_or(Eigen::Vector3f::UnitX());
    const auto focal = static_cast<float>(projection.focalPixels());
    DetailSplit split;
    split.darts.reserve(3 * batch.instances.size());
    for (const Instance& instance : batch.instances) {
        const Eigen::Vector3f centre = instance.transform.col(3);
        const Eigen::Vector3f along = instance.transform.leftCols<3>() * axis;
        const Eigen::Vector3f sight = centre - eye;
        if (along.norm() * focal > dartPixels * sight.norm()) {
            split.near.push_back(instance);
            continue;
        }
        const Eigen::Vector3f side = along.cross(sight).normalized() * (0.3F * along.norm());
        const Eigen::Vector3f colour = 0.85F * instance.colour.head<3>();
        for (const Eigen::Vector3f& corner : {Eigen::Vector3f(0.55F * along), Eigen::Vector3f(side - 0.45F * along),
                                              Eigen::Vector3f(-side - 0.45F * along)})
            split.darts.push_back({centre + corner, Eigen::Vector3f::UnitY(), colour});
    }
    return split;
}

} // namespace marey
