#pragma once

#include "core/figure/rig.h"

namespace marey {

/// Where a foot is to be.
struct FootTarget {
    Vec3 ankle;
    /// From the ankle to the ball; only its direction counts.
    Vec3 toBall;
    /// From 0 for a foot in the air, which may fall short, to 1 for one that the hips must sink for.
    double planted = 1;
};

/// Bends one leg to a target. Near straight, a millimetre is several degrees at the knee, so a leg gives way ever more
/// as it is pulled further than it was.
class LegReach {
public:
    /// It refers to the rig.
    LegReach(const Rig& rig, int side, const Poser& poser, const FootTarget& target);

    /// How far the hips must sink.
    double sinkNeeded() const { return sink_; }

    /// For the same pose, whose hips may have sunk meanwhile.
    void pose(Poser& poser) const;

private:
    const Leg* leg_;
    FootTarget target_;
    /// From hip to ankle.
    double longest_;
    double sink_;
};

/// Lowers the hips, then bends both legs.
Pose withLegsReaching(const Rig& rig, Poser poser, const std::array<LegReach, 2>& legs, double sink);

} // namespace marey
