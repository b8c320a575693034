#include "ui/render/renderer.h"

#include "core/io/text/files.h"
#include "core/mesh/texture.h"
#include "ui/widgets/colours.h"

#include <QPainter>

#include <algorithm>

namespace marey {

namespace {

constexpr GLuint attributeCount = 10;
/// Joints in a row of the texture that holds them; placing.glsl has the same number.
constexpr int skinColumns = 256;

template <class Item>
int bytesOf(const std::vector<Item>& items) {
    return static_cast<int>(items.size() * sizeof(Item));
}

QByteArray shaderText(const QString& name) {
    return readTextFile(":/shaders/" + name);
}

/// A shader, with switches and shared functions after its version line.
QByteArray wholeShader(const QString& name, const QByteArray& switches) {
    QByteArray text = shaderText(name);
    return text.insert(text.indexOf('\n') + 1, switches + shaderText("lights.glsl") +
                                                   (text.contains("placing()") ? shaderText("placing.glsl") : "") +
                                                   (text.contains("gridCover(") ? shaderText("grid.glsl") : ""));
}

} // namespace

Renderer::Renderer() {
    initializeOpenGLFunctions();
    vertexArray_.create();
    stream_.create();
    stream_.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

QOpenGLShaderProgram& Renderer::use(const QString& vertex, const QString& fragment, const Batch* batch) {
    const QByteArray switches =
        QByteArray(lighting_.hasMoreThanSun() ? "#define SCENE_LIGHTS\n" : "") +
        (batch && !batch->skin.empty() ? "#define SKINNED\n" : "") +
        (batch && !batch->mesh->texture.isEmpty() ? "#define TEXTURED\n" : "") +
        (batch && !batch->mesh->texture.isEmpty() && batch->mesh->cutOff > 0 ? "#define CUT_OUT\n" : "");
    QOpenGLShaderProgram& program = programs_[vertex + switches];
    if (!program.isLinked() &&
        !(program.addShaderFromSourceCode(QOpenGLShader::Vertex, wholeShader(vertex + ".vert", switches)) &&
          program.addShaderFromSourceCode(QOpenGLShader::Fragment, wholeShader(fragment + ".frag", switches)) &&
          program.link()))
        throw Error(Tr::tr("The graphics driver refused a shader: %1").arg(program.log()));
    program.bind();
    lighting_.applyTo(program);
    return program;
}

void Renderer::draw(const Picture& picture, const RenderOptions& options) {
    const Frame& frame = picture.frame;
    lighting_ = Lighting(frame);
    const Projection projection(picture.viewpoint, Vec2(options.size.width(), options.size.height()));
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> clip = projection.clipMatrix().cast<float>();
    const QMatrix4x4 toClip(clip.data());
    std::erase_if(meshes_, [&](const auto& entry) {
        return std::ranges::none_of(frame.batches, [&](const Batch& batch) { return batch.mesh.get() == entry.first; });
    });

    sortByDetail(frame, projection);

    const QOpenGLVertexArrayObject::Binder binder(&vertexArray_);
    glViewport(0, 0, options.size.width(), options.size.height());
    for (const GLenum state : {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST})
        glDisable(state);
    glDepthMask(GL_TRUE);
    glEnable(GL_MULTISAMPLE);
    glStencilMask(0xff);
    glClearColor(0, 0, 0, 0);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | (options.transparent ? GL_COLOR_BUFFER_BIT : 0));
    // The ground writes no depth, so that a take that sinks below it stays in sight.
    if (!options.transparent)
        picture.viewpoint.isFlat() ? drawPaper(projection, options) : drawBackdrop(projection, options);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_CULL_FACE);
    drawImpostors(toClip);
    drawMeshes(toClip, false);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    if (picture.viewpoint.position.y() > 0 && !picture.viewpoint.isFlat() && lighting_.shadowStrength() > 0)
        drawShadows(toClip);
    drawMeshes(toClip, true);
    glDisable(GL_CULL_FACE);
    drawLines(frame, toClip, options);
    glDisable(GL_DEPTH_TEST);
    drawOutline(picture.faintlyOutlined, 0.4, toClip, options);
    drawOutline(picture.outlined, 1, toClip, options);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_TRUE);
}

