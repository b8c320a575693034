#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace marey {

/// A strip's time curve: the scene's time runs to the right, and the clip's upward.
class WarpEditor : public QWidget {
    Q_OBJECT

public:
    WarpEditor(Document& document, PartRef strip);

    /// Where a point is drawn.
    QPointF pixelOf(WarpPoint point) const;

    QSize sizeHint() const override { return {200, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF area() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }

    /// The strip before any drag, so that the picture keeps its scale.
    Strip strip() const;
    WarpPoint pointAt(QPointF pixel) const;
    std::optional<int> pointNear(QPointF pixel) const;
    ValueEdits editsFor(const std::vector<WarpPoint>& points) const;

    Document& document_;
    PartRef ref_;
    /// During a drag: the points, and the one that is held.
    std::vector<WarpPoint> points_;
    std::optional<int> held_;
};

} // namespace marey
