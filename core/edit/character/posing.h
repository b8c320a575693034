#pragma once

#include "core/edit/values.h"
#include "core/skeleton/poser.h"

namespace marey {

/// How a node can be moved and turned at one moment: what a gizmo shows, and what dragging it means.
class Manipulator {
public:
    Manipulator(const Evaluator& now, NodeRef node);
    /// Of a strip's pin, which moving it sets.
    Manipulator(const Evaluator& now, PartRef strip);

    /// In scene space, as are the directions.
    const Vec3& origin() const { return origin_; }

    AxisSet movable() const { return movable_; }

    AxisSet turnable() const { return turnable_; }

    Vec3 moveDirection(int axis) const { return moveAxes_.col(axis).normalized(); }

    /// A right-handed turn about it raises the angle.
    Vec3 turnDirection(int axis) const { return turnAxes_.col(axis); }

    /// How far the angle may go either way from where it is, if the joint has limits.
    std::optional<Limit> turnRoom(int axis) const { return room_[axis]; }

    /// A hand or a foot is moved by bending its limb.
    ValueEdits moved(const Vec3& metres) const;
    /// Whole turns count: two of them add 720°.
    ValueEdit turned(int axis, double degrees) const;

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
    Vec3 origin_;
    Vec3 position_;
    Vec3 angles_;
    EulerOrder order_ = Placement::order;
    AxisSet movable_ = allAxes;
    AxisSet turnable_ = allAxes;
    /// Each column is the way in the scene that one unit of a position channel goes.
    Mat3 moveAxes_ = Mat3::Identity();
    Mat3 turnAxes_;
    /// The axes to turn about, in the node's own turning space.
    Mat3 ownAxes_;
    std::array<std::optional<Limit>, 3> room_;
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
