#pragma once

#include "core/evaluate/frame.h"

#include <QOpenGLShaderProgram>

namespace marey {

/// A frame's lights as the shaders take them. The first directional light is the sun, which casts the ground
/// shadows; a scene without one gets a default sun, dimmed if it has other lights.
class Lighting {
public:
    explicit Lighting(const Frame& frame);

    /// From 0, for a sun that is dark or near the horizon, to 1.
    double shadowStrength() const;

    bool hasMoreThanSun() const { return !places_.empty(); }

    /// Sets the uniforms of lights.glsl on the bound program.
    void applyTo(QOpenGLShaderProgram& program) const;

private:
    Vec3 sunDirection_ = Vec3(-0.75, -1, -0.15).normalized();
    Vec3 sunColour_ = Vec3(0.86, 0.82, 0.74);
    std::vector<QVector4D> places_;
    std::vector<QVector3D> colours_;
    std::vector<QVector4D> cones_;
};

inline QVector3D toQt(const Vec3& vector) {
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

} // namespace marey
