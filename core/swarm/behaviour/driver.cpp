#include "core/swarm/behaviour/driver.h"

#include "core/swarm/behaviour/anticipation.h"

namespace marey::solver {

namespace {

/// Seconds: between two looks about, and over which a body comes round to a new way and up to a new speed.
constexpr double lookInterval = 0.1;
constexpr float turningLag = 0.26F;
constexpr float startingLag = 0.25F;
/// Seconds of patience: with one who comes the other way, with one who moves on, and at the head of a queue.
constexpr float patienceWithOncoming = 0.6F;
constexpr float patienceWithLeading = 1.5F;
constexpr float patienceAtHead = 2.5F;

/// The turn, as turnedBy takes it, whose half has this tangent.
Vec2f turnOf(float halfTangent) {
    return Vec2f(1 - halfTangent * halfTangent, 2 * halfTangent) / (1 + halfTangent * halfTangent);
}

} // namespace

Plan Driver::drive(Wish wish) {
    wish.speed /= isCar() ? 1 : 1 + 3 * mind_.steepness * mind_.steepness;
    wish = dodging(inCompany(wish));
    if (moment_.now < mind_.retreatsUntil && wish.speed > 0)
        wish = {.way = raised(mind_.retreat),
                .speed = 0.5F * wish.speed,
                .reach = 3 * self_.radius,
                .isBound = true,
                .rank = mind_.rank,
                .yielding = 1};
    mind_.rank = wish.rank;
    mind_.wanted = wish.speed > 0 ? flatOf(wish.way) : Vec2f::Zero();
    if (wish.speed == 0 && self_.speed == 0 && (isCar() || flatOf(wish.way).dot(self_.course) > 0.9995F)) {
        mind_.plan.reset();
        mind_.waited = mind_.detour = 0;
        return {self_.course, 0};
    }
    const bool looks = wish.speed > 0 && (!mind_.plan || moment_.isDue(self_.id, lookInterval));
    const float near =
        2 * self_.radius + 2 * self_.spine + (isCar() ? 2.5F : 0.55F) * std::max(wish.speed, self_.speed);
    around_.gather(moment_, self_, {near, looks ? horizonOf(self_, wish.speed) : 0}, !wish.isBound);
    if (looks && !isCar())
        stepBackIfAsked(wish);
    if (looks)
        mind_.plan =
            wish.keepsLane ? Plan{flatOf(wish.way), wish.speed} : anticipate(around_, withDetour(wish), party_);
    const Plan next = withinLimits(wanted(wish));
    const float seconds = moment_.step.limits.seconds;
    mind_.waited = wish.speed > 0 && next.speed < 0.2F * wish.speed
                       ? mind_.waited + seconds
                       : std::max(std::min(mind_.waited, 4.0F) - 4 * seconds, 0.0F);
    return next;
}

Wish Driver::inCompany(Wish wish) const {
    Vec2f middle = Vec2f::Zero();
    Vec2f course = Vec2f::Zero();
    int present = 0;
    for (int id = party_.first; party_.size > 1 && id < party_.first + party_.size; ++id) {
        if (const Body* member = moment_.own.find(id);
            member && (member->place - self_.place).norm() < 30 * self_.radius) {
            middle += member->place - self_.place;
            course += member->course;
            ++present;
        }
    }
    if (present < 2)
        return wish;
    middle /= static_cast<float>(present);
    if (wish.speed == 0) {
        // Those who stand close up, and turn to each other unless they have something to face.
        const bool isApart = middle.norm() > (self_.speed > 0 ? 3 : 4.5F) * self_.radius && !mind_.quest.stoppedAt;
        if (isApart || moment_.rulesOf(mind_).faces < 0)
            wish.way = raised(unitOr(middle, self_.course));
        return isApart ? Wish{wish.way, 0.4F * moment_.step.limits.maxSpeed, middle.norm(), true} : wish;
    }
    const Vec2f way = unitOr(flatOf(wish.way) + (wish.isBound ? 0.0F : 0.5F) * course, self_.course);
    // Abreast, in the order in which they are, and a third one a little behind in the middle.
    int toMyRight = 0;
    for (int id = party_.first; id < party_.first + party_.size; ++id)
        if (const Body* member = moment_.own.find(id))
            toMyRight += leftOf(way).dot(member->place - self_.place) < 0 ? 1 : 0;
    const float file = static_cast<float>(toMyRight) - static_cast<float>(present - 1) / 2;
    const Vec2f slot = middle + self_.radius * (2.9F * file * leftOf(way) - (file == 0 ? 0.8F : 0) * way);
    const Vec2f velocity = wish.speed * (way + noLongerThan(slot / (7 * self_.radius), 0.45F));
    wish.way = raised(unitOr(velocity, way));
    wish.speed = std::min(velocity.norm(), moment_.step.limits.maxSpeed);
    return wish;
}

Wish Driver::dodging(Wish wish) const {
    // One that stands needs time to turn first. One that walks has mostly made way already.
    const float warning = wish.speed == 0 ? 2.2F : 1;
    const Vec2f velocity = wish.speed * flatOf(wish.way);
    float soonest = warning;
    moment_.passers.visitNear(self_.place, isCar() ? 0 : 10 + moment_.passers.extent(), [&](const Body& passer) {
        const Vec2f offset = self_.place - passer.place;
        const Vec2f closing = passer.velocity() - velocity;
        const float room = passer.radius + 2 * self_.radius;
        const float seconds =
            std::max(offset.dot(closing) - room * closing.norm(), 0.0F) / std::max(closing.squaredNorm(), 1e-6F);
        const Vec2f across = leftOf(unitOr(closing, passer.course));
        if (passer.speed < 0.1F || offset.dot(closing) <= 0 || offset.dot(passer.course) < 0 || seconds >= soonest ||
            std::abs(across.dot(offset)) > room || !moment_.shareStorey(self_, passer))
            return;
        soonest = seconds;
        const Vec2f aside = std::copysign(1.0F, leftOf(passer.course).dot(offset)) * leftOf(passer.course);
        wish = {raised((aside + 0.3F * passer.course).normalized()), 0.9F * moment_.step.limits.maxSpeed, 2 * room,
                true};
    });
    return wish;
}

float Driver::patienceFor(const Vec2f& way) const {
    const Body* ahead = nullptr;
    float nearest = 2 * (self_.radius + self_.spine);
    for (const Body* other : around_.bodies()) {
        if (const float room = roomToDisc(way, other->place - self_.place, self_.comfort() + other->comfort());
            room < nearest) {
            nearest = room;
            ahead = other;
        }
    }
    // At a narrow place there is no way round, and ranks settle who goes first.
    const bool isNarrow = !mind_.quest.corners.empty() || around_.hasWalls();
    if (isNarrow && !isCar() && (ahead ? ahead->rank : mind_.rank) < std::numeric_limits<float>::max())
        return ahead && mind_.stalled < patienceWithLeading ? std::numeric_limits<float>::infinity() : patienceAtHead;
    return !ahead || ahead->wish.dot(ahead->place - self_.place) > 0 ? patienceWithLeading : patienceWithOncoming;
}

Vec2f Driver::elbowRoom(const Vec2f& way) const {
    Vec2f push = Vec2f::Zero();
    for (const Body* other : around_.bodies()) {
        const Vec2f offset = other->place - self_.place;
        const float reach = 2 * (self_.radius + other->radius);
        if (offset.squaredNorm() >= reach * reach || offset.dot(way) < 0)
            continue;
        const float distance = std::max(offset.norm(), 1e-6F);
        const float opposition = other->wish.isZero() ? 0 : std::min(1 - other->wish.dot(way), 1.0F);
        push -= (1 - distance / reach) * (0.2F * offset / distance + 0.5F * opposition * leftOf(offset) / distance);
    }
    return push;
}

void Driver::stepBackIfAsked(const Wish& wish) {
    const bool isFirst = around_.hasWalls() && std::ranges::none_of(around_.bodies(), [&](const Body* other) {
                             const Vec2f offset = other->place - self_.place;
                             return !other->wish.isZero() && other->rank < mind_.rank &&
                                    offset.dot(flatOf(wish.way)) > 0 && offset.norm() < 3.5F * self_.radius;
                         });
    mind_.stalled = isFirst && self_.speed < 0.1F ? mind_.stalled + static_cast<float>(lookInterval) : 0;
    for (const Body* other : around_.bodies()) {
        if (!other->insists || other->rank >= mind_.rank || !wish.isBound)
            continue;
        const Vec2f offset = self_.place - other->place;
        if (roomToDisc(other->wish, offset, self_.radius + other->radius) > self_.radius)
            continue;
        // It takes on that one's rank, so that whoever is behind it steps back too.
        mind_.rank = other->rank + 1e-3F;
        mind_.retreat = unitOr(offset.normalized() - 0.4F * other->wish, self_.course);
        mind_.retreatsUntil = moment_.now + moment_.stepsIn(0.6);
    }
}

Wish Driver::withDetour(Wish wish) {
    if (wish.yielding > 0)
        return wish;
    const Vec2f way = flatOf(wish.way);
    const float patience = patienceFor(way);
    const bool isFedUp = mind_.waited > patience * (1 + moment_.chance(Draw::Patience, self_.id));
    mind_.detour = std::clamp(mind_.detour + (isFedUp ? 0.5F : -0.5F) * static_cast<float>(lookInterval), 0.0F, 1.0F);
    const Vec2f push =
        isCar() ? Vec2f::Zero() : noLongerThan(elbowRoom(way), std::min(wish.reach / (4 * self_.radius), 0.9F));
    wish.way = raised(turnedBy(unitOr(way + push, way), turnOf(-1.2F * mind_.detour)));
    wish.yielding = mind_.detour;
    wish.queues = std::isinf(patience);
    return wish;
}

Plan Driver::wanted(const Wish& wish) const {
    if (wish.speed == 0 || !mind_.plan)
        return {self_.speed > 0.3F || isCar() ? self_.course : flatOf(wish.way), 0};
    const Plan& plan = *mind_.plan;
    // Nobody shuffles for an inch: one that stands waits for a gap that is worth a step.
    const float worthwhile = self_.speed > 0 ? 0.02F : std::min(0.2F, 0.5F * wish.speed) / (1 + mind_.waited / 4);
    if (!isCar() && std::min(plan.speed, followingSpeed(around_, plan.way)) < worthwhile)
        return {self_.course, 0};
    const float ahead = speedAhead(wish);
    // A car that is boxed in turns steadily one way, and later the other, and takes the first opening.
    if (isCar() && !wish.isBound && mind_.waited > 3 && mind_.detour > 0)
        return ahead > 0.4F * wish.speed
                   ? Plan{self_.course, ahead}
                   : Plan{(std::fmod(mind_.waited, 20.0F) < 12 ? -1.0F : 1.0F) * leftOf(self_.course), 0};
    const float facing = plan.way.dot(self_.course);
    const float byTurn = std::clamp(isCar() ? 2 * facing - 1 : 1.5F * facing - 0.3F, isCar() ? 0.3F : 0.0F, 1.0F);
    const float speed = std::min({byTurn * plan.speed, ahead, isCar() ? followingSpeed(around_, plan.way) : ahead});
    return {plan.way, speed < 0.02F ? 0 : speed};
}

float Driver::speedAhead(const Wish& wish) const {
    const Brakes brakes = moment_.brakes();
    const float speed =
        std::min({wish.speed, followingSpeed(around_, self_.course),
                  1.4F * brakes.easySpeedWithin(around_.roomToWalls(self_.course, 1e6F) - self_.spine)});
    return isCar() ? std::min(speed, wish.keepsLane ? yieldingSpeed(around_, brakes) : unwedgedSpeed(around_, brakes))
                   : speed;
}

Plan Driver::withinLimits(const Plan& wanted) const {
    const auto [change, seconds] = moment_.brakes();
    const float present = self_.speed;
    const float sine = leftOf(self_.course).dot(wanted.way);
    const float cosine = self_.course.dot(wanted.way);
    const float half = cosine > -0.5F ? sine / (1 + cosine) : std::copysign(1.7F, sine);
    float most = std::min(moment_.step.escape.halfTurn, 0.42F * change / std::max(present, 1e-6F));
    // A car turns as it rolls, unless it has been stuck for a while.
    if (isCar() && mind_.detour == 0)
        most = std::min(most, present * seconds / (4 * self_.spine));
    const float turn = std::clamp(half * std::min(seconds / turningLag, 1.0F), -most, most);
    const float eased = wanted.speed < present
                            ? std::max(wanted.speed, present - 0.7F * change)
                            : present + (wanted.speed - present) * std::min(seconds / startingLag, 1.0F);
    for (const float part : {1.0F, 0.4F, 0.0F}) {
        const Vec2f angle = turnOf(part * turn);
        const Vec2f course = turnedBy(self_.course, angle).normalized();
        const float left = std::sqrt(std::max(change * change - present * present * angle.y() * angle.y(), 0.0F));
        const float least = std::max(present * angle.x() - left, 0.0F);
        if (const float safe = around_.safeSpeed(course); safe >= least)
            return {course, std::max(std::min({eased, safe, present * angle.x() + left}), least)};
    }
    return {self_.course, std::max(present - change, 0.0F)};
}

} // namespace marey::solver
