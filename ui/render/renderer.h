#pragma once

#include "core/view/view_snapshot.h"
#include "ui/render/impostors.h"
#include "ui/render/lighting.h"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

#include <list>

class QPainter;

namespace marey {

struct RenderOptions {
    /// In device pixels.
    QSize size;
    /// Device pixels to a logical one.
    double pixelRatio = 1;
    bool grid = true;
    /// Leaves out the sky and the ground, but not the shadows on it. Colours are then premultiplied.
    bool transparent = false;
};

/// Draws pictures into the bound framebuffer, for the viewport and the recorder alike.
/// Make, use and destroy it with one OpenGL 3.3 context current.
class Renderer : private QOpenGLExtraFunctions {
public:
    Renderer();

    /// Throws if the driver refuses a shader.
    void draw(const Picture& picture, const RenderOptions& options);

private:
    struct GpuMesh {
        /// Keeps the address that it is cached by from being reused.
        Shared<Mesh> mesh;
        QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
        QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
        std::shared_ptr<QOpenGLTexture> texture;
    };

    /// The bound program of two shaders, with the lights set. It is compiled when first needed, and
    /// without the lights beside the sun, the skinning or the texture that it does not need, which a software
    /// driver would pay for.
    QOpenGLShaderProgram& use(const QString& vertex, const QString& fragment, const Batch* batch = nullptr);
    /// Leaves to impostors the boids that are far away.
    void sortByDetail(const Frame& frame, const Projection& projection);
    void drawBackdrop(const Projection& projection, const RenderOptions& options);
    void drawPaper(const Projection& projection, const RenderOptions& options);
    /// Around all of these objects together, which are in order; also where others hide them.
    void drawOutline(std::span<const ObjectId> objects, double opacity, const QMatrix4x4& toClip,
                     const RenderOptions& options);
    void drawMeshes(const QMatrix4x4& toClip, bool ghosts);
    /// So that a ghost shows only its nearest surface, and not its own back through it.
    void drawDepthOf(const Batch& batch, QOpenGLShaderProgram& program);
    void drawShadows(const QMatrix4x4& toClip);
    void drawLines(const Frame& frame, const QMatrix4x4& toClip, const RenderOptions& options);
    void drawImpostors(const QMatrix4x4& toClip);
    void drawBatch(const Batch& batch, QOpenGLShaderProgram& program);
    void uploadSkin(std::span<const PackedTransform> skin);
    /// That of another mesh with the same bytes, or a new one; null if they are no picture.
    std::shared_ptr<QOpenGLTexture> textureFor(const QByteArray& bytes) const;
    GpuMesh& upload(const Shared<Mesh>& mesh);
    void attribute(GLuint location, int floats, std::size_t stride, std::size_t offset, GLuint divisor);
    void disableAttributes();

    std::map<QString, QOpenGLShaderProgram> programs_;
    /// Of the picture being drawn.
    Lighting lighting_{Frame{}};
    std::vector<const Batch*> drawn_;
    std::list<Batch> nearBoids_;
    std::vector<ImpostorCorner> impostors_;
    QOpenGLTexture skin_{QOpenGLTexture::Target2D};
    QOpenGLVertexArrayObject vertexArray_;
    QOpenGLBuffer stream_;
    std::map<const Mesh*, GpuMesh> meshes_;
};

/// Where the axis widget shows a direction of the scene.
QPointF axisWidgetPixel(const Viewpoint& viewpoint, int height, const Vec3& direction);
/// Paints the axis widget in the lower left corner of a picture `height` pixels high.
void paintAxisWidget(QPainter& painter, const Viewpoint& viewpoint, int height);

} // namespace marey
