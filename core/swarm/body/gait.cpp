#include "core/swarm/body/gait.h"

#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/footing.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"
#include "core/figure/blend.h"
#include "core/math/splines.h"
#include "core/skeleton/reshape.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

constexpr double cycleRate = 120;

/// At most its first half minute, without a rest pose at its start.
Take excerptOf(const Take& source) {
    const int last = std::min(Scope{}.framesOf(source).last, roundToInt(30 * source.rate));
    return resampledTake(trimmedTake(source, {restPoseFrames(source), last}), cycleRate);
}

/// That excerpt in metres with Y up, on `figure`'s skeleton if one is given.
Take inScene(const Take& source, const Take* figure) {
    Take take = plainTake(excerptOf(source), Axes::YUp, 1, false);
    return !figure || figure->skeleton == take.skeleton
               ? take
               : retargetedTake(take, *figure, automaticMap(*take.skeleton, *figure->skeleton));
}

Vec3 rootOn(const Take& take, int frame) {
    return take.sampler().jointWorldAt(Anatomy(*take.skeleton).hips, frame / take.rate).translation();
}

/// As inScene, on the figure that wears a skin, whose joints may be scaled.
Take onWearer(const Take& source, const Take& figure) {
    const Take plain = inScene(source, nullptr);
    const Take own = source.skeleton->hasBonesOf(*figure.skeleton)
                         ? source
                         : retargetedTake(plain, figure, automaticMap(*plain.skeleton, *figure.skeleton));
    return plainTake(excerptOf(own), Axes::YUp, 1, true);
}

/// The root keeps its surge and sway about the steady travel.
Cycle cycleFrom(const Take& take, int count) {
    const Vec3 travel = rootOn(take, count) - rootOn(take, 0);
    Vec3 drift = Vec3::Zero();
    for (int frame = 0; frame < count; ++frame)
        drift += (rootOn(take, frame) - travel * frame / count) / count;
    int root = Anatomy(*take.skeleton).hips;
    while (take.skeleton->joints[root].parent >= 0)
        root = take.skeleton->joints[root].parent;
    Cycle cycle{.seconds = count / take.rate, .metres = travel.x()};
    for (int frame = 0; frame < count; ++frame)
        cycle.poses.emplace_back(take.sampler().poseAt(frame / take.rate))[root].translation -=
            (drift + travel * frame / count).cwiseProduct(Vec3(1, 0, 1));
    return cycle;
}

/// On the floor. A skin's soles lie below its joints.
Take standing(const Take& take, bool isWorn) {
    return isWorn ? movedTake(onFloor(take), 0, standingLevel(take, 0).value_or(0) * Vec3::UnitY()) : onFloor(take);
}

Cycle travellingCycle(const Take& take, bool isWorn, LockStyle lock) {
    Take loop = loopedTake(take, bestCycle(take), lock);
    const int count = loop.range().last;
    const Vec3 travel = rootOn(loop, count) - rootOn(loop, 0);
    if (travel.norm() < 0.1 * figureHeight(*loop.skeleton, loop.tracks))
        throw Error(Tr::tr("A walk or a run must travel, and this one stays in place."));
    loop = movedTake(loop, toDegrees(std::atan2(travel.z(), travel.x())), Vec3::Zero());
    const Take locked = lockedLoop(standing(loop, isWorn), lock);
    const auto landing = std::ranges::find_if(
        locked.contacts, [&](const Contact& contact) { return sideOf(contact.point) == 0 && contact.span.start > 0; });
    Cycle cycle = cycleFrom(locked, count);
    std::ranges::rotate(cycle.poses,
                        cycle.poses.begin() +
                            (landing == locked.contacts.end() ? 0 : locked.framesOf(landing->span).first % count));
    return cycle;
}

