#include "core/cleanup/footing.h"

#include "core/cleanup/samples.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/rest_pose.h"

namespace marey {

namespace {

/// Seconds in which a foot takes the weight, or is let go.
constexpr double handover = 0.15;
/// How far a thigh or a shin may point away from the source's, to hold a foot.
constexpr double mostBendDegrees = 2.5;
/// Degrees from the ankle down to the ball. Some rigs have the ball almost under the ankle; beyond this, toes point.
constexpr double steepestFlatFoot = 72;

double lowestOf(std::span<const int> joints, std::span<const Affine> world, const Vec3& up) {
    double lowest = std::numeric_limits<double>::infinity();
    for (const int joint : joints)
        lowest = std::min(lowest, up.dot(world[joint].translation()));
    return lowest;
}

FlatFoot flatFootIn(const Take& take, const BodySide& side, std::span<const Affine> world) {
    const Limb leg = side.leg.value_or(Limb{});
    const Vec3 up = upOf(take);
    const Affine& foot = world[leg.extremity()];
    const Anatomy anatomy(*take.skeleton);
    const Vec3 toes = side.ball < 0 ? Vec3(0.17 * legLength(take, anatomy) * restAxes(take, anatomy).col(2))
                                    : Vec3(world[side.ball].translation() - foot.translation());
    const Vec3 down = up * (lowestOf(footJointsOf(*take.skeleton, leg), world, up) - up.dot(foot.translation()));
    FlatFoot flat{rotationOf(foot),
                  rotationOf(world[std::max(side.ball, 0)]),
                  (toes - up * up.dot(toes)).normalized(),
                  {foot.linear().inverse() * down}};
    if (side.ball < 0)
        flat.sole.emplace_back(foot.linear().inverse() * toes);
    return flat;
}

bool standsUpright(const Anatomy& anatomy, std::span<const Affine> world, const Vec3& up) {
    return std::ranges::all_of(anatomy.sides, [&](const BodySide& side) {
        const auto way = [&](int from, int to) -> Vec3 {
            return (world[to].translation() - world[from].translation()).normalized();
        };
        return side.leg && up.dot(way(side.leg->end, side.leg->upper)) > std::cos(toRadians(14)) &&
               (side.ball < 0 ||
                std::abs(up.dot(way(side.leg->extremity(), side.ball))) < std::sin(toRadians(steepestFlatFoot)));
    });
}

/// A frame on which both points of a foot are planted, with the heel as low as it usually is then.
std::optional<int> flatFrameOf(const Take& take, const Footprints& prints, int side) {
    std::vector<int> points(take.frameCount());
    for (const Contact& contact : prints.contacts())
        for (int frame = take.framesOf(contact.span).first;
             sideOf(contact.point) == side && frame <= take.framesOf(contact.span).last; ++frame)
            ++points[frame];
    std::vector<std::pair<double, int>> rises;
    for (int frame = 0; frame < countOf(points); ++frame)
        if (points[frame] > 1)
            rises.emplace_back(upOf(take).dot(prints.pathOf(heelOf(side))[frame] - prints.pathOf(ballOf(side))[frame]),
                               frame);
    std::ranges::sort(rises);
    return rises.empty() ? std::nullopt : std::optional(rises[rises.size() / 2].second);
}

/// The height of each sole on every frame: of its lowest joint, or of a point that no joint marks.
std::array<std::vector<double>, 2> solesOf(const Take& take, const Footprints& prints, const FlatFeet* flat) {
    std::array soles{prints.soleOf(0), prints.soleOf(1)};
    const PoseSampler sampler = take.sampler();
    for (int side = 0; side < 2 && flat; ++side) {
        const int foot = prints.anatomy().sides[side].leg.value_or(Limb{}).extremity();
        for (int frame = 0; frame < countOf(soles[side]); ++frame) {
            const Affine world = sampler.jointWorldAt(foot, frame / take.rate);
            for (const Vec3& point : (*flat)[side].sole)
                soles[side][frame] = std::min(soles[side][frame], upOf(take).dot(world * point));
        }
    }
    return soles;
}

class Footing {
public:
    Footing(const Take& source, const Take& result, double scale, const std::optional<std::array<FlatFeet, 2>>& flat)
        : source_(source), result_(result), theirs_(source), own_(result), scale_(scale), up_(upOf(result)),
          count_(result.frameCount()), carrier_(travellingJoint(*result.skeleton)), planted_(count_),
          hips_(count_, Vec3::Zero()) {
        for (const auto& [point, span] : theirs_.contacts())
            for (int frame = source.framesOf(span).first; frame <= std::min(source.framesOf(span).last, count_ - 1);
                 ++frame)
                planted_[frame].set(static_cast<std::size_t>(point));
        for (int side = 0; side < 2; ++side) {
            Foot& foot = feet_[side];
            foot.leg = own_.anatomy().sides[side].leg.value_or(Limb{});
            foot.hinge = hingeOf(result, own_.anatomy(), foot.leg);
            foot.joints = footJointsOf(*result.skeleton, foot.leg);
            foot.weights = weightsOf(side);
            foot.wishes.resize(count_);
            foot.ball = own_.anatomy().sides[side].ball;
            SparsePath holds;
            for (const std::bitset<4>& points : planted_)
                holds.push_back(points[static_cast<std::size_t>(heelOf(side))] ? std::optional<Vec3>(Vec3::UnitX())
                                                                               : std::nullopt);
            foot.heelHolds = easedGaps(holds, handover * result.rate / 2);
        }
        planLevel();
        planHeights(solesOf(source, theirs_, flat ? &flat->front() : nullptr),
                    solesOf(result, own_, flat ? &flat->back() : nullptr));
        for (Foot& foot : feet_) {
            for (int frame = 0; frame < count_; ++frame)
                if (std::optional<Vec3>& wish = foot.wishes[frame])
                    *wish -= hips_[frame];
            foot.shifts = easedGaps(foot.wishes, handover * result.rate);
        }
    }

