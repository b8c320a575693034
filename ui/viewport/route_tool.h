#pragma once

#include "core/evaluate/routes.h"
#include "core/view/composer.h"
#include "ui/viewport/view_state.h"

#include <QPainter>

namespace marey {

/// The selected object's routes in the viewport: their points and times, and what clicks and drags do to them.
class RouteTool {
public:
    RouteTool(Document& document, ViewState& view) : document_(document), view_(view) {}

    void paint(QPainter& painter, const Projection& projection, ObjectId camera) const;

    /// Takes hold of the point under a pixel, and selects it; false if there is none.
    bool grab(const Picture& picture, const Projection& projection, QPointF position);

    bool holdsPoint() const { return held_.has_value(); }

    /// Over the ground, or if it is in the air, level; `upright` moves it up and down instead. Throws if it is refused.
    void dragTo(QPointF position, bool upright);

    void release() { held_.reset(); }

    /// While drawing, adds a point; otherwise a double click on a line does. False if the click is not for a route.
    bool click(const Picture& picture, const Projection& projection, QPointF position, bool corner, bool twice);

private:
    struct HeldPoint {
        PointRef point;
        Vec3 place;
        /// From the pointer to the point's own pixel.
        Vec2 offset;
        bool onGround;
        Frame frame;
        Projection projection;
    };

    /// None while the view looks through their owner, or that is hidden or locked.
    std::vector<ShownRoute> routes(ObjectId camera) const;
    void apply(const QString& label, const Scene& scene, PointRef point);

    Document& document_;
    ViewState& view_;
    std::optional<HeldPoint> held_;
};

} // namespace marey
