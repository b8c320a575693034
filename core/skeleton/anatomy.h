#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// Two bones: hip, knee and ankle, or shoulder, elbow and wrist.
struct Limb {
    int upper = 0;
    int middle = 0;
    int end = 0;
};

/// The joints of one side of a body; -1 where there is none.
struct BodySide {
    std::optional<Limb> leg;
    std::optional<Limb> arm;
    /// The ball of the foot: a toe joint, or the foot's tip.
    int ball = -1;
    int collar = -1;
};

/// Which joint is which. Sides, ankles, knees, wrists, elbows and the head are told by name, and the rest by structure.
struct Anatomy {
    explicit Anatomy(const Skeleton& skeleton);

    /// For each joint, its twin on the other side, or itself.
    std::vector<int> twins;
    /// Left, then right.
    std::array<BodySide, 2> sides;
    /// Where the legs meet; without two legs, the first joint that can travel.
    int hips = 0;
    /// From above the hips to where the arms meet.
    std::vector<int> spine;
    /// From above there to below the head.
    std::vector<int> neck;
    int head = -1;

    bool hasFeet() const { return sides[0].leg && sides[1].leg; }

    /// The limb that dragging this hand or foot bends, ending at that joint.
    std::optional<Limb> limbTo(const Skeleton& skeleton, int joint) const;
};

/// A name in lower case, without its namespace, punctuation and spaces.
QString plainJointName(const QString& name);
bool isBelow(const Skeleton& skeleton, int joint, int ancestor);
/// The first joint with three position channels, which carries the figure. Throws if there is none.
int travellingJoint(const Skeleton& skeleton);
/// The take's own up direction.
Vec3 upOf(const Take& take);

} // namespace marey
