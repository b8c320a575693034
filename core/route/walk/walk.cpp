#include "core/route/walk/walk.h"

#include "core/route/walk/walk_body.h"

#include <numeric>
#include <ranges>

namespace marey {

namespace {

/// In leg lengths.
constexpr double highestStep = 0.45;
constexpr double waypointSpacing = 0.04;

double legMetresOf(const Rig& rig) {
    return rig.legLength() * rig.figure().metresPerUnit;
}

/// A figure that is under way goes on along its course.
LineEnds lineEndsOf(const WalkOrder& order) {
    const auto directionOf = [&](const std::optional<Meeting>& meeting, bool atRest) -> Vec3 {
        return meeting && !atRest ? RouteSpace(*order.rig).toRoute(meeting->velocity) : Vec3::Zero();
    };
    return {directionOf(order.entry, order.route.startsAtRest),
            directionOf(order.exit, order.route.endsAtRest || !order.tied)};
}

/// Every point is reached when the order's own route says, which is what the timeline shows, wherever the neighbouring
/// strips have put the ends.
std::shared_ptr<const Journey> journeyOf(const WalkOrder& order, Route route) {
    std::shared_ptr<const Journey> shown =
        Journey::of(routeLasting(order.route, Transport::OnFoot, order.seconds), Transport::OnFoot);
    if (!order.entry && !order.exit)
        return shown;
    for (int point = 1; point + 1 < route.size(); ++point) {
        if (route.points[point].timed)
            continue;
        const TimeSpan room = roomForArrival(route, point);
        route.points[point].time = std::max(std::min(shown->stayAt(point).start, room.end), room.start);
        route.points[point].timed = true;
    }
    return std::make_shared<const Journey>(route, Transport::OnFoot, lineEndsOf(order));
}

std::vector<ChosenStep> stepsOfRun(const WalkOrder& order, const WalkPlan& plan, const Relief& relief, FrameRange run) {
    const Rig& rig = *order.rig;
    const Journey& journey = *plan.journey;
    const RouteLine& line = journey.line();
    const double leg = legMetresOf(rig);
    const double start = line.distanceOf(run.first);
    const double length = line.distanceOf(run.last) - start;
    const int last = std::max(roundToInt(length / (waypointSpacing * leg)), 4);
    std::vector<Waypoint> waypoints;
    for (int index = 0; index <= last; ++index) {
        const double distance = start + length * index / last;
        const auto heightAhead = [&](double legs) { return relief.levelAt(distance + legs * leg) / leg; };
        waypoints.push_back({journey.timeAt(distance, run), bearingAlong(rig, line, distance), heightAhead(0.08),
                             std::abs(heightAhead(-0.04) + heightAhead(0.2) - 2 * heightAhead(0.08)) > 0.06});
    }
    const auto endAt = [&](int point, const std::optional<Meeting>& meeting) {
        return RunEnd{journey.stopsAt(point), meeting && !journey.stopsAt(point) ? &meeting->features : nullptr};
    };
    return bestSteps(*plan.gaits, rig, waypoints, length / last / rig.figure().metresPerUnit,
                     endAt(run.first, order.entry), endAt(run.last, order.exit));
}

std::optional<LegProblem> problemBefore(const WalkOrder& order, const WalkPlan& plan, const Relief& relief, int point) {
    const double leg = legMetresOf(*order.rig);
    const Journey& journey = *plan.journey;
    const double way = journey.line().distanceOf(point) - journey.line().distanceOf(point - 1);
    const double speed = way / std::max(journey.stayAt(point).start - journey.stayAt(point - 1).end, timeTolerance);
    const auto [slowest, fastest] = plan.gaits->speeds();
    const auto number = [](double value) { return QString::number(value, 'f', value < 0.95 ? 2 : 1); };
    // A start and a stop lower the mean, and not the gait between them.
    const double middle = std::midpoint(journey.stayAt(point).start, journey.stayAt(point - 1).end);
    const double cruising = 5 * (journey.distanceAt(middle + 0.1) - journey.distanceAt(middle - 0.1));
    // Where no time decides, it is slow only for a short way or a tight curve, as it should be.
    const bool mustDawdle = order.route.speed < slowest || order.tied ||
                            std::ranges::any_of(order.route.points | std::views::drop(point), &RoutePoint::timed);
    if (speed > fastest || (mustDawdle && std::max(speed, cruising) < slowest && way > 1.5 * leg))
        return LegProblem{point, Tr::tr("%1 m/s").arg(number(speed)),
                          Tr::tr("From point %1 to point %2 would need %3 m/s, and these clips give %4 to %5 m/s.")
                              .arg(point)
                              .arg(point + 1)
                              .arg(number(speed), number(slowest), number(fastest))};
    if (const double ledge = relief.ledgeBefore(point); ledge > 1.05 * highestStep * leg)
        return LegProblem{point, Tr::tr("%1 m step").arg(number(ledge)),
                          Tr::tr("From point %1 to point %2 there is a step of %3 m, which is too high to walk.")
                              .arg(point)
                              .arg(point + 1)
                              .arg(number(ledge))};
    if (const std::optional<QString> name = relief.blockerBefore(point))
        return LegProblem{point, Tr::tr("blocked by %1").arg(*name),
                          Tr::tr("From point %1 to point %2, “%3” is in the way, and is too high to step on.")
                              .arg(point)
                              .arg(point + 1)
                              .arg(*name)};
    if (const double air = std::max(relief.airUnder(point - 1), relief.airUnder(point)); air > 0)
        return LegProblem{point, Tr::tr("in the air"),
                          Tr::tr("From point %1 to point %2 it walks on air, up to %3 m above the ground.")
                              .arg(point)
                              .arg(point + 1)
                              .arg(number(air))};
    return std::nullopt;
}

} // namespace

Meeting Meeting::of(const Rig& rig, const PoseSource& source, double time, double floor) {
    constexpr double frame = 1 / gaitRate;
    const Pose pose = source(time);
    const Pose before = source(time - frame);
    const Pose after = source(time + frame);
    const double facing = rig.facingOf(pose);
    // The hips sway less in where they face than in where they go.
    Vec3 velocity = rig.level(rig.hipsOf(after) - rig.hipsOf(before)) / (2 * frame * rig.legLength());
    if (velocity.normalized().dot(rig.directionOf(facing)) > 0.9)
        velocity = velocity.norm() * (velocity.normalized() + rig.directionOf(facing)).normalized();
    return {rig.level(rig.hipsOf(pose)) + floor * rig.up(), facing, velocity,
            gaitFeatures(rig, before, pose, after, floor)};
}

Route routeOfOrder(const WalkOrder& order) {
    Route route = order.route;
    const RouteSpace space(*order.rig);
    const Vec3 clearance = GaitSet::of(order.rig, order.takes)->clearance() * order.rig->up();
    if (order.exit && order.tied && route.size() == 1) {
        route.points.push_back({.wait = route.points[0].wait / 2});
        route.points[0].wait = 0;
    }
    if (order.entry)
        route.points.front().position = space.toRoute(order.entry->place - clearance);
    if (order.exit && order.tied)
        route.points.back().position = space.toRoute(order.exit->place - clearance);
    route = routeLasting(std::move(route), Transport::OnFoot, order.seconds);
    if (RoutePoint& last = route.points.back(); route.size() > 1 && !std::exchange(last.timed, true))
        last.time = order.seconds - last.wait;
    return route;
}

void checkWalk(const WalkOrder& order) {
    GaitSet::of(order.rig, order.takes);
    const double metres = limits::routeLegs * legMetresOf(*order.rig);
    const double seconds = limits::posedJoints / order.rig->skeleton().size() / gaitRate;
    if (Journey::of(order.route, Transport::OnFoot)->line().length() > metres || order.seconds > seconds)
        throw Error(Tr::tr("One route of this figure can be at most %1 m long, and last %2 s.")
                        .arg(roundToInt(metres))
                        .arg(roundToInt(seconds)));
}

Walk solvedWalk(const WalkOrder& order) {
    const Route route = routeOfOrder(order);
    checkWalk({order.rig, route, order.seconds, order.takes});
    Walk walk{{.route = route, .journey = journeyOf(order, route), .gaits = GaitSet::of(order.rig, order.takes)}};
    WalkPlan& plan = walk.plan;
    const RouteLine& line = plan.journey->line();
    const Relief relief(route, line, order.ground, highestStep * legMetresOf(*order.rig));

    StepTrack track(*order.rig, *plan.gaits);
    for (const FrameRange run : plan.journey->runs())
        track.addRun(route, *plan.journey, run, stepsOfRun(order, plan, relief, run));
    if (plan.journey->runs().empty() || plan.journey->stopsAt(route.size() - 1))
        track.addRest(order.seconds);
    track.finish();
    poseWalk(order, track, relief, walk);

    plan.steps = track.steps();
    for (const RouteLine::Station& station : line.stations())
        plan.levels.push_back(relief.levelAt(station.distance));
    for (int point = 1; point < route.size(); ++point)
        if (std::optional<LegProblem> problem = problemBefore(order, plan, relief, point))
            plan.problems.push_back(std::move(*problem));
    return walk;
}

} // namespace marey
