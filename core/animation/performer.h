#pragma once

#include "core/animation/arrangement.h"
#include "core/animation/layer.h"

namespace marey {

/// Plays a character's layers over its base, in its take's space, at scene times. It points into the layers and the
/// tracks, which must outlive it.
class Performer {
public:
    /// `start` is the scene time of frame 0 of the tracks' own take.
    Performer(std::shared_ptr<const Arrangement> arrangement, std::span<const Layer> layers, const TrackSet& tracks,
              double start);

    const Arrangement& arrangement() const { return *arrangement_; }

    const Rig& rig() const { return *arrangement_->rig; }

    /// The base with its first `layers` layers.
    Pose poseBelow(int layers, double time) const;
    /// With all of them, as a take could hold it.
    Pose poseAt(double time) const;
    /// What a layer does to the pose beneath it; nothing while it is silent.
    LayerPose layerAt(int index, double time, const Pose& below) const;

private:
    struct KeyedChannels {
        int joint;
        ChannelKind kind;
        const Track* track;
    };

    struct BoundLayer {
        const Layer* layer;
        bool audible;
        std::vector<bool> mask;
        const Track* weight = nullptr;
        std::vector<KeyedChannels> keyed{};
    };

    void addKeys(LayerPose& pose, const BoundLayer& bound, double time) const;
    void addStrips(LayerPose& pose, const BoundLayer& bound, const Sequence& sequence, double time,
                   const Pose& below) const;

    std::shared_ptr<const Arrangement> arrangement_;
    /// Unless the base plays strips.
    std::optional<PoseSampler> ownTake_;
    double start_;
    std::vector<BoundLayer> layers_;
};

} // namespace marey
