#pragma once

#include <Eigen/Core>

namespace marey {

/// Least squares in which each term has only neighbouring unknowns, no more than `Width` of them. Time and memory go
/// with the number of unknowns.
template <int Width>
class BandSystem {
public:
    using Factors = Eigen::Matrix<double, Width, 1>;

    explicit BandSystem(int count)
        : count_(count), band_(Band::Zero(Width, count + Width)), sums_(Eigen::VectorXd::Zero(count + Width)) {}

    /// Adds the square of: `factors` times the unknowns from `first` on, less `value`.
    void add(int first, const Factors& factors, double value) {
        for (int row = 0; row < Width; ++row)
            if (factors[row] != 0)
                band_.col(first + row).head(Width - row) += factors[row] * factors.tail(Width - row);
        sums_.template segment<Width>(first) += value * factors;
    }

    /// Adds the square of one unknown times `factor`.
    void pullToZero(int index, double factor) { band_(0, index) += factor * factor; }

    /// Call it once. Each unknown must be in a term.
    Eigen::VectorXd solve() {
        for (int row = 0; row < count_; ++row) {
            const Factors own = band_.col(row);
            for (int below = 1; below < Width; ++below) {
                if (own[below] == 0)
                    continue;
                band_.col(row + below).head(Width - below) -= own[below] / own[0] * own.tail(Width - below);
                sums_[row + below] -= own[below] / own[0] * sums_[row];
            }
        }
        Eigen::VectorXd values = Eigen::VectorXd::Zero(count_ + Width);
        for (int row = count_ - 1; row >= 0; --row)
            values[row] = (sums_[row] - band_.col(row).dot(values.template segment<Width>(row))) / band_(0, row);
        return values.head(count_);
    }

private:
    /// Of the normal equations, which are symmetric: a column has one row's diagonal and the entries after it.
    using Band = Eigen::Matrix<double, Width, Eigen::Dynamic>;

    int count_;
    Band band_;
    Eigen::VectorXd sums_;
};

} // namespace marey
