#include "ui/render/picture_view.h"

#include "core/base/error.h"
#include "ui/render/gl_context.h"

#include <QOpenGLContext>
#include <QPainter>

namespace marey {

PictureView::PictureView(QWidget* parent) : QOpenGLWidget(parent) {
    QSurfaceFormat smooth = glFormat();
    smooth.setSamples(4);
    setFormat(smooth);
}

PictureView::~PictureView() {
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void PictureView::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void PictureView::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &PictureView::releaseRenderer);
    renderer_ = std::make_unique<Renderer>();
}

RenderOptions PictureView::optionsFor(bool grid, Quality quality) const {
    return {.size = size() * devicePixelRatioF(), .pixelRatio = devicePixelRatioF(), .grid = grid, .quality = quality};
}

bool PictureView::drawPicture(QPainter& painter, const Picture& picture, bool grid, Quality quality) {
    painter.beginNativePainting();
    try {
        if (failure_.isEmpty())
            renderer_->draw(picture, optionsFor(grid, quality));
    } catch (...) {
        failure_ = currentFailure();
    }
    painter.endNativePainting();
    if (!failure_.isEmpty()) {
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, failure_);
    }
    return failure_.isEmpty();
}

} // namespace marey
