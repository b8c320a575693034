#pragma once

#include "core/skeleton/fingers.h"
#include "core/skeleton/take.h"

namespace marey {

/// Two bones: hip, knee and ankle, or shoulder, elbow and wrist.
struct Limb {
    int upper = 0;
    int middle = 0;
    int end = 0;
    /// A foot that is no child of its leg, and has to be taken along; otherwise -1.
    int looseFoot = -1;

    /// The joint that turns the hand or the foot.
    int extremity() const { return looseFoot < 0 ? end : looseFoot; }
};

/// The joints of one side of a body; -1 where there is none.
struct BodySide {
    std::optional<Limb> leg;
    std::optional<Limb> arm;
    /// The ball of the foot: a toe joint, or the foot's tip.
    int ball = -1;
    int collar = -1;
    Fingers fingers{};
    /// The wrist only marks the end of the arm, and turning it would tear the hand apart.
    bool hasLooseHand = false;
};

/// Which joint is which: as the skeleton's body map says, or else as its structure and its names suggest.
struct Anatomy {
    Anatomy() = default;
    /// The last few are remembered, so that this is cheap.
    explicit Anatomy(const Skeleton& skeleton);

    /// All else here follows from it.
    BodyMap body;
    /// Whether names tell left from right.
    bool hasNamedSides = false;
    /// The names tell them the other way round than the toes do, and nobody has corrected that.
    bool hasDoubtfulSides = false;
    /// For each joint, its twin on the other side, or itself.
    std::vector<int> twins;
    /// Left, then right.
    std::array<BodySide, 2> sides;
    /// Where the legs meet; without two legs, the first joint that can travel.
    int hips = 0;
    /// The topmost joint that lies within the pelvis with them, as a Biped's centre does; mostly the hips themselves.
    int pelvis = 0;
    /// The lowest joint that has the whole body at or below it. Those above it are helpers.
    int top = 0;
    /// From above the hips to where the arms meet.
    std::vector<int> spine;
    /// From above there to below the head.
    std::vector<int> neck;
    int head = -1;

    bool hasFeet() const { return sides[0].leg && sides[1].leg; }

    std::vector<Limb> limbs() const;
    /// The joints that need position channels for a take to be put on the figure: its top, and loose feet.
    std::vector<int> travellers() const;
    /// The limb that dragging this hand or foot bends, ending at that joint.
    std::optional<Limb> limbTo(const Skeleton& skeleton, int joint) const;
};

/// Throws, saying why, unless each limb is whole or absent, and its joints lie below each other.
void checkBodyMap(const Skeleton& skeleton, const BodyMap& body);

/// The nearest joint at or above the body's top that has three position channels, or -1.
int carrierOf(const Skeleton& skeleton, const Anatomy& anatomy);
/// The same, which carries the figure. Throws if there is none.
int travellingJoint(const Skeleton& skeleton);

/// The take's own up direction.
Vec3 upOf(const Take& take);

} // namespace marey
