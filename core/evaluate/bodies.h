#pragma once

#include "core/evaluate/evaluator.h"
#include "core/evaluate/sight.h"

namespace marey {

/// What the swarm's boids look like, or the first of its cast; empty for walkers whose gaits are not there yet.
Shared<Model> boidModel(const Caches& caches, const Object& swarm, int member = 0);
/// How many figures a crowd has; 1 for any other swarm.
int castSizeOf(const Caches& caches, ObjectId swarm);
/// The parts that its channels name and its model lacks.
QStringList missingParts(const Caches& caches, const Object& swarm);
/// A scene of only the swarm, as one boid that flies straight along +X at a steady speed, for a minute.
CachedScene loneBoidScene(const Scene& scene, const Caches& caches, ObjectId swarm, double speed);

/// Where an eye or a lens turns to see a node: a character stands for its head, and a swarm for its flock.
Vec3 placeToLookAt(const Evaluator& now, NodeRef node);
/// Metres along a camera's axis to what is sharp.
double focusDistanceOf(const Evaluator& now, ObjectId camera);

/// The bodies of a swarm's boids at one moment; of a crowd, those that one member of its cast plays. It refers to the
/// scene and the caches, which must outlive it.
class FlockBodies {
public:
    using Transform = Eigen::AffineCompact3f;

    /// With `keyed`, each channel is a straight blend between keys at its keyframe rate, as a frozen swarm's is.
    FlockBodies(const Evaluator& now, const Object& swarm, bool keyed, int member = 0);

    /// Their numbers; none while nothing is baked.
    std::span<const int> boids() const { return boids_; }

    /// It is present, and not hidden.
    bool isShown(int boid) const;

    const Shared<Model>& model() const { return model_; }

    bool isMannequin() const;

    /// Keys a second that a joint needs; 0 if no channel moves it.
    double keyRateOf(int joint) const;

    const CycleSettings& cycling() const { return cycling_; }

    bool walks() const { return cycling_.walks(); }

    Transform modelToScene(int boid) const;
    Vec3 colourOf(int boid) const;
    /// Fills in each joint relative to its parent.
    void localPose(int boid, std::span<Transform> joints) const;
    /// One batch for each part of the model, and with `nodes` a node for each joint of each boid. Those that are not
    /// shown have neither, nor have those that a sight does not heed.
    void addTo(Frame& frame, bool batches, bool nodes, const Sight* sight = nullptr) const;

    /// From now on, each has the colour of its state.
    void colourByState();

private:
    void fitModel();
    void addChannel(const MotionChannel& channel, const Affine& fit);
    /// How much of its time about a moment a boid is on the ground, and how much a channel plays then.
    double landedShare(int boid, double time) const;
    double shareOf(int channel, int boid, double time) const;
    Pose walkerPose(int boid) const;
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
    int member_;
    /// For each of the cycle settings' channels: its joint, or −1; and the state that it plays in, or −1 for all.
    std::vector<int> targets_;
    std::vector<int> states_;
    /// How far its model reaches below a boid of the nominal size that lands, in metres.
    float legroom_ = 0;
    /// An impostor's radius, for a length of 1.
    float reach_ = 1;
    std::map<int, BoidEdit> edits_;
    std::vector<Vec3> stateColours_;
    std::optional<Vec3> lookedAt_;
    std::optional<FlockPose> flock_;
    std::vector<int> boids_;
    std::vector<Transform> restLocal_;
    /// To a boid of the nominal size, in metres.
    Transform modelToBoid_ = Transform::Identity();
    std::vector<BoidKey> keys_;
    std::vector<float> phases_;
    std::vector<float> values_;
};

} // namespace marey
