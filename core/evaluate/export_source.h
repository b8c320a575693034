#pragma once

#include "core/base/error.h"
#include "core/evaluate/evaluator.h"
#include "core/evaluate/frame.h"

#include <set>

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
    double opacity = 1;
    bool isMannequin = false;
};

/// An item at one moment.
struct ExportPose {
    Affine world = Affine::Identity();
    /// From its model's space to its own. For a prop this holds its size, which its children do not inherit.
    Affine model = Affine::Identity();
    bool visible = true;
    /// Each of its model's joints, relative to its parent.
    Pose joints{};
    /// Its focus distance is the one in force.
    std::optional<Camera> camera{};
    /// It has no intensity while it is hidden.
    std::optional<FrameLight> light{};

    /// Degrees, for a camera.
    double verticalFov() const { return camera ? fieldOfView(camera->focalLength, camera->sensorHeight) : 0; }
};

/// The items of one object, as the exporters of whole scenes see it. It refers to the scene and its complete caches.
class ExportSource {
public:
    using Visitor = std::function<void(int item, const ExportPose& pose)>;

    /// Colours and shapes are those of `start`. A crowd has a source for each member of its cast.
    ExportSource(const Evaluator& start, const Object& object, int member = 0);

    /// A camera that is, at each moment, the one that the cuts make live; or else always `only`.
    static ExportSource ofCuts(const Evaluator& start, ObjectId only);

    const Object& object() const { return *object_; }

    const std::vector<ExportItem>& items() const { return items_; }

    /// What they all look like.
    const Shared<Model>& model() const { return items_.front().model; }

    /// For a message.
    const QString& name() const { return listsNodes() ? object_->name : items_.front().name; }

    /// For each item that is a boid.
    std::span<const int> boids() const { return numbers_; }

    /// The place among the items of one of the swarm's boids, if it is among them.
    std::optional<int> itemOf(int boid) const;

    /// For each joint of the items' model: the keys a second that it needs, or 0 for one on every frame.
    const std::vector<double>& keyRates() const { return keyRates_; }

    /// Whether the items are the object's boids, and not the object itself.
    bool listsNodes() const { return isSwarm(*object_); }

    /// Whether its model has a size that its children do not inherit.
    bool hasOwnSize() const { return object_->as<Prop>() != nullptr; }

    /// Whether its model's joints are those of a take.
    bool hasTake() const { return isCharacter(*object_); }

    bool shines() const { return object_->as<Light>() != nullptr; }

    bool films() const { return isCamera(*object_); }

    void poseAt(double time, const Visitor& visit) const;

    /// The nearest node above it that is exported too, and can carry it in a tree of translations, rotations and
    /// scales.
    NodeRef parent{};
    /// The place among the sources of the one that has that node, or -1.
    int parentSource = -1;
    /// Those of its own nodes that are another source's parent.
    std::set<int> carriers{};

    /// The transform of one of those, as poseAt gives it.
    Affine carrierAt(int node, double time) const;

private:
    void poseBoids(const Evaluator& now, bool visible, const Visitor& visit) const;

    Evaluator start_;
    const Object* object_;
    int member_;
    bool followsCuts_ = false;
    std::vector<ExportItem> items_;
    std::vector<int> numbers_;
    std::vector<double> keyRates_;
    /// By time and boid, so that the flock is posed once for all that it carries.
    mutable std::map<std::pair<double, int>, Affine> boids_;
};

/// Which objects are exported.
struct ExportScope {
    /// These and all below them; with none, the whole scene.
    std::vector<ObjectId> only{};
    /// Where one shot is exported: its camera, which stands in for the cuts.
    ObjectId shotCamera = ObjectId::None;
    /// Otherwise the shot's camera is the only one, unless others are asked for by name.
    bool allCameras = true;

    bool holds(const Scene& scene, const Object& object) const;
    /// Whether it holds the object, and that is ever seen, or films.
    bool exports(const Scene& scene, const Object& object) const;
    /// What it holds, but no format can.
    Warnings omissions(const Scene& scene) const;
};

/// Parents come first. It warns of what it leaves out, and throws if that is everything.
std::vector<ExportSource> exportSources(const Evaluator& start, const ExportScope& scope, Warnings& warnings);

} // namespace marey
