#include "ui/viewport/viewport.h"

#include "core/edit/camera_edits.h"
#include "core/edit/route/route_edits.h"
#include "core/view/picking.h"
#include "ui/render/gl_context.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace marey {

namespace {
constexpr double degreesPerPixel = 0.35;
}

Viewport::Viewport(Document& document, Playback& playback, ViewState& view, QWidget* parent)
    : PictureView(parent), document_(document), playback_(playback), view_(view), routes_(document, view) {
    setObjectName("viewport");

    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this](Change change) {
        // An edit between the press and the drag may have removed what was pressed.
        if (change.scene && press_ && !press_->dragged) {
            heldGizmo_.reset();
            heldKey_.reset();
            routes_.release();
        }
    });
    connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::changed, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::changed, this,
            [this] { setCursor(view_.routeDrawer() == ObjectId::None ? Qt::ArrowCursor : Qt::CrossCursor); });
}

Picture Viewport::picture() {
    Picture shown = composer_.compose(view_.snapshot(), document_.playhead());
    // A camera's field of view spans the gate, so the widget around it sees a little more.
    if (double& fov = shown.viewpoint.verticalFov; shown.camera != ObjectId::None)
        fov = fieldOfView(focalLengthFor(fov, gate().height()), height());
    return shown;
}

QRectF Viewport::gate() const {
    const SceneSettings& settings = document_.scene().settings;
    QRectF inner({}, QSizeF(settings.width, settings.height).scaled(0.94 * QSizeF(size()), Qt::KeepAspectRatio));
    inner.moveCenter(QRectF(rect()).center());
    return inner;
}

void Viewport::paintGate(QPainter& painter, ObjectId camera) {
    const QRect inner = gate().toRect();
    for (const QRect& outside : QRegion(rect()).subtracted(inner))
        painter.fillRect(outside, QColor(0, 0, 0, 150));
    painter.setPen(QColor(255, 255, 255, 170));
    painter.drawRect(inner);
    painter.drawText(inner.adjusted(0, 4, -8, 0), Qt::AlignRight | Qt::AlignTop, document_.scene().at(camera).name);
}

std::vector<Vec3> Viewport::shownPathKeys(const Picture& picture) const {
    const Object* object = document_.currentObject();
    const bool shown = object && isCamera(*object) && document_.scene().isVisible(object->id, document_.playhead()) &&
                       object->id != picture.camera && view_.settings().overlays;
    return shown ? pathKeys(document_.now(), object->id) : std::vector<Vec3>();
}

std::optional<Viewport::HeldKey> Viewport::pathKeyAt(const Picture& picture, QPointF position) const {
    const Projection projection = projectionOf(picture);
    const std::vector<Vec3> points = shownPathKeys(picture);
    std::optional<HeldKey> nearest;
    double reach = 7;
    for (int key = 0; key < countOf(points); ++key) {
        const std::optional<Vec2> pixel = projection.toPixel(points[key]);
        if (pixel && (*pixel - toVec2(position)).norm() < reach) {
            reach = (*pixel - toVec2(position)).norm();
            nearest = HeldKey{document_.selection().current().object, key, position,
                              projection.metresPerPixel(points[key]) * picture.viewpoint.rotation.toRotationMatrix()};
        }
    }
    return nearest;
}

void Viewport::dragPathKey(const HeldKey& held, QPointF position) {
    if (!document_.inGesture())
        return;
    const Vec3 way = held.pixelsToScene * Vec3(position.x() - held.from.x(), held.from.y() - position.y(), 0);
    document_.updateGesture(
        LaneEdit{movePathKey({document_.sceneBeforeGesture(), document_.playhead(), document_.caches()}, held.camera,
                             held.key, way),
                 {{{held.camera, {objectNode, keys::position}}, {held.key}}}});
}

Projection Viewport::projectionOf(const Picture& picture) const {
    return {picture.viewpoint, Vec2(width(), height())};
}

std::optional<Gizmo> Viewport::gizmo(const Picture& picture) const {
    const NodeRef node = document_.selection().current();
    if (!node || document_.scene().isLocked(node.object) || node.object == picture.camera ||
        view_.gizmoMode() == GizmoMode::None || playback_.isPlaying() || !view_.settings().overlays)
        return std::nullopt;
    const PartRef strip = document_.selectedStrip();
    if (view_.routeDrawer() != ObjectId::None || document_.selectedPoint() || hasRoute(document_.scene(), strip))
        return std::nullopt;
    const bool pins = strip && strip.layer == LayerId::Base;
    return Gizmo(pins ? Manipulator(document_.posedNow(), strip) : Manipulator(document_.posedNow(), node),
                 projectionOf(picture), view_.gizmoMode());
}

void Viewport::paintGL() {
    QPainter painter(this);

    const Picture shown = picture();
    if (!drawPicture(painter, shown, view_.settings().overlays))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.camera != ObjectId::None)
        paintGate(painter, shown.camera);
    if (view_.settings().overlays)
        paintOverlays(painter, shown);
}

void Viewport::paintBanner(QPainter& painter, const QString& text) {
    const QRect banner(0, height() - 26, width(), 26);
    painter.fillRect(banner, translucent(keyColour, 220));
    painter.setPen(Qt::black);
    painter.drawText(banner, Qt::AlignCenter, text);
}

