#include "ui/charts/boid_curves.h"

#include "core/view/boid_plots.h"
#include "ui/charts/plot_view.h"

#include <QBoxLayout>

namespace marey {

BoidCurves::BoidCurves(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setObjectName("boid");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (PlotView*& plot : plots_) {
        row->addWidget(plot = new PlotView);
        plot->setMinimumSize(100, 90);
    }
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &BoidCurves::redraw);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.selection)
            redraw();
        else if ((change.scene || change.caches) && hadBoid_ && !delay_.isActive())
            delay_.start(200);
    });
}

void BoidCurves::redraw() {
    const std::vector<Plot> plots = boidPlots(document_.now(), document_.selection().current());
    if (plots.empty() && !hadBoid_)
        return;
    for (std::size_t index = 0; index < plots_.size(); ++index)
        plots_[index]->setPlot(plots.empty() ? Plot{} : plots[index]);
    if (std::exchange(hadBoid_, !plots.empty()) == plots.empty())
        Q_EMIT boidSelected(hadBoid_);
}

} // namespace marey
