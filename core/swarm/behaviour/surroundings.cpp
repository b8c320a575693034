#include "core/swarm/behaviour/surroundings.h"

namespace marey::solver {

namespace {

/// Metres that are left for rounding.
constexpr float slack = 2e-3F;

} // namespace

void Surroundings::gather(const Moment& moment, const Body& self, float reach, bool staysHome) {
    self_ = &self;
    brakes_ = moment.brakes();
    bodies_.clear();
    shares_.clear();
    walls_.clear();
    const float fastest = self.speed + brakes_.change;
    const float stop = brakes_.seconds * fastest + brakes_.stopFrom(fastest);
    const float height = moment.inputs.body.height;
    for (const Crowd* crowd : moment.crowds) {
        // The other's claim may grow too: by no more than this one's whole, or else it must keep to its own share.
        const float need = self.radius + self.spine + 2 * stop + crowd->extent() + 2 * self.spine;
        crowd->visitNear(self.place, std::max(reach, need), [&](const Body& other) {
            if (&other != &self && std::abs(other.level - self.level) < height / 2 + 1)
                addBody(other, 2 * stop + 2 * self.spine);
        });
    }
    const float wallReach = std::max(reach, stop + self.spine + slack);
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

void Surroundings::addBody(const Body& other, float need) {
    const Body& self = *self_;
    bodies_.push_back(&other);
    const float radii = self.radius + other.radius;
    const float within = radii + self.spine + self.stop + other.spine + other.stop + need;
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
