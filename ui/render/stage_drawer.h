#pragma once

#include "core/view/stage.h"
#include "ui/render/gl.h"

#include <QOpenGLBuffer>
#include <QOpenGLTexture>

namespace marey {

/// How a pass draws its meshes.
struct Shading {
    /// The fragment shader's name.
    QString fragment;
    QString switches{};
    QMatrix4x4 toClip{};
    /// Of a see-through texture, only the parts from the first opacity to the second are drawn.
    QVector2D opacities{0, 1};
    /// For the shader “flat”; premultiplied.
    QVector4D colour{};
    /// The backs of one-sided meshes that are open are drawn too, but not those of boids.
    bool backs = false;
};

/// Holds a stage on the graphics card, and draws its passes.
class StageDrawer {
public:
    explicit StageDrawer(Gl& gl);

    void upload(Stage stage);

    bool has(Passes passes) const { return (stage_.passes & passes) != 0; }

    void drawMeshes(Passes pass, const Shading& shading);
    /// The far side of each thing first, and then its near side.
    void drawBlended(const Shading& shading);
    /// So that a ghost with a skin shows only its nearest surface, and not its own back through it.
    void drawGhosts(const Shading& shading);
    void drawImpostors(Passes pass, const QString& switches, const QMatrix4x4& toClip);

    /// Binds a mesh's texture, and gives its size; an empty one if it has none that can be read.
    QSize bindTexture(const Mesh& mesh);

private:
    struct GpuMesh {
        /// Keeps the address that it is known by from being reused.
        Shared<Mesh> mesh;
        QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
        QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
        int indexCount = 0;
    };

    struct GpuTexture {
        /// Likewise.
        QByteArray bytes;
        std::unique_ptr<QOpenGLTexture> texture;
    };

    void uploadSkins();
    GpuMesh& meshOf(const Stage::Run& run);
    /// `culled` is GL_BACK, GL_FRONT or GL_NONE.
    void draw(const Stage::Run& run, const Shading& shading, GLenum culled);

    Gl& gl_;
    Stage stage_;
    QOpenGLBuffer copies_;
    QOpenGLBuffer corners_;
    QOpenGLTexture skins_{QOpenGLTexture::Target2DArray};
    /// By the mesh, and its level's error.
    Recent<std::pair<const Mesh*, float>, GpuMesh> meshes_;
    Recent<const char*, GpuTexture> textures_;
};

} // namespace marey
