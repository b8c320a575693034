#pragma once

#include "core/math/geometry.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>

#include <map>

namespace marey {

/// Each sampler of the shaders has a texture unit of its own.
enum class Unit : std::uint8_t { BaseTexture, Skins, ShadowMaps, Survey, Occlusion };

/// The functions of one OpenGL 3.3 context, and its programs. Make, use and destroy it with that context current.
class Gl : public QOpenGLExtraFunctions {
public:
    Gl();

    /// Binds the program of two shaders, which is compiled when first needed. `switches` are the macros to define,
    /// each with a space before it: a software driver pays even for code that is not run.
    /// Throws if the driver refuses a shader.
    QOpenGLShaderProgram& use(const QString& vertex, const QString& fragment, const QString& switches = {});
    /// Runs a fragment shader over the whole target, or with the switch GROUND or BESIDE_GROUND over one side of the
    /// horizon.
    void cover(const QString& fragment, const QString& switches = {});

    void enable(GLenum state, bool on);
    void bind(Unit unit, GLenum target, GLuint texture);
    void drawInto(GLuint framebuffer, QSize size);
    /// Draws into a framebuffer with one texture of this format and a depth buffer, which is made anew if its size is
    /// another. Gives the texture, and throws if the driver cannot make it.
    GLuint drawInto(std::optional<QOpenGLFramebufferObject>& target, QSize size, GLenum format);
    /// Floats from the bound buffer. `stride` and `offset` are bytes.
    void attribute(GLuint location, int floats, std::size_t stride, std::size_t offset, bool perInstance = false);
    void disableAttributes();

private:
    void link(QOpenGLShaderProgram& program, const QString& vertex, const QString& fragment, const QString& switches);

    std::map<QString, QOpenGLShaderProgram> programs_;
};

/// Throws if the driver could not make it.
void checkFramebuffer(const QOpenGLFramebufferObject& framebuffer);

inline QString switchIf(bool wanted, const char* name) {
    return wanted ? QString(' ') + name : QString();
}

inline QMatrix4x4 toQt(const Mat4& matrix) {
    return QMatrix4x4(Eigen::Matrix<float, 4, 4, Eigen::RowMajor>(matrix.cast<float>()).data());
}

inline QVector4D premultiplied(const Eigen::Vector4f& colour) {
    return colour.w() * QVector4D(colour.x(), colour.y(), colour.z(), 1);
}

template <class Item>
int bytesOf(const std::vector<Item>& items) {
    return static_cast<int>(items.size() * sizeof(Item));
}

} // namespace marey
