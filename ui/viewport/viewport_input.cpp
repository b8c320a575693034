#include "core/view/picking.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"

#include <QMouseEvent>

namespace marey {

bool Viewport::steerFlight(QKeyEvent& event) {
    const bool ends = event.key() == Qt::Key_Escape || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (!flies() || (!ends && !KeyboardFlight::uses(event)))
        return false;
    // Accepted as an override, it comes again as a key press, and no menu gets it.
    event.accept();
    if (ends && event.type() == QEvent::KeyPress)
        view_.changeHandling([](Handling& handling) { handling.flies = false; });
    else if (!ends && event.type() != QEvent::ShortcutOverride)
        flight_.handle(event);
    return true;
}

bool Viewport::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
        steerFlight(*static_cast<QKeyEvent*>(event)))
        return true;
    if (type == QEvent::FocusOut) {
        flight_.land();
        // The keys now go elsewhere, unless a menu or another window only borrows them.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (flies() && reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason &&
            reason != Qt::MenuBarFocusReason)
            view_.changeHandling([](Handling& handling) { handling.flies = false; });
    }
    return PictureView::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (press_)
        return;
    const bool wasActive = view_.activePane() == pane_;
    view_.activate(pane_);
    const QPointF position = event->position();
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    Press& press =
        press_.emplace(Press{event->button(), viewDragFor(view_.handling(), event->button(), modifiers), position});
    press.activates = !wasActive;
    press.twice = event->type() == QEvent::MouseButtonDblClick;
    const bool navigatesOnly =
        flies() || (view_.handling().navigation != Navigation::Marey && press.drag != ViewDrag::Box);
    if (event->button() == Qt::LeftButton && !navigatesOnly) {
        const Picture shown = picture();
        heldKey_ = pathKeyAt(shown, position);
        press.onRoutePoint = !heldKey_ && routes_.grab(shown, projectionOf(shown), position);
        if (heldKey_ || press.onRoutePoint ||
            (showsGizmo() && gizmos_.grab(shown, projectionOf(shown), position, modifiers.testFlag(Qt::ShiftModifier))))
            press.drag = ViewDrag::None;
    }
    press.movesCamera = view_.movesCamera() && press.drag != ViewDrag::None && press.drag != ViewDrag::Box;
}

QString Viewport::labelOfDrag() const {
    if (gizmos_.heldHandle())
        return gizmos_.label();
    if (routes_.holdsPoint())
        return Tr::tr("Move Route Point");
    return heldKey_ ? Tr::tr("Move Path Key") : Tr::tr("Move Camera");
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (!press_)
        return;
    const QPointF position = event->position();
    const QPointF moved = position - press_->last;
    if (!press_->dragged && moved.manhattanLength() < 4)
        return;
    if (!std::exchange(press_->dragged, true) &&
        (gizmos_.heldHandle() || heldKey_ || routes_.holdsPoint() || (press_->movesCamera && !document_.inGesture())))
        document_.beginGesture(labelOfDrag());
    // Letting go of a key has ended the step that this look was part of.
    if (flies() && press_->movesCamera && !document_.inGesture())
        document_.beginGesture(labelOfDrag());
    press_->last = position;
    const auto edit = [&](const std::function<void()>& step) {
        if (!attempt(this, step))
            document_.cancelGesture();
    };
    if (gizmos_.heldHandle()) {
        edit([&] { gizmos_.dragTo(position, event->modifiers().testFlag(Qt::ControlModifier)); });
    } else if (press_->onRoutePoint) {
        edit([&] { routes_.dragTo(position, event->modifiers().testFlag(Qt::ShiftModifier)); });
    } else if (heldKey_) {
        dragPathKey(*heldKey_, position);
    } else if (press_->drag == ViewDrag::Box) {
        update();
    } else if (press_->drag != ViewDrag::None && (!press_->movesCamera || document_.inGesture())) {
        // A plan stays a plan: there, a drag that would orbit slides it instead, unless Blender's habits are chosen.
        const bool slides =
            press_->drag == ViewDrag::Orbit && view_.orbit().flat && view_.handling().navigation != Navigation::Blender;
        const double focal = projectionOf(picture()).focalPixels();
        view_.navigate(
            [&](const Orbit& orbit) {
                return draggedOrbit(orbit, slides ? ViewDrag::Pan : press_->drag, moved, focal);
            },
            true);
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || press_->button != event->button())
        return;
    const Press press = *press_;
    routes_.release();
    gizmos_.release();
    press_.reset();
    heldKey_.reset();
    if (press.dragged && press.drag == ViewDrag::Box)
        selectInBox(QRectF(press.from, press.last).normalized(), event->modifiers().testFlag(Qt::ShiftModifier));
    else if (press.dragged)
        view_.commitDrag();
    else if (!press.onRoutePoint && !flies())
        click(*event, press);
    update();
}

