#pragma once

#include <QString>

#include <Eigen/Core>

#include <vector>

namespace marey {

/// sRGB, for a plot that has one main curve.
inline const Eigen::Vector3d mainCurveColour(0.25, 0.72, 1);

struct Series {
    QString label;
    /// sRGB from 0 to 1.
    Eigen::Vector3d colour;
    /// X increases.
    std::vector<Eigen::Vector2d> points{};

    enum class Style : std::uint8_t { Line, Dashes, Dots } style = Style::Line;
};

/// A graph as plain numbers.
struct Plot {
    QString title;
    QString xLabel;
    QString yLabel;
    std::vector<Series> series{};
};

/// A column for X and one for each series, with an empty cell where a series has no point.
std::string plotCsv(const Plot& plot);

/// The least of 1, 2 or 5 times a power of ten that is at least `least`: a step between ticks.
double roundStep(double least);

} // namespace marey
