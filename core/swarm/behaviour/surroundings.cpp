#include "core/swarm/behaviour/surroundings.h"

namespace marey::solver {

namespace {

/// Metres that are left for rounding.
constexpr float slack = 2e-3F;

} // namespace

void Surroundings::gather(const Moment& moment, const Body& self, Reach reach, bool staysHome) {
    self_ = &self;
    own_ = &moment.own;
    brakes_ = moment.brakes();
    bodies_.clear();
    farther_.clear();
    shares_.clear();
    walls_.clear();
    const float fastest = self.speed + brakes_.change;
    const float stop = brakes_.seconds * fastest + brakes_.stopFrom(fastest);
    const float height = moment.inputs.body.height;
    // Twice the most by which its claim can grow and swing in this step, since only half of a gap is its own.
    const float play =
        2 * (stop - self.stop + (stop + self.spine) * std::min(2 * moment.step.escape.halfTurn, 2.0F)) + slack;
    // It looks further ahead than behind.
    const float lead = 0.3F * reach.far;
    for (const Crowd* crowd : moment.crowds) {
        const float near = std::max(reach.near, self.radius + self.spine + self.stop + play + crowd->extent());
        crowd->visitNear(self.place + lead * self.course, std::max(0.75F * reach.far, near + lead),
                         [&](const Body& other) {
                             if (&other == &self || !moment.shareStorey(self, other))
                                 return;
                             if ((other.place - self.place).squaredNorm() > near * near)
                                 return farther_.push_back(&other);
                             bodies_.push_back(&other);
                             addShareWith(other, play);
                         });
    }
    const float wallReach = std::max({reach.near, reach.far, stop + self.spine + slack});
    const auto addWall = [&](const Wall& wall) {
        const Segment line{wall.line.from - self.place, wall.line.to - self.place};
        // One that it is well behind is some other side's.
        if (line.nearestTo(Vec2f::Zero()).squaredNorm() < wallReach * wallReach &&
            wall.inward().dot(line.from) < 0.1F * self.radius)
            walls_.push_back(line);
    };
    moment.ground->visitWalls(self.place, wallReach, [&](const Wall& wall) {
        const float part = wall.line.partNearest(self.place);
        const float rise = std::lerp(wall.heights.x(), wall.heights.y(), part) - (self.level - height / 2);
        if (std::abs(rise) < 0.45F * height)
            addWall(wall);
    });
    for (const Fence& fence : moment.fences)
        if (staysHome || !fence.isHome)
            std::ranges::for_each(fence.walls, addWall);
}

void Surroundings::addShareWith(const Body& other, float play) {
    const Body& self = *self_;
    const float radii = self.radius + other.radius;
    const float within = radii + self.spine + self.stop + other.spine + other.stop + play;
    if ((other.place - self.place).squaredNorm() > within * within)
        return;
    const auto [mine, theirs] = self.claim().bridgeTo(other.claim());
    const Vec2f normal = unitOr(theirs - mine, unitOr(other.place - self.place, self.course));
    const float gap = std::max((theirs - mine).norm() - radii, 0.0F);
    shares_.push_back({normal, normal.dot(mine - self.place) + gap / 2});
}

float Surroundings::roomToWalls(const Vec2f& way, float most) const {
    const Vec2f left = leftOf(way);
    for (const Segment& wall : walls_) {
        // Seen from the ground, a wall runs from left to right.
        const float from = left.dot(wall.from);
        const float to = left.dot(wall.to);
        if (from < -slack || to > slack || from <= to)
            continue;
        const float ahead = std::lerp(way.dot(wall.from), way.dot(wall.to), std::clamp(from / (from - to), 0.0F, 1.0F));
        if (ahead > -0.2F * self_->radius)
            most = std::min(most, std::max(ahead - slack, 0.0F));
    }
    return most;
}

float Surroundings::safeSpeed(const Vec2f& course) const {
    const float spine = self_->spine;
    float room = roomToWalls(course, 1e6F);
    for (const auto& [normal, share] : shares_) {
        const float closing = normal.dot(course);
        if (spine * std::abs(closing) > share + 1e-5F)
            return -1;
        if (closing > 0)
            room = std::min(room, std::max(share / closing - spine, 0.0F));
    }
    return brakes_.speedWithin(room);
}

} // namespace marey::solver
