#include "core/cleanup/health.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"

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

void addFootFindings(std::vector<Finding>& findings, const Take& take) {
    const Footprints prints(take);
    for (const Contact& contact : prints.contacts())
        if (const double slide = prints.slideOf(contact); slide > noticeable && prints.jointOf(contact.point) >= 0)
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
