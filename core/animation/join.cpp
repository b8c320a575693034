#include "core/animation/join.h"

#include "core/cleanup/samples.h"
#include "core/figure/legs.h"

#include <tbb/parallel_for.h>

#include <numeric>

namespace marey {

namespace {

using Path = std::vector<Vec3>;

/// What to add to a path so that its steps come near to `wanted`, while it stays near to where it is, and keeps its
/// ends. A step gives way by its `mobility`: the inverse square of the frames over which a difference fades.
Path correctionsFor(const Path& path, const Path& wanted, std::span<const double> mobility) {
    // Least squares; the normal equations are tridiagonal.
    const int last = countOf(path) - 1;
    const auto miss = [&](int step) -> Vec3 { return (wanted[step] - (path[step + 1] - path[step])) / mobility[step]; };
    std::vector<double> carried(path.size(), 0);
    Path corrections(path.size(), Vec3::Zero());
    for (int frame = 1; frame < last; ++frame) {
        const double before = 1 / mobility[frame - 1];
        const double after = 1 / mobility[frame];
        const double pivot = 1 + before * (1 - carried[frame - 1]) + after;
        carried[frame] = after / pivot;
        corrections[frame] = (miss(frame - 1) - miss(frame) + before * corrections[frame - 1]) / pivot;
    }
    for (int frame = last - 1; frame > 0; --frame)
        corrections[frame] += carried[frame] * corrections[frame + 1];
    return corrections;
}

class JoinBaker {
public:
    JoinBaker(const Rig& rig, std::span<const Takeover> motions, TimeSpan span) : rig_(rig), motions_(motions) {
        const int steps = std::max(roundToInt(span.length() * table_.rate), 1);
        table_ = {span.start, steps / std::max(span.length(), timeTolerance), std::vector<Pose>(steps + 1)};
        steps_.fill(Path(steps, Vec3::Zero()));
        for (std::size_t index = 0; index < motions.size(); ++index)
            fadeIn(motions[index], index == 0, index + 1 < motions.size() ? motions[index + 1].fade.end : span.end);
    }

    void easeHips() {
        const Path path = pathsNow()[hipsLandmark];
        Path wanted = steps_[hipsLandmark];
        for (const Takeover& motion : motions_.subspan(1)) {
            if (motion.easesSpeed)
                spreadChangeOfSpeed(wanted, motion.fade);
            else
                keepSteps(wanted, path, motion.fade);
        }
        const Path corrections =
            correctionsFor(path, wanted, std::vector(wanted.size(), std::pow(0.25 * table_.rate, -2)));
        for (int frame = 0; frame < frames(); ++frame)
            rig_.place(table_.poses[frame], Affine(Eigen::Translation3d(rig_.level(corrections[frame]))));
    }

    void follow(const Affine& placement, std::span<const Detour> detours) {
        std::vector placements(table_.poses.size(), placement);
        for (const Detour& detour : detours)
            bend(placements, detour);
        for (int frame = 0; frame < frames(); ++frame)
            rig_.place(table_.poses[frame], placements[frame]);
        for (Path& steps : steps_)
            for (std::size_t step = 0; step < steps.size(); ++step)
                steps[step] = placements[step].linear() * steps[step];
    }

    void holdFeet() {
        const std::array<Path, 5> paths = pathsNow();
        const std::array targets{footTargets(paths, 0), footTargets(paths, 1)};
        const auto reachesOn = [&](const Poser& poser, int frame) {
            return std::array{LegReach(rig_, 0, poser, targets[0][frame]), LegReach(rig_, 1, poser, targets[1][frame])};
        };
        std::vector<double> needs(frames());
        tbb::parallel_for(0, frames(), [&](int frame) {
            rig_.conform(table_.poses[frame]);
            const auto legs = reachesOn(Poser(rig_.skeleton(), table_.poses[frame]), frame);
            needs[frame] = std::max(legs[0].sinkNeeded(), legs[1].sinkNeeded());
        });
        const int reach = roundToInt(0.07 * table_.rate);
        const std::vector<double> sinks = smoothCover(needs, reach);
        tbb::parallel_for(0, frames(), [&](int frame) {
            const Poser poser(rig_.skeleton(), table_.poses[frame]);
            const double inside = easeInOut(std::min(frame, frames() - 1 - frame) / (2.0 * reach + 1));
            table_.poses[frame] = withLegsReaching(rig_, poser, reachesOn(poser, frame), inside * sinks[frame]);
        });
    }

    PoseTable take() { return std::move(table_); }

private:
    int frames() const { return countOf(table_.poses); }

