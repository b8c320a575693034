#pragma once

#include "core/animation/performer.h"
#include "core/camera/viewpoint.h"
#include "core/evaluate/caches.h"
#include "core/scene/scene.h"

namespace marey {

/// Answers where a node is at one moment, through parents, attachments, aiming and flights. It remembers its answers,
/// but none depends on what was asked before. It refers to the scene and the caches, which must outlive it and stay
/// unchanged. Use it, and those that at() makes of it, from one thread.
class Evaluator {
public:
    Evaluator(const Scene& scene, double time, const Caches& caches = Caches::none());

    const Scene& scene() const { return *scene_; }

    const Caches& caches() const { return *caches_; }

    /// Scene seconds.
    double time() const { return time_; }

    /// The same scene at another moment.
    Evaluator at(double time) const;
    /// The same, in which no character looks or reaches.
    Evaluator withoutAims() const;

    /// A node's transform. A joint's includes its take's unit and axes; a camera's and a boid's have no scale.
    Affine worldOf(NodeRef node) const;

    /// The translation of worldOf, without asking what a camera aims at.
    Vec3 positionOf(NodeRef node) const;

    /// As worldOf, but a swarm stands for its flock's centre.
    Affine targetOf(NodeRef node) const;

    /// What a child of this node is placed in; the scene's own space for none. It has no shear and no mirroring, and a
    /// joint's has only its object's scale.
    Affine spaceUnder(NodeRef node) const;

    /// What the object's own placement is relative to.
    Affine spaceOf(ObjectId id) const;
    /// What its route is relative to: the same, before that moves it.
    Affine routeSpaceOf(ObjectId id) const;

    /// From the space of a character's take to the scene.
    Affine takeToScene(ObjectId character) const;

    /// A character's joints, each relative to its parent, in the take's unit and axes.
    Pose poseOf(ObjectId character) const;
    /// What plays its layers; the feet are planted after that, and then it looks and reaches.
    const Performer& performerOf(ObjectId character) const;

    /// The frozen flight, or the baked one that shows now; without poses while nothing is baked.
    const Flight& flightOf(ObjectId swarm) const;

    /// Empty while nothing is baked. It points into the flight.
    std::optional<FlockPose> flockOf(ObjectId swarm) const;

    /// A camera's (pitch, heading, roll) after aiming; what its shake adds; and the rotation that they are relative to.
    Vec3 anglesOf(ObjectId camera) const;
    Vec3 shakeOf(ObjectId camera) const;
    Quat turnSpaceOf(ObjectId camera) const;

    Viewpoint viewpointOf(ObjectId camera) const;

    /// An object's data with its keyed parameters as they play.
    template <class Data>
    Data dataOf(const Object& object) const {
        return animated(std::get<Data>(object.data), object, playedTime(object, time_));
    }

private:
    struct Memory;

    /// Characters may aim at each other in circles. So each finds its targets in a scene whose characters have aimed
    /// one round less, which is exact for chains up to this long.
    static constexpr int aimingRounds = 3;

    Evaluator withRoundLess() const;

    const PoseSampler& samplerOf(const Object& character) const;
    /// poseOf, for a character that is not plain.
    const Pose& layeredPose(const Object& character) const;
    JointPose jointPose(const Object& character, int joint) const;
    Affine jointInTake(const Object& character, int joint) const;
    /// As flockOf, where a place is needed.
    std::optional<FlockPose> neededFlock(ObjectId swarm) const;
    Affine objectWorld(const Object& object) const;
    /// By its parent and its attachments.
    Affine carriedSpace(const Object& object) const;
    Affine followingSpace(const Camera& camera, const Affine& carried) const;

    const Scene* scene_;
    const Caches* caches_;
    double time_;
    int rounds_ = aimingRounds;
    std::shared_ptr<Memory> memory_;
};

/// A scene with caches of its own.
struct CachedScene {
    Scene scene{};
    Caches caches{};

    Evaluator at(double time) const& { return {scene, time, caches}; }
};

} // namespace marey
