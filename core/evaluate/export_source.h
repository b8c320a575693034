#pragma once

#include "core/base/error.h"
#include "core/evaluate/frame.h"
#include "core/scene/scene.h"

namespace marey {

/// One thing that an exporter places: an object, or a boid.
struct ExportItem {
    QString name;
    /// The key of its object's kind.
    const char* kind;
    ObjectId object;
    /// Empty for a camera, a light or a marker.
    Shared<Model> model{};
    /// sRGB; multiplies the model's own.
    Vec3 colour = Vec3::Ones();
};

/// An item at one moment.
struct ExportPose {
    /// From its model's space to the scene.
    Affine world = Affine::Identity();
    /// Each of its model's joints, relative to its parent.
    Pose joints{};
    /// Degrees, for a camera.
    std::optional<double> fieldOfView{};
    std::optional<FrameLight> light{};
};

/// The items of one object, as the exporters of whole scenes see it. It refers to the scene, whose bakes must be
/// complete.
class ExportSource {
public:
    using Visitor = std::function<void(int item, const ExportPose& pose)>;

    ExportSource(const Scene& scene, const Object& object, double time);

    const std::vector<ExportItem>& items() const { return items_; }

    /// For each joint of the items' model: the keys a second that it needs, or 0 for one on every frame.
    const std::vector<double>& keyRates() const { return keyRates_; }

    void poseAt(double time, const Visitor& visit) const;

private:
    void poseBoids(double time, const Visitor& visit) const;

    const Scene* scene_;
    const Object* object_;
    std::vector<ExportItem> items_;
    std::vector<double> keyRates_;
    std::optional<PoseSampler> sampler_;
};

/// The sources of the whole scene or of `only`, with colours as they are at `time`. It warns of what it leaves out,
/// and throws if that is everything.
std::vector<ExportSource> exportSources(const Scene& scene, ObjectId only, double time, Warnings& warnings);

} // namespace marey
