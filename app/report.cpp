#include "core/io/mocap/report.h"

#include "app/commands.h"
#include "app/key_options.h"
#include "ui/charts/plot_view.h"

#include <QDir>

namespace marey {

void runReport(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A full take, or one that holds only keys."));
    arguments.addPositional("ORIGINAL", Tr::tr("The full take to compare with."));
    arguments.addPositional("DIR", Tr::tr("The folder for the takes, the graphs and index.html."));
    arguments.addOption("spline", "NAME", Tr::tr("The spline in the graphs: catmull-rom, or bezier (the default)."));
    addKeyOptions(arguments);
    arguments.addReadOptions();
    arguments.parse();
    requireOneKeyOption(arguments);
    const ReportGraphs graphs{
        arguments.choice<Interpolation>("spline", interpolationChoices()).value_or(Interpolation::Bezier)};
    if (graphs.spline < Interpolation::CatmullRom)
        arguments.reject("spline", Tr::tr("one of %1").arg("catmull-rom, bezier"));
    const Take original = readTake(arguments.positional(1), arguments.readOptions(), arguments.warnings);
    if (const int length = arguments.integer("length", 1, limits::frames).value_or(original.frameCount());
        length != original.frameCount())
        arguments.warnings
            << Tr::tr("A report takes its length from the original, which has %1 frames.").arg(original.frameCount());
    const Take source = readKeyTake(arguments.positional(0), original, arguments.readOptions(), arguments.warnings);
    const Study study = studyInterpolation(source, keyPlanFor(arguments, source.frameCount()), original);
    const QDir folder(arguments.positional(2));
    QStringList names{"index.html"};
    for (const Study::Result& result : study.results)
        names << result.method.key() + ".amc" << result.method.key() + ".asf";
    const std::vector<std::pair<QString, Plot>> plots = graphs.plots(study);
    for (const auto& [name, plot] : plots)
        names << name + ".svg";
    for (const QString& name : names)
        arguments.checkSecondOutput(folder.filePath(name), {"key-frames", "gaps"});
    writeReport(study, graphs, QFileInfo(arguments.positional(1)).completeBaseName(), folder.path(),
                arguments.warnings);
    for (const auto& [name, plot] : plots)
        savePlot(plot, folder.filePath(name + ".svg"));
    QJsonObject methods;
    for (const Study::Result& result : study.results)
        methods[result.method.key()] = errorsJson(result.errors);
    printJson({{"page", folder.filePath("index.html")}, {"keys", countOf(study.keyFrames)}, {"methods", methods}});
}

} // namespace marey