void Viewport::paintOverlays(QPainter& painter, const Picture& picture) {
    paintAxisWidget(painter, picture.viewpoint, height());
    routes_.paint(painter, projectionOf(picture), picture.camera);
    if (const std::optional<Gizmo> shown = gizmo(picture))
        shown->paint(painter, heldGizmo_ ? heldGizmo_->held() : std::nullopt);
    painter.setPen(Qt::black);
    painter.setBrush(keyColour);
    for (const Vec3& key : shownPathKeys(picture))
        if (const std::optional<Vec2> pixel = projectionOf(picture).toPixel(key))
            painter.drawEllipse(toPoint(*pixel), 4, 4);
    if (view_.routeDrawer() != ObjectId::None)
        paintBanner(painter, Tr::tr("Click to add points, with Ctrl for a corner. Esc or a right click ends."));
    else if (document_.hasUnkeyedPose())
        paintBanner(painter, Tr::tr("Not keyed yet: press K to keep it. Another frame or edit drops it."));
    int baseline = 22;
    for (const Preview& preview : document_.previews()) {
        painter.fillRect(QRect(12, baseline - 9, 9, 9), toQColor(preview.tint));
        painter.setPen(Qt::white);
        painter.drawText(27, baseline, preview.label);
        baseline += fontMetrics().height() + 2;
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (press_)
        return;
    press_ = Press{event->button(), event->position()};
    const Picture shown = picture();
    press_->movesCamera = shown.camera != ObjectId::None;
    heldKey_ = event->button() == Qt::LeftButton ? pathKeyAt(shown, event->position()) : std::nullopt;
    heldGizmo_ = event->button() == Qt::LeftButton && !heldKey_ ? gizmo(shown) : std::nullopt;
    if (heldGizmo_ && !heldGizmo_->grab(toVec2(event->position())))
        heldGizmo_.reset();
    press_->twice = event->type() == QEvent::MouseButtonDblClick;
    press_->onRoutePoint =
        event->button() == Qt::LeftButton && !heldKey_ && routes_.grab(shown, projectionOf(shown), event->position());
    if (press_->onRoutePoint)
        heldGizmo_.reset();
}

QString Viewport::labelOfDrag() const {
    if (heldGizmo_)
        return heldGizmo_->turns() ? Tr::tr("Rotate") : Tr::tr("Move");
    if (routes_.holdsPoint())
        return Tr::tr("Move Route Point");
    return heldKey_ ? Tr::tr("Move Path Key") : Tr::tr("Move Camera");
}

void Viewport::dragGizmo(Gizmo& held, const QMouseEvent& event) {
    if (!document_.inGesture())
        return;
    if (!attempt(this, [&] {
            document_.updateGesture(
                held.dragTo(toVec2(event.position()), event.modifiers().testFlag(Qt::ControlModifier)));
        }))
        document_.cancelGesture();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (!press_)
        return;
    const QPointF moved = event->position() - press_->last;
    if (!press_->dragged && moved.manhattanLength() < 4)
        return;
    if (!std::exchange(press_->dragged, true) &&
        (heldGizmo_ || heldKey_ || routes_.holdsPoint() || press_->movesCamera))
        document_.beginGesture(labelOfDrag());
    press_->last = event->position();
    if (heldGizmo_) {
        dragGizmo(*heldGizmo_, *event);
    } else if (press_->onRoutePoint) {
        if (!attempt(this, [&] { routes_.dragTo(event->position(), event->modifiers().testFlag(Qt::ShiftModifier)); }))
            document_.cancelGesture();
    } else if (heldKey_) {
        dragPathKey(*heldKey_, event->position());
    } else if (press_->movesCamera && !document_.inGesture()) {
        return;
    } else if (press_->button == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double focal = projectionOf(picture()).focalPixels();
        view_.navigate(
            [&](const Orbit& orbit) { return orbit.panned(Vec2(-moved.x(), moved.y()) * orbit.distance / focal); },
            true);
    } else {
        view_.navigate(
            [&](const Orbit& orbit) { return orbit.turned(-moved.x() * degreesPerPixel, moved.y() * degreesPerPixel); },
            true);
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || press_->button != event->button())
        return;
    const Press press = *press_;
    routes_.release();
    press_.reset();
    heldGizmo_.reset();
    heldKey_.reset();
    if (press.dragged)
        document_.commitGesture();
    else if (!press.onRoutePoint)
        click(*event, press.twice);
    update();
}

ObjectId Viewport::characterAt(QPointF position) {
    if (!QRectF(rect()).contains(position))
        return ObjectId::None;
    const Picture shown = picture();
    return pickCharacter(document_.now(), shown.frame, projectionOf(shown), toVec2(position));
}

void Viewport::click(const QMouseEvent& event, bool twice) {
    if (event.button() == Qt::RightButton && view_.routeDrawer() != ObjectId::None)
        return view_.drawRoute(ObjectId::None);
    if (event.button() != Qt::LeftButton) {
        if (!playback_.isPlaying())
            playback_.step(event.button() == Qt::MiddleButton ? -1 : 1);
        return;
    }
    const Picture shown = picture();
    bool isForRoute = true;
    attempt(this, [&] {
        isForRoute = routes_.click(shown, projectionOf(shown), event.position(),
                                   event.modifiers().testFlag(Qt::ControlModifier), twice);
    });
    if (isForRoute)
        return;
    const NodeRef hit = pick(document_.scene(), shown.frame, projectionOf(shown), toVec2(event.position()));
    if (!hit)
        return playback_.toggle();
    std::vector<NodeRef> nodes =
        event.modifiers().testFlag(Qt::ShiftModifier) ? document_.selection().nodes : std::vector<NodeRef>();
    if (std::erase(nodes, hit) == 0)
        nodes.push_back(hit);
    document_.selectNodes(std::move(nodes));
}

void Viewport::wheelEvent(QWheelEvent* event) {
    view_.navigate([&](const Orbit& orbit) { return orbit.zoomed(std::pow(0.88, event->angleDelta().y() / 120.0)); });
}

} // namespace marey
