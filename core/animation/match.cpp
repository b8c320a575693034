#include "core/animation/match.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace marey {

namespace {

/// Seconds between the frames that are compared.
constexpr double matchStep = 1.0 / 120;
/// How much of a clip's start may be skipped: a slow stride, which has every phase.
constexpr double entryReach = 1.25;

int stepsIn(double seconds) {
    return roundToInt(std::floor(seconds / matchStep + 1e-6));
}

/// The joints that tell one pose from another, each with its weight.
std::vector<std::pair<int, double>> tellingJoints(const Rig& rig) {
    std::vector<std::pair<int, double>> joints{{rig.anatomy().hips, 1}};
    for (const Leg& leg : rig.legs())
        joints.insert(joints.end(), {{leg.limb.middle, 1}, {leg.limb.end, 1}, {leg.ball, 1}});
    for (const BodySide& side : rig.anatomy().sides)
        if (side.arm)
            joints.emplace_back(side.arm->end, 0.3);
    for (int joint = 0; rig.legs().empty() && joint < rig.skeleton().size(); joint += rig.skeleton().size() / 16 + 1)
        joints.emplace_back(joint, 1);
    return joints;
}

/// Frames of a strip, in leg lengths, as seen from the floor below the hips.
struct Features {
    /// A column a frame: where joints are, how they move, and how still each foot point is.
    Eigen::MatrixXd columns;
    /// The hips' velocity along the ground, their height, and their heading in radians.
    std::vector<Vec3> travel{};
    std::vector<double> heights{};
    std::vector<double> headings{};
};

/// `count` frames, from a second of the clip before its time curve.
Features featuresOf(const Rig& rig, const PlayedStrip& played, double from, int count) {
    constexpr int reach = 2;
    const std::vector<std::pair<int, double>> joints = tellingJoints(rig);
    const Strip& strip = played.strip;
    const double duration = strip.take->duration();
    Features features{Eigen::MatrixXd::Zero(7L * countOf(joints), count)};
    std::vector<Pose> poses;
    std::vector<bool> moves;
    for (int frame = -reach; frame < count + reach; ++frame) {
        const double time = strip.warped(from + frame * matchStep * strip.speed);
        poses.push_back(played.motion->poseAt(time, strip.looping));
        moves.push_back(TimeSpan{0, duration}.contains(time) ||
                        strip.loopsAt(time < 0 ? Looping::Start : Looping::End));
    }
    for (int frame = 0; frame < count; ++frame) {
        const int now = frame + reach;
        const int before = moves[now - reach] ? now - reach : now;
        const int after = moves[now + reach] ? now + reach : now;
        features.headings.push_back(rig.headingOf(poses[now]));
        features.heights.push_back((rig.up().dot(rig.hipsOf(poses[now])) - played.motion->floor()) / rig.legLength());
        const Mat3 unturn = Eigen::AngleAxisd(-features.headings.back(), rig.up()).matrix() / rig.legLength();
        const Vec3 ground = rig.level(rig.hipsOf(poses[now])) + rig.up() * played.motion->floor();
        for (int index = 0; index < countOf(joints); ++index) {
            const auto [joint, weight] = joints[index];
            const auto placeOn = [&, joint = joint](int on) -> Vec3 {
                return jointWorld(rig.skeleton(), poses[on], joint).translation();
            };
            const Vec3 velocity =
                unturn * (placeOn(after) - placeOn(before)) / (std::max(after - before, 1) * matchStep);
            if (index == 0)
                features.travel.push_back(rig.level(velocity));
            features.columns.block<7, 1>(7L * index, frame) << unturn * (placeOn(now) - ground),
                0.06 * (velocity - features.travel.back()), 0.25 / (1 + velocity.squaredNorm());
            features.columns.block<7, 1>(7L * index, frame) *= weight;
        }
    }
    return features;
}

/// For each frame, how much would be lost with the frames between it and `edge`. One stride is like another, but a
/// stop, a turn or a jump is what its clip is there for.
std::vector<double> lossesToward(const Features& features, int edge) {
    std::vector<double> losses(features.travel.size());
    for (int frame = 0; frame < countOf(losses); ++frame) {
        for (int lost = std::min(frame, edge); lost <= std::max(frame, edge); lost += 2) {
            const double speed = std::abs(features.travel[lost].norm() - features.travel[frame].norm());
            const double turn = std::abs(std::remainder(features.headings[lost] - features.headings[frame], 2 * pi));
            const double rise = std::abs(features.heights[lost] - features.heights[frame]);
            losses[frame] = std::max({losses[frame], speed - 0.2 - 0.25 * features.travel[frame].norm(),
                                      2 * (turn - 0.3), 8 * (rise - 0.11)});
        }
    }
    return losses;
}

/// In steps: where the fade begins among the frames of the first strip and of the second, and its length.
struct JoinChoice {
    int leaving = 0;
    int entering = 0;
    int fade = 0;
};

class JoinSearch {
public:
    /// The edges are the frames at which the first strip ends and the second begins so far.
    JoinSearch(Features first, int firstEdge, Features next, int nextEdge)
        : first_(std::move(first)), next_(std::move(next)), firstLosses_(lossesToward(first_, firstEdge)),
          nextLosses_(lossesToward(next_, nextEdge)), sums_(first_.columns.cols() + 1, next_.columns.cols() + 1) {
        sums_.setZero();
        for (Eigen::Index entering = 0; entering < next_.columns.cols(); ++entering)
            for (Eigen::Index leaving = 0; leaving < first_.columns.cols(); ++leaving)
                sums_(leaving + 1, entering + 1) =
                    sums_(leaving, entering) + (first_.columns.col(leaving) - next_.columns.col(entering)).norm();
    }

