#pragma once

#include "core/base/shared.h"
#include "core/math/geometry.h"

namespace marey {

/// The least-squares curve through evenly spaced points, from wishes for their values and for the steps between them.
/// Against a weight of 1 on each value, a weight of n² on the steps, or a stiffness of n⁴, smooths over about n points.
template <class Point>
class CurveFit {
public:
    /// `stiffness` weighs the second differences.
    CurveFit(int count, double stiffness) : rows_(count + 2) {
        for (int first = 0; first + 2 < count; ++first)
            wish(first, {1, -2, 1}, zero(), stiffness);
        // So that there is one answer, whatever is wished.
        for (Row& row : rows_)
            row.band[0] += 1e-9;
    }

    void pull(int index, const Point& value, double weight) { wish(index, {1, 0, 0}, value, weight); }

    /// From that point to the next.
    void pullStep(int index, const Point& step, double weight) { wish(index, {-1, 1, 0}, step, weight); }

    std::vector<Point> solve() const {
        std::vector<Row> rows = rows_;
        const int count = countOf(rows) - 2;
        for (int row = 0; row < count; ++row) {
            for (int below = 1; below <= 2; ++below) {
                const double share = rows[row].band[below] / rows[row].band[0];
                for (int column = below; column <= 2; ++column)
                    rows[row + below].band[column - below] -= share * rows[row].band[column];
                rows[row + below].sum -= share * rows[row].sum;
            }
        }
        std::vector<Point> points(rows.size(), zero());
        for (int row = count - 1; row >= 0; --row) {
            const auto& [band, sum] = rows[row];
            points[row] = (sum - band[1] * points[row + 1] - band[2] * points[row + 2]) / band[0];
        }
        points.resize(count);
        return points;
    }

private:
    static Point zero() {
        if constexpr (std::is_arithmetic_v<Point>)
            return 0;
        else
            return Point::Zero();
    }

    /// Of the normal equations, which are symmetric: the diagonal and the two entries after it.
    struct Row {
        std::array<double, 3> band{};
        Point sum = zero();
    };

    void wish(int first, std::array<double, 3> factors, const Point& value, double weight) {
        for (int row = 0; row < 3; ++row) {
            for (int column = row; column < 3; ++column)
                rows_[first + row].band[column - row] += weight * factors[row] * factors[column];
            rows_[first + row].sum += weight * factors[row] * value;
        }
    }

    /// With two spare ones at the end.
    std::vector<Row> rows_;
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
