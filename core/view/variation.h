#pragma once

#include "core/camera/viewpoint.h"
#include "core/params/params.h"

namespace marey {

enum class Quality : std::uint8_t { Draft, Normal, Best };

/// Their names, in their order.
const std::vector<Choice>& qualityChoices();

/// Best averages so many draws, unless it is told otherwise.
constexpr int usualDraws = 32;
constexpr int mostDraws = 4096;

/// How one draw differs from the others that are averaged with it. The default is a picture by itself.
struct Variation {
    /// Of the time that the shutter is open, from −0.5 to 0.5.
    double moment = 0;
    /// Within a pixel, from −0.5 to 0.5.
    Vec2 pixel = Vec2::Zero();
    /// Places on the lens and on each light, within a disc whose diameter is 1.
    Vec2 lens = Vec2::Zero();
    Vec2 light = Vec2::Zero();
    /// From 0 to 1: what is more opaque counts as solid, where a thing can only be there or not.
    double threshold = 0.5;
    /// From 0 to 1: shifts the patterns in which shadows and occlusion are sampled.
    double grain = 0;
};

/// All of them together cover each range evenly, and the first few do so roughly.
Variation variationOf(int draw, int draws);

/// A camera's opening.
struct Lens {
    /// Metres across; 0 is a pinhole.
    double aperture = 0;
    /// Metres along its axis.
    double focus = 1;
};

/// Millimetres, and metres. Its circles of confusion are those of a thin lens.
Lens lensOf(double focalLength, double fStop, double focus);

/// The view from another place on the lens, in which only what is in focus stays where it was.
Viewpoint varied(const Projection& projection, const Lens& lens, const Variation& variation);

} // namespace marey
