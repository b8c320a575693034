#include "core/io/mocap/report.h"

#include "core/io/mocap/acclaim.h"
#include "core/io/text/files.h"

#include <QDir>

namespace marey {

namespace {

QString element(const QString& tag, const QString& text) {
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString reportPage(const Study& study, const ReportGraphs& graphs, const QString& title) {
    const QString heading = Tr::tr("Interpolation of %1").arg(title);
    QString page =
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" + element("title", heading) +
        "\n<style>body{font:16px sans-serif;max-width:60em;margin:2em auto}img{max-width:100%}"
        "td,th{padding:.3em 1em;text-align:right;border-bottom:1px solid "
        "#ccc}td:first-child,th:first-child{text-align:left}</style>\n" +
        element("h1", heading) + '\n' +
        element("p", Tr::tr("%1 frames, rebuilt from %2 keys. Errors are distances from the original over all joints, "
                            "tips and frames, and angles between the local rotations of the joints that turn.")
                         .arg(study.original.frameCount())
                         .arg(study.keyFrames.size())) +
        "\n<table>\n<tr>" + element("th", Tr::tr("Method"));
    for (const QString& cell : errorHeadings())
        page += element("th", cell);
    for (const Study::Result& result : study.results) {
        page += QString("</tr>\n<tr><td><a href=\"%1.amc\">%2</a></td>")
                    .arg(result.method.key(), result.method.label().toHtmlEscaped());
        for (const QString& cell : errorCells(result.errors))
            page += element("td", cell);
    }
    page += "</tr>\n</table>\n" +
            element("p", Tr::tr("The graphs plot degrees against AMC frame numbers, counted from 1.")) + '\n';
    for (const auto& [name, plot] : graphs.plots(study))
        page += QString("<p><img src=\"%1.svg\" alt=\"%2\"></p>\n").arg(name, plot.title.toHtmlEscaped());
    return page;
}

} // namespace

std::vector<std::pair<QString, Plot>> ReportGraphs::plots(const Study& study) const {
    std::vector<std::pair<QString, Plot>> all;
    const auto add = [&](const Probe& probe, Method first, Method second) {
        Plot plot = study.plot(fittedProbe(probe, study.original), std::array{first, second}, 1);
        plot.title = Tr::tr("%1 against %2: %3").arg(first.label(), second.label(), plot.title);
        all.emplace_back(first.key() + "_vs_" + second.key(), std::move(plot));
    };
    for (const RotationMode rotation : {RotationMode::Euler, RotationMode::Quaternion})
        add(splineProbe, {Interpolation::Linear, rotation}, {spline, rotation});
    for (const Interpolation interpolation : {Interpolation::Linear, spline})
        add(rotationProbe, {interpolation, RotationMode::Euler}, {interpolation, RotationMode::Quaternion});
    return all;
}

void writeReport(const Study& study, const ReportGraphs& graphs, const QString& title, const QString& folder,
                 Warnings& warnings, const Progress& progress) {
    const QString page = reportPage(study, graphs, title);
    makeFolder(folder);
    int done = 0;
    for (const Study::Result& result : study.results) {
        progress.report(done++, countOf(study.results));
        writeAmc(fullTake(result.take, study.original.frameCount()),
                 QDir(folder).filePath(result.method.key() + ".amc"), true, warnings);
    }
    warnings.removeDuplicates();
    writeFile(QDir(folder).filePath("index.html"), page.toStdString());
}

QStringList errorHeadings() {
    return {Tr::tr("Mean mm"), Tr::tr("Max mm"), Tr::tr("Mean °"), Tr::tr("Max °")};
}

QStringList errorCells(const TakeErrors& errors) {
    QStringList cells;
    for (const double value : {errors.meanMm, errors.maxMm, errors.meanDegrees, errors.maxDegrees})
        cells << QString::number(value, 'f', 2);
    return cells;
}

} // namespace marey
