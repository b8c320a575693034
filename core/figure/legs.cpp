#include "core/figure/legs.h"

namespace marey {

LegReach::LegReach(const Rig& rig, int side, const Poser& poser, const FootTarget& target)
    : leg_(&rig.legs()[side]), target_(target) {
    const Vec3 hip = poser.position(leg_->limb.upper);
    const Vec3 knee = poser.position(leg_->limb.middle);
    const Vec3 ankle = poser.position(leg_->limb.end);
    const double straight = (hip - knee).norm() + (knee - ankle).norm();
    const double present = (hip - ankle).norm();
    const double room = 0.5 * std::max(straight - present, 1e-9);
    const Vec3 way = hip - target.ankle;
    longest_ = way.norm() > present ? present + room * std::tanh((way.norm() - present) / room) : way.norm();
    const double height =
        std::sqrt(std::max(longest_ * longest_ - rig.level(way).squaredNorm(), 0.4 * longest_ * longest_));
    sink_ = rig.carrier() < 0 ? 0 : target.planted * std::max(rig.up().dot(way) - height, 0.0);
}

void LegReach::pose(Poser& poser) const {
    const Vec3 hip = poser.position(leg_->limb.upper);
    const Vec3 way = target_.ankle - hip;
    poser.reach(leg_->limb, leg_->hinge, hip + way * std::min(longest_ / std::max(way.norm(), 1e-12), 1.0));
    poser.aim(leg_->limb.end, leg_->ball, target_.toBall);
}

Pose withLegsReaching(const Rig& rig, Poser poser, const std::array<LegReach, 2>& legs, double sink) {
    if (sink > 0)
        poser.moveBy(rig.carrier(), -sink * rig.up());
    for (const LegReach& leg : legs)
        leg.pose(poser);
    return poser.pose();
}

} // namespace marey