    void pose(Poser& poser, int frame) const {
        poser.moveBy(carrier_, hips_[frame]);
        const std::vector<Affine> world = source_.sampler().worldAt(frame / source_.rate);
        for (int side = 0; side < 2; ++side) {
            const Foot& foot = feet_[side];
            const Limb theirs = theirs_.anatomy().sides[side].leg.value_or(Limb{});
            const Vec3 way = rolled(poser, foot, foot.shifts[frame], 1 - foot.heelHolds[frame].x());

            shiftFoot(poser, foot, way, theirs, world);
            liftToes(poser, foot, std::min(floor_, foot.heights[frame]));
        }
    }

private:
    struct Foot {
        Limb leg;
        int ball = -1;
        Vec3 hinge;
        std::vector<int> joints;
        /// For each frame: its share of the body's weight; the height that its sole is to have; while it is planted,
        /// how far it has to be moved; and how much of that is left to the leg.
        std::vector<double> weights;
        std::vector<double> heights;
        SparsePath wishes;
        std::vector<Vec3> shifts;
        /// X goes from 0 for a free heel to 1 for a planted one.
        std::vector<Vec3> heelHolds;
    };

    std::vector<double> weightsOf(int side) const {
        std::vector<bool> stands;
        stands.reserve(planted_.size());
        for (const std::bitset<4>& points : planted_)
            stands.push_back(points[2 * side] || points[2 * side + 1]);
        std::vector<double> weights(count_);
        for (const FrameRange run : runsOf(stands))
            for (int frame = run.first; frame <= run.last; ++frame)
                weights[frame] = easeInOut(std::min(run.first == 0 ? count_ : frame - run.first + 1,
                                                    run.last + 1 == count_ ? count_ : run.last - frame + 1) /
                                           (handover * result_.rate));
        return weights;
    }

    /// How much farther than the source's the foot's planted points have gone since the frame before.
    Vec3 slideOf(int side, int frame) const {
        Vec3 sum = Vec3::Zero();
        int points = 0;
        for (const FootPoint point : {heelOf(side), ballOf(side)}) {
            if (!planted_[frame][static_cast<std::size_t>(point)])
                continue;
            sum += own_.pathOf(point)[frame] - own_.pathOf(point)[frame - 1] -
                   scale_ * (theirs_.pathOf(point)[frame] - theirs_.pathOf(point)[frame - 1]);
            ++points;
        }
        return (sum - up_ * up_.dot(sum)) / std::max(points, 1);
    }