    double timeOf(double frame) const { return table_.start + frame / table_.rate; }

    /// The frames that enclose a span.
    FrameRange framesOf(TimeSpan span) const {
        return {std::clamp(roundToInt(std::floor((span.start - table_.start) * table_.rate)), 0, frames() - 1),
                std::clamp(roundToInt(std::ceil((span.end - table_.start) * table_.rate)), 0, frames() - 1)};
    }

    /// Blends a motion's poses, and its landmarks' steps, into those so far.
    void fadeIn(const Takeover& motion, bool isFirst, double until) {
        const FrameRange range = framesOf({isFirst ? table_.start : motion.fade.start, until});
        const auto weightOn = [&](double frame) { return isFirst ? 1 : fadeAt(motion.fade, timeOf(frame)); };
        double& discord = discords_.emplace_back(0);
        Landmarks before;
        for (int frame = range.first; frame <= range.last; ++frame) {
            Pose pose = motion.source(timeOf(frame));
            const Landmarks now = rig_.landmarksOf(pose);
            for (std::size_t point = 0; point < now.size() && frame > range.first; ++point) {
                Vec3& step = steps_[point][frame - 1];
                const double weight = weightOn(frame - 0.5);
                const Vec3 difference = now[point] - before[point] - step;
                step += weight * difference;
                discord += 4 * weight * (1 - weight) * difference.norm() / rig_.legLength();
            }
            before = now;
            if (Pose& sum = table_.poses[frame]; sum.empty())
                sum = std::move(pose);
            else
                blendInto(sum, pose, weightOn(frame));
        }
    }

    std::array<Path, 5> pathsNow() const {
        std::array<Path, 5> paths;
        for (const Pose& pose : table_.poses) {
            const Landmarks points = rig_.landmarksOf(pose);
            for (std::size_t point = 0; point < points.size(); ++point)
                paths[point].push_back(points[point]);
        }
        return paths;
    }

    void keepSteps(Path& wanted, const Path& path, TimeSpan span) const {
        const FrameRange range = framesOf(span);
        for (int step = range.first; step < range.last; ++step)
            wanted[step] = path[step + 1] - path[step];
    }

    /// A fade is too short for a large change of speed, so the strides before and after it take a share.
    void spreadChangeOfSpeed(Path& wanted, TimeSpan fade) const {
        constexpr double briskly = 3; // Leg lengths a second squared.
        const auto meanStep = [&](TimeSpan span) {
            const FrameRange range = framesOf(span);
            Vec3 sum = Vec3::Zero();
            for (int step = range.first; step < range.last; ++step)
                sum += steps_[hipsLandmark][step];
            return Vec3(sum / std::max(range.count() - 1, 1));
        };
        const Vec3 change = meanStep({fade.end, fade.end + 0.1}) - meanStep({fade.start - 0.1, fade.start});
        const double needed = rig_.level(change).norm() * table_.rate / rig_.legLength() / briskly;
        const double extra =
            std::min({(needed - fade.length()) / 2, 0.25, fade.start - table_.start, table_.span().end - fade.end});
        const TimeSpan wide{fade.start - extra, fade.end + extra};
        for (int step = framesOf(wide).first; step < framesOf(wide).last && extra > 0; ++step)
            wanted[step] += change * (fadeAt(wide, timeOf(step + 0.5)) - fadeAt(fade, timeOf(step + 0.5)));
    }

    /// The way turns little by little, and what it then still misses is spread along it.
    void bend(std::vector<Affine>& placements, const Detour& detour) const {
        const FrameRange range = framesOf(detour.span);
        const double first = rig_.bearingOf(detour.from.linear().col(0));
        const double turn = std::remainder(rig_.bearingOf(detour.to.linear().col(0)) - first, 2 * pi);
        const auto partOn = [&](int frame) { return fadeAt({timeOf(range.first), timeOf(range.last)}, timeOf(frame)); };
        const auto hipsOn = [&](int frame) { return rig_.hipsOf(table_.poses[frame]); };
        placements[range.first] = detour.from;
        for (int frame = range.first + 1; frame <= range.last; ++frame)
            placements[frame] =
                rig_.placing(hipsOn(frame), placements[frame - 1] * hipsOn(frame), first + turn * partOn(frame));
        const Vec3 miss = detour.to * hipsOn(range.last) - placements[range.last] * hipsOn(range.last);
        for (int frame = range.first; frame < range.last; ++frame)
            placements[frame].pretranslate(partOn(frame) * miss);
        std::fill(placements.begin() + range.last, placements.end(), detour.to);
    }

