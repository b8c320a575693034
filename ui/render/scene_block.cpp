#include "ui/render/scene_block.h"

#include "core/math/colour.h"

#include <bit>

namespace marey {

namespace {

/// Negative if it has none.
float layerOf(Passes pass, Passes drawn) {
    return (pass & drawn) == 0 ? -1 : static_cast<float>(std::popcount(drawn & shadowPasses & (pass - 1)));
}

SceneBlock::Quad quadOf(const Vec3& three, double fourth) {
    return withOpacity(three, fourth);
}

} // namespace

void SceneBlock::setView(const Projection& projection) {
    const Viewpoint& viewpoint = projection.viewpoint();
    toView = viewpoint.world().inverse(Eigen::Isometry).matrix().cast<float>();
    eye = viewpoint.position.cast<float>();
    halfExtent = projection.halfExtent().cast<float>();
    lensShift = viewpoint.shift.cast<float>();
    pictureSize = projection.size().cast<float>();
    isFlat = viewpoint.isFlat() ? 1 : 0;
}

void SceneBlock::setDaylight(const Daylight& daylight, const Environment& environment) {
    haze = static_cast<float>(-std::log(std::max(1 - environment.haze, 1e-6)) / 100);
    occlusionStrength = static_cast<float>(environment.occlusion);
    groundColour = toLinear(environment.groundColour).cast<float>();
    toSun = daylight.toSun.cast<float>();
    toLight = -daylight.direction.cast<float>();
    directLight = daylight.direct.cast<float>();
    zenith = daylight.zenith.cast<float>();
    horizon = daylight.horizon.cast<float>();
    glow = daylight.glow.cast<float>();
    ambient << daylight.ambient.cast<float>(), 0, 0, 0, 0;
}

void SceneBlock::setSlices(const SunSlices& sun, Passes drawn) {
    slicesPerOctave = static_cast<float>(1 / std::log2(sun.ratio()));
    firstSliceDepth = SunSlices::firstDepth;
    // One texel at the far end of every slice, so that the blur does not jump between them.
    shadowBlur = static_cast<float>(sun.cubeOf(1).side / shadowMapSide / (SunSlices::firstDepth * sun.ratio()));
    toSunSpace = Affine(sun.toSunSpace()).matrix().cast<float>();
    for (int slice = 0; slice <= mostSlices; ++slice) {
        const SunSlices::Cube cube = sun.cubeOf(slice);
        slices[slice] = quadOf(cube.centre, 1 / cube.side);
        sliceLayers[slice].setConstant(slice < mostSlices ? layerOf(bitOf(Pass::FirstSlice, slice), drawn) : -1);
    }
}

void SceneBlock::setLamps(std::span<const FrameLight> lamps, double exposure, Passes drawn) {
    lampCount = static_cast<float>(lamps.size());
    for (int index = 0, spot = 0; index < countOf(lamps); ++index) {
        const FrameLight& lamp = lamps[index];
        const double outer = std::cos(toRadians(lamp.outerCone) / 2);
        const double steepness = 1 / std::max(std::cos(toRadians(lamp.innerCone) / 2) - outer, 1e-6);
        lampPlaces[index] = lamp.type == LightType::Directional ? quadOf(-lamp.direction, 0) : quadOf(lamp.position, 1);
        lampColours[index] = quadOf(std::exp2(exposure) * lamp.intensity * toLinear(lamp.colour),
                                    castsShadows(lamp) ? layerOf(bitOf(Pass::FirstSpot, spot++), drawn) : -1);
        lampCones[index] = lamp.type == LightType::Spot ? quadOf(-steepness * lamp.direction, -steepness * outer)
                                                        : quadOf(Vec3::Zero(), 1);
        lampBeams[index] = beamOf(lamp).clipMatrix().cast<float>();
    }
}

} // namespace marey
