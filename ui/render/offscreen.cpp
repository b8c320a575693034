#include "ui/render/offscreen.h"

#include <QPainter>

namespace marey {

namespace {

QOpenGLFramebufferObjectFormat multisampledFormat() {
    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
    format.setSamples(4);
    return format;
}

} // namespace

OffscreenRenderer::OffscreenRenderer(QOffscreenSurface& surface, QSize size)
    : context_(makeCurrentContext(surface)), multisampled_(size, multisampledFormat()), resolved_(size) {
    if (!multisampled_.isValid() || !resolved_.isValid())
        throw Error(Tr::tr("The graphics driver cannot draw a picture of %1×%2.").arg(size.width()).arg(size.height()));
}

QImage OffscreenRenderer::draw(const Picture& picture, bool overlays) {
    const QSize size = resolved_.size();
    multisampled_.bind();
    renderer_.draw(picture, {.size = size, .pixelRatio = std::max(size.height() / 720.0, 1.0), .grid = overlays});
    QOpenGLFramebufferObject::blitFramebuffer(&resolved_, &multisampled_);
    resolved_.bind();
    QImage image(size, QImage::Format_RGBA8888);
    context_->functions()->glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    image.mirror();
    if (overlays) {
        QPainter painter(&image);
        paintAxisWidget(painter, picture.viewpoint, size.height());
    }
    return image;
}

} // namespace marey
