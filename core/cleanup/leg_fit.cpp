#include "core/cleanup/leg_fit.h"

#include "core/base/shared.h"
#include "core/cleanup/samples.h"
#include "core/math/band_system.h"
#include "core/math/splines.h"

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

/// A term of the sum of squares spans three frames at most.
using FitSystem = BandSystem<3 * unknownsPerFrame>;
using FitTerm = FitSystem::Factors;

/// The radians by which a leg of two like bones bends, and how fast those fall as its span grows. Near straight, where
/// that has no limit, they go on along a line.
std::pair<double, double> bendOfSpan(double span, double straight) {
    const double share = span / std::max(straight, 1e-12);
    const double cosine = std::min(share, std::cos(toRadians(4)));
    const double slope = 2 / std::sqrt(1 - cosine * cosine);
    return {2 * std::acos(cosine) - slope * (share - cosine), slope / std::max(straight, 1e-12)};
}

/// Least squares over all frames at once, by Gauss and Newton's method.
class LegFitter {
public:
    LegFitter(std::span<const PlannedLegs> frames, double rate, const LegFitting& fitting)
        : frames_(frames), rate_(rate), fitting_(fitting),
          hipsFreedom_(fitting.hipsAxis.isZero() ? Mat3::Identity()
                                                 : Mat3(fitting.hipsAxis * fitting.hipsAxis.transpose())),
          leg_(std::max(frames.front().legs[0].straightSpan, 1e-12)),
          values_(Eigen::VectorXd::Zero(unknownsPerFrame * std::ssize(frames))) {}

    void improve() {
        FitSystem system(unknownsPerFrame * countOf(frames_));
        addPrices(system);
        for (int side = 0; side < 2; ++side)
            addKnee(system, side);
        values_ = system.solve();
    }

    LegFit fitOn(int frame) const {
        const Unknowns values = valuesOn(frame);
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
    Unknowns valuesOn(int frame) const {
        return values_.segment<unknownsPerFrame>(Eigen::Index{unknownsPerFrame} * frame);
    }

    /// 1 for each unknown that may change on this frame, and 0 for the others.
    Unknowns freeOn(int frame) const {
        Unknowns free = Unknowns::Zero();
        free.head<3>().setConstant(frames_[frame].hipsMayMove ? 1 : 0);
        for (int side = 0; side < 2; ++side) {
            const FootFreedom freedom = frames_[frame].legs[side].freedom;
            free[rollOf(side)] = freedom != FootFreedom::None ? 1 : 0;
            free[slackOf(side)] = freedom == FootFreedom::Swings || fitting_.heldSlack ? 1 : 0;
        }
        return free;
    }

    /// What a curve's second difference is multiplied by.
    double smoothnessOf(FitPrice price) const { return price.size * std::pow(price.seconds * rate_, 2); }

    void addPrices(FitSystem& system) const {
        const std::array prices{fitting_.hips,  fitting_.hips, fitting_.hips, fitting_.roll,
                                fitting_.slack, fitting_.roll, fitting_.slack};
        for (int frame = 0; frame < countOf(frames_); ++frame) {
            const int first = unknownsPerFrame * frame;
            for (int curve = 0; curve < unknownsPerFrame; ++curve)
                system.pullToZero(first + curve, prices[curve].size);
            for (int side = 0; side < 2; ++side)
                if (frames_[frame].legs[side].freedom != FootFreedom::Swings)
                    system.pullToZero(first + slackOf(side), fitting_.heldSlack.value_or(0));
            if (frame + 2 >= countOf(frames_))
                continue;
            const std::array free{freeOn(frame), freeOn(frame + 1), freeOn(frame + 2)};
            for (int curve = 0; curve < unknownsPerFrame; ++curve) {
                FitTerm bend = FitTerm::Zero();
                bend(Eigen::seqN(curve, 3, unknownsPerFrame)) << free[0][curve], -2 * free[1][curve], free[2][curve];
                system.add(first, smoothnessOf(prices[curve]) * bend, 0);
            }
        }
    }

    /// The knee's miss and its second difference, as straight lines through the present values.
    void addKnee(FitSystem& system, int side) const {
        FitTerm slopes = FitTerm::Zero();
        Vec3 wanted = Vec3::Zero();
        for (int frame = countOf(frames_) - 1; frame >= 0; --frame) {
            const auto [miss, slope] = kneeMissOf(frame, side);
            slopes = (FitTerm() << slope, slopes.head<2 * unknownsPerFrame>()).finished();
            wanted = Vec3(slope.dot(valuesOn(frame)) - miss, wanted[0], wanted[1]);
            FitTerm term = FitTerm::Zero();
            term.head<unknownsPerFrame>() = slope;
            system.add(unknownsPerFrame * frame, fitting_.knee.size * term, fitting_.knee.size * wanted[0]);
            term = slopes;
            term.segment<unknownsPerFrame>(unknownsPerFrame) *= -2;
            if (const double smoothness = smoothnessOf(fitting_.knee); frame + 2 < countOf(frames_))
                system.add(unknownsPerFrame * frame, smoothness * term, smoothness * wanted.dot(Vec3(1, -2, 1)));
        }
    }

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
        const auto [bend, perLength] = bendOfSpan(way.norm(), leg.straightSpan);
        Unknowns slope = Unknowns::Zero();
        slope.head<3>() = leg_ * hipsFreedom_ * along;
        slope[rollOf(side)] = -along.dot(rollAxisOf(leg).cross(fit.rolls[side] * (leg.ankle - leg.ball)));
        slope[slackOf(side)] = -along.dot(inwardOf(leg));
        return {bendOfSpan(leg.span, leg.straightSpan).first - bend, perLength * slope.cwiseProduct(freeOn(frame))};
    }

