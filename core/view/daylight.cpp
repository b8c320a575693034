#include "core/view/daylight.h"

#include "core/math/colour.h"
#include "core/math/splines.h"

namespace marey {

namespace {

/// The sky while the sun stands so many degrees high. Its first three colours are sRGB, and the rest linear.
struct SkyKey {
    double height;
    Vec3 zenith;
    Vec3 horizon;
    Vec3 glow;
    /// What the air leaves of the sun's light, and what the sky sheds on level ground.
    Vec3 sun;
    Vec3 sky;
};

SkyKey skyAt(double height) {
    static const std::array<SkyKey, 6> keys{{
        {-16, {0.02, 0.035, 0.09}, {0.08, 0.11, 0.19}, {0, 0, 0}, {0, 0, 0}, {0.028, 0.04, 0.08}},
        {-6, {0.07, 0.11, 0.26}, {0.27, 0.26, 0.42}, {0.52, 0.24, 0.12}, {0, 0, 0}, {0.07, 0.08, 0.16}},
        {-1, {0.15, 0.23, 0.45}, {0.62, 0.49, 0.53}, {0.9, 0.45, 0.12}, {0, 0, 0}, {0.16, 0.16, 0.25}},
        {3, {0.21, 0.33, 0.59}, {0.8, 0.66, 0.59}, {0.92, 0.56, 0.18}, {0.95, 0.48, 0.21}, {0.22, 0.22, 0.31}},
        {12, {0.25, 0.43, 0.73}, {0.8, 0.8, 0.8}, {0.72, 0.56, 0.3}, {0.95, 0.76, 0.56}, {0.25, 0.28, 0.37}},
        {32, {0.26, 0.48, 0.8}, {0.74, 0.83, 0.91}, {0.42, 0.4, 0.33}, {0.85, 0.85, 0.85}, {0.27, 0.32, 0.41}},
    }};
    const auto after = std::ranges::upper_bound(keys.begin() + 1, keys.end() - 1, height, {}, &SkyKey::height);
    const SkyKey& before = *(after - 1);
    const double part = std::clamp((height - before.height) / (after->height - before.height), 0.0, 1.0);
    const auto mixed = [&](Vec3 SkyKey::* colour) -> Vec3 {
        return before.*colour + part * ((*after).*colour - before.*colour);
    };
    return {height,
            mixed(&SkyKey::zenith),
            mixed(&SkyKey::horizon),
            mixed(&SkyKey::glow),
            mixed(&SkyKey::sun),
            mixed(&SkyKey::sky)};
}

/// A point of a disc that faces along a direction.
Vec3 across(const Vec3& direction, const Vec2& point) {
    const Vec3 side = direction.unitOrthogonal();
    return point.x() * side + point.y() * direction.cross(side);
}

FrameLight sunOf(const Frame& frame) {
    const auto own = std::ranges::find(frame.lights, LightType::Directional, &FrameLight::type);
    return own != frame.lights.end() ? *own
                                     : FrameLight{.owner = ObjectId::None,
                                                  .type = LightType::Directional,
                                                  .position = Vec3::Zero(),
                                                  .direction = Vec3(-0.75, -1, -0.15).normalized(),
                                                  .colour = {1, 0.98, 0.94},
                                                  .intensity = frame.lights.empty() ? 1 : 0.3,
                                                  .innerCone = 0,
                                                  .outerCone = 0,
                                                  .size = Light{}.sunSize};
}

} // namespace

Daylight daylightOf(const Frame& frame, const Variation& variation) {
    const Environment& environment = frame.environment;
    const FrameLight sun = sunOf(frame);
    const double height = toDegrees(std::asin(std::clamp(-sun.direction.y(), -1.0, 1.0)));
    const SkyKey sky = skyAt(height);
    const double gain = std::exp2(environment.exposure);
    // The moon stands opposite the sun, and comes out once that gives no more light.
    const bool isNight = height < -1;
    const Vec3 moon = easeInOut((-1 - height) / 12) * Vec3(0.075, 0.1, 0.17);
    const Vec3 direction = isNight ? Vec3(-sun.direction) : sun.direction;
    const Vec3 direct = gain * sun.intensity * (isNight ? moon : sky.sun.cwiseProduct(toLinear(sun.colour)));

    const Vec3 above = gain * sky.sky;
    const Vec3 below =
        toLinear(environment.groundColour).cwiseProduct(above + direct * std::max(-direction.y(), 0.0)) + 0.2 * above;
    const Vec3 glow = gain * toLinear(sky.glow);
    Eigen::Matrix<double, 3, 4> ambient;
    // Even in the shade, no two sides of a box are lit alike.
    ambient << 0.07 * above - 0.05 * sun.direction.x() * glow, 0.6 * above - below / 2,
        -0.1 * above - 0.05 * sun.direction.z() * glow, (above + below) / 2 + 0.08 * above + 0.06 * glow;
    return {.toSun = -sun.direction,
            .direction = (direction + across(direction, toRadians(sun.size) * variation.light)).normalized(),
            .direct = direct,
            .shadows = sun.shadows && direct.maxCoeff() > 0,
            .zenith = gain * toLinear(sky.zenith),
            .horizon = gain * toLinear(sky.horizon),
            .glow = glow,
            .ambient = environment.skyLight * ambient};
}

std::vector<FrameLight> lampsOf(const Frame& frame, const Variation& variation) {
    std::vector<FrameLight> lamps = frame.lights;
    if (const auto sun = std::ranges::find(lamps, LightType::Directional, &FrameLight::type); sun != lamps.end())
        lamps.erase(sun);
    lamps.resize(std::min(lamps.size(), mostLamps));
    for (FrameLight& lamp : lamps)
        if (castsShadows(lamp))
            lamp.position += across(lamp.direction, lamp.size * variation.light);
    return lamps;
}

Sight sightOf(const Frame& frame, const Projection& projection, const Variation& variation, KnownBounds& known) {
    if (projection.viewpoint().isFlat())
        return {projection, {}, {}, 0};
    // Boids are left out, as they are not there yet when this decides which of them to pose.
    double floor = std::min(projection.viewpoint().position.y(), 0.0);
    for (const Batch& batch : frame.batches) {
        if (batch.pass != DrawPass::Solid || !batch.skin.empty() || !batch.impostors->empty())
            continue;
        const MeshBounds& bounds = known.of(batch.mesh);
        for (int index = 0; index < countOf(batch.instances); ++index)
            floor = std::min(floor, bounds.of(batch, index).min().y());
    }
    const Daylight daylight = daylightOf(frame, variation);
    std::vector<FrameLight> spots = lampsOf(frame, variation);
    std::erase_if(spots, std::not_fn(castsShadows));
    return {projection, daylight.shadows ? std::optional(daylight.direction) : std::nullopt, std::move(spots), floor};
}

} // namespace marey
