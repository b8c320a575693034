#pragma once

#include "core/view/stage.h"

namespace marey {

/// The uniform block of scene.glsl, which says what its members mean, in the layout std140.
struct SceneBlock {
    using Pair = Eigen::Matrix<float, 2, 1, Eigen::DontAlign>;
    using Triple = Eigen::Vector3f;
    using Quad = Eigen::Matrix<float, 4, 1, Eigen::DontAlign>;
    using Matrix = Eigen::Matrix<float, 4, 4, Eigen::DontAlign>;

    Matrix toView;
    Triple eye;
    float haze = 0;
    Pair halfExtent;
    Pair lensShift;
    Pair pictureSize;
    float isFlat = 0;
    float grain = 0;
    Triple toSun;
    float dither = 0;
    Triple toLight;
    float occlusionStrength = 0;
    Triple directLight;
    float gridStrength = 0;
    Triple zenith;
    float slicesPerOctave = 0;
    Triple horizon;
    float firstSliceDepth = 0;
    Triple glow;
    float shadowBlur = 0;
    Triple groundColour;
    float lampCount = 0;
    Matrix ambient;
    Matrix toSunSpace;
    std::array<Quad, mostSlices + 1> slices;
    std::array<Quad, mostSlices + 1> sliceLayers;
    std::array<Quad, mostLamps> lampPlaces;
    std::array<Quad, mostLamps> lampColours;
    std::array<Quad, mostLamps> lampCones;
    std::array<Matrix, mostLamps> lampBeams;

    void setView(const Projection& projection);
    void setDaylight(const Daylight& daylight, const Environment& environment);
    /// `drawn` are the passes that have something to draw. Each that is a light's has a shadow map, in their order.
    void setSlices(const SunSlices& sun, Passes drawn);
    void setLamps(std::span<const FrameLight> lamps, double exposure, Passes drawn);
};

} // namespace marey
