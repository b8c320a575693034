#include "core/cleanup/reduce.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/keys/key_styles.h"
#include "core/math/splines.h"

#include <bit>
#include <unordered_map>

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
    /// With a `beam`, it goes on from only so many of the furthest, which is several times as quick and takes a few
    /// more keys.
    std::vector<int> keysWithin(double millimetres, std::optional<int> beam, const Progress& progress) {
        const double tolerance = inTakeUnits(millimetres);
        // Most segments will not be in the beam, so they get only a first look.
        const Trial trial{tolerance, beam ? 3 : longestSegment};
        std::map<int, int> keyBefore{{range_.first, -1}};
        for (std::vector<int> reached{range_.first}; !keyBefore.contains(range_.last);) {
            std::ranges::sort(reached, std::greater());
            progress.report(reached.front() - range_.first, range_.count());
            std::vector<int> next;
            for (const int from : reached)
                extend(from, reached.front(), trial, keyBefore, next);
            reached = beam ? furthestOf(std::move(next), reached, tolerance, *beam, keyBefore) : std::move(next);
        }
        std::vector<int> keys;
        for (int key = range_.last; key >= 0; key = keyBefore.at(key))
            keys.push_back(key);
        std::ranges::reverse(keys);
        return keys;
    }

    /// Adds up to `count` keys, one to a segment, from the longest on. A key on a noisy frame has a wild handle and
    /// would do harm, so each must keep to the tolerance.
    void addSpareKeys(std::vector<int>& keys, int count, double millimetres) {
        const Trial trial{inTakeUnits(millimetres), longestSegment};
        std::vector<FrameRange> segments;
        for (std::size_t key = 1; key < keys.size(); ++key)
            segments.push_back({keys[key - 1], keys[key]});
        std::ranges::stable_sort(segments, std::greater(), &FrameRange::count);
        for (const auto& [from, to] : segments) {
            int key = (from + to + 1) / 2;
            while (key < to && count > 0 && !(fits(from, key, trial) && fits(key, to, trial)))
                ++key;
            if (key < to && count-- > 0)
                keys.push_back(key);
        }
        std::ranges::sort(keys);
    }

    /// Remembers what is found of each segment from now on, which pays where there is more than one search.
    void remember() { remembers_ = true; }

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
    struct Trial {
        double tolerance;
        int samples;
    };

    /// What is known of a segment.
    struct Scan {
        /// In the take's units, over the frames that have been tried.
        double worst = 0;
        /// The next to try, and the distance between those that it lies halfway between, halved.
        int frame = 0;
        int stride = 0;
    };

    double inTakeUnits(double millimetres) const { return millimetres / 1000 / take_.metresPerUnit * (1 - 1e-6); }

    /// Tries segments from a key to the frames past `farthest`, which no fewer keys reach.
    void extend(int from, int farthest, Trial trial, std::map<int, int>& keyBefore, std::vector<int>& reached) {
        int failures = 0;
        for (int to = farthest + 1;
             to <= std::min(from + longestSegment, range_.last) && failures < failuresBeforeGivingUp; ++to) {
            if (keyBefore.contains(to))
                continue;
            failures = fits(from, to, trial) ? 0 : failures + 1;
            if (failures == 0) {
                keyBefore[to] = from;
                reached.push_back(to);
            }
        }
    }

    /// The furthest `count` of the frames that a segment from one of `keys` really reaches. It forgets the others.
    std::vector<int> furthestOf(std::vector<int> frames, std::span<const int> keys, double tolerance, int count,
                                std::map<int, int>& keyBefore) {
        std::ranges::sort(frames, std::greater());
        std::vector<int> furthest;
        for (const int to : frames) {
            const auto reaches = [&](int from) {
                return to - from <= longestSegment && fits(from, to, {tolerance, longestSegment});
            };
            if (const auto from = countOf(furthest) < count ? std::ranges::find_if(keys, reaches) : keys.end();
                from != keys.end()) {
                keyBefore[to] = *from;
                furthest.push_back(to);
            } else {
                keyBefore.erase(to);
            }
        }
        return furthest;
    }

    bool fits(int from, int to, Trial trial) {
        const int coarsest = static_cast<int>(std::bit_floor(static_cast<unsigned>(to - from)));
        Scan fresh{0, from + coarsest, coarsest};
        Scan& scan =
            remembers_
                ? scans_.try_emplace(std::int64_t{from} * (longestSegment + 1) + (to - from), fresh).first->second
                : fresh;
        // Coarse to fine, because a segment that fails mostly does so over many frames.
        while (scan.worst <= trial.tolerance && scan.stride > 0 && (to - from) / scan.stride <= trial.samples) {
            if (scan.frame < to)
                scan.worst = std::max(scan.worst, errorAt(from, to, scan.frame));
            scan.frame += 2 * scan.stride;
            if (scan.frame >= to) {
                scan.stride /= 2;
                scan.frame = from + scan.stride;
            }
        }
        return scan.worst <= trial.tolerance;
    }

    double errorAt(int from, int to, int frame) const {
        Pose pose = poses_[frame - range_.first];
        for (const FittedCurve& curve : curves_)
            curve.play(pose, from, to, frame);
        const Vec3* truth = &truth_[(frame - range_.first) * pose.size()];
        double worst = 0;
        for (const Affine& joint : forwardKinematics(*take_.skeleton, pose))
            worst = std::max(worst, (joint.translation() - *truth++).squaredNorm());
        return std::sqrt(worst);
    }

    FrameRange range_;
    Take take_;
    /// For each frame of the range: the source's pose, and where it puts every joint.
    std::vector<Pose> poses_;
    std::vector<Vec3> truth_;
    std::vector<FittedCurve> curves_;
    std::vector<TrackId> reduced_;
    bool remembers_ = false;
    std::unordered_map<std::int64_t, Scan> scans_;
};

