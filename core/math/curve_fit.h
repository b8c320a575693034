#pragma once

#include "core/base/shared.h"
#include "core/math/band_system.h"
#include "core/math/geometry.h"

namespace marey {

/// The least-squares curve through evenly spaced points, from wishes for their values and for the steps between them.
/// Against a weight of 1 on each value, a weight of n² on the steps, or a stiffness of n⁴, smooths over about n points.
template <class Point>
class CurveFit {
public:
    /// `stiffness` weighs the second differences.
    CurveFit(int count, double stiffness) : system_(count) {
        for (int first = 0; first + 2 < count; ++first)
            system_.add(first, {1, -2, 1}, Row::Zero(), stiffness);
        // So that there is one answer, whatever is wished.
        for (int index = 0; index < count; ++index)
            system_.pullToZero(index, std::sqrt(1e-9));
    }

    void pull(int index, const Point& value, double weight) { system_.add(index, {1, 0, 0}, Row(value), weight); }

    /// From that point to the next.
    void pullStep(int index, const Point& step, double weight) { system_.add(index, {-1, 1, 0}, Row(step), weight); }

    std::vector<Point> solve() const {
        const auto rows = System(system_).solve();
        std::vector<Point> points(rows.rows());
        for (int index = 0; index < countOf(points); ++index) {
            if constexpr (std::is_arithmetic_v<Point>)
                points[index] = rows[index];
            else
                points[index] = rows.row(index);
        }
        return points;
    }

private:
    using System =
        BandSystem<3,
                   std::conditional_t<std::is_arithmetic_v<Point>, Eigen::Vector<double, 1>, Point>::SizeAtCompileTime>;
    using Row = System::Unknown;

    System system_;
};

/// Smoothed over about `reach` points, without overshoot to speak of, and level at its ends.
template <class Point>
std::vector<Point> evenedOut(const std::vector<Point>& points, double reach) {
    CurveFit<Point> fit(countOf(points), std::pow(reach, 4) / 4);
    for (int index = 0; index < countOf(points); ++index) {
        fit.pull(index, points[index], 1);
        if (index > 0)
            fit.pullStep(index - 1, 0 * points[index], reach * reach);
    }
    return fit.solve();
}

} // namespace marey
