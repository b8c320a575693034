#include "ui/charts/chart_style.h"

#include "core/base/plot.h"
#include "core/base/time.h"
#include "ui/widgets/colours.h"

#include <QGraphicsLayout>

namespace marey {

QChart* makeChart(const QPalette& palette) {
    auto* chart = new QChart;
    chart->setBackgroundBrush(palette.base());
    chart->setBackgroundRoundness(0);
    chart->setTitleBrush(palette.text());
    chart->legend()->setLabelBrush(palette.text());
    chart->legend()->setAlignment(Qt::AlignBottom);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({4, 4, 14, 2});
    return chart;
}

QValueAxis* addAxis(QChart& chart, Qt::Alignment side, const QPalette& palette) {
    auto* axis = new QValueAxis;
    axis->setLabelsBrush(palette.placeholderText());
    axis->setTitleBrush(palette.placeholderText());
    axis->setTitleFont(axis->labelsFont());
    axis->setGridLineColor(translucent(palette.color(QPalette::Mid), 110));
    axis->setLinePenColor(palette.color(QPalette::Mid));

    axis->setTruncateLabels(false);
    chart.addAxis(axis, side);
    return axis;
}

void setRoundRange(QValueAxis& axis, double min, double max, double ticks, double leastStep) {
    const double step = std::max(roundStep((max - min) / std::max(ticks, 1.0)), leastStep);
    if (axis.min() == min && axis.max() == max && axis.tickInterval() == step)
        return;
    // Fixed ticks meanwhile, or the new range would be laid out with the old step, however small.
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(min, max);
    axis.setTickInterval(step);
    axis.setTickAnchor(min < 0 && max > 0 ? 0 : step * std::ceil(min / step));
    axis.setLabelFormat("%." + QString::number(std::clamp(roundToInt(-std::floor(std::log10(step))), 0, 9)) + 'f');
    axis.setTickType(QValueAxis::TicksDynamic);
}

} // namespace marey