/// Closes in on the least tolerance that needs no more than a number of keys.
class ToleranceSearch {
public:
    explicit ToleranceSearch(int count) : count_(count) {}

    double millimetres() const { return millimetres_; }

    /// The narrowest will do while it is still far off.
    int beam() const { return isClose_ ? 4 : 1; }

    bool isDone() const { return isHit_ || loose_ < 1.04 * tight_; }

    /// Goes on from a tolerance that needs so many keys. Their number goes about as a power of it.
    void learn(int keys) {
        isHit_ = isClose_ && keys <= count_ && keys >= std::min(0.985 * count_, count_ - 1.0);
        // Where a narrow beam needs a few too many, a wider one may not.
        const bool isNear = std::abs(keys - count_) <= 0.2 * count_ + 1;
        if (keys <= count_)
            loose_ = millimetres_;
        else if (isClose_ || !isNear)
            tight_ = millimetres_;
        isClose_ = isClose_ || isNear;
        const double shortfall = std::log(keys / (0.993 * count_));
        if (lastKeys_ > 0 && std::abs(std::log(static_cast<double>(keys) / lastKeys_)) > 0.1)
            power_ = std::clamp(
                std::log(static_cast<double>(keys) / lastKeys_) / std::log(lastMillimetres_ / millimetres_), 0.2, 1.5);
        lastKeys_ = keys;
        lastMillimetres_ = millimetres_;
        const double guess = millimetres_ * std::exp(shortfall / power_);
        millimetres_ = guess > 1.01 * tight_ && guess < loose_ / 1.01 ? guess : std::sqrt(tight_ * loose_);
    }

private:
    int count_;
    double millimetres_ = 10;
    double tight_ = 0.01;
    double loose_ = 1e5;
    double power_ = 0.5;
    bool isClose_ = false;
    bool isHit_ = false;
    int lastKeys_ = 0;
    double lastMillimetres_ = 0;
};

} // namespace

Reduction reduceToTolerance(const Take& source, double millimetres, const Scope& scope, const Progress& progress) {
    Reducer reducer(source, scope);
    return reducer.reduction(reducer.keysWithin(millimetres, std::nullopt, progress));
}

Reduction reduceToCount(const Take& source, int count, const Scope& scope, const Progress& progress) {
    Reducer reducer(source, scope);
    const int frames = reducer.range().count();
    const int fewest = (frames - 2 + longestSegment) / longestSegment + 1;
    if (count < fewest || count > frames)
        throw Error(Tr::tr("These %1 frames need between %2 and %1 keys.").arg(frames).arg(fewest));
    std::vector<int> keys(fewest, reducer.range().last);
    for (int key = 0; key + 1 < fewest; ++key)
        keys[key] = reducer.range().first + key * longestSegment;
    reducer.remember();
    ToleranceSearch search(count);
    double tolerance = std::numeric_limits<double>::infinity();
    for (double left = 1; !search.isDone(); left *= 0.7) {
        std::vector<int> found =
            reducer.keysWithin(search.millimetres(), search.beam(), progress.part(1 - left, 1 - 0.7 * left));
        const int needed = countOf(found);
        if (needed <= count && search.millimetres() < tolerance)
            std::tie(keys, tolerance) = std::pair(std::move(found), search.millimetres());
        search.learn(needed);
    }
    // No tolerance may give exactly that many.
    for (int had = countOf(keys); had < count; had = countOf(keys)) {
        progress.check();
        reducer.addSpareKeys(keys, count - had, tolerance);
        tolerance *= countOf(keys) == had ? 1.2 : 1;
    }
    progress.report(1, 1);
    return reducer.reduction(keys);
}

} // namespace marey
