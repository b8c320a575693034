#include "ui/render/gl.h"

#include "core/io/text/files.h"

namespace marey {

namespace {

/// With the switches and scene.glsl after its version line, and each “#include name” replaced by name.glsl.
QByteArray wholeShader(const QString& name, const QString& switches) {
    const auto textOf = [](const QString& file) { return readTextFile(":/shaders/" + file); };
    QByteArray whole;
    for (const QByteArray& line : textOf(name).split('\n')) {
        whole += line.startsWith("#include ") ? textOf(line.split(' ').back() + ".glsl") : line + '\n';
        if (line.startsWith("#version "))
            whole += QString(switches).replace(' ', "\n#define ").toUtf8() + '\n' + textOf("scene.glsl");
    }
    return whole;
}

} // namespace

Gl::Gl() {
    initializeOpenGLFunctions();
}

QOpenGLShaderProgram& Gl::use(const QString& vertex, const QString& fragment, const QString& switches) {
    QOpenGLShaderProgram& program = programs_[vertex + ' ' + fragment + switches];
    if (!program.isLinked())
        link(program, vertex, fragment, switches);
    program.bind();
    return program;
}

void Gl::link(QOpenGLShaderProgram& program, const QString& vertex, const QString& fragment, const QString& switches) {
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, wholeShader(vertex + ".vert", switches)) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, wholeShader(fragment + ".frag", switches)) ||
        !program.link())
        throw Error(Tr::tr("The graphics driver refused a shader: %1").arg(program.log()));
    program.bind();
    for (GLint unit = 0; const char* sampler : {"baseTexture", "skins", "shadowMaps", "survey", "occlusion"})
        program.setUniformValue(sampler, unit++);
}

void Gl::cover(const QString& fragment, const QString& switches) {
    use("backdrop", fragment, switches);
    enable(GL_CLIP_DISTANCE0, switches.contains("GROUND"));
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_CLIP_DISTANCE0);
}

void Gl::enable(GLenum state, bool on) {
    on ? glEnable(state) : glDisable(state);
}

void Gl::bind(Unit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

void Gl::drawInto(GLuint framebuffer, QSize size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.width(), size.height());
}

GLuint Gl::drawInto(std::optional<QOpenGLFramebufferObject>& target, QSize size, GLenum format) {
    if (!target || target->size() != size)
        checkFramebuffer(target.emplace(size, QOpenGLFramebufferObject::Depth, GL_TEXTURE_2D, format));
    drawInto(target->handle(), size);
    return target->texture();
}

void Gl::attribute(GLuint location, int floats, std::size_t stride, std::size_t offset, bool perInstance) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer offset as a pointer
    const void* start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), start);
    glVertexAttribDivisor(location, perInstance ? 1 : 0);
}

void Gl::disableAttributes() {
    constexpr GLuint attributeCount = 11;
    for (GLuint location = 0; location < attributeCount; ++location)
        glDisableVertexAttribArray(location);
}

void checkFramebuffer(const QOpenGLFramebufferObject& framebuffer) {
    if (!framebuffer.isValid())
        throw Error(Tr::tr("The graphics driver cannot draw a picture of %1×%2.")
                        .arg(framebuffer.width())
                        .arg(framebuffer.height()));
}

} // namespace marey
