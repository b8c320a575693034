#include "core/route/walk/gait_set.h"

#include "core/base/memo.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"
#include "core/skeleton/walker.h"

#include <tbb/parallel_for.h>

namespace marey {

namespace {

/// The take itself, then its mirror image if it has one.
using GaitTwins = std::vector<std::shared_ptr<const GaitClip>>;

constexpr int mostPieces = 4000;

/// On the figure at `gaitRate`, without a capture's spikes and jitter.
Take cleanGaitTake(const Rig& rig, const Take& source) {
    constexpr double cutOff = 10;
    const double start = restPoseFrames(source) / source.rate;
    const double seconds = std::min(source.duration() - start, GaitSet::longestTake);
    Take take = denseTake(source, gaitRate, roundToInt(std::floor(seconds * gaitRate + timeTolerance)) + 1, start);
    take.contacts.clear();
    if (take.frameCount() > 8)
        take = smoothed(despiked(take, defaultSpikeMillimetres).take, cutOff);
    return takeOnFigure(rig.figure(), take);
}

/// A take that is one short cycle has no frames around its seam to blend with, so it is played three times.
std::vector<Pose> gaitPosesOf(const Rig& rig, const Take& take) {
    constexpr double longestCycle = 2.5;
    std::vector<Pose> poses(take.frameCount());
    const PoseSampler sampler = take.sampler();
    for (int frame = 0; frame < countOf(poses); ++frame)
        poses[frame] = sampler.poseAt(frame / gaitRate);
    const int period = countOf(poses) - 1;
    if (period < 12 || period > longestCycle * gaitRate)
        return poses;
    const auto stanceOn = [&](int frame) { return gaitFeatures(rig, poses[frame], poses[frame], poses[frame], 0); };
    // Many a loop leaves out its first frame at its end.
    const double step = (stanceOn(1) - stanceOn(0)).norm();
    const double seam = (stanceOn(period) - stanceOn(0)).norm();
    if (seam > 3 * step || (stanceOn(period) - stanceOn(2)).norm() < seam ||
        std::abs(std::remainder(rig.headingOf(poses[0]) - rig.headingOf(poses[period]), 2 * pi)) > 0.1)
        return poses;
    const Vec3 travel = rig.level(rig.hipsOf(poses[period]) - rig.hipsOf(poses[0])) / period;
    const int missing = roundToInt(seam / std::max(step, 1e-9));
    for (int left = missing; left > 1; --left) {
        Pose first = poses[0];
        rig.place(first, Affine(Eigen::Translation3d(travel * (period + missing))));
        poses.push_back(poses.back());
        blendInto(poses.back(), first, 1.0 / left);
    }
    const int whole = period + missing;
    poses.resize(3 * whole + 1);
    for (int frame = whole; frame <= 3 * whole; ++frame) {
        poses[frame] = poses[frame - whole];
        rig.place(poses[frame], Affine(Eigen::Translation3d(travel * whole)));
    }
    return poses;
}

GaitTwins gaitTwinsOf(const std::shared_ptr<const Rig>& rig, const Shared<Take>& source) {
    static Memo<std::pair<std::shared_ptr<const Rig>, Shared<Take>>, GaitTwins> memo(48);
    return *memo.get({rig, source}, [&] {
        const Take take = cleanGaitTake(*rig, *source);
        GaitTwins twins{std::make_shared<const GaitClip>(*rig, gaitPosesOf(*rig, take))};
        if (!twins[0]->pieces.empty() && !std::ranges::is_sorted(rig->anatomy().twins))
            twins.push_back(std::make_shared<const GaitClip>(*rig, gaitPosesOf(*rig, mirroredTake(take))));
        return std::make_shared<const GaitTwins>(std::move(twins));
    });
}

/// Whether its head is above its hips, and not before them as on four legs.
bool isUpright(const Rig& rig) {
    const Pose pose = rig.figure().sampler().poseAt(0);
    const int head = rig.anatomy().head;
    return head < 0 ||
           degreesBetween(jointWorld(rig.skeleton(), pose, head).translation() - rig.hipsOf(pose), rig.up()) < 50;
}

/// Marey's own; an animal only keeps still. It moves so slowly that few of its frames need retargeting, which is most
/// of the work.
Shared<Take> idleOn(const std::shared_ptr<const Rig>& rig) {
    constexpr double rate = 6;
    static Memo<std::shared_ptr<const Rig>, Shared<Take>> memo(16);
    return *memo.get(rig, [&] {
        const Take standing = standingTake();
        if (!isUpright(*rig))
            return std::make_shared<const Shared<Take>>(
                denseTake(rig->figure(), rate, roundToInt(standing.duration() * rate) + 1, 0));
        return std::make_shared<const Shared<Take>>(
            takeOnFigure(rig->figure(), denseTake(standing, rate, roundToInt(standing.duration() * rate) + 1, 0)));
    });
}

void checkWalker(const Rig& rig) {
    if (rig.legs().empty())
        throw Error(Tr::tr("No feet were found. Name the legs' joints in the Body Parts dialog."));
    if (rig.carrier() < 0 || !rig.canTurn())
        throw Error(Tr::tr("This figure cannot walk a route, because its hips lack channels to move or to turn."));
}

bool isStep(const GaitPiece& piece) {
    return piece.from != Support::Both && piece.to != Support::Both;
}

} // namespace

void failWithoutSteps() {
    throw Error(Tr::tr("A route needs a clip in which the figure takes a few steps on level ground."));
}

double breakingSpeed(const Rig& rig) {
    constexpr double froudeNumber = 0.5;
    return std::sqrt(froudeNumber * earthGravity * rig.legLength() * rig.figure().metresPerUnit);
}

std::shared_ptr<const GaitSet> GaitSet::of(const std::shared_ptr<const Rig>& rig, const Takes& takes) {
    static Memo<std::pair<std::shared_ptr<const Rig>, Takes>, GaitSet> memo(16);
    return memo.get({rig, takes}, [&] { return std::make_shared<const GaitSet>(rig, takes); });
}

bool GaitSet::hasSteps(const std::shared_ptr<const Rig>& rig, const Shared<Take>& take) {
    checkWalker(*rig);
    const GaitTwins twins = gaitTwinsOf(rig, take);
    return std::ranges::count_if(twins.front()->pieces, isStep) >= (twins.size() > 1 ? 1 : 2);
}

GaitSet::GaitSet(const std::shared_ptr<const Rig>& rig, const Takes& takes) {
    checkWalker(*rig);
    std::vector<GaitTwins> twins(takes.size() + 1);
    tbb::parallel_for(0, countOf(twins), [&](int take) {
        // A thread that waits within a take must not pick up another, which may be the same.
        tbb::this_task_arena::isolate(
            [&] { twins[take] = gaitTwinsOf(rig, take < countOf(takes) ? takes[take] : idleOn(rig)); });
    });
    for (int take = 0; take < countOf(twins); ++take)
        for (const std::shared_ptr<const GaitClip>& clip : twins[take])
            sources_.push_back({clip, take < countOf(takes) ? take : -1, clip != twins[take].front()});
    for (int clip = countOf(sources_) - 1; clip >= 0; --clip)
        if (sources_[clip].take < 0 || (clipAt(clip).stands && countOf(clipAt(clip).frames) > gaitRate))
            idle_ = clip;
    for (int clip = 0; clip < countOf(sources_); ++clip)
        for (const GaitPiece& piece : clipAt(clip).pieces)
            pieces_.push_back({piece.frames, piece.from, piece.to, clip});
    for (const Support side : {Support::Left, Support::Right})
        if (std::ranges::none_of(pieces_, [&](const GaitPiece& piece) { return isStep(piece) && piece.from == side; }))
            failWithoutSteps();
    if (countOf(pieces_) > mostPieces)
        throw Error(Tr::tr("The clips of a route can have at most %1 steps.").arg(mostPieces / 2));
    clearance_ = std::clamp(clipAt(pieces_.front().clip).floor, 0.0, 0.15 * rig->legLength());
    measureSpeeds(*rig);
    measureGaps();
}

void GaitSet::measureSpeeds(const Rig& rig) {
    const double metres = rig.figure().metresPerUnit;
    const double breaking = breakingSpeed(rig);
    // A walk can be forced a little beyond that.
    const double forced = 1.16 * breaking;
    for (const Source& source : sources_) {
        double way = 0;
        double seconds = 0;
        for (const GaitPiece& piece : source.clip->pieces) {
            way += isStep(piece) ? source.clip->wayOf(piece.frames) * metres : 0;
            seconds += isStep(piece) ? (piece.frames.count() - 1) / gaitRate : 0;
        }
        if (seconds == 0)
            continue;
        const double speed = way / seconds;
        const bool walks = speed < breaking;
        usual_ = usual_ == 0 || (walks && usual_ >= breaking) ? speed : usual_;
        speeds_ = {std::min(speeds_.min, (walks ? 0.25 : 0.55) * speed),
                   std::max(speeds_.max, walks ? std::min(1.7 * speed, forced) : 1.6 * speed)};
    }
}

void GaitSet::measureGaps() {
    gaps_.setConstant(countOf(pieces_), countOf(pieces_), std::numeric_limits<float>::infinity());
    for (int index = 0; index < countOf(pieces_); ++index) {
        const GaitPiece& piece = pieces_[index];
        for (int other = 0; other < countOf(pieces_); ++other)
            if (const GaitPiece& next = pieces_[other]; piece.to == next.from && piece.to != Support::Both)
                gaps_(other, index) = static_cast<float>((clipAt(piece.clip).features.col(piece.frames.last) -
                                                          clipAt(next.clip).features.col(next.frames.first))
                                                             .norm());
    }
}

std::vector<int> GaitSet::unusedTakes() const {
    std::vector<int> unused;
    for (int clip = 0; clip < countOf(sources_); ++clip)
        if (sources_[clip].take >= 0 && !sources_[clip].mirrored && clip != idle_ && clipAt(clip).pieces.empty())
            unused.push_back(sources_[clip].take);
    return unused;
}

} // namespace marey
