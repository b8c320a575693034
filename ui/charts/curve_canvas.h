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
    /// Shows the selected keys, or else all of the curves' keys.
    void frameKeys();

    /// Whether each curve is drawn from −1 to 1, whatever its values.
    bool isNormalised() const { return normalised_; }

    void setNormalised(bool on);
    /// Around the selected keys, if they are several; its edges scale them.
    std::optional<QRectF> scaleBox() const;
    /// The first selected key on the curve that was last clicked, or else on any curve.
    std::optional<ActiveKey> activeKey() const;

    /// Where a scene time and a value of a curve are drawn.
    QPointF pixelOf(const CurveChannel& curve, double time, double value) const;
    QPointF keyPixel(const CurveChannel& curve, const TrackView& view, int key) const;
    /// Empty unless a Bézier lies on that side of the key.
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
    enum class Gesture : std::uint8_t { Scrub, Pan, Box, Keys, HandleIn, HandleOut, ScaleTime, ScaleValue };

    struct Drag {
        Gesture gesture;
        QPointF from;
        QPointF to = from;
        CurveChannel curve{};
        int key = 0;
        bool started = false;
        /// For a handle: how many times as long as it really is, it is drawn.
        double magnified = 1;
        /// For scaling: the pixel that stays, and the one that is held.
        QLineF lever{};
    };

    struct ValueRange {
        double min = -1;
        double max = 1;
    };

    /// The ways from the middle of the box around selected keys to its grips.
    static constexpr std::array gripSides{QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)};

    static QPointF gripOf(const QRectF& box, QPointF side) {
        return box.center() + QPointF(side.x() * box.width(), side.y() * box.height()) / 2;
    }

    /// Pixels between the selected keys and their box.
    static constexpr double boxMargin = 12;

    int sideOf(const CurveChannel& curve) const { return curve.isAngle() || normalised_ ? 0 : 1; }

    /// The values of a curve that its axis shows as −1 and 1.
    ValueRange unitOf(const CurveChannel& curve) const;
    /// A curve's value as its axis shows it.
    double plotted(const CurveChannel& curve, double value) const;
    double curveValueAt(const CurveChannel& curve, double y) const;
    /// Those of a curve's own keys that are selected.
    KeyIndices selectedKeysOf(const CurveChannel& curve) const;
    /// Sets the value axes to hold what lies in these boxes, whose Y is as plotted.
    void fitValues(const std::array<Eigen::AlignedBox2d, 2>& extents);
    /// Where a handle really ends, which for a short one is nearer than it is drawn.
    std::optional<QPointF> handleEnd(const CurveChannel& curve, const TrackView& view, int key, bool leaving) const;

    double timeAt(double x) const;
    double valueAtPixel(int side, double y) const;
    std::vector<Vec2> pointsOf(const CurveChannel& curve, const Scene& scene) const;
    void redraw();
    void drawCurve(std::size_t slot, const CurveChannel& curve, const Scene& scene, const QColor& colour);
    void paintKeys(QPainter& painter, const CurveChannel& curve, const TrackView& view) const;
    /// The selected keys of a curve that are few enough to show their handles.
    KeyIndices keysWithHandles(const CurveChannel& curve) const;

    Drag dragAt(QPointF position) const;
    void continueDrag(Drag& drag, Qt::KeyboardModifiers modifiers);
    std::optional<Drag> scalingAt(QPointF position) const;
    /// Moves the selected keys' values on each of their curves.
    LaneEdit draggedKeys(const Drag& drag, bool locked) const;
    LaneEdit scaledKeys(const Drag& drag) const;
    void selectKey(const CurveChannel& curve, int key, bool toggles);
    void selectInBox(const QRectF& box, bool extends);

    Document& document_;
    Playback& playback_;
    std::vector<CurveChannel> curves_;
    std::optional<CurveChannel> active_;
    TimeSpan visible_{0, 1};
    std::array<ValueRange, 2> ranges_;
    bool normalised_ = false;
    /// While normalised, for each curve: its least and greatest value when it was last fitted.
    std::vector<ValueRange> units_;
    /// The user has zoomed or panned, so that a new choice of curves keeps the span of time.
    bool steered_ = false;
    QValueAxis* frameAxis_;
    std::array<QValueAxis*, 2> valueAxes_;
    std::vector<QLineSeries*> lines_;
    std::optional<Drag> drag_;
};

} // namespace marey
