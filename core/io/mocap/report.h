#pragma once

#include "core/cleanup/study.h"

namespace marey {

/// The graphs of an interpolation report, by file name without extension.
/// Two compare linear with `spline`, and two compare Euler angles with quaternions.
struct ReportGraphs {
    Interpolation spline = Interpolation::Bezier;
    /// AMC frames 600 to 800, and 200 to 500.
    Probe splineProbe{"lfemur", 0, {599, 799}};
    Probe rotationProbe{"root", 2, {199, 499}};

    std::vector<std::pair<QString, Plot>> plots(const Study& study) const;
};

/// Writes each method's take as an AMC, and index.html, which shows the graphs as "<name>.svg".
/// Drawing those is left to the caller. Makes the folder.
void writeReport(const Study& study, const ReportGraphs& graphs, const QString& title, const QString& folder,
                 Warnings& warnings, const Progress& progress = {});

/// The headings of a table of TakeErrors, and one row's cells.
QStringList errorHeadings();
QStringList errorCells(const TakeErrors& errors);

} // namespace marey
