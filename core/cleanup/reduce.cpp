#include "core/cleanup/reduce.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"
#include "core/math/splines.h"

#include <bit>

namespace marey {

namespace {

/// Bounds the search from one key, which keeps the time linear in the take's length.
constexpr int longestSegment = 360;
/// A segment that fails may be followed by a longer one that fits, but seldom after this many.
constexpr int failuresBeforeGivingUp = 6;

/// A dense track as a Bézier whose handles have the motion's own velocity, taken over `reach` frames each way.
Track withOwnVelocities(Track track, int reach) {
    if (track.rotation) {
        // Angles are exact for a joint with fewer than three axes; a free one needs quaternions to pass gimbal lock.
        track =
            withRotationMode(unwrapped(track, 0), track.free.all() ? RotationMode::Quaternion : RotationMode::Euler);
    }
    track.interpolation = Interpolation::Bezier;
    std::vector<Handle> handles;
    handles.reserve(track.values->size());
    for (int key = 0; key < track.size(); ++key) {
        const int each = std::clamp(std::min(key, track.size() - 1 - key), 1, reach);
        KeyIndices around{std::max(key - each, 0), key, std::min(key + each, track.size() - 1)};
        around.erase(std::unique(around.begin(), around.end()), around.end());
        const Vec3 slope = slopesAt(pickKeys(track, around), key == 0 ? 0 : 1).out;
        for (int channel = 0; channel < track.width; ++channel)
            handles.push_back({HandleMode::Aligned, slope[channel], slope[channel]});
    }
    track.handles = std::move(handles);
    return track;
}

/// One reduced track, with what its segments need worked out once for every frame.
class FittedCurve {
public:
    FittedCurve(const Joint& joint, int index, Track track)
        : index_(index), track_(std::move(track)), axis_(joint.axis.quaternion()),
          before_(joint.orientation.quaternion() * axis_) {
        for (int key = 0; key < track_.size(); ++key) {
            const Vec3 rates = slopesOf(key);
            rotations_.push_back(fromEuler(track_.value(key), track_.order()));
            velocities_.push_back(track_.usesQuaternions()
                                      ? Vec3(toRadians(1) * eulerRateMatrix(track_.value(key), track_.order()) * rates)
                                      : rates);
        }
    }

    /// Changes the source's pose on a frame to what plays there with keys on only two frames around it.
    void play(Pose& pose, int from, int to, int frame) const {
        const double seconds = track_.time(to) - track_.time(from);
        const double part = static_cast<double>(frame - from) / (to - from);
        const Vec3 leaving = velocities_[from] * seconds;
        const Vec3 arriving = velocities_[to] * seconds;
        if (track_.usesQuaternions()) {
            pose[index_].rotation = before_ *
                                    sphericalSegment(rotations_[from], leaving, rotations_[to], arriving, part) *
                                    axis_.conjugate();
            return;
        }
        const Vec3 value = cubicSegment(track_.value(from), leaving, track_.value(to), arriving, part);
        if (track_.rotation)
            pose[index_].rotation = before_ * fromEuler(value, track_.order()) * axis_.conjugate();
        else
            pose[index_].translation += axis_ * (value - track_.value(frame));
    }

private:
    Vec3 slopesOf(int key) const {
        return {track_.handle(key, 0).out, track_.handle(key, 1).out, track_.handle(key, 2).out};
    }

    int index_;
    Track track_;
    Quat axis_;
    Quat before_;
    std::vector<Quat> rotations_;
    std::vector<Vec3> velocities_;
};

/// Chooses keys as the shortest path through the frames, where an edge is a segment that fits.
class Reducer {
public:
    Reducer(const Take& source, const Scope& scope) : range_(scope.framesOf(source)), take_(denseTake(source)) {
        const PoseSampler sampler = take_.sampler();
        for (int frame = range_.first; frame <= range_.last; ++frame)
            for (const Affine& joint :
                 forwardKinematics(*take_.skeleton, poses_.emplace_back(sampler.poseAt(frame / take_.rate))))
                truth_.emplace_back(joint.translation());
        for (auto& [id, track] : take_.tracks) {
            if (!scope.hasJoint(id.node) || (id.key != keys::position && id.key != keys::rotation))
                continue;
            track = withOwnVelocities(track, std::max(roundToInt(take_.rate / 60), 1));
            curves_.emplace_back(take_.skeleton->joints[id.node], id.node, track);
            reduced_.push_back(id);
        }
        if (curves_.empty())
            throw Error(Tr::tr("The chosen joints have no position or rotation channels."));
    }

    FrameRange range() const { return range_; }

