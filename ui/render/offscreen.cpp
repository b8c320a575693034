#include "ui/render/offscreen.h"

namespace marey {

namespace {

QOpenGLFramebufferObjectFormat formatFor(Quality quality) {
    QOpenGLFramebufferObjectFormat format;
    format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
    format.setSamples(quality == Quality::Normal ? 4 : 0);
    return format;
}

} // namespace

OffscreenRenderer::OffscreenRenderer(QOffscreenSurface& surface, const RenderOptions& options)
    : context_(makeCurrentContext(surface)), options_(options), drawn_(options.size, formatFor(options.quality)) {
    checkFramebuffer(drawn_);
    if (drawn_.format().samples() > 0)
        checkFramebuffer(resolved_.emplace(options.size));
}

void OffscreenRenderer::submit(const Picture& picture) {
    const QSize size = options_.size;
    drawn_.bind();
    renderer_.draw(picture, options_);
    if (resolved_) {
        QOpenGLFramebufferObject::blitFramebuffer(&*resolved_, &drawn_);
        resolved_->bind();
    }
    QOpenGLBuffer& pixels = pixels_[submitted_++ % pixels_.size()];
    pixels.create();
    pixels.bind();
    if (pixels.size() == 0) {
        pixels.setUsagePattern(QOpenGLBuffer::StreamRead);
        pixels.allocate(4 * size.width() * size.height());
    }
    context_->functions()->glReadPixels(0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    pixels.release();
}

QImage OffscreenRenderer::collect() {
    QOpenGLBuffer& pixels = pixels_[collected_++ % pixels_.size()];
    QImage image(options_.size, options_.transparent ? QImage::Format_RGBA8888_Premultiplied : QImage::Format_RGBX8888);
    pixels.bind();
    pixels.read(0, image.bits(), static_cast<int>(image.sizeInBytes()));
    pixels.release();
    image.mirror();
    return image;
}

} // namespace marey