    std::span<const PlannedLegs> frames_;
    double rate_;
    LegFitting fitting_;
    Mat3 hipsFreedom_;
    double leg_;
    Eigen::VectorXd values_;
};

/// How far a hip must sink, for the `way` to it from its ankle to be no longer than `allowed`.
double dropNeeded(const Vec3& way, double allowed, const Vec3& up) {
    const double aside = (way - up * up.dot(way)).squaredNorm();
    return std::max(up.dot(way) - std::sqrt(std::max(allowed * allowed - aside, 0.4 * allowed * allowed)), 0.0);
}

} // namespace

std::vector<LegFit> fitLegs(std::span<const PlannedLegs> frames, double rate, const LegFitting& fitting) {
    if (frames.empty())
        return {};
    LegFitter fitter(frames, rate, fitting);
    for (int round = 0; round < fitting.rounds; ++round)
        fitter.improve();
    std::vector<LegFit> fits;
    fits.reserve(frames.size());
    for (int frame = 0; frame < countOf(frames); ++frame)
        fits.push_back(fitter.fitOn(frame));
    return fits;
}

void sinkToReach(std::span<const PlannedLegs> frames, std::span<LegFit> fits, const Vec3& up, int reach,
                 LockStyle style) {
    std::vector<double> needs(fits.size());
    for (int frame = 0; frame < countOf(needs); ++frame) {
        for (int side = 0; side < 2; ++side) {
            const PlannedLeg& leg = frames[frame].legs[side];
            const double allowed =
                style == LockStyle::RollFeet ? std::max(leg.span, 0.998 * leg.straightSpan) : leg.span;
            needs[frame] =
                std::max(needs[frame], dropNeeded(leg.hip + fits[frame].hips - fits[frame].ankles[side], allowed, up));
        }
    }
    const std::vector<double> drops = smoothCover(needs, reach);
    for (int frame = 0; frame < countOf(fits); ++frame)
        fits[frame].hips -= drops[frame] * up;
}

double unlockedSpan(double span, double straight, double held) {
    const double spare = 0.001 * straight;
    return span - held * spare * std::exp(std::min(span - straight, 0.0) / (5 * spare));
}

void placeFoot(Poser& poser, const Limb& leg, int ball, const Vec3& hinge, const FootPlace& place) {
    poser.reach(leg, hinge, place.ankle);
    poser.turnTo(leg.extremity(), place.roll * place.rotation);
    if (ball < 0)
        return;
    poser.aim(leg.extremity(), ball, place.roll * place.toBall);
    poser.turnTo(ball, place.roll.conjugate() * poser.rotation(ball));
}

} // namespace marey