    /// Squared leg lengths a second, a little smoothed.
    double squaredSpeed(int point, int frame) const {
        const Path& steps = steps_[point];
        const int first = std::max(frame - 2, 0);
        const int end = std::min(frame + 3, countOf(steps));
        const Vec3 way = std::accumulate(steps.begin() + first, steps.begin() + end, Vec3(Vec3::Zero()));
        return (way * table_.rate / (end - first) / rig_.legLength()).squaredNorm();
    }

    /// From 0 while the foot rolls on its heel to 1 while it does on its ball.
    double shareOfBall(int heel, int ball, int frame) const {
        return (squaredSpeed(heel, frame) + 0.05) / (squaredSpeed(heel, frame) + squaredSpeed(ball, frame) + 0.1);
    }

    /// What to take off each step of a planted foot around the fades that hold the feet: half of its own slide, as the
    /// rest may be its roll. Motions that agree are left as they are.
    Path slipsOf(int heel, int ball) const {
        constexpr double margin = 0.25;
        Path slips(frames() - 1, Vec3::Zero());
        for (std::size_t index = 1; index < motions_.size(); ++index) {
            const auto& [source, fade, easesSpeed, holdsFeet] = motions_[index];
            const double share = 0.5 * std::min(discords_[index] / 0.05, 1.0);
            const TimeSpan around{std::max(fade.start - margin, table_.start),
                                  std::min(fade.end + margin, table_.span().end)};
            for (int step = framesOf(around).first; holdsFeet && step < framesOf(around).last; ++step) {
                const double onBall = shareOfBall(heel, ball, step);
                const double slowest = std::min(squaredSpeed(heel, step), squaredSpeed(ball, step));
                const double within =
                    easeInOut(std::min(timeOf(step) - around.start, around.end - timeOf(step)) / margin);
                slips[step] = share * within / (1 + std::pow(slowest / 0.3, 2)) *
                              ((1 - onBall) * steps_[heel][step] + onBall * steps_[ball][step]);
            }
        }
        return slips;
    }

    std::vector<FootTarget> footTargets(const std::array<Path, 5>& paths, int side) const {
        const int heel = 2 * side;
        const int ball = heel + 1;
        const auto slowest = [&](int frame) { return std::min(squaredSpeed(heel, frame), squaredSpeed(ball, frame)); };
        std::vector<double> mobility(frames() - 1);
        for (int step = 0; step < countOf(mobility); ++step)
            mobility[step] = (0.05 + 3 * slowest(step)) / (table_.rate * table_.rate);
        const Path slips = slipsOf(heel, ball);
        const auto heldPath = [&](int point) {
            Path wanted = steps_[point];
            std::ranges::transform(wanted, slips, wanted.begin(), std::minus());
            for (const Takeover& motion : motions_.subspan(1))
                if (!motion.holdsFeet)
                    keepSteps(wanted, paths[point], motion.fade);
            Path held = correctionsFor(paths[point], wanted, mobility);
            for (int frame = 0; frame < frames(); ++frame)
                held[frame] = paths[point][frame] + rig_.level(held[frame]);
            return held;
        };
        const Path heels = heldPath(heel);
        const Path balls = heldPath(ball);
        std::vector<FootTarget> targets;
        for (int frame = 0; frame < frames(); ++frame) {
            // The two paths may have drifted apart, and then the slower one counts.
            const Vec3 toBall = balls[frame] - heels[frame];
            const Vec3 excess = toBall - toBall.normalized() * (paths[ball][frame] - paths[heel][frame]).norm();
            targets.push_back({heels[frame] + shareOfBall(heel, ball, frame) * excess, toBall,
                               1 / (1 + std::pow(slowest(frame), 2))});
        }
        return targets;
    }

    const Rig& rig_;
    std::span<const Takeover> motions_;
    PoseTable table_;
    /// For each landmark, the blend of the ways that it goes in the motions from each frame to the next.
    std::array<Path, 5> steps_;
    /// For each motion, by how many leg lengths its landmarks go other ways than those before it, during its fade.
    std::vector<double> discords_;
};

} // namespace

PoseTable bakedJoins(const Rig& rig, std::span<const Takeover> motions, TimeSpan span, const Affine& placement,
                     std::span<const Detour> detours) {
    JoinBaker baker(rig, motions, span);
    baker.easeHips();
    baker.follow(placement, detours);
    if (!rig.legs().empty() && (!detours.empty() || std::ranges::any_of(motions.subspan(1), &Takeover::holdsFeet)))
        baker.holdFeet();
    return baker.take();
}

} // namespace marey