    /// Along the ground the hips go with the planted feet, so that the legs only have to settle what two of them
    /// disagree on.
    void planLevel() {
        for (int frame = 0; frame < count_; ++frame) {
            const Vec3 before = hips_[std::max(frame - 1, 0)];
            Vec3 sum = Vec3::Zero();
            double weight = 0;
            for (int side = 0; side < 2; ++side) {
                Foot& foot = feet_[side];
                if (foot.weights[frame] == 0)
                    continue;
                const std::optional<Vec3> last = frame == 0 ? std::nullopt : foot.wishes[frame - 1];
                sum += foot.weights[frame] *
                       foot.wishes[frame].emplace(last ? Vec3(*last - slideOf(side, frame)) : before);
                weight += foot.weights[frame];
            }
            hips_[frame] = weight > 0 ? Vec3(sum / weight) : before;
        }
    }

    /// In height they go with the planted feet, or else with the lower one.
    void planHeights(const std::array<std::vector<double>, 2>& theirs, const std::array<std::vector<double>, 2>& own) {
        const double theirFloor = theirs_.floorLevel();
        const double softness = 0.03 * legLength(source_, theirs_.anatomy());
        const std::optional<double> ground = standingLevel(result_, scale_ * theirFloor);
        floor_ = ground.value_or(scale_ * theirFloor);
        // A capture's floor is a little uneven, and a skin must not sink into ours. A source that was built standing on
        // the ground means its heights.
        const double mostRaise = ground && !standingLevel(source_, theirFloor) ? 2 * softness * scale_ : 0;
        for (int frame = 0; frame < count_; ++frame) {
            double sum = 0;
            double weight = 0;
            for (int side = 0; side < 2; ++side) {
                Foot& foot = feet_[side];
                const double above = scale_ * (theirs[side][frame] - theirFloor);
                const double lift =
                    foot.heights.emplace_back(floor_ + above + std::clamp(-above, 0.0, mostRaise)) - own[side][frame];
                const double share =
                    foot.weights[frame] +
                    0.1 * std::exp(std::min(theirs[1 - side][frame] - theirs[side][frame], 0.0) / softness);
                if (std::optional<Vec3>& wish = foot.wishes[frame])
                    *wish += lift * up_;
                sum += share * lift;
                weight += share;
            }
            hips_[frame] += sum / weight * up_;
        }
    }

    /// Near straight, a knee bends by degrees for a millimetre. So a foot whose heel is free rolls about its ball
    /// instead, until the leg can keep its length. Returns how far the ankle then has to go, for the ball to go `way`.
    Vec3 rolled(Poser& poser, const Foot& foot, const Vec3& way, double freedom) const {
        constexpr double mostRadians = 0.2;
        if (foot.ball < 0)
            return way;
        const Vec3 lever = poser.position(foot.leg.end) - poser.position(foot.ball);
        const Vec3 along = (poser.position(foot.leg.end) - poser.position(foot.leg.upper)).normalized();
        const Vec3 axis = up_.cross(lever).normalized();
        const double effect = along.dot(axis.cross(lever));
        const double radians =
            -freedom * along.dot(way) * effect / (effect * effect + 0.02 * lever.squaredNorm() + 1e-12);
        const Quat roll(Eigen::AngleAxisd(std::clamp(radians, -mostRadians, mostRadians), axis));
        const Quat toes = poser.rotation(foot.ball);
        poser.turnTo(foot.leg.extremity(), roll * poser.rotation(foot.leg.extremity()));
        poser.turnTo(foot.ball, toes);
        return way + roll * lever - lever;
    }

