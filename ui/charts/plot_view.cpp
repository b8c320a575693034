#include "ui/charts/plot_view.h"

#include "core/io/text/files.h"
#include "ui/charts/chart_style.h"
#include "ui/widgets/colours.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QChartView>
#include <QFileInfo>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QSvgGenerator>

namespace marey {

namespace {

/// The lowest and the highest of each run of points, where there are more than a picture can show.
QList<QPointF> thinnedPoints(std::span<const Vec2> points) {
    const std::size_t run = points.size() / 1500 + 1;
    QList<QPointF> kept;
    for (std::size_t first = 0; first < points.size(); first += run) {
        const auto [lowest, highest] =
            std::ranges::minmax_element(points.subspan(first, std::min(run, points.size() - first)), {},
                                        [](const Vec2& point) { return point.y(); });
        kept << toPoint(*std::min(lowest, highest));
        if (lowest != highest)
            kept << toPoint(*std::max(lowest, highest));
    }
    return kept;
}

QXYSeries* seriesFor(const Series& series) {
    const QColor colour = toQColor(series.colour);
    QXYSeries* drawn = nullptr;
    if (series.style == Series::Style::Dots) {
        drawn = new QScatterSeries;
        drawn->setMarkerSize(7);
        drawn->setBrush(colour);
    } else {
        drawn = new QLineSeries;
    }
    drawn->setPen(QPen(colour, 1.8, series.style == Series::Style::Dashes ? Qt::DashLine : Qt::SolidLine));
    drawn->setName(series.label.toHtmlEscaped());
    drawn->replace(thinnedPoints(series.points));
    return drawn;
}

QChart* chartFor(const Plot& plot, const QPalette& palette, QSize size) {
    QChart* chart = makeChart(palette);
    chart->setTitle(plot.title.toHtmlEscaped());
    QValueAxis* across = addAxis(*chart, Qt::AlignBottom, palette);
    QValueAxis* up = addAxis(*chart, Qt::AlignLeft, palette);
    across->setTitleText(plot.xLabel);
    up->setTitleText(plot.yLabel);
    Eigen::AlignedBox2d extent;
    for (const Series& series : plot.series) {
        QXYSeries* drawn = seriesFor(series);
        chart->addSeries(drawn);
        drawn->attachAxis(across);
        drawn->attachAxis(up);
        for (const Vec2& point : series.points)
            extent.extend(point);
    }
    if (extent.isEmpty())
        return chart;
    const double margin = std::max(0.06 * extent.sizes().y(), 0.05);
    setRoundRange(*across, extent.min().x(), std::max(extent.max().x(), extent.min().x() + 1),
                  std::max(size.width() / 80, 3), 1);
    setRoundRange(*up, extent.min().y() - margin, extent.max().y() + margin, std::max(size.height() / 45, 5));
    return chart;
}

void paintOnWhite(const Plot& plot, QPaintDevice& device, QSize size) {
    QPalette paper(Qt::white, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    paper.setColor(QPalette::PlaceholderText, QColor(70, 70, 70));
    paper.setColor(QPalette::Mid, QColor(185, 185, 185));
    QGraphicsScene scene;
    QChart* chart = chartFor(plot, paper, size);
    scene.addItem(chart);
    chart->resize(size);
    chart->layout()->activate();
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.render(&painter, QRectF({}, size), QRectF({}, size));
}

} // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent), view_(new QChartView(makeChart(palette()))) {
    view_->setRenderHint(QPainter::Antialiasing);
    auto* fill = new QVBoxLayout(this);
    fill->setContentsMargins({});
    fill->addWidget(view_);
}

void PlotView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    const std::unique_ptr<QChart> old(view_->chart());
    view_->setChart(chartFor(plot_, palette(), size()));
    view_->chart()->legend()->hide();
}

void savePlot(const Plot& plot, const QString& path) {
    const QSize size(960, 480);
    const QString extension = QFileInfo(path).suffix().toLower();
    QBuffer bytes;
    if (extension == "png") {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        image.fill(Qt::white);
        paintOnWhite(plot, image, size);
        image.save(&bytes, "PNG");
    } else if (extension == "svg") {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setSize(size);
        drawing.setViewBox(QRect({}, size));
        drawing.setResolution(96);
        paintOnWhite(plot, drawing, size);
    } else if (extension == "csv") {
        bytes.setData(QByteArray::fromStdString(plotCsv(plot)));
    } else {
        throw Error(Tr::tr("A graph is saved as .png, .svg or .csv."), path);
    }
    writeFile(path, viewOf(bytes.data()));
}

QString plotFilters() {
    return Tr::tr("PNG picture (*.png);;SVG drawing (*.svg);;Table (*.csv)");
}

} // namespace marey
