#include "core/swarm/behaviour/turnover.h"

namespace marey::solver {

int Turnover::start(const FlightInputs& inputs, std::span<Mind> minds) {
    const Script& script = inputs.script;
    const int present = script.springs.empty() ? countOf(minds) : roundToInt(script.startPresent * countOf(minds));
    for (int id = present; id < countOf(minds); ++id) {
        minds[id].isPresent = false;
        absent_.push_back({id, 0});
    }
    owed_.assign(script.springs.size(), 0.5F);
    return present;
}

int Turnover::drain(const Moment& moment, const BoidColumns& boids, int count, std::span<Mind> minds) {
    // So that no tweener blends its going with its coming back.
    const int away = moment.stepsIn(std::max(0.25, 3 / moment.params.keyframeRate));
    for (int row = 0; row < count && !moment.script().sinks.empty();) {
        const Boid boid(boids, row);
        Mind& mind = minds[boid.id()];
        const bool wasIn = std::exchange(mind.isInASink, moment.isInASink(boid.position()));
        if (wasIn || !mind.isInASink) {
            ++row;
            continue;
        }
        mind.isPresent = false;
        absent_.push_back({boid.id(), moment.now + away});
        boid.copyFrom(Boid(boids, --count));
    }
    return count;
}

bool Turnover::bring(const Moment& moment, const Spring& spring, const Boid& boid, Mind& mind,
                     const Admission& admits) const {
    constexpr int tries = 6;
    const Region& region = spring.region.at(moment.now);
    const int id = absent_.front().id;
    const Body* companion = moment.partyOf(id).first < id ? moment.own.find(id - 1) : nullptr;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec3f dice = moment.noise(Draw::Place, id, moment.now * tries + attempt);
        Vec3f place = region.centre + offsetIn(region, dice);
        if (companion && region.holds(raised(companion->place), true))
            place = raised(companion->place + 3 * companion->radius * unitOr(flatOf(dice), Vec2f::UnitX()));
        const auto level = static_cast<float>(moment.params.groundLevel);
        const bool isLanded = moment.inputs.landsIn(spring.state);
        if (moment.params.planar || isLanded)
            place.y() = moment.inputs.isSolid() ? std::max(region.centre.y(), level) : level;
        boid.reset(id, place);
        boid.setOff(unitOr(raised(flatOf(region.axes.col(0))), Vec3f::UnitX()), 0);
        boid.setPhase(isLanded ? Phase::Resting : Phase::Flying);
        mind = {.mood = {.state = spring.state, .stateBefore = spring.state, .settledAt = moment.now},
                .isFromASource = true,
                .isInASink = moment.isInASink(place),
                .startOffset = place - region.centre};
        if (admits(boid, mind))
            return true;
    }
    mind.isPresent = false;
    return false;
}

int Turnover::feed(const Moment& moment, const BoidColumns& boids, int count, std::span<Mind> minds,
                   const Admission& admits) {
    const std::vector<Spring>& springs = moment.script().springs;
    const auto isWaiting = [&] { return !absent_.empty() && absent_.front().backFrom <= moment.now; };
    for (int turn = 0; turn < countOf(springs); ++turn) {
        // They take turns to go first, in case there are too few for all.
        const int index = (turn + moment.now) % countOf(springs);
        const float due = springs[index].region.at(moment.now).strength * moment.step.limits.seconds;
        float& owed = owed_[index];
        owed = std::min(owed + due, 2 + due);
        bool follows = false;
        while (isWaiting() && (owed >= 1 || follows)) {
            const int id = absent_.front().id;
            if (!bring(moment, springs[index], Boid(boids, count), minds[id], admits))
                break;
            ++count;
            --owed;
            absent_.pop_front();
            follows = !absent_.empty() && absent_.front().id == id + 1 && moment.partyOf(id + 1).first <= id;
        }
    }
    // Companions that went one by one come back together.
    std::stable_sort(absent_.begin(), absent_.begin() + std::min(countOf(absent_), 12),
                     [&](const Absentee& a, const Absentee& b) {
                         return std::pair(a.backFrom > moment.now, a.id) < std::pair(b.backFrom > moment.now, b.id);
                     });
    return count;
}

} // namespace marey::solver