void Renderer::drawOutline(std::span<const ObjectId> objects, double opacity, const QMatrix4x4& toClip,
                           const RenderOptions& options) {
    if (objects.empty())
        return;
    std::vector<Batch> parts;
    for (const Batch* batch : drawn_) {
        std::vector<int> own;
        for (int index = 0; index < countOf(batch->instances) && batch->impostors->empty(); ++index)
            if (std::ranges::binary_search(objects, batch->instances[index].owner.object))
                own.push_back(index);
        if (!own.empty())
            parts.push_back(pickInstances(*batch, own));
    }
    // The objects mask their own pixels, unseen. Then four copies, a little aside, colour those around them once.
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    const Vec2 step = 3 * options.pixelRatio * Vec2(1.0 / options.size.width(), 1.0 / options.size.height());
    for (const Vec2& side : {Vec2(0, 0), Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
        QMatrix4x4 aside;
        aside.translate(toQt(Vec3(side.x() * step.x(), side.y() * step.y(), 0)));
        for (const Batch& part : parts) {
            QOpenGLShaderProgram& program = use("outline", "flat", &part);
            program.setUniformValue("toClip", aside * toClip);
            program.setUniformValue("flatColour",
                                    QVector4D(toQt(selectionColour), side.isZero() ? 0 : static_cast<float>(opacity)));
            drawBatch(part, program);
        }
    }
    glDisable(GL_STENCIL_TEST);
}

void Renderer::drawPaper(const Projection& projection, const RenderOptions& options) {
    const Viewpoint& eye = projection.viewpoint();
    QOpenGLShaderProgram& program = use("plan", "plan");
    program.setUniformValue("centre", toPoint((eye.rotation.conjugate() * eye.position).head<2>()));
    program.setUniformValue("halfSize", toPoint(projection.size() / 2 * projection.metresPerPixel(eye.position)));
    for (const auto& [name, way] : {std::pair{"acrossColour", 0}, std::pair{"upwardColour", 1}}) {
        Eigen::Index axis = 0;
        (eye.rotation * Vec3::Unit(way)).cwiseAbs().maxCoeff(&axis);
        const QColor& colour = axisColours[axis];
        program.setUniformValue(name, QVector3D(colour.redF(), colour.greenF(), colour.blueF()));
    }
    program.setUniformValue("gridStrength", options.grid ? 1.0F : 0.0F);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::sortByDetail(const Frame& frame, const Projection& projection) {
    drawn_.clear();
    nearBoids_.clear();
    impostors_.clear();
    const std::vector<Impostor>* swarm = nullptr;
    DetailSplit split;
    for (const Batch& batch : frame.batches) {
        if (!batch.impostors->empty() && std::exchange(swarm, batch.impostors.get()) != batch.impostors.get()) {
            split = splitByDetail(batch, projection);
            impostors_.insert(impostors_.end(), split.impostors.begin(), split.impostors.end());
        }
        const Batch* shown = batch.impostors->empty() || split.impostors.empty()
                                 ? &batch
                                 : &nearBoids_.emplace_back(pickInstances(batch, split.near));
        if (!shown->instances.empty())
            drawn_.push_back(shown);
    }
}

void Renderer::drawBackdrop(const Projection& projection, const RenderOptions& options) {
    const Vec2 half = projection.size() / 2 / projection.focalPixels();
    const Eigen::Matrix<float, 3, 3, Eigen::RowMajor> pixelToRay =
        (projection.viewpoint().rotation.toRotationMatrix() * Vec3(half.x(), half.y(), -1).asDiagonal()).cast<float>();
    QOpenGLShaderProgram& program = use("backdrop", "backdrop");
    program.setUniformValue("pixelToRay", QMatrix3x3(pixelToRay.data()));
    program.setUniformValue("eye", toQt(projection.viewpoint().position));
    program.setUniformValue("gridStrength", options.grid ? 1.0F : 0.0F);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::drawMeshes(const QMatrix4x4& toClip, bool ghosts) {
    // Where a ghost coincides with the real thing, the real thing shows.
    glPolygonOffset(1, 4);
    if (ghosts)
        glEnable(GL_POLYGON_OFFSET_FILL);
    for (const Batch* batch : drawn_) {
        if ((batch->pass == DrawPass::Ghost) != ghosts)
            continue;
        QOpenGLShaderProgram& program = use("mesh", "mesh", batch);
        program.setUniformValue("toClip", toClip);
        if (ghosts && !batch->skin.empty())
            drawDepthOf(*batch, program);
        drawBatch(*batch, program);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::drawDepthOf(const Batch& batch, QOpenGLShaderProgram& program) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_TRUE);
    drawBatch(batch, program);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
}

void Renderer::drawShadows(const QMatrix4x4& toClip) {
    // The stencil lets each pixel darken once, however many things shade it.
    glStencilFunc(GL_EQUAL, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glPolygonOffset(-1, -2);
    constexpr std::array<GLenum, 3> states{GL_STENCIL_TEST, GL_CLIP_DISTANCE0, GL_POLYGON_OFFSET_FILL};
    for (const GLenum state : states)
        glEnable(state);
    for (const Batch* batch : drawn_) {
        if (batch->pass != DrawPass::Solid)
            continue;
        QOpenGLShaderProgram& program = use("shadow", "flat", batch);
        program.setUniformValue("toClip", toClip);
        program.setUniformValue("flatColour",
                                QVector4D(0.02F, 0.03F, 0.07F, static_cast<float>(0.36 * lighting_.shadowStrength())));
        drawBatch(*batch, program);
    }
    for (const GLenum state : states)
        glDisable(state);
}

void Renderer::drawLines(const Frame& frame, const QMatrix4x4& toClip, const RenderOptions& options) {
    const double width = 1.5 * options.pixelRatio;
    QOpenGLShaderProgram& program = use("line", "flat");
    program.setUniformValue("toClip", toClip);
    program.setUniformValue("halfWidth", QPointF(width / options.size.width(), width / options.size.height()));
    stream_.bind();
    for (const Shared<Lines>& lines : frame.lines) {
        program.setUniformValue("flatColour",
                                QVector4D(lines->colour[0], lines->colour[1], lines->colour[2], lines->colour[3]));
        stream_.allocate(lines->points.data(), bytesOf(lines->points));
        for (const GLuint end : {0, 1})
            attribute(end, 3, 2 * sizeof(Eigen::Vector3f), end * sizeof(Eigen::Vector3f), 1);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, countOf(lines->points) / 2);
    }
    disableAttributes();
    stream_.release();
}

void Renderer::drawImpostors(const QMatrix4x4& toClip) {
    if (impostors_.empty())
        return;
    use("impostor", "impostor").setUniformValue("toClip", toClip);
    stream_.bind();
    stream_.allocate(impostors_.data(), bytesOf(impostors_));
    attribute(0, 3, sizeof(ImpostorCorner), 0, 0);
    attribute(2, 3, sizeof(ImpostorCorner), sizeof(Eigen::Vector3f), 0);
    glDrawArrays(GL_TRIANGLES, 0, countOf(impostors_));
    disableAttributes();
}

void Renderer::uploadSkin(std::span<const PackedTransform> skin) {
    const int rows = (countOf(skin) + skinColumns - 1) / skinColumns;
    std::vector<PackedTransform> padded(skin.begin(), skin.end());
    padded.resize(static_cast<std::size_t>(rows) * skinColumns, PackedTransform::Zero());
    skin_.create();
    skin_.bind(1);
    skin_.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 3 * skinColumns, rows, 0, GL_RGBA, GL_FLOAT, padded.data());
    glActiveTexture(GL_TEXTURE0);
}

void Renderer::drawBatch(const Batch& batch, QOpenGLShaderProgram& program) {
    const std::vector<Instance>& instances = batch.instances;
    GpuMesh& mesh = upload(batch.mesh);
    mesh.indices.bind();
    mesh.vertices.bind();
    for (const GLuint location : {0, 1, 2})
        attribute(location, 3, sizeof(Vertex), location * sizeof(Eigen::Vector3f), 0);
    if (mesh.texture) {
        attribute(7, 2, sizeof(Vertex), offsetof(Vertex, uv), 0);
        constexpr std::array modes{QOpenGLTexture::Repeat, QOpenGLTexture::ClampToEdge, QOpenGLTexture::MirroredRepeat};
        mesh.texture->setWrapMode(QOpenGLTexture::DirectionS, modes[static_cast<std::size_t>(batch.mesh->wraps[0])]);
        mesh.texture->setWrapMode(QOpenGLTexture::DirectionT, modes[static_cast<std::size_t>(batch.mesh->wraps[1])]);
        mesh.texture->bind(0);
        program.setUniformValue("cutOff", static_cast<float>(batch.mesh->cutOff));
    }
    if (!batch.skin.empty()) {
        attribute(8, 4, sizeof(Vertex), offsetof(Vertex, joints), 0);
        attribute(9, 4, sizeof(Vertex), offsetof(Vertex, weights), 0);
        uploadSkin(batch.skin);
        program.setUniformValue("skin", 1);
        program.setUniformValue("jointCount", countOf(batch.skin) / countOf(instances));
    }
    if (batch.mesh->twoSided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    stream_.bind();
    stream_.allocate(instances.data(), bytesOf(instances));
    for (const GLuint row : {0, 1, 2, 3})
        attribute(3 + row, 4, sizeof(Instance), row * sizeof(Eigen::Vector4f), 1);
    glDrawElementsInstanced(GL_TRIANGLES, countOf(batch.mesh->indices), GL_UNSIGNED_INT, nullptr, countOf(instances));
    disableAttributes();
}

std::shared_ptr<QOpenGLTexture> Renderer::textureFor(const QByteArray& bytes) const {
    for (const auto& [address, other] : meshes_)
        if (other.texture && other.mesh->texture.isSharedWith(bytes))
            return other.texture;
    QImage image = textureImage(bytes);
    if (image.isNull())
        return nullptr;
    // OpenGL's first row is the bottom one, where our texture coordinates begin.
    auto texture = std::make_shared<QOpenGLTexture>(std::move(image).mirrored());
    texture->setMinMagFilters(QOpenGLTexture::LinearMipMapLinear, QOpenGLTexture::Linear);
    return texture;
}

Renderer::GpuMesh& Renderer::upload(const Shared<Mesh>& mesh) {
    const auto [entry, added] = meshes_.try_emplace(mesh.get());
    GpuMesh& gpu = entry->second;
    if (added) {
        gpu.mesh = mesh;
        gpu.vertices.create();
        gpu.vertices.bind();
        gpu.vertices.allocate(mesh->vertices.data(), bytesOf(mesh->vertices));
        gpu.indices.create();
        gpu.indices.bind();
        gpu.indices.allocate(mesh->indices.data(), bytesOf(mesh->indices));
        gpu.texture = textureFor(mesh->texture);
    }
    return gpu;
}

void Renderer::attribute(GLuint location, int floats, std::size_t stride, std::size_t offset, GLuint divisor) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer
    const void* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), start);
    glVertexAttribDivisor(location, divisor);
}

