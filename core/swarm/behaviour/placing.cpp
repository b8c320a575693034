#include "core/swarm/behaviour/placing.h"

namespace marey::solver {

namespace {

bool isClear(const Moment& moment, const Body& body) {
    bool clear = true;
    for (const Crowd* crowd : moment.crowds) {
        crowd->visitNear(body.place, 1.5F * body.radius + body.spine + body.stop + crowd->extent(),
                         [&](const Body& other) {
                             const auto [mine, theirs] = body.claim().bridgeTo(other.claim());
                             clear = clear && (!moment.shareStorey(body, other) ||
                                               (!body.claim().crosses(other.claim()) &&
                                                (theirs - mine).norm() > 1.2F * body.radius + other.radius));
                         });
    }
    return clear;
}

} // namespace

Body bodyOf(const Moment& moment, const Boid& boid, const Mind& mind) {
    const BodySize& size = moment.inputs.body;
    const Errand& errand = moment.script().states[std::max(mind.quest.errand, 0)].errand;
    const float speed = flatOf(boid.velocity()).norm();
    // The end of a stream counts as a target past the last.
    const int target = errand.targets.empty() ? countOf(moment.script().targets) : errand.targets[mind.quest.goal];
    return {.place = flatOf(boid.position()),
            .course = flatOf(boid.course()),
            .wish = mind.wanted,
            .rank = mind.rank,
            .insists = mind.stalled > 0.3F,
            .speed = speed,
            .level = boid.position().y() + (moment.inputs.isSolid() ? size.height / 2 : 0),
            .radius = size.halfWidth,
            .spine = size.halfLength - size.halfWidth,
            .stop = moment.brakes().stopFrom(speed),
            .id = boid.id(),
            .restsAt = mind.quest.stoppedAt ? target : -1};
}

bool standIfClear(const Moment& moment, const Wayfinder& wayfinder, const Boid& boid, Mind& mind) {
    boid.setVector(Column::X, wayfinder.footingNear(boid.position()));
    mind.footing = boid.position().y();
    Body body = bodyOf(moment, boid, mind);
    Surroundings around;
    around.gather(moment, body, {}, true);
    const Brakes brakes = moment.brakes();
    const float fastest = std::min(body.speed, brakes.speedWithin(around.roomToWalls(body.course, 1e6F)));
    for (const float part : {1.0F, 0.5F, 0.0F}) {
        body.stop = brakes.stopFrom(part * fastest);
        if (isClear(moment, body)) {
            boid.setVector(Column::VelocityX, part * fastest * boid.course());
            return true;
        }
    }
    return false;
}

void standNearby(const Moment& moment, const Wayfinder& wayfinder, const Boid& boid, Mind& mind) {
    constexpr int mostTries = 400;
    const Vec3f wanted = boid.position();
    const auto isFencedAlike = [&](const Vec3f& place) {
        return std::ranges::all_of(moment.fences, [&](const Fence& fence) {
            return fence.isHome || fence.holds(flatOf(place)) || !fence.holds(flatOf(wanted));
        });
    };
    const Vec3f footing = wayfinder.footingNear(wanted);
    float reach = moment.inputs.body.halfLength;
    for (int tries = 0; !standIfClear(moment, wayfinder, boid, mind) && tries < mostTries; ++tries) {
        const Vec3f place = footing + reach * raised(flatOf(moment.noise(Draw::Place, boid.id(), tries)));
        // It must not end up beyond a wall, if that can be helped.
        const bool isFair = tries > 3 * mostTries / 4 || (isFencedAlike(place) && wayfinder.sees(footing, place));
        boid.setVector(Column::X, isFair ? place : footing);
        reach *= isFair ? 1.04F : 0.96F;
    }
}

void keepToGround(const Moment& moment, const Boid& boid, Mind& mind) {
    if (!moment.ground->mesh()) {
        mind.footing = boid[Column::Y] = static_cast<float>(moment.params.groundLevel);
        return;
    }
    const float seconds = moment.step.limits.seconds;
    const float travel = boid.velocity().norm() * seconds;
    const float climb = moment.ground->order().climb;
    const float found =
        moment.ground->heightAt(flatOf(boid.position()), mind.footing + 1.5F * climb + travel).value_or(mind.footing);
    // A crack that the walkable ground spans is stepped over.
    const float height = found < mind.footing - 3 * climb - travel ? mind.footing : found;
    const float rise = height - mind.footing;
    const float lag = boid[Column::Y] - mind.footing - (std::abs(rise) > 1.1F * travel ? rise : 0);
    boid[Column::Y] = height + (std::abs(lag) < 1e-4F ? 0 : lag * std::max(1 - 7 * seconds, 0.0F));
    mind.steepness += (std::abs(rise) - travel * mind.steepness) / (travel + 2 * moment.inputs.body.halfLength);
    mind.footing = height;
}

} // namespace marey::solver
