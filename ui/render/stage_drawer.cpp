#include "ui/render/stage_drawer.h"

#include "core/math/colour.h"
#include "core/mesh/texture.h"

namespace marey {

namespace {

template <class Item>
void fill(QOpenGLBuffer& buffer, const std::vector<Item>& items) {
    buffer.create();
    buffer.bind();
    buffer.allocate(items.data(), bytesOf(items));
}

/// Null if the bytes are no picture. One that the driver could not hold is scaled down.
std::unique_ptr<QOpenGLTexture> makeTexture(Gl& gl, const QByteArray& bytes) {
    QImage image = textureImage(bytes);
    if (image.isNull())
        return nullptr;
    GLint most = 0;
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most);
    if (std::max(image.width(), image.height()) > most)
        image = image.scaled(most, most, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    auto texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    texture->setFormat(QOpenGLTexture::SRGB8_Alpha8);
    texture->setSize(image.width(), image.height());
    texture->setMipLevels(texture->maximumMipLevels());
    texture->allocateStorage(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8);
    // OpenGL's first row is the bottom one, where our texture coordinates begin.
    texture->setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8,
                     image.convertToFormat(QImage::Format_RGBA8888).mirrored().constBits());
    texture->setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
    return texture;
}

GLenum culledOf(const Stage::Run& run, const Shading& shading) {
    return run.batch->mesh->twoSided || (shading.backs && !run.closed && run.batch->impostors->empty()) ? GL_NONE
                                                                                                        : GL_BACK;
}

} // namespace

StageDrawer::StageDrawer(Gl& gl) : gl_(gl) {
    copies_.setUsagePattern(QOpenGLBuffer::StreamDraw);
    corners_.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void StageDrawer::upload(Stage stage) {
    stage_ = std::move(stage);
    meshes_.age();
    textures_.age();
    fill(copies_, stage_.copies);
    fill(corners_, stage_.corners);
    if (!stage_.skins.empty())
        uploadSkins();
}

void StageDrawer::uploadSkins() {
    // mesh.vert has the same numbers.
    constexpr int columns = 256;
    constexpr int mostRows = 1024;
    const int allRows = (countOf(stage_.skins) + columns - 1) / columns;
    const int rows = std::min(allRows, mostRows);
    const int layers = (allRows + mostRows - 1) / mostRows;
    stage_.skins.resize(static_cast<std::size_t>(layers) * rows * columns, PackedTransform::Zero());
    skins_.create();
    skins_.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    skins_.bind(0);
    gl_.glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA32F, 3 * columns, rows, layers, 0, GL_RGBA, GL_FLOAT,
                     stage_.skins.data());
    gl_.bind(Unit::Skins, GL_TEXTURE_2D_ARRAY, skins_.textureId());
}

void StageDrawer::drawMeshes(Passes pass, const Shading& shading) {
    for (const Stage::Run& run : stage_.runsOf(pass))
        draw(run, shading, culledOf(run, shading));
}

void StageDrawer::drawBlended(const Shading& shading) {
    for (const Stage::Run& run : stage_.runsOf(bitOf(Pass::Blended))) {
        if (run.batch->mesh->twoSided)
            draw(run, shading, GL_FRONT);
        draw(run, shading, GL_BACK);
    }
}

void StageDrawer::drawGhosts(const Shading& shading) {
    for (const Stage::Run& run : stage_.runsOf(bitOf(Pass::Ghosts))) {
        if (!run.batch->skin.empty()) {
            gl_.glDepthMask(GL_TRUE);
            draw(run, {.fragment = "flat", .toClip = shading.toClip}, culledOf(run, shading));
            gl_.glDepthMask(GL_FALSE);
        }
        draw(run, shading, culledOf(run, shading));
    }
}

void StageDrawer::drawImpostors(Passes pass, const QString& switches, const QMatrix4x4& toClip) {
    for (const Stage::Corners& corners : stage_.impostors) {
        if ((corners.passes & pass) == 0)
            continue;
        gl_.use("impostor", "impostor", switches).setUniformValue("toClip", toClip);
        corners_.bind();
        gl_.attribute(0, 3, sizeof(Stage::Corner), 0);
        gl_.attribute(2, 4, sizeof(Stage::Corner), sizeof(Eigen::Vector3f));
        gl_.glDrawArrays(GL_TRIANGLES, corners.first, corners.count);
        gl_.disableAttributes();
    }
}

