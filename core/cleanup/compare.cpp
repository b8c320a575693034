#include "core/cleanup/compare.h"

#include "core/keys/interpolate.h"

#include <algorithm>

namespace marey {

namespace {

struct Tally {
    double sum = 0;
    double max = 0;
    double count = 0;

    void add(double value) { *this = {sum + value, std::max(max, value), count + 1}; }

    double mean() const { return sum / std::max(count, 1.0); }
};

std::vector<std::pair<int, int>> sharedJoints(const Skeleton& a, const Skeleton& b) {
    std::vector<std::pair<int, int>> pairs;
    for (int joint = 0; joint < a.size(); ++joint)
        if (const std::optional<int> partner = b.find(a.joints[joint].name))
            pairs.emplace_back(joint, *partner);
    if (pairs.empty())
        throw Error(Tr::tr("The two takes have no joint name in common."));
    return pairs;
}

} // namespace

TakeErrors compareTakes(const Take& a, const Take& b, FrameRange frames, const Progress& progress) {
    const std::vector<std::pair<int, int>> pairs = sharedJoints(*a.skeleton, *b.skeleton);
    const AxisConversion toA(b.axes, a.axes, b.metresPerUnit / a.metresPerUnit);
    const PoseSampler samplerA = a.sampler();
    const PoseSampler samplerB = b.sampler();
    Tally millimetres;
    Tally degrees;
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        progress.check();
        const Pose poseA = samplerA.poseAt(frame / a.rate);
        const Pose poseB = samplerB.poseAt(frame / a.rate);
        const std::vector<Affine> worldA = forwardKinematics(*a.skeleton, poseA);
        const std::vector<Affine> worldB = forwardKinematics(*b.skeleton, poseB);
        for (const auto& [inA, inB] : pairs) {
            millimetres.add((worldA[inA].translation() - toA.point(worldB[inB].translation())).norm() *
                            a.metresPerUnit * 1000);
            if (a.skeleton->joints[inA].axesWith(ChannelKind::Rotation).any())
                degrees.add(toDegrees(poseA[inA].rotation.angularDistance(toA.rotation(poseB[inB].rotation))));
        }
    }
    return {millimetres.mean(), millimetres.max, degrees.mean(), degrees.max};
}

FrameRange overlapOf(const Take& a, const Take& b, Warnings& warnings) {
    if (a.rate != b.rate)
        warnings << Tr::tr("The takes run at %1 and %2 fps; they are compared at the same times in seconds.")
                        .arg(a.rate)
                        .arg(b.rate);
    if (const int shared = countOf(sharedJoints(*a.skeleton, *b.skeleton));
        shared < std::max(a.skeleton->size(), b.skeleton->size()))
        warnings << Tr::tr("Only the %1 joints and tips whose names both takes have are compared.").arg(shared);
    const int otherCount = roundToInt((b.frameCount() - 1) / b.rate * a.rate) + 1;
    const int count = std::max(std::min(a.frameCount(), otherCount), 1);
    if (a.frameCount() != otherCount)
        warnings << Tr::tr("The takes have unequal lengths, %1 and %2 frames; the first %3 are compared.")
                        .arg(a.frameCount())
                        .arg(b.frameCount())
                        .arg(count);
    return {0, count - 1};
}

FrameRange fittedRange(FrameRange frames, int frameCount) {
    const int last = std::min(frames.last, std::max(frameCount - 1, 0));
    return {std::max(last - frames.count() + 1, 0), last};
}

Plot anglePlot(const Probe& probe, int firstNumber) {
    return {Tr::tr("%1, rotation about %2").arg(probe.joint, QChar('X' + probe.axis)),
            firstNumber == 1 ? Tr::tr("AMC frame number, counted from 1") : Tr::tr("Frame, counted from 0"),
            Tr::tr("Degrees")};
}

std::vector<Vec2> anglePoints(const Take& take, const Probe& probe, int firstNumber, std::span<const Vec2> reference) {
    const std::optional<int> joint = take.skeleton->find(probe.joint);
    if (!joint)
        throw Error(Tr::tr("The take has no joint called “%1”.").arg(probe.joint));
    const Track* track = findTrack(take.tracks, {*joint, keys::rotation});
    if (!track || !track->hasChannel(probe.axis))
        throw Error(Tr::tr("“%1” does not turn about %2.").arg(probe.joint, QChar('X' + probe.axis)));
    std::vector<Vec2> points;
    for (int frame = probe.frames.first; frame <= probe.frames.last; ++frame) {
        const double angle = valueAt(*track, frame / take.rate)[probe.axis];
        const double near = points.size() < reference.size() ? reference[points.size()].y()
                            : points.empty()                 ? angle
                                                             : points.back().y();
        points.emplace_back(frame + firstNumber, unwrapDegrees(angle, near));
    }
    return points;
}

} // namespace marey
