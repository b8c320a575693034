#pragma once

#include "core/evaluate/frame.h"

namespace marey {

/// Metres along a view's axis.
struct DepthRange {
    double near = 1;
    double far = 0;

    bool empty() const { return !(near <= far); }
};

/// What can show in a picture, by itself or by its shadow. It errs toward yes.
class Sight {
public:
    /// `sun` is the way that the sun shines, if it casts shadows. No shadow is seen below the height `floor`.
    Sight(const Projection& projection, std::optional<Vec3> sun, std::vector<FrameLight> spots, double floor);

    /// Empty if the box is out of view.
    DepthRange depthsOf(const Box& box) const { return swept(box, Vec3::Zero()); }

    /// Where its shadow from the sun passes through the view.
    DepthRange shadowDepthsOf(const Box& box) const;
    /// Whether it stands in the beam of one of the spot lights.
    bool isInBeam(const Box& box, int spot) const;
    bool heeds(const Box& box) const;

    std::span<const FrameLight> spots() const { return spots_; }

private:
    DepthRange swept(const Box& box, const Vec3& way) const;

    /// The view's four sides and its eye's own plane, facing inward.
    std::array<Eigen::Hyperplane<double, 3>, 5> planes_;
    std::optional<Vec3> sun_;
    std::vector<FrameLight> spots_;
    double floor_;
};

} // namespace marey
