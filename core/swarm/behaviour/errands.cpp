#include "core/swarm/behaviour/errands.h"

#include "core/swarm/flight/step_settings.h"

namespace marey::solver {

Guide::Guide(const Moment& moment, const Wayfinder* wayfinder, const Boid& boid, Mind& mind)
    : moment_(moment), wayfinder_(wayfinder), boid_(boid), mind_(mind), quest_(mind.quest),
      errand_(moment.rulesOf(mind).errand), leader_(moment.partyOf(boid.id()).first), place_(boid.position()) {}

std::optional<Wish> Guide::lead() {
    const StateRules& rules = moment_.rulesOf(mind_);
    if (!hasGoal(rules, moment_.params))
        return std::nullopt;
    if (quest_.errand != rules.firstWithErrand) {
        quest_ = {.errand = rules.firstWithErrand};
        if (errand_.order == GoalOrder::Random)
            quest_.goal =
                static_cast<int>(moment_.chance(Draw::Goal, leader_) * static_cast<float>(errand_.targets.size()));
    }
    if (!errand_.line.empty())
        return stream();
    // A way that is gone once belongs in the shot, and not in the pre-roll.
    const bool waits =
        errand_.order == GoalOrder::Once && !mind_.isFromASource && moment_.now < moment_.params.preRollSteps();
    if (waits && !wayfinder_)
        return std::nullopt;
    Wish wish = visit();
    wish.speed = waits ? 0 : wish.speed;
    return wish;
}

float Guide::spacing() const {
    const BodySize& body = moment_.inputs.body;
    return wayfinder_ ? 2 * (body.halfLength + body.halfWidth) : moment_.step.rules.sight.personalSpace;
}

float Guide::pace() const {
    const Behaviour& behaviour = moment_.behaviourOf(boid_);
    return wayfinder_
               ? std::lerp(behaviour.minSpeed, behaviour.maxSpeed, 0.6F + 0.35F * moment_.chance(Draw::Pace, leader_))
               : behaviour.cruiseSpeed;
}

Vec3f Guide::toward(const Vec3f& place) const {
    return moment_.params.planar ? raised(flatOf(place - place_)) : Vec3f(place - place_);
}

Destination Guide::destination() const {
    Region aim = target().region;
    const Vec3f dice = moment_.noise(Draw::Spot, leader_, quest_.visits);
    const bool landsAtIt = moment_.inputs.landsIn(mind_.mood.state);
    if (hasOwnSpot())
        aim.centre += (errand_.mode == GoalMode::Formation ? 1 : -1) * mind_.startOffset;
    else if (approach() == Approach::Through)
        aim.centre = aim.nearestTo(place_, 0.55F);
    else if (approach() == Approach::Within)
        aim.centre += offsetIn(aim, dice, 0.9F);
    else if (landsAtIt)
        aim.centre += raised(noLongerThan(flatOf(dice), 1)) * 0.5F * spacing() *
                      std::sqrt(static_cast<float>(moment_.params.count));
    if (landsAtIt)
        aim.centre.y() = static_cast<float>(moment_.params.groundLevel);
    if (!wayfinder_)
        return {aim.centre};
    Destination found = wayfinder_->destinationOf(aim, approach() == Approach::Onto && !hasOwnSpot(), place_);
    found.isBeside = found.isBeside || (approach() == Approach::Beside && !hasOwnSpot());
    return found;
}

bool Guide::hasCome(const Destination& end, float distance) const {
    const Sighting& sighting = target();
    const bool isInside = sighting.region.holds(place_, moment_.params.planar);
    if (approach() == Approach::Through && !hasOwnSpot() && !end.fallsShort)
        return isInside;
    const float huddle = 0.6F * spacing() * std::sqrt(static_cast<float>(sighting.visitors));
    if (!wayfinder_) {
        const StepLimits& limits = moment_.step.limits;
        const float speed = boid_.velocity().norm();
        const float turningRadius =
            speed * limits.seconds * std::max(speed / moment_.brakes().change, 1 / std::max(limits.maxTurn, 1e-6F));
        return distance < std::max(turningRadius, spacing()) + (hasOwnSpot() ? 0 : 0.5F * huddle);
    }
    if (!quest_.corners.empty() && mind_.waited < 2)
        return false;
    const bool isCar = moment_.inputs.solidity == Solidity::Vehicle;
    const bool staysThere = isLastGoal() || errand_.wait > 0;
    if (hasOwnSpot())
        return distance < spacing() * (mind_.waited > 3 || isCar || !staysThere ? 0.7F : 0.15F);
    // Those that only pass a goal need not all touch it.
    const float near = !staysThere ? 2 * spacing() : end.isBeside || isCar ? spacing() : 0.3F * spacing();
    const bool standsClear = approach() == Approach::Beside && distance < near + sighting.region.halfSize.x();
    if (distance < near || standsClear || (isInside && mind_.waited > 1))
        return true;
    bool meetsOne = false;
    moment_.own.visitNear(flatOf(place_), spacing(), [&](const Body& body) {
        meetsOne = meetsOne || (body.restsAt == errand_.targets[quest_.goal] &&
                                (body.place - flatOf(place_)).dot(flatOf(boid_.course())) > 0);
    });
    // One that meets the others far out goes round them, unless that gets it nowhere.
    return meetsOne && (distance < near + huddle || (mind_.waited > 2 && distance < near + 3 * huddle));
}

void Guide::stopAt(float distance, bool arrives) {
    quest_.stoppedAt = distance;
    quest_.leavesAt =
        moment_.now + moment_.stepsIn(errand_.wait * (0.5 + moment_.chance(Draw::Wait, leader_, quest_.visits)));
    mind_.hasJustArrived = arrives;
}

void Guide::goOn() {
    const int count = countOf(errand_.targets);
    const float skipped = errand_.order == GoalOrder::Random
                              ? moment_.chance(Draw::Goal, leader_, quest_.visits + 1) * static_cast<float>(count - 1)
                              : 0;
    quest_ = {.errand = quest_.errand,
              .goal = (quest_.goal + 1 + static_cast<int>(skipped)) % count,
              .visits = quest_.visits + 1};
}

Wish Guide::visit() {
    if (quest_.stoppedAt && !isLastGoal() && moment_.now >= quest_.leavesAt)
        goOn();
    const bool looks = moment_.isDue(boid_.id(), 0.2);
    const bool isNew = !quest_.destination;
    const bool hasMoved = (target().region.centre - quest_.targetPlace).norm() > 0.3F * spacing();
    if (!quest_.destination || (looks && (hasMoved || (approach() == Approach::Through && quest_.corners.empty())))) {
        quest_.destination = destination();
        quest_.targetPlace = target().region.centre;
    }
    const Destination end = *quest_.destination;
    const float distance = toward(end.place).norm();
    if (wayfinder_ && quest_.stoppedAt && distance > *quest_.stoppedAt + spacing())
        quest_.stoppedAt.reset();
    if (wayfinder_ && !quest_.stoppedAt && (isNew || looks))
        findWay(end.place);
    if (!quest_.stoppedAt && hasCome(end, distance))
        stopAt(distance, !end.fallsShort && (isLastGoal() || errand_.order != GoalOrder::Once));
    if (!wayfinder_)
        return along(end.place, pace());
    const bool staysThere = (isLastGoal() || errand_.wait > 0) && (approach() != Approach::Through || hasOwnSpot());
    if (quest_.stoppedAt && staysThere)
        return {hasOwnSpot() ? boid_.course() : unitOr(toward(target().region.centre), boid_.course()), 0, 0, true};
    return along(end.place, staysThere ? std::min(pace(), moment_.brakes().easySpeedWithin(distance)) : pace());
}

void Guide::findNearestOfLine() {
    const std::vector<Vec3f>& line = errand_.line;
    const auto distanceTo = [&](const Vec3f& point) { return toward(point).squaredNorm(); };
    if (quest_.along < 0)
        quest_.along = static_cast<int>(std::ranges::min_element(line, {}, distanceTo) - line.begin());
    const auto after = [&](int point) {
        return errand_.isLoop ? (point + 1) % countOf(line) : std::min(point + 1, countOf(line) - 1);
    };
    while (distanceTo(line[after(quest_.along)]) < distanceTo(line[quest_.along]))
        quest_.along = after(quest_.along);
}

Wish Guide::stream() {
    const std::vector<Vec3f>& line = errand_.line;
    const int last = countOf(line) - 1;
    const bool isNew = quest_.along < 0;
    findNearestOfLine();
    const auto pointAt = [&](int index) {
        return line[errand_.isLoop ? (index + last + 1) % (last + 1) : std::clamp(index, 0, last)];
    };
    const auto leftAt = [&](int index) {
        return leftOf(unitOr(flatOf(pointAt(index + 1) - pointAt(index - 1)), Vec2f::UnitX()));
    };
    const bool isCar = moment_.inputs.solidity == Solidity::Vehicle;
    const float halfWidth = moment_.inputs.body.halfWidth;
    const float aside = leftAt(quest_.along).dot(flatOf(place_ - line[quest_.along]));
    const float room = std::max(errand_.width / 2 - (wayfinder_ ? 2 * halfWidth : 0.15F * errand_.width), 0.0F);
    if (isCar && isNew) {
        const float lanes = std::max(std::floor(errand_.width / (2.6F * halfWidth)), 1.0F);
        const float lane = std::clamp(std::floor((aside / errand_.width + 0.5F) * lanes), 0.0F, lanes - 1);
        quest_.lane.x() = ((lane + 0.5F) / lanes - 0.5F) * errand_.width;
    } else if (wayfinder_ && !isCar) {
        // A walker stays wherever making way has taken it.
        quest_.lane.x() = std::clamp(aside, -room, room);
    } else if (isNew) {
        quest_.lane = room * noLongerThan(flatOf(moment_.noise(Draw::Lane, leader_)), 1);
    }
    const float look = std::max(isCar ? 0.7F * spacing() : 2 * spacing(), (isCar ? 0.7F : 1) * boid_.velocity().norm());
    const int ahead = quest_.along + 1 + static_cast<int>(look / std::max((line[1] - line[0]).norm(), 1e-3F));
    const Vec3f aim = pointAt(ahead) +
                      raised(quest_.lane.x() * leftAt(std::min(ahead, errand_.isLoop ? ahead : last)), quest_.lane.y());
    const bool isEnding = !errand_.isLoop && ahead >= last;
    if (!wayfinder_ || !moment_.ground->mesh()) {
        quest_.destination = Destination{aim};
    } else if (!quest_.destination || moment_.isDue(boid_.id(), 0.2)) {
        quest_.destination =
            Destination{wayfinder_->footingNear(raised(flatOf(aim), std::max(aim.y(), place_.y() + 0.5F * look)))};
        findWay(quest_.destination->place);
    }
    const Vec3f end = quest_.destination->place;
    if (isEnding && !quest_.stoppedAt &&
        (toward(aim).norm() < 0.7F * spacing() || quest_.along == last || mind_.waited > 2))
        stopAt(0, true);
    if (wayfinder_ && quest_.stoppedAt)
        return {boid_.course(), 0, 0, true};
    Wish wish = along(end, pace());
    wish.rank += static_cast<float>(last - ahead) * (line[1] - line[0]).norm();
    wish.keepsLane = isCar && quest_.corners.empty();
    wish.reach = quest_.corners.empty() ? std::numeric_limits<float>::max() : wish.reach;
    return wish;
}

void Guide::findWay(const Vec3f& end) {
    std::vector<Vec3f>& corners = quest_.corners;
    if (wayfinder_->sees(place_, end))
        return corners.clear();
    while (corners.size() > 1 &&
           (toward(corners.back()).norm() < 0.1F * spacing() || wayfinder_->sees(place_, corners[corners.size() - 2])))
        corners.pop_back();
    if (corners.empty() || !wayfinder_->sees(place_, corners.back()) || !wayfinder_->sees(corners.front(), end))
        corners = wayfinder_->cornersBetween(place_, end);
}

Wish Guide::along(const Vec3f& end, float speed) const {
    const std::vector<Vec3f>& corners = quest_.corners;
    const Vec3f toEnd = toward(end);
    if (corners.empty())
        return {unitOr(toEnd, boid_.course()), speed, toEnd.norm(), true, toEnd.norm()};
    // Nobody brushes a corner: it is passed with some room, on the outside of the bend.
    const Vec2f way = flatOf(corners.back() - place_);
    const Vec2f onward = flatOf((corners.size() > 1 ? corners[corners.size() - 2] : end) - corners.back());
    const Vec2f left = leftOf(unitOr(way, flatOf(boid_.course())));
    const Vec2f aim = way - std::copysign(std::min(0.3F * spacing(), 0.6F * way.norm()), left.dot(onward)) * left;
    float rest = way.norm() + flatOf(end - corners.front()).norm();
    for (std::size_t corner = 1; corner < corners.size(); ++corner)
        rest += flatOf(corners[corner] - corners[corner - 1]).norm();
    return {unitOr(raised(aim), boid_.course()), speed, aim.norm() + 0.5F * spacing(), true, rest};
}

} // namespace marey::solver
