#pragma once

#include <Eigen/Core>

namespace marey {

/// Least squares in which each term has only neighbouring unknowns, no more than `Width` of them. Time and memory go
/// with the number of unknowns. Each unknown is `Size` numbers.
template <int Width, int Size = 1>
class BandSystem {
public:
    using Factors = Eigen::Matrix<double, Width, 1>;
    using Unknown = Eigen::Matrix<double, 1, Size>;
    using Unknowns = Eigen::Matrix<double, Eigen::Dynamic, Size, Size == 1 ? Eigen::ColMajor : Eigen::RowMajor>;

    explicit BandSystem(int count)
        : count_(count), band_(Band::Zero(Width, count + Width)), sums_(Unknowns::Zero(count + Width, Size)) {}

    /// Adds `weight` times the square of: `factors` times the unknowns from `first` on, less `value`.
    void add(int first, const Factors& factors, const Unknown& value, double weight = 1) {
        for (int row = 0; row < Width; ++row)
            if (factors[row] != 0)
                band_.col(first + row).head(Width - row) += weight * factors[row] * factors.tail(Width - row);
        sums_.template middleRows<Width>(first) += weight * factors * value;
    }

    void add(int first, const Factors& factors, double value) { add(first, factors, Unknown::Constant(value)); }

    /// Adds the square of one unknown times `factor`.
    void pullToZero(int index, double factor) { band_(0, index) += factor * factor; }

    /// Call it once. Each unknown must be in a term.
    Unknowns solve() {
        for (int row = 0; row < count_; ++row) {
            const Factors own = band_.col(row);
            for (int below = 1; below < Width; ++below) {
                if (own[below] == 0)
                    continue;
                band_.col(row + below).head(Width - below) -= own[below] / own[0] * own.tail(Width - below);
                sums_.row(row + below) -= own[below] / own[0] * sums_.row(row);
            }
        }
        Unknowns values = Unknowns::Zero(count_ + Width, Size);
        for (int row = count_ - 1; row >= 0; --row)
            values.row(row) =
                (sums_.row(row) - band_.col(row).transpose() * values.template middleRows<Width>(row)) / band_(0, row);
        return values.topRows(count_);
    }

private:
    /// Of the normal equations, which are symmetric: a column has one row's diagonal and the entries after it.
    using Band = Eigen::Matrix<double, Width, Eigen::Dynamic>;

    int count_;
    Band band_;
    Unknowns sums_;
};

} // namespace marey
