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

bool PictureView::drawPicture(QPainter& painter, const Picture& picture, bool grid) {
    painter.beginNativePainting();
    try {
        if (failure_.isEmpty())
            renderer_->draw(picture, {size() * devicePixelRatioF(), devicePixelRatioF(), grid});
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
