#include "ui/render/offscreen.h"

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

void OffscreenRenderer::submit(const Picture& picture, bool grid, bool transparent) {
    const QSize size = resolved_.size();
    multisampled_.bind();
    renderer_.draw(picture, {size, std::max(size.height() / 720.0, 1.0), grid, transparent});
    QOpenGLFramebufferObject::blitFramebuffer(&resolved_, &multisampled_);
    resolved_.bind();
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
    QImage image(resolved_.size(), QImage::Format_RGBA8888_Premultiplied);
    pixels.bind();
    pixels.read(0, image.bits(), static_cast<int>(image.sizeInBytes()));
    pixels.release();
    image.mirror();
    return image;
}

} // namespace marey
