#include "ui/render/impostors.h"

namespace marey {

DetailSplit splitByDetail(const Batch& batch, const Projection& projection) {
    // A small flock can afford its true shapes for longer.
    const float impostorPixels = std::clamp(static_cast<float>(batch.instances.size()) / 400, 2.0F, 9.0F);
    const Eigen::Vector3f eye = projection.viewpoint().position.cast<float>();

    // A flat view's eye stands far back, where its distance says nothing of sizes.
    const bool flat = projection.viewpoint().isFlat();
    const auto focal =
        static_cast<float>(flat ? 1 / projection.metresPerPixel(Vec3::Zero()) : projection.focalPixels());
    const Eigen::Vector3f forward = projection.viewpoint().forward().cast<float>();
    DetailSplit split;
    split.impostors.reserve(3 * batch.instances.size());
    for (int boid = 0; boid < countOf(batch.instances); ++boid) {
        const auto& [centre, along] = (*batch.impostors)[boid];
        const Eigen::Vector3f sight = flat ? forward : Eigen::Vector3f(centre - eye);
        if (along.norm() * focal > impostorPixels * sight.norm()) {
            split.near.push_back(boid);
            continue;
        }
        const Eigen::Vector3f side = along.cross(sight).normalized() * (0.3F * along.norm());
        const Eigen::Vector3f colour = 0.85F * batch.instances[boid].colour.head<3>();
        for (const Eigen::Vector3f& corner : {Eigen::Vector3f(0.55F * along), Eigen::Vector3f(side - 0.45F * along),
                                              Eigen::Vector3f(-side - 0.45F * along)})
            split.impostors.push_back({centre + corner, colour});
    }
    return split;
}

Batch pickInstances(const Batch& batch, std::span<const int> indices) {
    const int joints = countOf(batch.skin) / countOf(batch.instances);
    Batch picked{.mesh = batch.mesh, .pass = batch.pass, .impostors = batch.impostors};
    picked.instances.reserve(indices.size());
    for (const int index : indices) {
        picked.instances.push_back(batch.instances[index]);
        std::copy_n(batch.skin.begin() + std::ptrdiff_t{index} * joints, joints, std::back_inserter(picked.skin));
    }
    return picked;
}

} // namespace marey
