#include "app/commands.h"
#include "core/cleanup/study.h"
#include "ui/charts/plot_view.h"

#include <QFileInfo>

namespace marey {

void runCompare(Arguments& arguments) {
    arguments.addPositional("A", Tr::tr("A take."));
    arguments.addPositional("B", Tr::tr("Another take of the same joints."));
    arguments.addFrames();
    arguments.addOption("plot", "FILE", Tr::tr("Write a graph of one angle as .png, .svg or .csv."));
    arguments.addOption("joint", "NAME", Tr::tr("The graph's joint; the root if not given."));
    arguments.addOption("axis", "x|y|z", Tr::tr("The graph's axis; x if not given."));
    arguments.addReadOptions();
    arguments.parse();
    const QString letter = arguments.has("axis") ? arguments.text("axis").toLower() : "x";
    if (!QStringList{"x", "y", "z"}.contains(letter))
        arguments.reject("axis", Tr::tr("one of %1").arg("x, y, z"));
    if (arguments.has("plot"))
        arguments.checkSecondOutput(arguments.text("plot"));
    const Take a = readTake(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    const Take b = readKeyTake(arguments.positional(1), a, arguments.readOptions(), arguments.warnings);
    const FrameRange overlap = overlapOf(a, b, arguments.warnings);
    const FrameRange frames = arguments.frames("frames").value_or(overlap);
    checkRange(frames, overlap.count());
    const TakeErrors errors = compareTakes(a, b, frames);

    if (arguments.has("plot") || arguments.has("joint")) {
        const Probe probe{arguments.has("joint") ? arguments.text("joint") : a.skeleton->joints.front().name,
                          letter.front().unicode() - 'x', frames};
        Plot plot = anglePlot(probe, 0);
        const std::vector<Vec2> first = anglePoints(a, probe, 0);
        plot.series = {{QFileInfo(arguments.positional(0)).fileName(), allMethods()[3].colour(), first},
                       {QFileInfo(arguments.positional(1)).fileName(), allMethods()[0].colour(),
                        anglePoints(resampledTake(b, a.rate), probe, 0, first)}};
        if (arguments.has("plot"))
            savePlot(plot, arguments.text("plot"));
    }
    QJsonObject result = errorsJson(errors);
    result["frames"] = frames.count();
    printJson(result);
}

QJsonObject errorsJson(const TakeErrors& errors) {
    return {{"mean_error_mm", errors.meanMm},
            {"max_error_mm", errors.maxMm},
            {"mean_error_degrees", errors.meanDegrees},
            {"max_error_degrees", errors.maxDegrees}};
}

} // namespace marey
