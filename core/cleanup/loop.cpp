#include "core/cleanup/loop.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/cleanup/takes.h"
#include "core/keys/key_edits.h"
#include "core/skeleton/anatomy.h"
#include "core/skeleton/rest_pose.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

bool climbsIn(const Take& take) {
    return Anatomy(*take.skeleton).hasFeet() && Footprints(take).climbs();
}

/// Whether a track may carry the figure along.
bool carriesTravel(const Anatomy& anatomy, const TrackId& id) {
    return id.key == keys::position &&
           (id.node <= anatomy.hips || std::ranges::count(anatomy.travellers(), id.node) > 0);
}

/// A column for each frame: the scope's joints as seen from the hips, then how far they go in a tenth of a second.
Eigen::MatrixXd poseFeatures(const Take& take, const Scope& scope) {
    const int hips = Anatomy(*take.skeleton).hips;
    const std::vector<double> headings = headingsOf(take);
    const PoseSampler sampler = take.sampler();
    const Vec3 up = upOf(take);
    const std::vector<bool> inBody = bodyJointsOf(*take.skeleton);
    const bool climbs = climbsIn(take);
    const Eigen::Index rows = 3L * take.skeleton->size();
    Eigen::MatrixXd features = Eigen::MatrixXd::Zero(2 * rows, countOf(headings));
    for (int frame = 0; frame < countOf(headings); ++frame) {
        const std::vector<Affine> world = sampler.worldAt(frame / take.rate);
        const Vec3 ground = world[hips].translation() - up * (climbs ? 0 : up.dot(world[hips].translation()));
        const Eigen::AngleAxisd unturn(-toRadians(headings[frame]), up);
        for (int joint = 0; joint < countOf(world); ++joint)
            if (scope.hasJoint(joint) && inBody[joint])
                features.block<3, 1>(3L * joint, frame) = unturn * (world[joint].translation() - ground);
    }
    const int reach = std::max(roundToInt(take.rate / 40), 1);
    for (int frame = 0; frame < countOf(headings); ++frame) {
        const int before = std::max(frame - reach, 0);
        const int after = std::min(frame + reach, countOf(headings) - 1);
        features.col(frame).tail(rows) = (features.col(after).head(rows) - features.col(before).head(rows)) * 0.1 *
                                         take.rate / std::max(after - before, 1);
    }
    return features;
}

/// Spreads the step between the ends over the whole cycle, and evens their velocities out near the seam.
/// `closing` masks the components that must come back to where they began.
void closeSeam(std::vector<TrackSample>& samples, double side, const TrackSample& closing, int near) {
    const int last = countOf(samples) - 1;
    const TrackSample step = (samples[last] - side * samples[0]).cwiseProduct(closing);
    for (int frame = 0; frame <= last; ++frame)
        samples[frame] -= step * frame / last;
    const TrackSample kink = (side * (samples[1] - samples[0]) - (samples[last] - samples[last - 1])) / 2;
    for (int frame = 1; frame < near; ++frame) {
        const double weight = frame * std::pow((near - frame) / (near - 1.0), 2);
        samples[frame] -= side * weight * kink;
        samples[last - frame] -= weight * kink;
    }
}

} // namespace

FrameRange bestCycle(const Take& source, TimeSpan lengths, const Scope& scope) {
    const FrameRange frames = scope.framesOf(source);
    const Eigen::MatrixXd features = poseFeatures(source, scope);
    const int shortest = std::max(roundToInt(lengths.start * source.rate), 4);
    // The seam is measured against how far the pose strays in between, so that standing still is no cycle.
    double best = 0.3;
    std::optional<FrameRange> cycle;
    for (int first = frames.first; first <= frames.last; ++first) {
        double strays = 1e-9;
        for (int last = first + 1; last <= std::min(frames.last, first + roundToInt(lengths.end * source.rate));
             ++last) {
            const double seam = (features.col(last) - features.col(first)).norm();
            strays = std::max(strays, seam);
            // Of two that close alike, the shorter is one cycle and the longer is two.
            const double score = (seam + 1e-9) / strays +
                                 0.05 * (last - first) / source.rate / std::max(lengths.start / usualCycle.start, 1.0);
            if (last - first >= shortest && score < best)
                std::tie(best, cycle) = std::pair(score, FrameRange{first, last});
        }
    }
    if (!cycle)
        throw Error(
            Tr::tr("No cycle was found: no pose comes back after %1 to %2 s.").arg(lengths.start).arg(lengths.end));
    return *cycle;
}

Take loopedTake(const Take& source, FrameRange cycle, LockStyle style) {
    Take take = trimmedTake(source, cycle);
    const Anatomy anatomy(*source.skeleton);
    // On stairs the figure keeps its rise too.
    const auto heightOn = [&](int frame) {
        return upOf(source).dot(source.sampler().jointWorldAt(anatomy.hips, frame / source.rate).translation());
    };
    const bool rises =
        std::abs(heightOn(cycle.last) - heightOn(cycle.first)) > 0.1 * legLength(source, anatomy) && climbsIn(source);
    const TrackSample level = (rises ? Vec3::Zero() : Vec3(upOf(take).cwiseAbs())).homogeneous();
    const int near = std::clamp(roundToInt(0.1 * take.rate), 2, std::max(cycle.count() / 2, 2));
    for (auto& [id, track] : take.tracks) {
        const std::vector<TrackSample> raw = samplesOf(track);
        std::vector<TrackSample> closed = raw;

        closeSeam(closed, track.rotation && raw.front().dot(raw.back()) < 0 ? -1 : 1,
                  carriesTravel(anatomy, id) ? level : TrackSample::Ones(), near);
        track = withSamples(track, raw, closed);
    }
    return take.contacts.empty() ? take : lockedLoop(take, style);
}

Take lockedLoop(Take loop, LockStyle style) {
    // Three times over, so that the middle one has neighbours to be locked with.
    const int count = loop.range().last;
    const Anatomy anatomy(*loop.skeleton);
    const SharedArray<double> times = frameTimes(3 * count + 1, loop.rate);
    for (auto& [id, track] : loop.tracks) {
        const Vec3 travel = carriesTravel(anatomy, id) ? Vec3(track.value(count) - track.value(0)) : Vec3::Zero();
        std::vector<Vec3> values(times->size());
        for (int frame = 0; frame < countOf(values); ++frame)
            values[frame] = track.value(frame % count) + travel * (std::div(frame, count).quot - 1);
        track = withKeys(track, times, values);
    }
    return trimmedTake(withLockedSteps(std::move(loop), style), {count, 2 * count});
}

} // namespace marey
