#pragma once

#include "ui/render/gl_context.h"
#include "ui/render/renderer.h"

#include <QImage>
#include <QOpenGLFramebufferObject>

namespace marey {

/// Draws anti-aliased pictures of one size into images. Make, use and destroy it on one thread.
class OffscreenRenderer {
public:
    /// Throws without OpenGL 3.3, or if the driver cannot hold the size.
    OffscreenRenderer(QOffscreenSurface& surface, QSize size);

    /// Starts to draw a picture and to read it back. Two may be under way at once.
    void submit(const Picture& picture, bool grid, bool transparent = false);
    /// Waits for the oldest that was submitted. It is upright, as premultiplied RGBA8888.
    QImage collect();

    QImage draw(const Picture& picture, bool grid) {
        submit(picture, grid);
        return collect();
    }

private:
    std::unique_ptr<QOpenGLContext> context_;
    Renderer renderer_;
    QOpenGLFramebufferObject multisampled_;
    QOpenGLFramebufferObject resolved_;
    std::array<QOpenGLBuffer, 2> pixels_{QOpenGLBuffer(QOpenGLBuffer::PixelPackBuffer),
                                         QOpenGLBuffer(QOpenGLBuffer::PixelPackBuffer)};
    std::size_t submitted_ = 0;
    std::size_t collected_ = 0;
};

} // namespace marey