    /// As much of the way as the leg can go while it still points as the source's does.
    void shiftFoot(Poser& poser, const Foot& foot, const Vec3& way, const Limb& theirs,
                   std::span<const Affine> world) const {
        const auto missOf = [&](const Poser& posed) {
            const auto missOfBone = [&](int Limb::* from, int Limb::* to) {
                return degreesBetween(posed.position(foot.leg.*to) - posed.position(foot.leg.*from),
                                      world[theirs.*to].translation() - world[theirs.*from].translation());
            };
            return std::max(missOfBone(&Limb::upper, &Limb::middle), missOfBone(&Limb::middle, &Limb::end));
        };
        const Poser start = poser;
        const double allowed = std::max(mostBendDegrees, missOf(start));
        // What is given up is height, at the same place on the ground: a slide shows more than a heel that is too high.
        const Vec3 along = start.position(foot.leg.end) - start.position(foot.leg.upper);
        const Vec3 spare = along.dot(up_) < -0.5 * along.norm() ? Vec3(up_ * along.dot(way) / along.dot(up_)) : way;
        double share = 2;
        for (int halving = 0; halving <= 8; ++halving) {
            Poser tried = start;
            tried.reach(foot.leg, foot.hinge,
                        start.position(foot.leg.end) + std::min(share, 1.0) * (way - spare) +
                            std::max(share - 1, 0.0) * spare);
            const bool fits = missOf(tried) <= allowed;
            if (fits)
                poser = std::move(tried);
            if (fits && halving == 0)
                return;
            share += std::ldexp(fits ? 1 : -1, -halving);
        }
    }

    /// Tilts a foot whose toes are below `level` up about its ankle.
    void liftToes(Poser& poser, const Foot& foot, double level) const {
        const int ankle = foot.leg.extremity();
        const int lowest = std::ranges::min(foot.joints, {}, [&](int joint) { return up_.dot(poser.position(joint)); });
        const Vec3 way = poser.position(lowest) - poser.position(ankle);
        const double drop = level - up_.dot(poser.position(ankle));
        if (lowest != ankle && up_.dot(way) < drop && drop < 0)
            poser.aim(ankle, lowest,
                      drop * up_ +
                          std::sqrt(way.squaredNorm() - drop * drop) * (way - up_ * up_.dot(way)).normalized());
    }

    const Take& source_;
    const Take& result_;
    Footprints theirs_;
    Footprints own_;
    double scale_;
    Vec3 up_;
    int count_;
    int carrier_;
    double floor_ = 0;
    /// For each frame: which foot points are planted, and how far the whole figure is moved.
    std::vector<std::bitset<4>> planted_;
    std::vector<Vec3> hips_;
    std::array<Foot, 2> feet_;
};

} // namespace

std::optional<FlatFeet> flatFeetOf(const Take& take) {
    const Anatomy anatomy(*take.skeleton);
    const auto& [left, right] = anatomy.sides;
    if (!anatomy.hasFeet())
        return std::nullopt;
    if (const std::vector<Affine> rest = unturnedWorld(take); standsUpright(anatomy, rest, upOf(take)))
        return FlatFeet{flatFootIn(take, left, rest), flatFootIn(take, right, rest)};
    if (take.frameCount() < 2 || std::min(left.ball, right.ball) < 0)
        return std::nullopt;
    const Footprints prints(take);
    const std::optional<int> leftFrame = flatFrameOf(take, prints, 0);
    const std::optional<int> rightFrame = flatFrameOf(take, prints, 1);
    if (!leftFrame || !rightFrame)
        return std::nullopt;
    return FlatFeet{flatFootIn(take, left, take.sampler().worldAt(*leftFrame / take.rate)),
                    flatFootIn(take, right, take.sampler().worldAt(*rightFrame / take.rate))};
}

std::optional<double> standingLevel(const Take& figure, double level) {
    const Anatomy anatomy(*figure.skeleton);
    const std::vector<Affine> rest = PoseSampler(*figure.skeleton, {}).worldAt(0);
    const double leg = legLength(figure, anatomy);
    if (!standsUpright(anatomy, rest, upOf(figure)) || std::abs(level) > 0.15 * leg)
        return std::nullopt;
    const double own =
        lowestOf(footJointsOf(*figure.skeleton, anatomy.sides[0].leg.value_or(Limb{})), rest, upOf(figure));
    return own > -0.03 * leg && own < 0.25 * leg ? std::optional(own) : std::nullopt;
}

Take withFootingOf(const Take& source, const Take& result, double scale,
                   const std::optional<std::array<FlatFeet, 2>>& flat) {
    const Footing footing(source, result, scale, flat);
    return reposedTake(result, result.range(), std::bind_front(&Footing::pose, &footing));
}

} // namespace marey
