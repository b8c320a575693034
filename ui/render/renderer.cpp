#include "ui/render/renderer.h"

#include "core/io/files.h"
#include "ui/render/colours.h"

#include <QPainter>

#include <algorithm>

namespace marey {

namespace {

constexpr GLuint attributeCount = 7;

template <class Item>
int bytesOf(const std::vector<Item>& items) {
    return static_cast<int>(items.size() * sizeof(Item));
}

QByteArray shaderText(const QString& name) {
    return readTextFile(":/shaders/" + name);
}

/// A shader, with the lighting functions after its version line.
QByteArray litShader(const QString& name, bool sceneLights) {
    QByteArray text = shaderText(name);
    return text.insert(text.indexOf('\n') + 1,
                       (sceneLights ? "#define SCENE_LIGHTS\n" : "") + shaderText("lights.glsl"));
}

} // namespace

Renderer::Renderer() {
    initializeOpenGLFunctions();
    vertexArray_.create();
    stream_.create();
    stream_.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

QOpenGLShaderProgram& Renderer::use(const QString& vertex, const QString& fragment) {
    const bool more = lighting_.hasMoreThanSun();
    QOpenGLShaderProgram& program = programs_[vertex + (more ? "+" : "")];
    if (!program.isLinked() &&
        !(program.addShaderFromSourceCode(QOpenGLShader::Vertex, litShader(vertex + ".vert", more)) &&
          program.addShaderFromSourceCode(QOpenGLShader::Fragment, litShader(fragment + ".frag", more)) &&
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

    details_.clear();
    for (const Batch& batch : frame.batches)
        if (batch.dartAxis)
            details_[&batch] = splitByDetail(batch, projection);

    const QOpenGLVertexArrayObject::Binder binder(&vertexArray_);
    glViewport(0, 0, options.size.width(), options.size.height());
    for (const GLenum state : {GL_BLEND, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST})
        glDisable(state);
    glDepthMask(GL_TRUE);
    glEnable(GL_MULTISAMPLE);
    glStencilMask(0xff);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    // The ground writes no depth, so that a take that sinks below it stays in sight.
    drawBackdrop(projection, options);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDisable(GL_CULL_FACE);
    drawDarts(toClip);
    glEnable(GL_CULL_FACE);
    drawMeshes(frame, toClip, false);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    if (picture.viewpoint.position.y() > 0 && lighting_.shadowStrength() > 0)
        drawShadows(frame, toClip);
    drawMeshes(frame, toClip, true);
    glDisable(GL_CULL_FACE);
    drawLines(frame, toClip, options);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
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

void Renderer::drawMeshes(const Frame& frame, const QMatrix4x4& toClip, bool ghosts) {
    QOpenGLShaderProgram& program = use("mesh", "mesh");
    program.setUniformValue("toClip", toClip);
    // Where a ghost coincides with the real thing, the real thing shows.
    glPolygonOffset(1, 4);
    if (ghosts)
        glEnable(GL_POLYGON_OFFSET_FILL);
    for (const Batch& batch : frame.batches)
        if ((batch.layer == Layer::Ghost) == ghosts)
            drawBatch(batch);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::drawShadows(const Frame& frame, const QMatrix4x4& toClip) {
    QOpenGLShaderProgram& program = use("shadow", "flat");
    program.setUniformValue("toClip", toClip);
    program.setUniformValue("flatColour",
                            QVector4D(0.02F, 0.03F, 0.07F, static_cast<float>(0.36 * lighting_.shadowStrength())));
    // The stencil lets each pixel darken once, however many things shade it.
    glStencilFunc(GL_EQUAL, 0, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glPolygonOffset(-1, -2);
    constexpr std::array<GLenum, 3> states{GL_STENCIL_TEST, GL_CLIP_DISTANCE0, GL_POLYGON_OFFSET_FILL};
    for (const GLenum state : states)
        glEnable(state);
    for (const Batch& batch : frame.batches)
        if (batch.layer == Layer::Solid)
            drawBatch(batch);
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

void Renderer::drawDarts(const QMatrix4x4& toClip) {
    for (const auto& [batch, split] : details_) {
        use("dart", "dart").setUniformValue("toClip", toClip);
        stream_.bind();
        stream_.allocate(split.darts.data(), bytesOf(split.darts));
        for (const GLuint location : {0, 2})
            attribute(location, 3, sizeof(Vertex), location * sizeof(Eigen::Vector3f), 0);
        glDrawArrays(GL_TRIANGLES, 0, countOf(split.darts));
        disableAttributes();
    }
}

void Renderer::drawBatch(const Batch& batch) {
    const std::vector<Instance>& instances = batch.dartAxis ? details_.at(&batch).near : batch.instances;
    GpuMesh& mesh = upload(batch.mesh);
    mesh.indices.bind();
    mesh.vertices.bind();
    for (const GLuint location : {0, 1, 2})
        attribute(location, 3, sizeof(Vertex), location * sizeof(Eigen::Vector3f), 0);
    stream_.bind();
    stream_.allocate(instances.data(), bytesOf(instances));
    for (const GLuint row : {0, 1, 2, 3})
        attribute(3 + row, 4, sizeof(Instance), row * sizeof(Eigen::Vector4f), 1);
    glDrawElementsInstanced(GL_TRIANGLES, countOf(batch.mesh->indices), GL_UNSIGNED_INT, nullptr, countOf(instances));
    disableAttributes();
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

void paintAxisWidget(QPainter& painter, const Viewpoint& viewpoint, int height) {
    constexpr double reach = 26;
    const QPointF centre(44, height - 44);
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
        const QPointF end = centre + reach * QPointF(toView(0, axis), -toView(1, axis));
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
