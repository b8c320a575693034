#include "core/swarm/behaviour/anticipation.h"

namespace marey::solver {

namespace {

/// Seconds: for which a body looks ahead, and that it leaves between its outline and the one before it.
constexpr float foresight = 2.6F;
constexpr float walkersGap = 0.33F;
constexpr float carsGap = 1.2F;

constexpr int wayCount = 16;
using Fan = std::array<float, wayCount>;

/// Ways, as their parts along the wish and to its left.
struct Turns {
    Fan along;
    Fan left;
};

const Turns& turns() {
    static const Turns all = [] {
        constexpr std::array<double, wayCount> degrees{0,  -5,  5,  -11, 11, -19, 19, -30,
                                                       30, -45, 45, -64, 64, -86, 86, -150};
        Turns made{};
        for (int way = 0; way < wayCount; ++way) {
            made.along[way] = static_cast<float>(portableDirection(degrees[way]).x());
            made.left[way] = static_cast<float>(portableDirection(degrees[way]).y());
        }
        return made;
    }();
    return all;
}

/// Lowers each way's free distance to where it would meet a moving disc. All is in the wish's own axes.
void shortenBy(Fan& free, float speed, const Vec2f& offset, const Vec2f& velocity, float radius) {
    const Turns& fan = turns();
    const float beyond = offset.squaredNorm() - radius * radius;
    const std::array numbers{offset.x(), offset.y(), velocity.x(), velocity.y()};
    for (int way = 0; way < wayCount; ++way) {
        const float along = speed * fan.along[way] - numbers[2];
        const float left = speed * fan.left[way] - numbers[3];
        const float closing = along * numbers[0] + left * numbers[1];
        const float square = closing * closing - (along * along + left * left) * beyond;
        const float distance = speed * beyond / (std::abs(closing) + std::sqrt(std::abs(square)) + 1e-9F);
        free[way] = std::min(std::min(closing, square) > 0 ? distance : 1e9F, free[way]);
    }
}

Fan freeDistances(const Surroundings& around, const Wish& wish, float horizon, Party party) {
    const Body& self = around.self();
    const Vec2f way = flatOf(wish.way);
    const auto own = [&](const Vec2f& vector) { return Vec2f(way.dot(vector), leftOf(way).dot(vector)); };
    Fan free{};
    free.fill(horizon);
    for (int index = 0; index < wayCount && around.hasWalls(); ++index)
        free[index] = std::max(
            around.roomToWalls(turnedBy(way, {turns().along[index], turns().left[index]}), horizon + self.spine) -
                self.spine,
            0.0F);
    const auto heed = [&](const Body* other) {
        const Vec2f offset = own(other->place - self.place);
        const float touching = self.radius + other->radius;
        // Whoever is behind looks out for itself, and only counts where it stands.
        if (offset.x() < -0.5F * touching - other->spine && other->givesWay) {
            if (offset.squaredNorm() < 4 * touching * touching)
                shortenBy(free, wish.speed, offset, Vec2f::Zero(), std::min(touching, 0.9999F * offset.norm()));
            return;
        }
        const bool isCompanion =
            other->id >= party.first && other->id < party.first + party.size && around.isKin(*other);
        const float liked = isCompanion ? touching : self.comfort() + other->comfort();
        const float distance = offset.norm();
        // One that is too near already may come a little nearer still, or nobody would get through a throng.
        const float radius = std::min({other->speed < 0.1F ? (liked + touching) / 2 + other->spine : liked,
                                       std::lerp(touching, distance, 0.7F), 0.9999F * distance});
        shortenBy(free, wish.speed, offset, own(other->velocity()), radius);
    };
    std::ranges::for_each(around.bodies(), heed);
    // From afar, only those matter who will be in the way before the horizon.
    for (const Body* other : around.fartherBodies()) {
        const Vec2f offset = own(other->place - self.place);
        const Vec2f drift = own(other->velocity()) * (horizon / wish.speed);
        if (offset.x() + std::min(drift.x(), horizon) < horizon + self.comfort() + other->comfort())
            heed(other);
    }
    return free;
}

} // namespace

float horizonOf(const Body& self, float speed) {
    return std::max(foresight * speed, 4 * (self.radius + self.spine));
}

Plan anticipate(const Surroundings& around, const Wish& wish, Party party) {
    const Body& self = around.self();
    const float horizon = std::clamp(wish.reach, self.radius, horizonOf(self, wish.speed));
    const Fan free = freeDistances(around, wish, horizon, party);
    const Turns& fan = turns();
    Plan best{};
    float bestGain = std::numeric_limits<float>::lowest();
    for (int index = 0; index < wayCount; ++index) {
        const float along = fan.along[index];
        const Vec2f way = turnedBy(flatOf(wish.way), {along, fan.left[index]});
        const float part = std::min(free[index] / horizon, std::max(along, 0.0F));
        // By how much the square of what is left to go falls. One that mills about, or yields, only wants room.
        const float roomy =
            std::min(free[index] / (wish.isBound ? 4 * self.radius : horizon), 1.0F) * (0.6F + 0.4F * along);
        const float progress = std::lerp(part * (2 * along - part), roomy, wish.isBound ? wish.yielding : 1);
        const float gain = progress * (1 - 0.04F * fan.left[index] + 0.12F * way.dot(self.course));
        if (gain > bestGain && (!wish.queues || along > 0.9F)) {
            bestGain = gain;
            best = {way, free[index] < horizon ? std::min(wish.speed, free[index] / 0.5F) : wish.speed};
        }
    }
    return best;
}

float followingSpeed(const Surroundings& around, const Vec2f& way) {
    const Body& self = around.self();
    const float timeGap = self.spine > 0 ? carsGap : walkersGap;
    const float margin = 0.3F * self.radius;
    float room = std::numeric_limits<float>::max();
    for (const Body* other : around.bodies()) {
        if ((other->place - self.place).dot(way) < -other->spine)
            continue;
        // At a narrow place, it leaves room all round whoever goes first, or the two would wedge each other.
        if (const Vec2f offset = other->place - self.place;
            around.hasWalls() && other->rank < self.rank && offset.dot(way) > 0.15F * offset.norm())
            room = std::min(room,
                            (offset.norm() - 1.2F * (self.radius + other->radius)) * offset.norm() / offset.dot(way) +
                                margin);
        if (self.spine == 0 && other->speed > 0.3F && other->course.dot(way) < 0.5F)
            continue;
        const Vec2f offset = other->place - self.place - self.spine * way;
        for (int end = other->spine > 0 ? -1 : 0; end <= (other->spine > 0 ? 1 : 0); ++end)
            room = std::min(room, roomToDisc(way, offset + static_cast<float>(end) * other->spine * other->course,
                                             self.radius + other->radius));
    }
    return std::max(room - margin - 0.5F * self.spine, 0.0F) / timeGap;
}

float unwedgedSpeed(const Surroundings& around, const Brakes& brakes) {
    const Body& self = around.self();
    float room = std::numeric_limits<float>::max();
    for (const Body* other : around.bodies())
        if (other->speed < 2 && other->spine > 0)
            room = std::min(room, roomToDisc(self.course, other->place - self.place,
                                             self.radius + self.spine + other->radius + other->spine));
    return brakes.easySpeedWithin(room);
}

float yieldingSpeed(const Surroundings& around, const Brakes& brakes) {
    const Body& self = around.self();
    float speed = std::numeric_limits<float>::max();
    for (const Body* other : around.bodies()) {
        const float sine = leftOf(self.course).dot(other->course);
        if (other->spine == 0 || other->restsAt >= 0 || std::abs(sine) < 0.4F)
            continue;
        const Vec2f offset = other->place - self.place;
        const float mine = -leftOf(other->course).dot(offset) / sine;
        const float theirs = -leftOf(self.course).dot(offset) / sine;
        const float clear = (self.radius + other->radius) / std::abs(sine) + self.spine + other->spine;
        // Seconds, for each, as if it had a little speed at least.
        const float myTime = (mine - clear) / (self.speed + 2);
        const float theirTime = (theirs - clear) / (other->speed + 2);
        const bool isLater = myTime > theirTime || (myTime == theirTime && sine > 0);
        if (isLater && mine > 0.7F * clear && theirs > -clear && theirTime < 3)
            speed = std::min(speed, brakes.easySpeedWithin(mine - clear));
    }
    return speed;
}

} // namespace marey::solver
