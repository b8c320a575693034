#pragma once

#include "core/document/document.h"

#include <QTimer>
#include <QWidget>

namespace marey {

class PlotView;

/// The selected boid's heading, pitch, bank and speed, with their limits.
class BoidCurves : public QWidget {
    Q_OBJECT

public:
    explicit BoidCurves(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// Whether a boid is selected, each time that changes.
    void boidSelected(bool selected);

private:
    void redraw();

    Document& document_;
    std::array<PlotView*, 4> plots_{};
    /// Gathers the changes of a running bake into fewer redraws.
    QTimer delay_;
    bool hadBoid_ = false;
};

} // namespace marey
