#include "ui/viewport/viewport.h"

#include "ui/properties/messages.h"
#include "ui/render/colours.h"
#include "ui/render/gl_context.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace marey {

namespace {
constexpr double degreesPerPixel = 0.35;
}

Viewport::Viewport(Document& document, Playback& playback, ViewState& view, QWidget* parent)
    : QOpenGLWidget(parent), document_(document), playback_(playback), view_(view) {
    setObjectName("viewport");
    QSurfaceFormat smooth = glFormat();
    smooth.setSamples(4);
    setFormat(smooth);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::changed, this, qOverload<>(&QWidget::update));
}

Viewport::~Viewport() {
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void Viewport::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

Picture Viewport::picture() {
    return composer_.compose(view_.stage(), document_.playhead());
}

Projection Viewport::projectionOf(const Picture& picture) const {
    return {picture.viewpoint, Vec2(width(), height())};
}

std::optional<Gizmo> Viewport::gizmo(const Picture& picture) const {
    const NodeRef node = document_.selection().current();
    if (!node || view_.gizmoMode() == GizmoMode::None || playback_.isPlaying() || !view_.settings().overlays)
        return std::nullopt;
    return Gizmo(Manipulator(document_.posedScene(), node, document_.playhead()), projectionOf(picture),
                 view_.gizmoMode());
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    try {
        renderer_ = std::make_unique<Renderer>();
    } catch (const Error& error) {
        failure_ = error.message();
    }
}

void Viewport::paintGL() {
    QPainter painter(this);
    if (!renderer_) {
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, failure_);
        return;
    }
    const Picture shown = picture();
    painter.beginNativePainting();
    renderer_->draw(shown, {size() * devicePixelRatioF(), devicePixelRatioF(), view_.settings().overlays});
    painter.endNativePainting();
    painter.setRenderHint(QPainter::Antialiasing);
    if (view_.settings().overlays)
        paintOverlays(painter, shown);
}

void Viewport::paintOverlays(QPainter& painter, const Picture& picture) {
    paintAxisWidget(painter, picture.viewpoint, height());
    if (const std::optional<Gizmo> shown = gizmo(picture))
        shown->paint(painter, heldGizmo_ ? heldGizmo_->held() : std::nullopt);
    if (document_.hasUnkeyedPose()) {
        const QRect banner(0, height() - 26, width(), 26);
        painter.fillRect(banner, translucent(keyColour, 220));
        painter.setPen(Qt::black);
        painter.drawText(banner, Qt::AlignCenter,
                         Tr::tr("Not keyed yet: press K to keep it. Moving the playhead drops it."));
    }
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
    heldGizmo_ = event->button() == Qt::LeftButton ? gizmo(picture()) : std::nullopt;
    if (heldGizmo_ && !heldGizmo_->grab(toVec2(event->position())))
        heldGizmo_.reset();
}

void Viewport::dragGizmo(Gizmo& held, const QMouseEvent& event) {
    if (!document_.inGesture())
        return;
    if (!attempt(this, [&] {
            document_.setValues(
                {}, {held.dragTo(toVec2(event.position()), event.modifiers().testFlag(Qt::ControlModifier))});
        }))
        document_.cancelGesture();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (!press_)
        return;
    const QPointF moved = event->position() - press_->last;
    if (!press_->dragged && moved.manhattanLength() < 4)
        return;
    if (!std::exchange(press_->dragged, true) && heldGizmo_)
        document_.beginGesture();
    press_->last = event->position();
    if (heldGizmo_) {
        dragGizmo(*heldGizmo_, *event);
    } else if (press_->button == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double focal = projectionOf(picture()).focalPixels();
        view_.navigate(
            [&](const Orbit& orbit) { return orbit.panned(Vec2(-moved.x(), moved.y()) * orbit.distance / focal); });
    } else {
        view_.navigate([&](const Orbit& orbit) {
            return orbit.turned(-moved.x() * degreesPerPixel, moved.y() * degreesPerPixel);
        });
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || press_->button != event->button())
        return;
    const bool dragged = press_->dragged;
    press_.reset();
    const std::optional<Gizmo> held = std::exchange(heldGizmo_, std::nullopt);
    if (!dragged)
        click(*event);
    else if (held)
        document_.commitGesture(held->turns() ? Tr::tr("Rotate") : Tr::tr("Move"));
    update();
}

void Viewport::click(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        if (!playback_.isPlaying())
            playback_.step(event.button() == Qt::MiddleButton ? -1 : 1);
        return;
    }
    const Picture shown = picture();
    const NodeRef hit = pick(shown.frame, projectionOf(shown), toVec2(event.position()));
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