void Renderer::disableAttributes() {
    for (GLuint location = 0; location < attributeCount; ++location)
        glDisableVertexAttribArray(location);
}

QPointF axisWidgetPixel(const Viewpoint& viewpoint, int height, const Vec3& direction) {
    constexpr double reach = 26;
    const Vec3 seen = viewpoint.rotation.conjugate() * direction;
    return QPointF(44, height - 44) + reach * QPointF(seen.x(), -seen.y());
}

void paintAxisWidget(QPainter& painter, const Viewpoint& viewpoint, int height) {
    const QPointF centre = axisWidgetPixel(viewpoint, height, Vec3::Zero());
    const Mat3 toView = viewpoint.rotation.conjugate().toRotationMatrix();
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return toView(2, axis); });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);
    for (const int axis : axes) {
        painter.setPen(QPen(translucent(axisColours[axis], 170), 1.2));
        painter.setBrush(translucent(axisColours[axis], 50));
        painter.drawEllipse(axisWidgetPixel(viewpoint, height, -Vec3::Unit(axis)), 5.5, 5.5);
    }
    for (const int axis : axes) {
        const QPointF end = axisWidgetPixel(viewpoint, height, Vec3::Unit(axis));
        painter.setPen(QPen(axisColours[axis], 2));
        painter.setBrush(axisColours[axis]);
        painter.drawLine(centre, end);
        painter.drawEllipse(end, 7, 7);
        painter.setPen(QColor(20, 22, 26));
        painter.drawText(QRectF(end - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QChar('X' + axis));
    }
    painter.restore();
}

} // namespace marey
