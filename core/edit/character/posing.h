#pragma once

#include "core/edit/gizmo_target.h"
#include "core/skeleton/poser.h"

namespace marey {

/// One node by its own channels: a joint, or a camera that aims.
class Manipulator : public GizmoTarget {
public:
    Manipulator(const Evaluator& now, NodeRef node);
    /// Of a strip's pin, which moving it sets.
    Manipulator(const Evaluator& now, PartRef strip);

    /// A hand or a foot is moved by bending its limb.
    ValueEdits moved(const Vec3& metres) const override;
    ValueEdits turned(int axis, double degrees) const override;

private:
    /// What moving a hand or a foot needs.
    struct Reach {
        Take take;
        double time;
        Limb limb;
        Mat3 sceneToTake;
    };

    NodeRef node_;
    PartRef strip_;
    std::optional<Reach> reach_;
    Vec3 position_;
    Vec3 angles_;
    EulerOrder order_ = Placement::order;
    /// The axes to turn about, in the node's own turning space.
    Mat3 ownAxes_;
};

/// A copied pose. Joints are matched by name, so it pastes onto any character that shares them.
struct PoseClipboard {
    struct Entry {
        /// Empty for the object itself.
        QString joint;
        Values values;
        EulerOrder order;
        /// Metres in one unit of its position.
        double unit = 1;
    };

    std::vector<Entry> entries;
};

/// The given joints; for a character all of its joints, and for any other object its placement.
PoseClipboard copyPose(const Scene& scene, std::span<const NodeRef> nodes, double time);

/// A root keeps its place, so that the pose lands where the figure stands. Throws if nothing matches.
ValueEdits pastePose(const Scene& scene, const PoseClipboard& clipboard, ObjectId target, double time);

/// The object with everything between two scene times replaced by a straight blend of the poses there.
Scene bridgeObject(const Scene& scene, ObjectId id, TimeSpan span, RotationMode mode);

} // namespace marey
