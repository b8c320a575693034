#pragma once

#include "core/document/document.h"
#include "core/edit/lane_types.h"
#include "ui/timeline/timeline_layout.h"

#include <QPainter>
#include <QPalette>

namespace marey {

/// Draws the timeline once.
class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, QPalette palette, const TimelineLayout& layout, const Document& document)
        : painter_(painter), palette_(std::move(palette)), layout_(layout), document_(document),
          scene_(document.scene()) {}

    void paint(FrameRange loop, RulerUnit unit);

private:
    void paintLabel(int row);
    void paintKeys(int row);
    void paintBars(const LaneAddress& lane, double top);
    void paintBarLabel(const LaneBar& bar, QRectF area);
    /// Where one bar gives way to the next.
    void paintFade(const QRectF& area, const QColor& from, const QColor& to);
    /// A tick where a looping strip begins its cycle again.
    void paintSeams(PartRef layer, double top);
    /// Bands as high as the share of boids in each state; of a selected boid, its own states.
    void paintStates(const Object& swarm, double top);
    /// As it is heard, with its gain and its fades.
    void paintWaveform(const Sound& sound, double top);
    void paintMarkerNames(double top);
    /// Down through all rows.
    void paintMarkerLines();
    void paintProblem(const QString& problem, double top);
    void paintLegProblems(const Object& object, double top);
    void paintBake(const Object& swarm, const Bake& bake, double top);
    void paintMarks(const KeyMarks& marks, double y, const QColor& colour);
    void paintRuler(RulerUnit unit);
    void paintRanges(FrameRange loop);
    void paintPlayhead(RulerUnit unit);
    /// A span's rectangle, cut a little outside the widget so that its coordinates stay small.
    QRectF band(TimeSpan span, double top, double height) const;

    QPainter& painter_;
    QPalette palette_;
    const TimelineLayout& layout_;
    const Document& document_;
    const Scene& scene_;
};

} // namespace marey