    /// A breadth-first search: each round finds the frames that one more key can reach.
    std::vector<int> keysWithin(double millimetres, const Progress& progress) const {
        const double tolerance = millimetres / 1000 / take_.metresPerUnit * (1 - 1e-6);
        std::map<int, int> keyBefore{{range_.first, -1}};
        for (std::vector<int> reached{range_.first}; !keyBefore.contains(range_.last);) {
            std::ranges::sort(reached, std::greater());
            progress.report(reached.front() - range_.first, range_.count());
            std::vector<int> next;
            for (const int from : reached)
                extend(from, reached.front(), tolerance, keyBefore, next);
            reached = std::move(next);
        }
        std::vector<int> keys;
        for (int key = range_.last; key >= 0; key = keyBefore.at(key))
            keys.push_back(key);
        std::ranges::reverse(keys);
        return keys;
    }

    Reduction reduction(const std::vector<int>& keys) const {
        KeyIndices kept;
        for (int frame = 0, count = take_.frameCount(); frame < count; ++frame)
            if (!range_.contains(frame) || std::ranges::binary_search(keys, frame))
                kept.push_back(frame);
        Reduction result{take_, countOf(keys)};
        for (const TrackId& id : reduced_)
            result.take.tracks[id] = pickKeys(take_.tracks.at(id), kept);
        return result;
    }

private:
    /// Tries segments from a key to the frames past `farthest`, which no fewer keys reach.
    void extend(int from, int farthest, double tolerance, std::map<int, int>& keyBefore,
                std::vector<int>& reached) const {
        int failures = 0;
        for (int to = farthest + 1;
             to <= std::min(from + longestSegment, range_.last) && failures < failuresBeforeGivingUp; ++to) {
            if (keyBefore.contains(to))
                continue;
            failures = fits(from, to, tolerance) ? 0 : failures + 1;
            if (failures == 0) {
                keyBefore[to] = from;
                reached.push_back(to);
            }
        }
    }

    bool fits(int from, int to, double tolerance) const {
        // Coarse to fine, because a segment that fails mostly does so over many frames.
        for (int stride = static_cast<int>(std::bit_floor(static_cast<unsigned>(to - from))); stride > 0; stride /= 2)
            for (int frame = from + stride; frame < to; frame += 2 * stride)
                if (!fitsAt(from, to, frame, tolerance))
                    return false;
        return true;
    }

    bool fitsAt(int from, int to, int frame, double tolerance) const {
        Pose pose = poses_[frame - range_.first];
        for (const FittedCurve& curve : curves_)
            curve.play(pose, from, to, frame);
        const Vec3* truth = &truth_[(frame - range_.first) * pose.size()];
        return std::ranges::all_of(forwardKinematics(*take_.skeleton, pose), [&](const Affine& joint) {
            return (joint.translation() - *truth++).norm() <= tolerance;
        });
    }

    FrameRange range_;
    Take take_;
    /// For each frame of the range: the source's pose, and where it puts every joint.
    std::vector<Pose> poses_;
    std::vector<Vec3> truth_;
    std::vector<FittedCurve> curves_;
    std::vector<TrackId> reduced_;
};

} // namespace

Reduction reduceToTolerance(const Take& source, double millimetres, const Scope& scope, const Progress& progress) {
    const Reducer reducer(source, scope);
    return reducer.reduction(reducer.keysWithin(millimetres, progress));
}

Reduction reduceToCount(const Take& source, int count, const Scope& scope, const Progress& progress) {
    const Reducer reducer(source, scope);
    const int frames = reducer.range().count();
    const int fewest = (frames - 2 + longestSegment) / longestSegment + 1;
    if (count < fewest || count > frames)
        throw Error(Tr::tr("These %1 frames need between %2 and %1 keys.").arg(frames).arg(fewest));
    constexpr int halvings = 10;
    double tight = 0.01;
    double loose = 1e5;
    std::vector<int> keys(fewest, reducer.range().last);
    for (int key = 0; key + 1 < fewest; ++key)
        keys[key] = reducer.range().first + key * longestSegment;
    for (int round = 0; round < halvings; ++round) {
        progress.report(round, halvings);
        const double tolerance = std::sqrt(tight * loose);
        std::vector<int> found = reducer.keysWithin(tolerance, progress.silent());
        (countOf(found) <= count ? loose : tight) = tolerance;
        if (countOf(found) <= count)
            keys = std::move(found);
    }
    // Where no tolerance gives exactly that many, the spare keys halve the longest segments.
    while (countOf(keys) < count) {
        int longest = 0;
        for (int key = 1; key + 1 < countOf(keys); ++key)
            longest = keys[key + 1] - keys[key] > keys[longest + 1] - keys[longest] ? key : longest;
        keys.insert(keys.begin() + longest + 1, (keys[longest] + keys[longest + 1]) / 2);
    }
    return reducer.reduction(keys);
}

} // namespace marey
