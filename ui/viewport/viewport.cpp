#include "ui/viewport/viewport.h"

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
    int baseline = 22;
    for (const Preview& preview : document_.previews()) {
        painter.fillRect(QRect(12, baseline - 9, 9, 9), toQColor(preview.tint));
        painter.setPen(Qt::white);
        painter.drawText(27, baseline, preview.label);
        baseline += fontMetrics().height() + 2;
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (!press_)
        press_ = Press{event->button(), event->position()};
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (!press_)
        return;
    const QPointF moved = event->position() - press_->last;
    if (!press_->dragged && moved.manhattanLength() < 4)
        return;
    press_->dragged = true;
    press_->last = event->position();
    if (press_->button == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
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
    if (!dragged)
        click(*event);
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
