#include "core/cleanup/tools.h"

#include "core/cleanup/compare.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/reduce.h"

namespace marey {

namespace {

ToolResult measured(const Take& source, Take result, const Scope& scope, const QString& what,
                    const Progress& progress) {
    const TakeErrors errors = compareTakes(source, result, scope.framesOf(source), progress);
    return {std::move(result), what + ' ' +
                                   Tr::tr("Joints move %1 mm on average, and %2 mm at most.")
                                       .arg(errors.meanMm, 0, 'f', 1)
                                       .arg(errors.maxMm, 0, 'f', 1)};
}

ToolResult reduceTool(const Take& source, const Scope& scope, const QJsonObject& values, const Progress& progress) {
    const int count = values["keys"].toInt();
    const Reduction reduction = count > 0 ? reduceToCount(source, count, scope, progress)
                                          : reduceToTolerance(source, values["tolerance"].toDouble(), scope, progress);
    return measured(source, reduction.take, scope,
                    Tr::tr("%1 keys for %2 frames.").arg(reduction.keys).arg(scope.framesOf(source).count()), progress);
}

ToolResult smoothTool(const Take& source, const Scope& scope, const QJsonObject& values, const Progress& progress) {
    return measured(source, smoothed(source, values["cut_off"].toDouble(), scope), scope, Tr::tr("Smoothed."),
                    progress);
}

ToolResult mendedResult(const Take& source, const Mended& mended, const Scope& scope, const Progress& progress) {
    if (mended.count == 0)
        throw Error(Tr::tr("There is nothing of this kind to mend here."));
    return measured(source, mended.take, scope, Tr::tr("Values changed: %1.").arg(mended.count), progress);
}

ToolResult despikeTool(const Take& source, const Scope& scope, const QJsonObject& values, const Progress& progress) {
    return mendedResult(source, despiked(source, values["threshold"].toDouble(), scope), scope, progress);
}

ToolResult flipTool(const Take& source, const Scope& scope, const QJsonObject& /*values*/, const Progress& progress) {
    return mendedResult(source, withoutFlips(source, scope), scope, progress);
}

} // namespace

std::span<const CleanupTool> cleanupTools() {
    static const std::vector<CleanupTool> tools{
        {"flips", QT_TRANSLATE_NOOP("Marey", "Fix Euler Flips"), {}, {}, flipTool},
        {"despike",
         QT_TRANSLATE_NOOP("Marey", "Remove Spikes"),
         {{.key = "threshold",
           .label = QT_TRANSLATE_NOOP("Marey", "Threshold"),
           .help = QT_TRANSLATE_NOOP(
               "Marey", "A spike throws part of the body at least this far off its way, for one or two frames."),
           .unit = "mm",
           .min = 0.1,
           .max = 1e4,
           .step = 5}},
         {{"threshold", defaultSpikeMillimetres}},
         despikeTool},
        {"smooth",
         QT_TRANSLATE_NOOP("Marey", "Smooth"),
         {{.key = "cut_off",
           .label = QT_TRANSLATE_NOOP("Marey", "Cut-off"),
           .help = QT_TRANSLATE_NOOP("Marey", "Faster motion than this is removed. Walking lies below about 6 Hz."),
           .unit = "Hz",
           .min = 0.01,
           .max = limits::maxRate,
           .step = 1}},
         {{"cut_off", 8}},
         smoothTool},
        {"reduce",
         QT_TRANSLATE_NOOP("Marey", "Reduce Keys"),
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
         {{"tolerance", 10}, {"keys", 0}},
         reduceTool}};
    return tools;
}

} // namespace marey
