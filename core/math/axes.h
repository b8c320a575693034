#pragma once

#include "core/math/geometry.h"
#include "core/params/params.h"

namespace marey {

/// Which way is up, and the handedness. The scene is YUp.
enum class Axes : std::uint8_t { YUp, ZUp, YUpLeft, ZUpLeft };

/// The names of Axes, in its order.
const std::vector<Choice>& axesChoices();

/// The one conversion that every import and export uses: from one convention and unit to another.
class AxisConversion {
public:
    /// `scale` is how many of the new unit make one of the old.
    AxisConversion(Axes from, Axes to, double scale = 1);

    Vec3 point(const Vec3& position) const { return scale_ * (basis_ * position); }

    Vec3 direction(const Vec3& vector) const { return basis_ * vector; }

    /// The same turn, of a body whose own points are converted too.
    Quat rotation(const Quat& turn) const;

    /// The transform of an object whose mesh is converted too.
    Affine objectTransform(const Affine& transform) const;

    /// The transform of a camera or light. Its own Y and Z keep pointing at the same things, and a
    /// change of handedness reverses its X, so that the result is still a rotation.
    Affine aimedTransform(const Affine& transform) const;

    /// The conversion of points as a matrix.
    Affine matrix() const;

private:
    Mat3 basis_;
    double scale_;
};

} // namespace marey
