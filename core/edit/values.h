#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// Every parameter of a node as it plays at a scene time.
Values valuesAt(const Scene& scene, NodeRef ref, double time);
/// The same with the evaluator's caches, so that a view never waits for a character's joins.
Values valuesAt(const Evaluator& now, NodeRef ref);

/// The node's track for a keyable parameter; one without keys, in the right style, if it has none.
Track trackFor(const Object& object, const TrackId& id);

/// Whether a change to this parameter is only kept by a key: it has keys, or is a joint's.
bool needsKey(const Object& object, const TrackId& id);

/// Keys a parameter on the frame nearest to a scene time. The first key of a flag or a choice leaves it as it was until
/// then.
Scene keyValue(Scene scene, NodeRef ref, const QString& key, const Value& value, double time);

/// The same for any track.
Scene keyValue(Scene scene, ObjectId object, const TrackId& id, const Value& value, double time);

/// A new value for one parameter of one node.
struct ValueEdit {
    NodeRef node;
    QString key;
    Value value;
    /// If the row is that of one of the character's layers or strips.
    PartRef part{};
};

using ValueEdits = std::vector<ValueEdit>;

/// The track that holds, or would hold, the keys for an edit at a scene time. A joint's may be in the active layer.
TrackId trackOf(const Scene& scene, const ValueEdit& edit, double time);

/// Sets a parameter, with its row's effects: by a key at the evaluator's time if it needs one, or with `autoKey` if it
/// is no flag or choice, and as a plain value otherwise. Throws if the scene would not be sound.
Scene setValue(const Evaluator& now, const ValueEdit& edit, bool autoKey = false);

/// Sets a plain value with its row's effects, without asking whether the object's parameters then agree.
Scene setUnchecked(const Evaluator& now, const ValueEdit& edit);

/// The edit with a joint's value clamped to that joint's limits.
ValueEdit withinLimits(const Scene& scene, ValueEdit edit);

/// Whether the track has a key on the frame nearest to a scene time.
bool hasKeyAt(const Scene& scene, ObjectId object, const TrackId& id, double time);

/// Keys a node as it is at `time`: a joint's channels, a character's whole pose, any other object's
/// position and rotation, and whatever has keys already. Of a capture, the whole pose is keyed only in an active layer.
Scene keyNode(Scene scene, NodeRef ref, double time);

} // namespace marey