void Viewport::selectInBox(const QRectF& box, bool extends) {
    const Picture shown = picture();
    std::vector<NodeRef> nodes = extends ? document_.selection().nodes : std::vector<NodeRef>();
    for (const ObjectId id : pickInBox(document_.scene(), shown.frame, projectionOf(shown),
                                       {toVec2(box.topLeft()), toVec2(box.bottomRight())}))
        if (std::ranges::count(nodes, NodeRef{id}) == 0)
            nodes.push_back({id});
    document_.selectNodes(std::move(nodes));
}

bool Viewport::clickAxisWidget(const Picture& picture, QPointF position) {
    const auto distanceTo = [&](const Vec3& direction) {
        return QLineF(axisWidgetPixel(picture.viewpoint, height(), direction), position).length();
    };
    if (!settings().overlays || distanceTo(Vec3::Zero()) > 36)
        return false;
    // Of two ends in one place, the one that is not looked from yet.
    const auto costOf = [&](int end) {
        const Vec3 direction = (end < 3 ? 1 : -1) * Vec3::Unit(end % 3);
        const double toward = -direction.dot(picture.viewpoint.forward());
        return distanceTo(direction) + (picture.viewpoint.isFlat() && toward > 1 - 1e-9 ? 2 : -0.5 * toward);
    };
    const int end = std::ranges::min(std::array{0, 1, 2, 3, 4, 5}, {}, costOf);
    if (costOf(end) < 12)
        view_.lookAlong(end % 3, end >= 3);
    else
        view_.setFlat(!picture.viewpoint.isFlat());
    return true;
}

void Viewport::click(const QMouseEvent& event, const Press& press) {
    const bool ownHabits = view_.handling().navigation == Navigation::Marey;
    if (event.button() == Qt::RightButton && view_.routeDrawer() != ObjectId::None)
        return view_.drawRoute(ObjectId::None);
    if (event.button() != Qt::LeftButton) {
        if (ownHabits && !playback_.isPlaying())
            playback_.step(event.button() == Qt::MiddleButton ? -1 : 1);
        return;
    }
    const Picture shown = picture();
    if (clickAxisWidget(shown, event.position()))
        return;
    bool isForRoute = true;
    attempt(this, [&] {
        isForRoute = routes_.click(shown, projectionOf(shown), event.position(),
                                   event.modifiers().testFlag(Qt::ControlModifier), press.twice);
    });
    if (isForRoute)
        return;
    const NodeRef hit = pick(document_.scene(), shown.frame, projectionOf(shown), toVec2(event.position()));
    if (!hit && press.activates)
        return;
    if (!hit && ownHabits)
        return playback_.toggle();
    std::vector<NodeRef> nodes =
        event.modifiers().testFlag(Qt::ShiftModifier) ? document_.selection().nodes : std::vector<NodeRef>();
    if (hit && std::erase(nodes, hit) == 0)
        nodes.push_back(hit);
    document_.selectNodes(std::move(nodes));
}

void Viewport::wheelEvent(QWheelEvent* event) {
    view_.activate(pane_);
    const double factor = std::pow(0.88, event->angleDelta().y() / 120.0);
    if (!flies())
        return view_.navigate([&](const Orbit& orbit) { return orbit.zoomed(factor); });
    flight_.speedUp(1 / factor);
    update();
}

} // namespace marey
