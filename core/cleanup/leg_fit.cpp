#include "core/cleanup/leg_fit.h"

#include "core/base/shared.h"
#include "core/math/splines.h"

#include <Eigen/SparseCholesky>

namespace marey {

namespace {

/// A frame's unknowns: the hips' three, then for each leg its roll in radians and how far it is drawn in. Lengths are
/// in legs.
constexpr int unknownsPerFrame = 7;

constexpr int rollOf(int side) {
    return 3 + 2 * side;
}

constexpr int slackOf(int side) {
    return 4 + 2 * side;
}

using Unknowns = Eigen::Matrix<double, unknownsPerFrame, 1>;
using SparseMatrix = Eigen::SparseMatrix<double>;
using Entries = std::vector<Eigen::Triplet<double>>;

/// What it costs to change one curve.
struct Price {
    /// How many radians at a knee one unit is worth.
    double size;
    /// A change that is quicker than this costs much more.
    double seconds;
};

// A roll is cheap and may be quick, as a foot's own is. The hips carry the whole figure, so they change little and
// slowly.
constexpr Price hipsPrice{3, 0.06};
constexpr Price rollPrice{0.5, 0.015};
constexpr Price slackPrice{1.5, 0.05};
constexpr Price kneePrice{1, 0.015};

/// 1 for each unknown that may change on this frame, and 0 for the others.
Unknowns freeOn(const PlannedLegs& frame) {
    Unknowns free = Unknowns::Zero();
    free.head<3>().setConstant(frame.hipsMayMove ? 1 : 0);
    for (int side = 0; side < 2; ++side) {
        free[rollOf(side)] = frame.legs[side].freedom != FootFreedom::None ? 1 : 0;
        free[slackOf(side)] = frame.legs[side].freedom == FootFreedom::Swings ? 1 : 0;
    }
    return free;
}

SparseMatrix matrixOf(Eigen::Index rows, Eigen::Index columns, const Entries& entries) {
    SparseMatrix matrix(rows, columns);
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

/// The quadratic form of some curves' size and acceleration. `free` has a row for each curve and a column for each
/// frame, with 0 where the curve counts as zero.
SparseMatrix stiffnessOf(const Eigen::MatrixXd& free, std::span<const Price> prices, double rate) {
    const int curves = static_cast<int>(free.rows());
    const int frames = static_cast<int>(free.cols());
    Entries entries;
    for (int frame = 0; frame < frames; ++frame) {
        for (int curve = 0; curve < curves; ++curve) {
            const int column = curves * frame + curve;
            const double smoothness =
                free(curve, frame) * prices[curve].size * std::pow(prices[curve].seconds * rate, 2);
            entries.emplace_back(column, column, prices[curve].size);
            for (int middle = std::max(frame - 1, 1); middle <= std::min(frame + 1, frames - 2); ++middle)
                entries.emplace_back(curves * (frames + middle) + curve, column,
                                     smoothness * (middle == frame ? -2 : 1));
        }
    }
    const SparseMatrix terms = matrixOf(2 * free.size(), free.size(), entries);
    return terms.transpose() * terms;
}

/// Least squares over all frames at once, by Gauss and Newton's method.
class LegFitter {
public:
    LegFitter(std::span<const PlannedLegs> frames, double rate)
        : frames_(frames), leg_(std::max(frames.front().legs[0].straightSpan, 1e-12)),
          values_(Eigen::VectorXd::Zero(unknownsPerFrame * std::ssize(frames))) {
        Eigen::MatrixXd free(unknownsPerFrame, std::ssize(frames));
        for (int frame = 0; frame < countOf(frames); ++frame)
            free.col(frame) = freeOn(frames[frame]);
        stiffness_ = stiffnessOf(
            free, std::array{hipsPrice, hipsPrice, hipsPrice, rollPrice, slackPrice, rollPrice, slackPrice}, rate);
        kneeStiffness_ = stiffnessOf(Eigen::MatrixXd::Ones(2, free.cols()), std::array{kneePrice, kneePrice}, rate);
    }

    void improve() {
        Entries slopes;
        Eigen::VectorXd misses(2 * std::ssize(frames_));
        for (int frame = 0; frame < countOf(frames_); ++frame) {
            for (int side = 0; side < 2; ++side) {
                const auto [miss, slope] = kneeMissOf(frame, side);
                misses[2 * frame + side] = miss;
                for (int unknown = 0; unknown < unknownsPerFrame; ++unknown)
                    slopes.emplace_back(2 * frame + side, unknownsPerFrame * frame + unknown, slope[unknown]);
            }
        }
        const SparseMatrix jacobian = matrixOf(misses.size(), values_.size(), slopes);
        const SparseMatrix pull = jacobian.transpose() * kneeStiffness_;
        // In the order of the frames the matrix is a narrow band already.
        const Eigen::SimplicialLDLT<SparseMatrix, Eigen::Lower, Eigen::NaturalOrdering<int>> solver(pull * jacobian +
                                                                                                    stiffness_);
        values_ -= solver.solve(pull * misses + stiffness_ * values_);
    }

    LegFit fitOn(int frame) const {
        const Unknowns values = values_.segment<unknownsPerFrame>(Eigen::Index{unknownsPerFrame} * frame);
        LegFit fit{.hips = leg_ * values.head<3>()};
        for (int side = 0; side < 2; ++side) {
            const PlannedLeg& leg = frames_[frame].legs[side];
            fit.rolls[side] = fromRotationVector(values[rollOf(side)] * rollAxisOf(leg));
            fit.ankles[side] =
                leg.ball + fit.rolls[side] * (leg.ankle - leg.ball) + values[slackOf(side)] * inwardOf(leg);
        }
        return fit;
    }

private:
    /// Across the leg and the foot, so that it keeps its side when the foot points down.
    static Vec3 rollAxisOf(const PlannedLeg& leg) {
        return (leg.ankle - leg.ball).cross(leg.hip - leg.ankle).normalized();
    }

    Vec3 inwardOf(const PlannedLeg& leg) const { return leg_ * (leg.hip - leg.ankle).normalized(); }

    /// By about how many radians a knee is too straight, and how that changes with the frame's unknowns.
    std::pair<double, Unknowns> kneeMissOf(int frame, int side) const {
        const PlannedLeg& leg = frames_[frame].legs[side];
        const LegFit fit = fitOn(frame);
        const Vec3 way = leg.hip + fit.hips - fit.ankles[side];
        const Vec3 along = way.normalized();
        // Two bones of one length span the cosine of half the bend.
        const double sine = std::sqrt(std::max(1 - std::pow(leg.span / std::max(leg.straightSpan, 1e-12), 2), 1e-3));
        const double perLength = 2 / (leg_ * sine);
        Unknowns slope = Unknowns::Zero();
        slope.head<3>() = leg_ * along;
        slope[rollOf(side)] = -along.dot(rollAxisOf(leg).cross(fit.rolls[side] * (leg.ankle - leg.ball)));
        slope[slackOf(side)] = -along.dot(inwardOf(leg));
        return {perLength * (way.norm() - leg.span), perLength * slope.cwiseProduct(freeOn(frames_[frame]))};
    }

    std::span<const PlannedLegs> frames_;
    double leg_;
    Eigen::VectorXd values_;
    SparseMatrix stiffness_;
    SparseMatrix kneeStiffness_;
};

} // namespace

std::vector<LegFit> fitLegs(std::span<const PlannedLegs> frames, double rate, int rounds) {
    if (frames.empty())
        return {};
    LegFitter fitter(frames, rate);
    for (int round = 0; round < rounds; ++round)
        fitter.improve();
    std::vector<LegFit> fits;
    fits.reserve(frames.size());
    for (int frame = 0; frame < countOf(frames); ++frame)
        fits.push_back(fitter.fitOn(frame));
    return fits;
}

} // namespace marey
