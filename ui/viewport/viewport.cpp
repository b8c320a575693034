#include "ui/viewport/viewport.h"

#include "core/edit/camera_edits.h"
#include "core/view/picking.h"
#include "ui/render/gl_context.h"
#include "ui/viewport/gate.h"
#include "ui/widgets/colours.h"

#include <QPainter>

namespace marey {

namespace {

/// Of a flat view along an axis; otherwise empty.
QString nameOfView(const Viewpoint& viewpoint) {
    const std::array<std::array<QString, 2>, 3> names{{{Tr::tr("Right side"), Tr::tr("Left side")},
                                                       {Tr::tr("Top"), Tr::tr("Bottom")},
                                                       {Tr::tr("Front"), Tr::tr("Rear")}}};
    Eigen::Index axis = 0;
    const Vec3 forward = viewpoint.forward();
    return viewpoint.isFlat() && forward.cwiseAbs().maxCoeff(&axis) > 1 - 1e-9 ? names[axis][forward[axis] > 0 ? 1 : 0]
                                                                               : QString();
}

} // namespace

Viewport::Viewport(Document& document, Playback& playback, ViewState& view, Pane pane, QWidget* parent)
    : PictureView(parent), document_(document), playback_(playback), view_(view), pane_(pane), gizmos_(document, view),
      routes_(document, view), flight_(document, view) {
    setObjectName(pane == Pane::First ? "viewport" : "secondViewport");
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&document, &Document::changed, this, &Viewport::redraw);
    connect(&document, &Document::changed, this, [this](Change change) {
        // An edit between the press and the drag may have removed what was pressed.
        if (change.scene && press_ && !press_->dragged) {
            gizmos_.release();
            heldKey_.reset();
            routes_.release();
        }
    });
    connect(&playback, &Playback::changed, this, &Viewport::redraw);
    connect(&refiner_, &Refiner::changed, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::changed, this, &Viewport::followView);
}

void Viewport::followView() {
    setCursor(view_.routeDrawer() != ObjectId::None || flies() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (flies())
        setFocus();
    else
        flight_.land();
    redraw();
}

void Viewport::redraw() {
    refiner_.restart();
    update();
}

void Viewport::resizeGL(int /*width*/, int /*height*/) {
    refiner_.restart();
}

Canvas Viewport::canvas() const {
    // A camera's field of view spans the gate, so the widget around it sees a little more.
    return {Vec2(width(), height()), gateWithin(rect(), document_.scene().settings).height() / height()};
}

std::optional<Refiner::Task> Viewport::refining() const {
    if (view_.quality() != Quality::Best || playback_.isPlaying() || document_.inGesture() || !isVisible())
        return std::nullopt;
    Canvas fine = canvas();
    fine.size *= devicePixelRatioF();
    return Refiner::Task{view_.snapshot(pane_), document_.playhead(), fine,
                         optionsFor(settings().overlays, Quality::Best)};
}

Picture Viewport::picture() {
    return composer_.compose(view_.snapshot(pane_), document_.playhead(), canvas());
}

std::vector<Vec3> Viewport::shownPathKeys(const Picture& picture) const {
    const Object* object = document_.currentObject();
    const bool shown = object && document_.selection().current().node == objectNode &&
                       !document_.scene().isLocked(object->id) &&
                       document_.scene().isVisible(object->id, document_.playhead()) && object->id != picture.camera &&
                       settings().overlays;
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
        LaneEdit{movePathKey({document_.sceneBeforeGesture(), document_.playhead(), document_.caches()}, held.object,
                             held.key, way),
                 {{{held.object, {objectNode, keys::position}}, {held.key}}}});
}

Projection Viewport::projectionOf(const Picture& picture) const {
    return {picture.viewpoint, Vec2(width(), height())};
}

std::optional<Gizmo> Viewport::gizmo(const Picture& picture) const {
    return showsGizmo() ? gizmos_.gizmo(picture, projectionOf(picture)) : std::nullopt;
}

void Viewport::paintGL() {
    QPainter painter(this);

    const Picture shown = picture();
    if (!refiner_.image().isNull())
        painter.drawImage(rect(), refiner_.image());
    else if (!drawPicture(painter, shown, settings().overlays, std::min(view_.quality(), Quality::Normal)))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.camera != ObjectId::None)
        paintGate(painter, rect(), document_.scene().settings, document_.scene().at(shown.camera), settings().overlays);
    if (settings().overlays)
        paintOverlays(painter, shown);
    if (press_ && press_->dragged && press_->drag == ViewDrag::Box)
        paintSelectionBox(painter, press_->from, press_->last);
    if (view_.isSplit() && view_.activePane() == pane_) {
        painter.setPen(QPen(translucent(accentColour, 150), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void Viewport::paintBanner(QPainter& painter, const QString& text) {
    const QRect banner(0, height() - 26, width(), 26);
    painter.fillRect(banner, translucent(keyColour, 220));
    painter.setPen(Qt::black);
    painter.drawText(banner, Qt::AlignCenter, fontMetrics().elidedText(text, Qt::ElideRight, width()));
}

void Viewport::paintOverlays(QPainter& painter, const Picture& picture) {
    paintAxisWidget(painter, picture.viewpoint, height());
    painter.setPen(QColor(255, 255, 255, 170));
    painter.drawText(rect().adjusted(0, 6, -10, 0), Qt::AlignRight | Qt::AlignTop, nameOfView(picture.viewpoint));
    if (refinedDraws() > 0 && refinedDraws() < usualDraws)
        painter.drawText(rect().adjusted(0, 0, -10, -6), Qt::AlignRight | Qt::AlignBottom,
                         Tr::tr("Refining: %1 of %2").arg(refinedDraws()).arg(usualDraws));
    routes_.paint(painter, projectionOf(picture), picture.camera);
    if (const std::optional<Gizmo> shown = gizmo(picture))
        shown->paint(painter, gizmos_.heldHandle());
    painter.setPen(Qt::black);
    painter.setBrush(keyColour);
    for (const Vec3& key : shownPathKeys(picture))
        if (const std::optional<Vec2> pixel = projectionOf(picture).toPixel(key))
            painter.drawEllipse(toPoint(*pixel), 4, 4);
    if (flies())
        paintBanner(painter, Tr::tr("W A S D fly, E and Q rise and sink, a drag looks around. Wheel: %1 m/s. Esc ends.")
                                 .arg(flight_.speed(), 0, 'f', 1));
    else if (view_.routeDrawer() != ObjectId::None)
        paintBanner(painter, Tr::tr("Click to add points, with Ctrl for a corner. Esc or a right click ends."));
    else if (document_.hasUnkeyedPose())
        paintBanner(painter, Tr::tr("Not keyed yet: press K to keep it. Another frame or edit drops it."));
    else if (!refiner_.failure().isEmpty())
        paintBanner(painter, refiner_.failure());
    int baseline = 22;
    for (const Preview& preview : document_.previews()) {
        painter.fillRect(QRect(12, baseline - 9, 9, 9), toQColor(preview.tint));
        painter.setPen(Qt::white);
        painter.drawText(27, baseline, preview.label);
        baseline += fontMetrics().height() + 2;
    }
}

ObjectId Viewport::characterAt(QPointF position) {
    if (!QRectF(rect()).contains(position))
        return ObjectId::None;
    const Picture shown = picture();
    return pickCharacter(document_.now(), shown.frame, projectionOf(shown), toVec2(position));
}

} // namespace marey
