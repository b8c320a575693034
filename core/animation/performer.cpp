#include "core/animation/performer.h"

#include "core/keys/interpolate.h"

#include <ranges>

namespace marey {

Performer::Performer(std::shared_ptr<const Arrangement> arrangement, std::span<const Layer> layers,
                     const TrackSet& tracks, double start)
    : arrangement_(std::move(arrangement)), start_(start) {
    if (!arrangement_->base)
        ownTake_.emplace(rig().skeleton(), std::ranges::any_of(std::views::keys(tracks), &TrackId::isOfTake)
                                               ? tracks
                                               : rig().figure().tracks);
    for (const Layer& layer : layers) {
        BoundLayer& bound = layers_.emplace_back(BoundLayer{&layer, isAudible(layer, layers), maskOf(layer, rig())});
        for (auto entry = tracks.lower_bound({objectNode, {}, layer.id});
             entry != tracks.end() && entry->first.layer == layer.id; ++entry) {
            if (const auto& [id, track] = *entry; id.node == objectNode)
                bound.weight = &track;
            else if (bound.mask[id.node])
                bound.keyed.push_back({id.node, channelKindOf(id.key), &track});
        }
    }
}

Pose Performer::poseBelow(int layers, double time) const {
    const Sequence* base = arrangement_->sequenceOf(LayerId::Base);
    Pose pose = ownTake_ ? ownTake_->poseAt(time - start_) : base->poseAt(time);
    for (int index = 0; index < layers; ++index)
        layerAt(index, time, pose).applyTo(rig().skeleton(), pose);
    return pose;
}

Pose Performer::poseAt(double time) const {
    Pose pose = poseBelow(0, time);
    std::vector<bool> changed(pose.size());
    for (int index = 0; index < countOf(layers_); ++index) {
        const LayerPose layer = layerAt(index, time, pose);
        layer.applyTo(rig().skeleton(), pose);
        for (const JointChange& change : layer.changes)
            changed[change.joint] = true;
    }
    for (int joint = 0; joint < countOf(pose); ++joint)
        if (changed[joint])
            rig().conform(pose, joint);
    return pose;
}

LayerPose Performer::layerAt(int index, double time, const Pose& below) const {
    const BoundLayer& bound = layers_[index];
    const double weight = bound.weight ? std::clamp(valueAt(*bound.weight, time).x(), 0.0, 1.0) : bound.layer->weight;
    LayerPose pose{bound.layer->mode, bound.audible ? weight : 0};
    if (pose.weight == 0)
        return pose;
    pose.changes.reserve(below.size() + 1);
    if (const Sequence* sequence = arrangement_->sequenceOf(bound.layer->id))
        addStrips(pose, bound, *sequence, time, below);
    else
        addKeys(pose, bound, time);
    return pose;
}

void Performer::addKeys(LayerPose& pose, const BoundLayer& bound, double time) const {
    const bool adds = pose.mode == LayerMode::Additive;
    for (const auto& [joint, kind, track] : bound.keyed) {
        const Vec3 values = valueAt(*track, time);
        if (adds && values.isZero(0))
            continue;
        if (kind != ChannelKind::Rotation) {
            pose.changes.push_back({joint, kind, Quat::Identity(), values});
            continue;
        }
        const Quat turn = rig().turnOf(joint, fromEuler(values, track->order()));
        pose.changes.push_back({joint, kind, adds ? turn : rig().restOf(joint) * turn});
    }
}

void Performer::addStrips(LayerPose& pose, const BoundLayer& bound, const Sequence& sequence, double time,
                          const Pose& below) const {
    const auto [presence, begun] = sequence.presenceAt(time);
    pose.weight *= presence;
    if (presence == 0)
        return;
    // Where the figure is, and where it faces, is up to the base.
    const auto sampleAt = [&](double moment) {
        Pose own = sequence.poseAt(moment);
        if (bound.mask[rig().anatomy().hips])
            rig().place(own, rig().placing(rig().level(rig().hipsOf(own)), rig().level(rig().hipsOf(below)),
                                           rig().headingOf(below) - rig().headingOf(own)));
        return own;
    };
    const Pose now = sampleAt(time);
    // An additive strip adds how it has moved since its first frame.
    const Pose first = pose.mode == LayerMode::Additive ? sampleAt(begun) : Pose();
    for (const auto& [joint, kind] : rig().channels())
        if (bound.mask[joint])
            pose.changes.push_back(
                changeBetween(rig().skeleton(), first.empty() ? now : first, now, joint, kind, pose.mode));
}

} // namespace marey
