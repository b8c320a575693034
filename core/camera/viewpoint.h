#pragma once

#include "core/math/geometry.h"

namespace marey {

/// An eye in the scene. It looks along its own −Z, with +Y up.
struct Viewpoint {
    Vec3 position = Vec3::Zero();
    Quat rotation = Quat::Identity();
    /// Degrees from the picture's bottom edge to its top.
    double verticalFov = 40;
    /// Above 0, the view is orthographic, and shows so many metres from bottom to top.
    double flatHeight = 0;
    /// In perspective: how far the picture's middle lies to the right of its axis and above it, one metre ahead.
    Vec2 shift = Vec2::Zero();

    bool isFlat() const { return flatHeight > 0; }

    Vec3 forward() const { return rotation * -Vec3::UnitZ(); }

    Affine world() const { return composeTransform(position, rotation); }
};

/// A viewpoint and a picture size: maps between the scene and pixels, counted from the top left.
class Projection {
public:
    Projection(Viewpoint viewpoint, const Vec2& size);

    const Viewpoint& viewpoint() const { return viewpoint_; }

    const Vec2& size() const { return size_; }

    /// So many metres ahead; in a flat view, the same at any depth.
    double pixelsPerMetre(double depth) const {
        return viewpoint_.isFlat() ? size_.y() / viewpoint_.flatHeight : focalPixels_ / depth;
    }

    /// Half of what it sees, across and upward, one metre ahead.
    Vec2 halfExtent() const { return size_ / 2 / pixelsPerMetre(1); }

    /// Scene to OpenGL clip space. A view in perspective has no far plane.
    Mat4 clipMatrix() const;
    /// Empty for a point behind the eye.
    std::optional<Vec2> toPixel(const Vec3& point) const;
    Ray rayThrough(const Vec2& pixel) const;
    /// The size of one pixel at the depth of `point`.
    double metresPerPixel(const Vec3& point) const;

    double focalPixels() const { return focalPixels_; }

private:
    Viewpoint viewpoint_;
    Vec2 size_;
    double focalPixels_;
};

/// A view that turns about a target, as the mouse steers it.
struct Orbit {
    Vec3 target = Vec3(0, 0.9, 0);
    /// Degrees about Y; 0 looks along −Z.
    double yaw = 40;
    /// Degrees above the horizon from which the target is seen.
    double pitch = 12;
    double distance = 4.4;
    /// Orthographic, at the scale that the target has in perspective.
    bool flat = false;

    /// The orbit that looks as the viewpoint does, but for its roll, about a point `distance` ahead.
    static Orbit ahead(const Viewpoint& viewpoint, double distance);

    Viewpoint viewpoint() const;
    /// In perspective, even if it is flat.
    Viewpoint perspective() const;
    /// Turning brings the perspective back.
    Orbit turned(double yawBy, double pitchBy) const;
    /// Turned about its eye, and not about its target.
    Orbit lookedAround(double yawBy, double pitchBy) const;
    /// Flat, from the positive end of one of the scene's axes or from the negative one.
    Orbit alongAxis(int axis, bool opposite = false) const;
    Orbit zoomed(double factor) const;
    /// Moved by metres to the picture's right and up.
    Orbit panned(const Vec2& metres) const;
    /// From the same side, with the box filling the picture.
    Orbit framing(const Box& box) const;

    bool operator==(const Orbit&) const = default;
};

} // namespace marey
