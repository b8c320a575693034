#pragma once

#include <QOffscreenSurface>
#include <QOpenGLContext>

#include <memory>

namespace marey {

/// OpenGL 3.3 core, with depth and stencil.
QSurfaceFormat glFormat();

/// Call before Qt starts, to draw with no display. Throws if the system has no EGL for that.
void chooseHeadlessPlatform();

/// A surface to draw off screen with. Make and destroy it on the main thread.
std::unique_ptr<QOffscreenSurface> makeOffscreenSurface();

/// A context that is current on the calling thread. Throws, saying what is needed, without OpenGL 3.3.
std::unique_ptr<QOpenGLContext> makeCurrentContext(QOffscreenSurface& surface);

} // namespace marey
