#include "core/animation/tools.h"

#include "core/animation/sequence.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/compare.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/reduce.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"

namespace marey {

namespace {

using Reach = CleanupTool::Reach;

ToolResult measured(const ToolInput& in, Take result, const QString& what = {}) {
    const TakeErrors errors = compareTakes(in.source, result, in.scope.framesOf(in.source), in.progress);
    const QString moved = Tr::tr("Joints move %1 mm on average, and %2 mm at most.")
                              .arg(errors.meanMm, 0, 'f', 1)
                              .arg(errors.maxMm, 0, 'f', 1);
    return {std::move(result), (what + ' ' + moved).trimmed()};
}

ToolResult counted(const Take& result, const QString& what = {}) {
    return {result, (what + ' ' + Tr::tr("%1 frames at %2 fps.").arg(result.frameCount()).arg(result.rate)).trimmed()};
}

/// For a tool that keeps the frames from `first` on.
ToolResult cutFrom(const ToolInput& in, int first, ToolResult result) {
    result.retiming.offset = -first / in.source.rate;
    return result;
}

ToolResult reverseTool(const ToolInput& in) {
    ToolResult result = counted(reversedTake(in.source, in.scope));
    if (in.scope.joints.empty() && in.scope.framesOf(in.source) == in.source.range())
        result.retiming = {-1, in.source.duration()};
    return result;
}

ToolResult relabelTool(const ToolInput& in) {
    ToolResult result = counted(relabelledTake(in.source, in.values["fps"].toDouble()));
    result.retiming.scale = in.source.rate / result.take.rate;
    return result;
}

ToolResult mendedResult(const ToolInput& in, const Mended& mended) {
    if (mended.count == 0)
        throw Error(Tr::tr("There is nothing of this kind to mend here."));
    return measured(in, mended.take, Tr::tr("Values changed: %1.").arg(mended.count));
}

const Take& otherTake(const ToolInput& in) {
    return in.other ? *in.other : throw Error(Tr::tr("Choose a character, or a file."));
}

ToolResult reduceTool(const ToolInput& in) {
    const int count = in.values["keys"].toInt();
    const Reduction reduction =
        count > 0 ? reduceToCount(in.source, count, in.scope, in.progress)
                  : reduceToTolerance(in.source, in.values["tolerance"].toDouble(), in.scope, in.progress);
    return measured(in, reduction.take,
                    Tr::tr("%1 keys for %2 frames.").arg(reduction.keys).arg(in.scope.framesOf(in.source).count()));
}

ToolResult contactTool(const ToolInput& in) {
    const Take take = withDetectedContacts(in.source, in.scope);
    return {
        take,
        Tr::tr("Contacts: %1. They will show on the timeline: drag an end to correct one, drag beside it to draw one, "
               "and double-click to remove one.")
            .arg(take.contacts.size())};
}

ToolResult loopTool(const ToolInput& in) {
    const FrameRange cycle =
        bestCycle(in.source, {in.values["shortest"].toDouble(), in.values["longest"].toDouble()}, in.scope);
    return cutFrom(
        in, cycle.first,
        counted(
            loopedTake(in.source, cycle),
            Tr::tr("The best cycle is from frame %1 to %2.").arg(in.frameName(cycle.first), in.frameName(cycle.last))));
}

ToolResult retargetTool(const ToolInput& in) {
    const Take take = retargetedTake(otherTake(in), in.source, in.map, in.progress);
    const MatchReport report = reportOnMatch(otherTake(in), take, in.map);
    QStringList lines{Tr::tr("Joints mapped: %1.").arg(in.map.size())};
    if (report.worstLimbDegrees)
        lines << Tr::tr("Limbs point within %1° of the source's.").arg(*report.worstLimbDegrees, 0, 'f', 1);
    lines << report.warnings();
    if (!report.unmapped.isEmpty())
        lines << Tr::tr("Not mapped: %1.").arg(shortList(report.unmapped));
    return counted(take, lines.join(' '));
}

ParamSpec secondsRow(const char* key, const char* label, const char* help) {
    return {.key = key, .label = label, .help = help, .unit = "s", .min = 0, .max = 600, .step = 0.05};
}

ParamSpec rateRow(const char* help) {
    return {.key = "fps",
            .label = QT_TRANSLATE_NOOP("Marey", "Rate"),
            .help = help,
            .unit = QT_TRANSLATE_NOOP("Marey", "fps"),
            .min = limits::minRate,
            .max = limits::maxRate,
            .step = 1};
}

ParamSpec otherRow(const char* help) {
    return {.key = "other", .label = QT_TRANSLATE_NOOP("Marey", "Take of"), .help = help, .type = ParamType::Reference};
}

std::vector<CleanupTool> filterTools() {
    return {{"flips", QT_TRANSLATE_NOOP("Marey", "Fix Euler Flips"),
             [](const ToolInput& in) { return mendedResult(in, withoutFlips(in.source, in.scope)); }},
            {"despike",
             QT_TRANSLATE_NOOP("Marey", "Remove Spikes"),
             [](const ToolInput& in) {
                 return mendedResult(in, despiked(in.source, in.values["threshold"].toDouble(), in.scope));
             },
             Reach::JointsAndFrames,
             {{.key = "threshold",
               .label = QT_TRANSLATE_NOOP("Marey", "Threshold"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "A spike throws part of the body at least this far off its way, for one or two frames."),
               .unit = "mm",
               .min = 0.1,
               .max = 1e4,
               .step = 5}},
             {{"threshold", defaultSpikeMillimetres}}},
            {"smooth",
             QT_TRANSLATE_NOOP("Marey", "Smooth"),
             [](const ToolInput& in) {
                 return measured(in, smoothed(in.source, in.values["cut_off"].toDouble(), in.scope));
             },
             Reach::JointsAndFrames,
             {{.key = "cut_off",
               .label = QT_TRANSLATE_NOOP("Marey", "Cut-off"),
               .help = QT_TRANSLATE_NOOP("Marey", "Faster motion than this is removed. Walking lies below about 6 Hz."),
               .unit = "Hz",
               .min = 0.01,
               .max = limits::maxRate,
               .step = 1}},
             {{"cut_off", 8}}},
            {"reduce",
             QT_TRANSLATE_NOOP("Marey", "Reduce Keys"),
             reduceTool,
             Reach::JointsAndFrames,
             {{.key = "tolerance",
               .label = QT_TRANSLATE_NOOP("Marey", "Tolerance"),
               .help = QT_TRANSLATE_NOOP("Marey", "No joint or tip moves more than this, on any frame."),
               .unit = "mm",
               .min = 0.001,
               .max = 1e4,
               .step = 1},
              {.key = "keys",
               .label = QT_TRANSLATE_NOOP("Marey", "Or keys"),
               .help = QT_TRANSLATE_NOOP("Marey", "Above 0, keep exactly this many keys, whatever the tolerance."),
               .min = 0,
               .max = limits::frames,
               .step = 1,
               .type = ParamType::Integer}},
             {{"tolerance", 10}, {"keys", 0}}}};
}

std::vector<CleanupTool> footTools() {
    return {{"floor", QT_TRANSLATE_NOOP("Marey", "Put on the Floor"),
             [](const ToolInput& in) { return measured(in, onFloor(in.source, in.scope)); }, Reach::Frames},
            {"contacts", QT_TRANSLATE_NOOP("Marey", "Find Foot Contacts"), contactTool, Reach::Frames},
            {"lock",
             QT_TRANSLATE_NOOP("Marey", "Lock Feet"),
             [](const ToolInput& in) {
                 return measured(in, withLockedFeet(in.source, in.values["ease"].toDouble(), in.scope));
             },
             Reach::JointsAndFrames,
             {secondsRow("ease", QT_TRANSLATE_NOOP("Marey", "Ease"),
                         QT_TRANSLATE_NOOP("Marey", "How long a foot takes to go into and out of its lock."))},
             {{"ease", defaultFootEase}}}};
}

std::vector<CleanupTool> takeTools() {
    return {{"trim", QT_TRANSLATE_NOOP("Marey", "Trim"),
             [](const ToolInput& in) {
                 const FrameRange kept = in.scope.framesOf(in.source);
                 return cutFrom(in, kept.first, counted(trimmedTake(in.source, kept)));
             },
             Reach::Frames},
            {"rest", QT_TRANSLATE_NOOP("Marey", "Drop Rest Pose"),
             [](const ToolInput& in) {
                 return cutFrom(in, restPoseFrames(in.source), counted(withoutRestPose(in.source)));
             },
             Reach::WholeTake},
            {"reverse", QT_TRANSLATE_NOOP("Marey", "Reverse"), reverseTool},
            {"mirror", QT_TRANSLATE_NOOP("Marey", "Mirror"),
             [](const ToolInput& in) { return counted(mirroredTake(in.source, in.scope)); }},
            {"inPlace",
             QT_TRANSLATE_NOOP("Marey", "In Place"),
             [](const ToolInput& in) { return counted(inPlace(in.source, in.values["keep_sway"].toBool(), in.scope)); },
             Reach::Frames,
             {{.key = "keep_sway",
               .label = QT_TRANSLATE_NOOP("Marey", "Keep sway"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "Remove only the travel, and let the hips sway and surge about the spot."),
               .type = ParamType::Flag}},
             {{"keep_sway", false}}},
            {"loop",
             QT_TRANSLATE_NOOP("Marey", "Make a Loop"),
             loopTool,
             Reach::JointsAndFrames,
             {secondsRow("shortest", QT_TRANSLATE_NOOP("Marey", "Shortest"),
                         QT_TRANSLATE_NOOP("Marey", "The least time that the cycle may last.")),
              secondsRow("longest", QT_TRANSLATE_NOOP("Marey", "Longest"),
                         QT_TRANSLATE_NOOP("Marey", "The most time that the cycle may last."))},
             {{"shortest", usualCycle.start}, {"longest", usualCycle.end}}},
            {"resample",
             QT_TRANSLATE_NOOP("Marey", "Resample"),
             [](const ToolInput& in) { return counted(resampledTake(in.source, in.values["fps"].toDouble())); },
             Reach::WholeTake,
             {rateRow(QT_TRANSLATE_NOOP("Marey", "The motion keeps its speed, and gets new frames."))},
             {{"fps", 30}}},
            {"relabel",
             QT_TRANSLATE_NOOP("Marey", "Relabel the Rate"),
             relabelTool,
             Reach::WholeTake,
             {rateRow(QT_TRANSLATE_NOOP("Marey", "The same frames play faster or slower."))},
             {{"fps", 60}}}};
}

std::vector<CleanupTool> twoTakeTools() {
    return {{"append",
             QT_TRANSLATE_NOOP("Marey", "Append a Take"),
             [](const ToolInput& in) {
                 const double fade = in.values["fade"].toDouble();
                 return counted(appendedTake(in.source, otherTake(in), fade > 0 ? std::optional(fade) : std::nullopt));
             },
             Reach::WholeTake,
             {otherRow(QT_TRANSLATE_NOOP("Marey", "The character whose take follows.")),
              secondsRow("fade", QT_TRANSLATE_NOOP("Marey", "Cross-fade"),
                         QT_TRANSLATE_NOOP("Marey", "How long the two takes overlap. At 0, Marey chooses."))},
             {{"fade", 0}}},
            {"retarget",
             QT_TRANSLATE_NOOP("Marey", "Retarget a Take onto This"),
             retargetTool,
             Reach::WholeTake,
             {otherRow(QT_TRANSLATE_NOOP("Marey", "The character whose motion this one takes over."))}}};
}

} // namespace

std::span<const CleanupTool> cleanupTools() {
    static const std::vector<CleanupTool> tools = [] {
        std::vector<CleanupTool> all;
        for (std::vector<CleanupTool> group : {filterTools(), footTools(), takeTools(), twoTakeTools()}) {
            group.front().startsGroup = true;
            std::ranges::move(group, std::back_inserter(all));
        }
        return all;
    }();
    return tools;
}

ToolResult runTool(const CleanupTool& tool, const ToolInput& input) {
    ToolResult result = tool.run(input);
    const Take dense = tool.reach == Reach::WholeTake || result.take.frameCount() != input.source.frameCount()
                           ? Take{}
                           : denseTake(input.source);
    for (const auto& [id, own] : input.source.tracks) {
        const Track* before = findTrack(dense.tracks, id);
        const Track* after = findTrack(result.take.tracks, id);
        if (before && after && before->values == after->values && after->handles->empty())
            result.take.tracks[id] = own;
    }
    return result;
}

} // namespace marey