QSize StageDrawer::bindTexture(const Mesh& mesh) {
    if (mesh.texture.isEmpty())
        return {};
    const auto make = [&] { return GpuTexture{mesh.texture, makeTexture(gl_, mesh.texture)}; };
    QOpenGLTexture* texture = textures_.get(mesh.texture.constData(), make).texture.get();
    if (!texture)
        return {};
    constexpr std::array modes{QOpenGLTexture::Repeat, QOpenGLTexture::ClampToEdge, QOpenGLTexture::MirroredRepeat};
    texture->setWrapMode(QOpenGLTexture::DirectionS, modes[static_cast<std::size_t>(mesh.wraps[0])]);
    texture->setWrapMode(QOpenGLTexture::DirectionT, modes[static_cast<std::size_t>(mesh.wraps[1])]);
    texture->bind(0);
    return {texture->width(), texture->height()};
}

StageDrawer::GpuMesh& StageDrawer::meshOf(const Stage::Run& run) {
    const Shared<Mesh>& mesh = run.batch->mesh;
    return meshes_.get({mesh.get(), run.level ? run.level->error : 0}, [&] {
        std::vector<Vertex> vertices = run.level ? run.level->vertices : mesh->vertices;
        const std::vector<std::uint32_t>& indices = run.level ? run.level->indices : mesh->indices;
        for (Vertex& vertex : vertices)
            vertex.colour = toLinear(vertex.colour.cast<double>()).cast<float>();
        GpuMesh made{.mesh = mesh, .indexCount = countOf(indices)};
        fill(made.vertices, vertices);
        fill(made.indices, indices);
        return made;
    });
}

void StageDrawer::draw(const Stage::Run& run, const Shading& shading, GLenum culled) {
    const Mesh& mesh = *run.batch->mesh;
    const bool coloured = shading.fragment == "mesh";
    const bool textured = (coloured || mesh.cutOff > 0 || mesh.seeThrough) && !bindTexture(mesh).isEmpty();
    const bool skinned = !run.batch->skin.empty();
    QOpenGLShaderProgram& program =
        gl_.use("mesh", shading.fragment,
                (coloured && mesh.unlit ? " UNLIT" : shading.switches) + switchIf(skinned, "SKINNED") +
                    switchIf(textured, "TEXTURED") + switchIf(textured && mesh.cutOff > 0, "CUT_OUT") +
                    switchIf(textured && mesh.seeThrough, "SEE_THROUGH"));
    program.setUniformValue("toClip", shading.toClip);
    program.setUniformValue("flatColour", shading.colour);
    program.setUniformValue("twoSided", mesh.twoSided ? 1 : 0);
    GpuMesh& gpu = meshOf(run);
    gpu.indices.bind();
    gpu.vertices.bind();
    for (const GLuint location : {0, 1, 2})
        gl_.attribute(location, 3, sizeof(Vertex), location * sizeof(Eigen::Vector3f));
    if (textured) {
        gl_.attribute(7, 2, sizeof(Vertex), offsetof(Vertex, uv));
        program.setUniformValue("cutOff", static_cast<float>(mesh.cutOff));
        program.setUniformValue("opacities", shading.opacities);
    }
    if (skinned) {
        gl_.attribute(8, 4, sizeof(Vertex), offsetof(Vertex, joints));
        gl_.attribute(9, 4, sizeof(Vertex), offsetof(Vertex, weights));
    }
    copies_.bind();
    const std::size_t start = run.first * sizeof(Stage::Copy);
    for (const GLuint row : {0, 1, 2, 3})
        gl_.attribute(3 + row, 4, sizeof(Stage::Copy), start + row * sizeof(Eigen::Vector4f), true);
    gl_.attribute(10, 2, sizeof(Stage::Copy), start + offsetof(Stage::Copy, firstJoint), true);
    gl_.enable(GL_CULL_FACE, culled != GL_NONE);
    gl_.glCullFace(culled == GL_FRONT ? GL_FRONT : GL_BACK);
    gl_.glFrontFace(run.mirrored ? GL_CW : GL_CCW);
    gl_.glDrawElementsInstanced(GL_TRIANGLES, gpu.indexCount, GL_UNSIGNED_INT, nullptr, run.count);
    gl_.glDisable(GL_CULL_FACE);
    gl_.disableAttributes();
}

} // namespace marey
