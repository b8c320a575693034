#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// Whether a joint's key at this scene time goes into a layer: one is active, the base has no keys of its own, or they
/// are so dense that one more would be a spike.
bool keysGoToLayer(const Object& character, double time);

/// A joint's channels as the layers give them, before the feet are planted.
Values layeredValues(const Evaluator& now, NodeRef joint);

/// Keys a joint of a character that is layered, or is about to be, so that its channels come out as `values`. Where the
/// key must go into a layer and none of keys is active, an adjustment layer is. Throws if the layers hide the change.
Scene keyThroughLayers(const Scene& scene, NodeRef joint, ChannelKind kind, const Vec3& values, double time);

/// Keys a joint as it is; for the character itself, the joints that have keys in the layer, or else all of its mask.
Scene keyInLayer(const Scene& scene, NodeRef node, double time);
/// The same, but with keys at which the layer leaves the pose beneath it as it is.
Scene keyZero(const Scene& scene, NodeRef node, double time);

} // namespace marey
