#include "core/cleanup/health.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"
#include "core/skeleton/rest_pose.h"

namespace marey {

namespace {

/// Millimetres of sliding or sinking that are worth a line.
constexpr double noticeable = 10;

/// One finding for each run of frames whose amount is above `least`.
void addRuns(std::vector<Finding>& findings, Ailment ailment, int joint, std::span<const double> amounts,
             double least) {
    std::vector<bool> ill;
    std::ranges::transform(amounts, std::back_inserter(ill), [&](double amount) { return amount > least; });
    for (const FrameRange run : runsOf(ill))
        findings.push_back({ailment, joint, run, std::ranges::max(amounts.subspan(run.first, run.count()))});
}

void addTrackFindings(std::vector<Finding>& findings, int joint, const Track& track, const Track& mended,
                      double millimetres) {
    std::vector<double> spikes(track.size());
    std::vector<double> flips(track.size());
    for (int key = 1; key < track.size(); ++key) {
        if (!track.rotation) {
            spikes[key] = millimetres * (track.value(key) - mended.value(key)).norm();
            continue;
        }
        const Quat rotation = fromEuler(track.value(key), track.order());
        spikes[key] = millimetres * rotation.angularDistance(fromEuler(mended.value(key), track.order()));
        if ((toEulerWithin(rotation, track.order(), track.free, track.value(key - 1)) - track.value(key)).norm() > 1)
            flips[key] = (track.value(key) - track.value(key - 1)).cwiseAbs().maxCoeff();
    }
    addRuns(findings, Ailment::Spike, joint, spikes, 1e-3);
    addRuns(findings, Ailment::Flip, joint, flips, 0);
}

/// A figure that neither flies nor has a foot at rest is skating, although no contact is there to slide.
void addSkating(std::vector<Finding>& findings, const Take& take, const Footprints& prints) {
    const int reach = std::max(roundToInt(take.rate / 60), 1);
    const double leg = legLength(take, prints.anatomy());
    const Vec3 up = upOf(take);
    const int last = take.frameCount() - 1;
    const auto velocity = [&](const std::vector<Vec3>& path, int frame) -> Vec3 {
        const FrameRange around{std::max(frame - reach, 0), std::min(frame + reach, last)};
        return (path[around.last] - path[around.first]) * take.rate / std::max(around.count() - 1, 1);
    };
    const auto slowest = [&](int frame) {
        std::pair least(std::numeric_limits<double>::infinity(), FootPoint::LeftHeel);
        for (const FootPoint point :
             {FootPoint::LeftHeel, FootPoint::LeftBall, FootPoint::RightHeel, FootPoint::RightBall})
            least = std::min(least, {velocity(prints.pathOf(point), frame).cross(up).norm(), point});
        return least;
    };
    const double floor = prints.floorLevel();
    std::vector<bool> adrift(last + 1);
    for (int frame = 0; frame <= last; ++frame)
        adrift[frame] = slowest(frame).first > 0.6 * leg &&
                        std::min(prints.soleOf(0)[frame], prints.soleOf(1)[frame]) < floor + 0.08 * leg;
    for (const FrameRange run : runsOf(adrift)) {
        const double seconds = run.count() / take.rate;
        const double fall =
            up.dot(velocity(prints.hipsPath(), run.first) - velocity(prints.hipsPath(), run.last)) * take.metresPerUnit;
        double way = 0;
        for (int frame = run.first; frame <= run.last; ++frame)
            way += slowest(frame).first / take.rate;
        // Runners' feet skim the floor too, but only for a moment, or while the hips fall freely.
        const bool runs = velocity(prints.hipsPath(), run.first).norm() > 2.5 * leg;
        if (seconds >= (runs ? 0.16 : 0.1) && fall < 2.5 * seconds)
            findings.push_back(
                {Ailment::Sliding,
                 prints.jointOf(static_cast<FootPoint>(2 * sideOf(slowest((run.first + run.last) / 2).second))), run,
                 1000 * take.metresPerUnit * way});
    }
}

void addFootFindings(std::vector<Finding>& findings, const Take& take) {
    const Footprints prints(take);
    addSkating(findings, take, prints);
    for (const Contact& contact : prints.contacts())
        if (const double slide = prints.slideOf(contact); slide > noticeable)
            findings.push_back({Ailment::Sliding, prints.jointOf(contact.point), take.framesOf(contact.span), slide});
    for (const FootPoint heel : {FootPoint::LeftHeel, FootPoint::RightHeel}) {
        std::vector<double> depths = prints.soleOf(sideOf(heel));
        for (double& depth : depths)
            depth *= -1000 * take.metresPerUnit;
        addRuns(findings, Ailment::BelowFloor, prints.jointOf(heel), depths, noticeable);
    }
}

} // namespace

const std::vector<Choice>& ailmentChoices() {
    static const std::vector<Choice> choices{{"spike", QT_TRANSLATE_NOOP("Marey", "Spike")},
                                             {"flip", QT_TRANSLATE_NOOP("Marey", "Euler flip")},
                                             {"sliding", QT_TRANSLATE_NOOP("Marey", "Sliding")},
                                             {"below-floor", QT_TRANSLATE_NOOP("Marey", "Below the floor")}};
    return choices;
}

std::vector<Finding> healthOf(const Take& take, const Progress& progress) {
    std::vector<Finding> findings;
    const Take mended = despiked(take, defaultSpikeMillimetres).take;
    const std::vector<double> levers = leversOf(take);
    for (const auto& [id, track] : denseTake(take).tracks) {
        progress.check();
        addTrackFindings(findings, id.node, track, mended.tracks.at(id),
                         track.rotation ? levers[id.node] : 1000 * take.metresPerUnit);
    }
    if (Anatomy(*take.skeleton).hasFeet())
        addFootFindings(findings, take);
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.frames.first; });
    return findings;
}

} // namespace marey
