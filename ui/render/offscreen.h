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

    /// Upright, as RGBA8888.
    QImage draw(const Picture& picture, bool overlays);

private:
    std::unique_ptr<QOpenGLContext> context_;
    Renderer renderer_;
    QOpenGLFramebufferObject multisampled_;
    QOpenGLFramebufferObject resolved_;
};

} // namespace marey
