#pragma once

#include "ui/render/gl_context.h"
#include "ui/render/renderer.h"

#include <QImage>

namespace marey {

/// Draws pictures of one size into images. Make, use and destroy it on one thread.
class OffscreenRenderer {
public:
    /// Throws without OpenGL 3.3, or if the driver cannot hold the size.
    OffscreenRenderer(QOffscreenSurface& surface, const RenderOptions& options);

    /// Starts to draw a picture and to read it back. Two may be under way at once.
    void submit(const Picture& picture);
    /// Waits for the oldest that was submitted. It is upright, as premultiplied RGBA8888, or RGBX8888 if it is opaque.
    QImage collect();

    QImage draw(const Picture& picture) {
        submit(picture);
        return collect();
    }

    /// See RenderOptions.
    void setEconomising(bool on) { options_.economises = on; }

    Survey survey(const Picture& picture) { return renderer_.survey(picture, options_); }

private:
    std::unique_ptr<QOpenGLContext> context_;
    RenderOptions options_;
    Renderer renderer_;
    QOpenGLFramebufferObject drawn_;
    /// Only for Normal, which smooths edges with four samples a pixel. Best does so by its many draws.
    std::optional<QOpenGLFramebufferObject> resolved_;
    std::array<QOpenGLBuffer, 2> pixels_{QOpenGLBuffer(QOpenGLBuffer::PixelPackBuffer),
                                         QOpenGLBuffer(QOpenGLBuffer::PixelPackBuffer)};
    std::size_t submitted_ = 0;
    std::size_t collected_ = 0;
};

} // namespace marey
