#include "core/cleanup/study.h"

#include <QRegularExpression>

#include <algorithm>

namespace marey {

Plot Study::plot(const Probe& probe, std::span<const Method> methods, int firstNumber) const {
    const Vec3 grey(0.58, 0.6, 0.64);
    const std::vector<Vec2> truth = anglePoints(original, probe, firstNumber);
    Plot graph = anglePlot(probe, firstNumber);
    graph.series.push_back({Tr::tr("Original"), grey, truth});
    for (const Result& result : results) {
        // Dashes let an Euler curve and a quaternion one both show where they coincide.
        if (std::ranges::find(methods, result.method) != methods.end())
            graph.series.push_back(
                {result.method.label(), result.method.colour(), anglePoints(result.take, probe, firstNumber, truth),
                 result.method.rotation == RotationMode::Quaternion ? Series::Style::Dashes : Series::Style::Line});
    }
    Series keys{Tr::tr("Keys"), grey, {}, Series::Style::Dots};
    const std::vector<Vec2> keyed = anglePoints(results.front().take, probe, firstNumber, truth);
    for (const int frame : keyFrames)
        if (probe.frames.contains(frame))
            keys.points.push_back(keyed[frame - probe.frames.first]);
    graph.series.push_back(std::move(keys));
    return graph;
}

Study studyInterpolation(const Take& source, const KeyPlan& plan, const Take& original, const Progress& progress) {
    if (original.frameCount() == 0)
        throw Error(Tr::tr("The original has no frames to compare with."));
    // The keys' frames are frames of the original, whatever rate their own file claims.
    const Take keyed = keyedTake(relabelledTake(source, original.rate), plan);
    Study study{original, plan.keyFrames, {}};
    for (const Method method : allMethods()) {
        const Take take = withMethod(keyed, method);
        study.results.push_back({method, take, compareTakes(original, take, {0, original.frameCount() - 1}, progress)});
        progress.report(countOf(study.results), countOf(allMethods()));
    }
    return study;
}

Probe fittedProbe(Probe wanted, const Take& take) {
    static const QRegularExpression leftThigh("^(.*:)?(l|left)_?(femur|thigh|upleg|hip)$",
                                              QRegularExpression::CaseInsensitiveOption);
    const QStringList names = take.skeleton->names();
    const qsizetype standIn = wanted.joint == "lfemur" ? names.indexOf(leftThigh) : 0;
    const auto turns = [&](qsizetype joint) {
        return joint >= 0 && take.tracks.contains({static_cast<int>(joint), keys::rotation});
    };
    qsizetype joint = names.contains(wanted.joint) ? names.indexOf(wanted.joint) : standIn;
    for (qsizetype next = 0; !turns(joint) && next < names.size(); ++next)
        joint = next;
    const AxisSet free = take.skeleton->joints[joint].axesWith(ChannelKind::Rotation);
    for (int tries = 0; tries < 3 && !free[wanted.axis]; ++tries)
        wanted.axis = (wanted.axis + 1) % 3;
    return {names[joint], wanted.axis, fittedRange(wanted.frames, take.frameCount())};
}

} // namespace marey
