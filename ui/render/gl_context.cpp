#include "ui/render/gl_context.h"

#include "core/base/error.h"

#include <QGuiApplication>

// EGL would otherwise bring in X11's macros, which clash with ordinary names.
#define EGL_NO_X11
#include <QLoggingCategory>

#include <EGL/egl.h>

namespace marey {

namespace {

Error noOpenGl() {
    return Error(Tr::tr("Marey needs OpenGL 3.3 to draw, and this system does not offer it. Update the graphics "
                        "driver, or install Mesa (libgl1-mesa-dri and libegl-mesa0)."));
}

/// Qt asks EGL for a window configuration, which a surfaceless display lacks, so the context is made here.
/// Qt does not own it; it lasts as long as the process.
QOpenGLContext* adoptSurfacelessContext() {
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    const std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                       EGL_NONE};
    const std::array<EGLint, 7> version{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted.data(), &config, 1, &found) || found == 0)
        return nullptr;
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version.data());
    return context == EGL_NO_CONTEXT ? nullptr : QNativeInterface::QEGLContext::fromNative(context, display);
}

} // namespace

QSurfaceFormat glFormat() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    return format;
}

void chooseHeadlessPlatform() {
    qputenv("QT_QPA_PLATFORM", "eglfs");
    qputenv("QT_QPA_EGLFS_INTEGRATION", "none");
    qputenv("QT_QPA_EGLFS_FB", "/dev/null");
    qputenv("QT_QPA_EGLFS_DISABLE_INPUT", "1");
    qputenv("QT_QPA_EGLFS_HIDECURSOR", "1");
    qputenv("QT_QPA_PRESERVE_CONSOLE_STATE", "1");
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1");
    // Qt would otherwise ask the absent frame buffer for these, and complain.
    for (const char* size : {"WIDTH", "HEIGHT", "PHYSICAL_WIDTH", "PHYSICAL_HEIGHT", "DEPTH"})
        qputenv((QByteArray("QT_QPA_EGLFS_") + size).constData(), "32");
    qputenv("EGL_PLATFORM", "surfaceless");
    // It would remark on the absent screen and on a software driver, which are what is meant here.
    QLoggingCategory::setFilterRules("default.warning=false");
    // Qt aborts where this fails, so find out first.
    if (!eglInitialize(eglGetDisplay(EGL_DEFAULT_DISPLAY), nullptr, nullptr))
        throw noOpenGl();
}

std::unique_ptr<QOffscreenSurface> makeOffscreenSurface() {
    auto surface = std::make_unique<QOffscreenSurface>();
    surface->setFormat(glFormat());
    surface->create();
    return surface;
}

std::unique_ptr<QOpenGLContext> makeCurrentContext(QOffscreenSurface& surface) {
    std::unique_ptr<QOpenGLContext> context;
    if (QGuiApplication::platformName() == "eglfs") {
        context.reset(adoptSurfacelessContext());
    } else {
        context = std::make_unique<QOpenGLContext>();
        context->setFormat(glFormat());
        context->create();
    }
    if (!context || !context->isValid() || !context->makeCurrent(&surface) ||
        context->format().version() < qMakePair(3, 3))
        throw noOpenGl();
    return context;
}

} // namespace marey
