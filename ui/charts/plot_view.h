#pragma once

#include "core/base/plot.h"

#include <QWidget>

class QChartView;

namespace marey {

/// Shows a Plot in the colours of the window, without a legend: a table beside it names the colours.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    const Plot& plot() const { return plot_; }

    void setPlot(Plot plot);

    QSize minimumSizeHint() const override { return {380, 220}; }

private:
    QChartView* view_;
    Plot plot_;
};

/// Writes a plot, dark on white, as PNG, SVG or CSV by the path's extension. Call it on the main thread.
void savePlot(const Plot& plot, const QString& path);

/// Name filters for what savePlot writes.
QString plotFilters();

} // namespace marey
