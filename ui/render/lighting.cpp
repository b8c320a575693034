#include "ui/render/lighting.h"

#include <algorithm>

namespace marey {

Lighting::Lighting(const Frame& frame) {
    constexpr std::size_t mostLights = 16;
    const auto sun = std::ranges::find(frame.lights, LightType::Directional, &FrameLight::type);
    if (!frame.lights.empty())
        sunColour_ *= 0.3;
    for (auto light = frame.lights.begin(); light != frame.lights.end(); ++light) {
        const Vec3 colour = light->intensity * light->colour.cwiseAbs2();
        if (light == sun) {
            sunDirection_ = light->direction;
            sunColour_ = 0.86 * colour;
        } else if (places_.size() < mostLights) {
            const double outer = std::cos(toRadians(light->outerCone) / 2);
            const double steepness = 1 / std::max(std::cos(toRadians(light->innerCone) / 2) - outer, 1e-6);
            places_.push_back(light->type == LightType::Directional ? QVector4D(toQt(-light->direction), 0)
                                                                    : QVector4D(toQt(light->position), 1));
            colours_.push_back(toQt(colour));
            cones_.push_back(light->type == LightType::Spot ? QVector4D(toQt(-steepness * light->direction),
                                                                        static_cast<float>(-steepness * outer))
                                                            : QVector4D(0, 0, 0, 1));
        }
    }
}

double Lighting::shadowStrength() const {
    return -sunDirection_.y() < 0.05 ? 0 : std::min(2 * sunColour_.mean() * -sunDirection_.y(), 1.0);
}

void Lighting::applyTo(QOpenGLShaderProgram& program) const {
    program.setUniformValue("sunDirection", toQt(sunDirection_));
    program.setUniformValue("sunColour", toQt(sunColour_));
    if (!hasMoreThanSun())
        return;
    program.setUniformValue("lightCount", countOf(places_));
    program.setUniformValueArray("lightPlaces", places_.data(), countOf(places_));
    program.setUniformValueArray("lightColours", colours_.data(), countOf(colours_));
    program.setUniformValueArray("lightCones", cones_.data(), countOf(cones_));
}

} // namespace marey