    /// What disagrees must be made up for, which shows the more the shorter the fade is.
    double costOf(JoinChoice choice) const {
        const auto [leaving, entering, fade] = choice;
        const double difference =
            (sums_(leaving + fade + 1, entering + fade + 1) - sums_(leaving, entering)) / (fade + 1);
        const double changeOfSpeed = (first_.travel[leaving] - next_.travel[entering + fade]).norm();
        const double seconds = (fade + 1) * matchStep;
        const double loss = firstLosses_[leaving + fade / 2] + nextLosses_[entering + fade / 2];
        return difference * (1 + 0.15 / seconds) + 0.04 * changeOfSpeed / seconds + 0.1 * seconds + 3 * loss;
    }

private:
    Features first_;
    Features next_;
    std::vector<double> firstLosses_;
    std::vector<double> nextLosses_;
    /// The distances between frames, summed along each diagonal.
    Eigen::MatrixXd sums_;
};

/// In steps.
std::vector<int> fadesToTry(std::optional<double> given, double room) {
    if (given)
        return {stepsIn(*given)};
    std::vector<int> fades;
    for (const double seconds : {0.2, 0.3, 0.4, 0.5, 0.6})
        fades.push_back(stepsIn(std::min(seconds, room)));
    return fades;
}

/// Scene seconds by which the second strip's first frame may come earlier or later than the user's choice.
TimeSpan slipsFor(const Strip& wanted, double fade) {
    const double spare =
        wanted.loopsAt(Looping::Start) ? entryReach : std::max(wanted.start - wanted.clipSpan().start, 0.0);
    const double reach = entryReach / std::max(wanted.speed, 0.5);
    const double back = std::min(spare, reach / 2);
    return {-back, std::max(std::min({reach - back, 0.45 * wanted.length, wanted.length - fade}), 0.0)};
}

} // namespace

void matchJoin(const std::shared_ptr<const Rig>& rig, Strips& strips, int index, JoinFreedom freedom) {
    constexpr double costOfSecond = 0.12;
    Strip& first = strips[index - 1];
    Strip& next = strips[index];
    const double oldEnd = next.end();
    const std::optional<double> given = freedom.fade    ? freedom.fade
                                        : next.fade > 0 ? std::optional(next.fade)
                                                        : std::nullopt;
    const double taken = index > 1 ? std::max(strips[index - 2].end() - first.start, 0.0) : 0;
    const double following = index + 1 < countOf(strips) ? std::max(oldEnd - strips[index + 1].start, 0.0) : 0;
    Strip wanted = next;
    if (next.matchesFrames && next.length + next.slip / next.speed > given.value_or(0) + following) {
        wanted.offset -= next.slip;
        wanted.length += next.slip / next.speed;
    }
    if (const double shorter = std::min(first.length, wanted.length); given > shorter + 1.5 / first.take->rate)
        throw Error(
            Tr::tr("The cross-fade is longer than the shorter take, which lasts %1 s.").arg(shorter, 0, 'g', 3));

    const double room = std::min(first.length - taken, wanted.length - following);
    const std::vector<int> fades = fadesToTry(
        given ? std::optional(std::min({*given, first.length, wanted.length})) : std::nullopt, std::max(room, 0.0) / 2);
    const double longest = fades.back() * matchStep;
    const double spare =
        first.loopsAt(Looping::End) ? freedom.later : std::max(first.clipSpan().end - first.end(), 0.0);
    const int earlier =
        stepsIn(std::max(std::min({freedom.earlier, 0.45 * first.length, first.length - taken - longest}), 0.0));
    const int later = stepsIn(std::min(freedom.later, spare));
    const TimeSpan slips = slipsFor(wanted, longest + following);
    const int back = stepsIn(-slips.start);
    const int onward = stepsIn(slips.end);

    JoinChoice best{earlier + fades.back() - fades[fades.size() / 2], back, fades[fades.size() / 2]};
    // A fade of many seconds has no frames that agree better than others.
    if (next.matchesFrames && longest <= 4) {
        const JoinSearch search(featuresOf(*rig, {rig, first},
                                           first.unwarpedAt(first.end() - earlier * matchStep - longest),
                                           earlier + later + fades.back() + 1),
                                earlier + fades.back(),
                                featuresOf(*rig, {rig, wanted}, wanted.offset - back * matchStep * wanted.speed,
                                           back + onward + fades.back() + 1),
                                back);
        double least = std::numeric_limits<double>::infinity();
        for (const int fade : fades) {
            for (int end = -earlier; end <= later; ++end) {
                for (int slip = -back; slip <= onward; ++slip) {
                    const JoinChoice choice{earlier + end + fades.back() - fade, back + slip, fade};
                    const double cost =
                        search.costOf(choice) +
                        costOfSecond * matchStep * (freedom.reluctance * std::abs(end) + std::abs(slip));
                    if (cost < least)
                        std::tie(least, best) = std::pair(cost, choice);
                }
            }
        }
    }

    first.length += (best.leaving + best.fade - earlier - fades.back()) * matchStep;
    const double slip = (best.entering - back) * matchStep;
    next.slip = next.matchesFrames ? slip * next.speed : next.slip;
    next.offset = wanted.offset + slip * next.speed;
    next.length = wanted.length - slip;
    next.start = first.end() - freedom.fade.value_or(best.fade * matchStep);
    shiftStrips(strips, index + 1, next.end() - oldEnd);
}

} // namespace marey
