#include "core/math/axes.h"

namespace marey {

namespace {

/// Takes scene coordinates to the convention's.
Mat3 basisFromScene(Axes axes) {
    Mat3 basis = Mat3::Identity();
    if (axes == Axes::ZUp || axes == Axes::ZUpLeft)
        basis << 1, 0, 0, 0, 0, -1, 0, 1, 0;
    // The depth axis is Z where Y is up and Y where Z is up: in both it is the scene's Z.
    if (axes == Axes::YUpLeft || axes == Axes::ZUpLeft)
        basis.col(2) *= -1;
    return basis;
}

} // namespace

const std::vector<Choice>& axesChoices() {
    static const std::vector<Choice> choices{{"y-up", QT_TRANSLATE_NOOP("Marey", "Y up")},
                                             {"z-up", QT_TRANSLATE_NOOP("Marey", "Z up")},
                                             {"y-up-left", QT_TRANSLATE_NOOP("Marey", "Y up, left-handed")},
                                             {"z-up-left", QT_TRANSLATE_NOOP("Marey", "Z up, left-handed")}};
    return choices;
}

AxisConversion::AxisConversion(Axes from, Axes to, double scale)
    : basis_(basisFromScene(to) * basisFromScene(from).transpose()), scale_(scale) {}

Quat AxisConversion::rotation(const Quat& turn) const {
    const Vec3 axis = basis_.determinant() * (basis_ * turn.vec());
    return {turn.w(), axis.x(), axis.y(), axis.z()};
}

Affine AxisConversion::objectTransform(const Affine& transform) const {
    Affine converted = Affine::Identity();
    converted.linear() = basis_ * transform.linear() * basis_.transpose();
    converted.translation() = point(transform.translation());
    return converted;
}

Affine AxisConversion::aimedTransform(const Affine& transform) const {
    Affine converted = Affine::Identity();
    converted.linear() = basis_ * transform.linear() * Vec3(basis_.determinant(), 1, 1).asDiagonal();
    converted.translation() = point(transform.translation());
    return converted;
}

Affine AxisConversion::matrix() const {
    return Affine(Mat3(scale_ * basis_));
}

} // namespace marey
