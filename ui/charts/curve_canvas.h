#pragma once

#include "core/document/playback.h"
#include "core/edit/channels.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace marey {

QColor curveColour(const CurveChannel& curve);

/// The plot of the curve editor: degrees on the left axis, any other unit on the right. Qt Charts draws
/// the axes and curves; keys, handles and the playhead are painted over them.
class CurveCanvas : public QChartView {
    Q_OBJECT

public:
    struct ActiveKey {
        CurveChannel curve;
        double time;
        double value;
    };

    CurveCanvas(Document& document, Playback& playback);

    void setCurves(std::vector<CurveChannel> curves);

    const std::vector<CurveChannel>& curves() const { return curves_; }

    /// Shows the whole scene, and the whole height of the curves.
    void fit();
    /// The first selected key on the curve that was last clicked, or else on any curve.
    std::optional<ActiveKey> activeKey() const;

    /// Where a scene time and a value of a curve are drawn.
    QPointF pixelOf(const CurveChannel& curve, double time, double value) const;
    QPointF keyPixel(const CurveChannel& curve, const TrackView& view, int key) const;
    /// Empty unless the track is a Bézier and the key has a neighbour on that side.
    std::optional<QPointF> handlePixel(const CurveChannel& curve, const TrackView& view, int key, bool leaving) const;

Q_SIGNALS:
    void activeCurveChanged();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Gesture : std::uint8_t { Scrub, Pan, Box, Keys, HandleIn, HandleOut };

    struct Drag {
        Gesture gesture;
        QPointF from;
        QPointF to = from;
        CurveChannel curve{};
        int key = 0;
        bool started = false;
    };

    struct ValueRange {
        double min = -1;
        double max = 1;
    };

    static int sideOf(const CurveChannel& curve) { return curve.isAngle() ? 0 : 1; }

    double timeAt(double x) const;
    double valueAtPixel(int side, double y) const;
    std::vector<Vec2> pointsOf(const CurveChannel& curve, const Scene& scene) const;
    void redraw();
    void drawCurve(std::size_t slot, const CurveChannel& curve, const Scene& scene, const QColor& colour);
    void paintKeys(QPainter& painter, const CurveChannel& curve, const TrackView& view) const;
    /// The selected keys of a curve that are few enough to show their handles.
    std::span<const int> keysWithHandles(const CurveChannel& curve) const;

    Drag dragAt(QPointF position) const;
    void continueDrag(Drag& drag, Qt::KeyboardModifiers modifiers);
    LaneSelection itemsInBox(const QRectF& box) const;

    Document& document_;
    Playback& playback_;
    std::vector<CurveChannel> curves_;
    std::optional<CurveChannel> active_;
    TimeSpan visible_{0, 1};
    std::array<ValueRange, 2> ranges_;
    /// The user has zoomed or panned, so that a new choice of curves keeps the span of time.
    bool steered_ = false;
    QValueAxis* frameAxis_;
    std::array<QValueAxis*, 2> valueAxes_;
    std::vector<QLineSeries*> lines_;
    std::optional<Drag> drag_;
};

} // namespace marey