Cycle standingCycle(const Take& take, bool isWorn, LockStyle lock) {
    const Take facing = standing(movedTake(take, 90 - headingsOf(take).front(), Vec3::Zero()), isWorn);
    if (facing.frameCount() < 8)
        return cycleFrom(facing, 1);
    const Take loop = loopedTake(facing, {0, std::min(facing.range().last, roundToInt(8 * cycleRate))}, lock);
    return cycleFrom(loop, loop.range().last);
}

Cycle meanOf(const Cycle& cycle) {
    Pose mean = cycle.poses.front();
    for (std::size_t index = 1; index < cycle.poses.size(); ++index)
        for (std::size_t joint = 0; joint < mean.size(); ++joint)
            mean[joint] = blended(mean[joint], cycle.poses[index][joint], 1 / static_cast<double>(index + 1));
    return {{mean}};
}

/// The foot points over three rounds of a cycle, with its travel put back.
std::vector<Landmarks> trackOf(const Rig& rig, const Cycle& cycle) {
    const int count = countOf(cycle.poses);
    std::vector<Landmarks> track;
    for (int frame = 0; frame <= 3 * count; ++frame) {
        Landmarks& marks =
            track.emplace_back(frame < count ? rig.landmarksOf(cycle.poses[frame]) : Landmarks(track[frame - count]));
        for (Vec3& mark : marks)
            mark.x() += frame < count ? cycle.metres * frame / count : cycle.metres;
    }
    return track;
}

/// The frame about which the left foot moves least, and the right one half a cycle later.
int stillestFrame(std::span<const Landmarks> track, int count) {
    const int window = std::max(count / 6, 1);
    std::pair best{limits::magnitude, 0};
    for (int first = 0; first < count; ++first) {
        double way = 0;
        for (int frame = first; frame < first + window; ++frame)
            for (int point = 0; point < hipsLandmark; ++point)
                way +=
                    (track[frame + 1 + point / 2 * (count / 2)][point] - track[frame + point / 2 * (count / 2)][point])
                        .norm();
        best = std::min(best, {way, (first + window / 2) % count});
    }
    return best.second;
}

/// `first` is the frame, which need not be whole, in the middle of the foot's stance.
FootCycle footCycleOf(std::span<const Landmarks> track, const Cycle& cycle, int side, double first) {
    const int count = countOf(cycle.poses);
    const auto pointAt = [&](double frame, int point) -> Vec3 {
        const auto whole = static_cast<int>(frame);
        const Vec3& before = track[whole][2 * side + point];
        return before + (frame - whole) * (track[whole + 1][2 * side + point] - before);
    };
    const Vec3 stride = cycle.metres * Vec3::UnitX();
    FootCycle foot{pointAt(first, 0) - stride * first / count, pointAt(first, 1) - pointAt(first, 0)};
    for (int frame = 0; frame <= count; ++frame) {
        const Vec3 ankle = pointAt(first + frame, 0) - pointAt(first, 0);
        const Vec3 ball = pointAt(first + frame, 1) - pointAt(first, 1);
        // Whichever point leaves the ground last, and then whichever lands first.
        const double way = std::lerp(std::min(ankle.x(), ball.x()), std::max(ankle.x(), ball.x()),
                                     easeInOut(2.0 * frame / count - 0.5));
        const double progress = cycle.metres > 0 ? std::clamp((way / cycle.metres - 0.01) / 0.97, 0.0, 1.0) : 0;
        foot.phases.push_back({progress, ankle - progress * stride, ball - ankle});
    }
    return foot;
}

void findFeet(const Rig& rig, Cycle& cycle, bool travels) {
    if (cycle.poses.empty())
        return;
    const int count = countOf(cycle.poses);
    cycle.metres = travels ? cycle.metres : 0;
    const std::vector<Landmarks> track = trackOf(rig, cycle);
    const int first = travels ? stillestFrame(track, count) : 0;
    cycle.midStance = 1.0 * first / count;
    for (int side = 0; side < 2; ++side)
        cycle.feet[side] = footCycleOf(track, cycle, side, first + (travels ? side * count / 2.0 : 0));
}

