#include "core/swarm/body/footwork.h"

#include "core/figure/blend.h"
#include "core/figure/look_at.h"
#include "core/math/splines.h"
#include "core/route/walk/foot_path.h"

namespace marey {

namespace {

/// Seconds.
constexpr double stateFade = 0.45;

} // namespace

Footwork::Footwork(const Flight& flight, const CycleSettings& cycling, int boid, double time, double phase,
                   const Affine& toScene, const Vec3& nudge)
    : flight_(flight), cycling_(cycling), troupe_(*cycling.troupe), rig_(*troupe_.gaitsOf(boid).rig), boid_(boid),
      time_(time), phase_(phase), toFigure_(toScene.inverse()), nudge_(nudge), scale_(toScene.linear().col(0).norm()),
      heading_(passageAfter(0).key.heading) {}

Footwork::Passage Footwork::passageAfter(double strides) const {
    const auto isThere = [&](int key) {
        return key >= 0 && key < countOf(flight_.poses) && flight_.status(key, boid_).isPresent();
    };
    const auto keyAt = [&](int key) -> const BoidKey& { return (*flight_.poses[key])[boid_]; };
    int key = flight_.keyHeldAt(time_);
    const int state = flight_.status(key, boid_).state();
    key -= isThere(key + 1) ? 0 : 1;
    if (!isThere(key) || !isThere(key + 1))
        return {time_ + strides, keyAt(flight_.keyHeldAt(time_)), state};
    const auto stridesAfter = [&](int first) -> double {
        return cycling_.stridesAfter(flight_, first, boid_, cycling_.nominalAfter(flight_, first));
    };
    const auto secondsAfter = [&](int first) { return flight_.time(first + 1) - flight_.time(first); };
    double whole = stridesAfter(key);
    double left = strides + whole * std::clamp((time_ - flight_.time(key)) / secondsAfter(key), 0.0, 1.0);
    while (left < 0 && isThere(key - 1)) {
        whole = stridesAfter(--key);
        left += whole;
    }
    while (left > whole && isThere(key + 2))
        left -= std::exchange(whole, stridesAfter(++key));
    const double part = left / std::max(whole, 1e-9);
    BoidKey passing = keyAt(key).plus(static_cast<float>(std::clamp(part, 0.0, 1.0)), keyAt(key), keyAt(key + 1));
    passing.position = keyAt(key).position + static_cast<float>(part) * (keyAt(key + 1).position - keyAt(key).position);
    return {flight_.time(key) + part * secondsAfter(key), passing, flight_.status(key, boid_).state()};
}

Footwork::Footprint Footwork::footprintOf(int side, const Passage& passage) const {
    const Role role = troupe_.roleOf(boid_, passage.state);
    const double speed = passage.key.speed / scale_;
    const double moving = role.movingAt(speed);
    const FootCycle& standing = role.stand->feet[side];
    const FootCycle& going = role.gaitAt(speed).feet[side];
    FootFrame foot{standing.ankle + moving * (going.ankle - standing.ankle),
                   standing.toBall + moving * (going.toBall - standing.toBall),
                   {}};
    const Affine toScene = composeTransform(passage.key.position.cast<double>() + nudge_,
                                            axisRotation(1, passage.key.heading), Vec3::Constant(scale_));
    double rise = 0;
    if (troupe_.ground) {
        const double level = passage.key.position.y();
        const double reach = 0.5 * rig_.legLength() * scale_;
        const Foothold hold = footholdFor(rig_, foot, [&](const Vec3& place) {
            const std::optional<double> found =
                std::max(troupe_.ground->heightAt(toScene * place, level + reach), troupe_.floor);
            return found && std::abs(*found - level) < reach ? (*found - level) / scale_ : 0;
        });
        const Quat tilt = fromRotationVector(hold.tilt);
        foot.ankle = hold.centre + hold.shift + tilt * (foot.ankle - hold.centre);
        foot.toBall = tilt * foot.toBall;
        rise = hold.shift.y();
    }
    const Affine toOwn = toFigure_ * toScene;
    return {toOwn * foot.ankle, toOwn.linear() * foot.toBall, passage.key.heading - heading_,
            toOwn.translation().y() + rise};
}

Footwork::Foot Footwork::footOf(int side) const {
    const double part = phase_ + 0.5 * side - std::floor(phase_ + 0.5 * side);
    const Passage before = passageAfter(-part);
    const Passage after = passageAfter(1 - part);
    const Footprint from = footprintOf(side, before);
    const Footprint to = footprintOf(side, after);
    // A whole step is one gait's, so that no blend of two can take the foot off the ground.
    const double way = (after.key.position - before.key.position).norm() / scale_;
    const Cycle& gait = troupe_.roleOf(boid_, before.state).gaitAt(way / std::max(after.time - before.time, 1e-6));
    const FootPhase own = gait.feet[side].at(part);
    const double length = (to.ankle - from.ankle).norm() + (to.toBall - from.toBall).norm();
    const double vigour =
        std::min(std::sqrt(length / (0.7 * gait.metres)), 1.0) * easeInOut(length / (0.03 * rig_.legLength()));
    const double turn = std::lerp(from.turn, to.turn, own.progress);
    const Quat turned = axisRotation(1, turn);
    Vec3 ankle = from.ankle + own.progress * (to.ankle - from.ankle) + turned * (vigour * own.ankle);
    // It rises before it goes on, and goes on before it sinks, to clear a step.
    ankle.y() += (to.rise - from.rise) *
                 (easeInOut(to.rise > from.rise ? own.progress / 0.6 : (own.progress - 0.4) / 0.6) - own.progress);
    const Vec3 toBall = from.toBall + own.progress * (to.toBall - from.toBall) + turned * (vigour * own.toBall);
    // A blend of two ways is too short for the foot, which must roll about whichever end is lower.
    const double onBall = easeInOut(-own.toBall.y() / (0.01 * rig_.legLength()));
    ankle += onBall * (toBall - gait.feet[side].toBall.norm() * toBall.normalized());
    const double planted = 1 - vigour * easeInOut(std::min(own.progress, 1 - own.progress) / 0.25);
    return {{ankle, toBall, planted}, turn};
}

double Footwork::restPhaseOf(const Cycle& stand) const {
    // Each has a pace of its own too, or two that start alike would stay so.
    const double start = cycling_.headStartOf(boid_);
    return start + time_ / stand.seconds * (0.88 + 0.24 * std::fmod(37 * start, 1));
}

Pose Footwork::cyclesOf(int state, double speed) const {
    const Role role = troupe_.roleOf(boid_, state);
    const double moving = role.movingAt(speed);
    const double running = role.runningAt(speed);
    Pose pose(role.walk->poses.front().size());
    for (int joint = 0; joint < countOf(pose); ++joint) {
        pose[joint] = role.walk->jointAt(joint, role.walk->midStance + phase_);
        if (running > 0)
            pose[joint] = blended(pose[joint], role.run->jointAt(joint, role.run->midStance + phase_), running);
        if (moving < 1)
            pose[joint] = blended(role.stand->jointAt(joint, restPhaseOf(*role.stand)), pose[joint], moving);
    }
    return pose;
}

Pose Footwork::upperBody(double speed) const {
    const int key = flight_.keyHeldAt(time_);
    const int state = flight_.status(key, boid_).state();
    Pose pose = cyclesOf(state, speed);
    for (int earlier = key - 1; earlier >= 0 && flight_.time(earlier + 1) > time_ - stateFade; --earlier) {
        if (const BoidStatus status = flight_.status(earlier, boid_); status.isPresent() && status.state() != state) {
            blendInto(pose, cyclesOf(status.state(), speed),
                      1 - easeInOut((time_ - flight_.time(earlier + 1)) / stateFade));
            break;
        }
    }
    return pose;
}

double Footwork::riseFor(const Poser& poser, const std::array<Foot, 2>& feet) const {
    // In the air, it keeps the take's own height.
    double weight = 0.02;
    double sum = 0;
    for (int side = 0; side < 2; ++side) {
        const Limb& leg = rig_.legs()[side].limb;
        const FootTarget& target = feet[side].target;
        const Vec3 hip = poser.position(leg.upper);
        const double squared = (hip - poser.position(leg.end)).squaredNorm();
        const double height =
            std::sqrt(std::max(squared - rig_.level(hip - target.ankle).squaredNorm(), 0.6 * squared));
        sum += target.planted * (target.ankle.y() + height - hip.y());
        weight += target.planted;
    }
    // Reaching for a foot only ever lowers the hips, which a little lift evens out.
    return sum / weight + 0.0012 * rig_.legLength();
}

Pose Footwork::pose(double speed, const std::optional<Vec3>& target) const {
    Pose pose = upperBody(speed / scale_);
    if (rig_.legs().empty())
        return pose;
    std::array feet{footOf(0), footOf(1)};
    const Role role = troupe_.roleOf(boid_, flight_.status(flight_.keyHeldAt(time_), boid_).state());
    for (int side = 0; side < 2; ++side) {
        // The steps of a take that stands are kept, and its tremble is not.
        const FootPhase own = role.stand->feet[side].at(restPhaseOf(*role.stand));
        const double share =
            (1 - role.movingAt(speed / scale_)) * easeInOut(own.ankle.norm() / (0.05 * rig_.legLength()) - 0.5);
        feet[side].target.ankle += share * own.ankle;
        feet[side].target.toBall += share * own.toBall;
    }
    // The hips turn a little with the feet, which spares the knees in a turn on the spot.
    rig_.place(pose, Affine(axisRotation(1, 0.25 * (feet[0].turn + feet[1].turn))));
    Poser poser(rig_.skeleton(), std::move(pose));
    if (rig_.carrier() >= 0)
        poser.moveBy(rig_.carrier(), riseFor(poser, feet) * Vec3::UnitY());
    if (target)
        lookAt(rig_, poser, toFigure_ * *target, 1);
    const std::array legs{LegReach(rig_, 0, poser, feet[0].target), LegReach(rig_, 1, poser, feet[1].target)};
    return withLegsReaching(rig_, std::move(poser), legs, std::max(legs[0].sinkNeeded(), legs[1].sinkNeeded()));
}

} // namespace marey
