#pragma once

#include "core/evaluate/evaluator.h"
#include "core/evaluate/frame.h"

namespace marey {

/// What the swarm's boids look like; empty for walkers whose gaits are not there yet.
Shared<Model> boidModel(const Caches& caches, const Object& swarm);
/// The parts that its channels name and its model lacks.
QStringList missingParts(const Caches& caches, const Object& swarm);
/// A scene of only the swarm, as one boid that flies straight along +X at a steady speed, for a minute.
CachedScene loneBoidScene(const Scene& scene, const Caches& caches, ObjectId swarm, double speed);

/// The bodies of a swarm's boids at one moment. It refers to the scene and the caches, which must outlive it.
class FlockBodies {
public:
    using Transform = Eigen::AffineCompact3f;

    /// With `keyed`, each channel is a straight blend between keys at its keyframe rate, as a frozen swarm's is.
    FlockBodies(const Evaluator& now, const Object& swarm, bool keyed);

    /// 0 while nothing is baked.
    int size() const { return countOf(keys_); }

    const Shared<Model>& model() const { return model_; }

    /// Keys a second that a joint needs; 0 if no channel moves it.
    double keyRateOf(int joint) const;

    const CycleSettings& cycling() const { return cycling_; }

    bool walks() const { return cycling_.walks(); }

    Transform modelToScene(int boid) const;
    Vec3 colourOf(int boid) const;
    /// Fills in each joint relative to its parent.
    void localPose(int boid, std::span<Transform> joints) const;
    /// One batch for each part of the model, and with `nodes` a node for each joint of each boid.
    void addTo(Frame& frame, bool batches, bool nodes) const;

private:
    void fitModel();
    std::vector<float> phasesAt(double time) const;
    /// A value for each channel of each boid.
    std::vector<float> valuesAt(double time, std::span<const float> phases) const;
    std::vector<float> keyedValues() const;
    /// Each joint in the model's space.
    void pose(int boid, std::span<Transform> joints) const;
    Impostor impostorOf(const Transform& toScene) const;

    const SwarmCache* cache_;
    const Object* object_;
    double time_;
    Swarm now_;
    const Flight& flight_;
    Shared<Model> model_;
    CycleSettings cycling_;
    /// For each of the cycle settings' channels, its joint.
    std::vector<int> targets_;
    std::vector<Transform> restLocal_;
    /// To a boid of the nominal size, in metres.
    Transform modelToBoid_ = Transform::Identity();
    std::vector<BoidKey> keys_;
    std::vector<float> phases_;
    std::vector<float> values_;
};

} // namespace marey