Gaits preparedGaits(const GaitTakes& takes) {
    const bool isWorn = !takes.skin->empty();
    const Take walk = isWorn ? onWearer(takes.walk, takes.figure) : inScene(takes.walk, nullptr);
    const auto onWalker = [&](const Take& take) {
        return isWorn ? onWearer(take, takes.figure) : inScene(take, &walk);
    };
    Gaits gaits{.body = isWorn ? convertedModel(*takes.skin, {takes.figure.axes, Axes::YUp, takes.figure.metresPerUnit})
                               : mannequinOf(walk, takes.build),
                .isWorn = isWorn,
                .height = figureHeight(*walk.skeleton, walk.tracks),
                .walk = travellingCycle(walk, isWorn, takes.lock)};
    // A big head or a hat is part of a walker's height, though it has no bone.
    if (const double top = gaits.body->bounds().max().y(); isWorn && top > gaits.height && top < 2 * gaits.height)
        gaits.height = top;
    gaits.idle = takes.idle ? standingCycle(onWalker(*takes.idle), isWorn, takes.lock) : meanOf(gaits.walk);
    if (takes.run)
        gaits.run = travellingCycle(onWalker(*takes.run), isWorn, takes.lock);
    gaits.rig = Rig::of(figureOf(walk));
    findFeet(*gaits.rig, gaits.idle, false);
    findFeet(*gaits.rig, gaits.walk, true);
    findFeet(*gaits.rig, gaits.run, true);
    for (const auto& [take, travels] : takes.further)
        findFeet(
            *gaits.rig,
            gaits.further.emplace_back((travels ? travellingCycle : standingCycle)(onWalker(take), isWorn, takes.lock)),
            travels);
    return gaits;
}

} // namespace

FootPhase FootCycle::at(double part) const {
    const double place = (part - std::floor(part)) * (countOf(phases) - 1);
    const int before = std::min(static_cast<int>(place), countOf(phases) - 2);
    const FootPhase& from = phases[before];
    const FootPhase& to = phases[before + 1];
    const double share = place - before;
    return {std::lerp(from.progress, to.progress, share), from.ankle + share * (to.ankle - from.ankle),
            from.toBall + share * (to.toBall - from.toBall)};
}

JointPose Cycle::jointAt(int joint, double phase) const {
    const double place = (phase - std::floor(phase)) * countOf(poses);
    const auto before = static_cast<std::size_t>(place);
    return blended(poses[before % poses.size()][joint], poses[(before + 1) % poses.size()][joint],
                   place - std::floor(place));
}

Vec3 Gaits::weightsAt(double speed) const {
    // Feet only hold exactly within one gait, so each has a wide range to itself and the blends are narrow.
    const double walking = walk.speed();
    const double gap = std::max(run.speed() - walking, 0.5 * walking);
    const double moving = std::clamp(speed / (0.35 * walking), 0.0, 1.0);
    const double running = run.poses.empty() ? 0 : easeInOut(((speed - walking) / gap - 0.4) / 0.2);
    return {1 - moving, moving * (1 - running), moving * running};
}

double Gaits::strideAt(double speed) const {
    return std::max(weightsAt(speed).dot(Vec3(0, walk.metres, run.metres)), 0.05 * walk.metres);
}

JointPose Gaits::jointAt(int joint, const Vec3& weights, double stride, double rest) const {
    const JointPose walking = walk.jointAt(joint, stride);
    if (weights.z() > 0)
        return blended(walking, run.jointAt(joint, stride), weights.z());
    return weights.x() > 0 ? blended(walking, idle.jointAt(joint, rest), weights.x()) : walking;
}

Shared<Gaits> gaitsOf(const GaitTakes& takes) {
    static Memo<GaitTakes, Shared<Gaits>> memo(64);
    return *memo.get(takes, [&] { return std::make_shared<const Shared<Gaits>>(preparedGaits(takes)); });
}

} // namespace marey
