#pragma once

#include <QChart>
#include <QPalette>
#include <QValueAxis>

namespace marey {

/// A bare chart in a palette's colours.
QChart* makeChart(const QPalette& palette);

/// Adds an axis in a palette's colours, which the chart owns.
QValueAxis* addAxis(QChart& chart, Qt::Alignment side, const QPalette& palette);

/// Sets an axis's range, with about `ticks` ticks on round numbers at least `leastStep` apart.
void setRoundRange(QValueAxis& axis, double min, double max, double ticks, double leastStep = 0);

} // namespace marey
