#include "core/route/own_gaits.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/walker.h"

#include <Eigen/QR>

namespace marey {

namespace {

/// A stride from the left heel's strike. Angles are degrees, and phases fractions of the stride.
struct StrideStyle {
    int frames;
    /// For each tenth: the thigh ahead of the vertical, the knee's bend, and the toes above the level.
    std::array<Vec3, 10> leg;
    /// Between these phases, the ball of the foot is on the ground; from 0 to the last, some of it is.
    TimeSpan onBall;
    double toeOff;
    double lean;
    /// How far the pelvis turns and tips, and the metres that it sways.
    double twist;
    double drop;
    double sway;
    /// The upper arm's mean angle forward and its swing, then the same for the elbow.
    Vec2 arm;
    Vec2 elbow;
};

constexpr double strideRate = 60;

const StrideStyle walking{.frames = 64,
                          .leg = {{{23, 6, 18},
                                   {21, 18, 2},
                                   {12, 17, 0},
                                   {1, 11, 0},
                                   {-9, 8, -3},
                                   {-16, 14, -16},
                                   {-9, 38, -49},
                                   {10, 62, -56},
                                   {23, 55, -26},
                                   {27, 22, 7}}},
                          .onBall = {0.12, 0.48},
                          .toeOff = 0.58,
                          .lean = 3,
                          .twist = 5,
                          .drop = 3,
                          .sway = 0.018,
                          .arm = {-4, 15},
                          .elbow = {24, 11}};

const StrideStyle running{.frames = 44,
                          .leg = {{{25, 17, 9},
                                   {21, 37, 0},
                                   {5, 39, -5},
                                   {-15, 24, -30},
                                   {-22, 23, -66},
                                   {-15, 56, -90},
                                   {1, 88, -98},
                                   {25, 96, -72},
                                   {42, 76, -30},
                                   {37, 35, 2}}},
                          .onBall = {0.07, 0.28},
                          .toeOff = 0.3,
                          .lean = 9,
                          .twist = 4,
                          .drop = 3.5,
                          .sway = 0.006,
                          .arm = {-16, 26},
                          .elbow = {92, 14}};

/// The smoothest periodic curve through the table.
Vec3 legAnglesAt(const StrideStyle& style, double phase) {
    const double count = countOf(style.leg);
    Vec3 sum = Vec3::Zero();
    for (int entry = 0; entry < count; ++entry) {
        const double apart = pi * (phase - entry / count) + 1e-9;
        sum += style.leg[entry] * std::sin(count * apart) / (count * std::tan(apart));
    }
    return sum;
}

/// Poses the figure with its hips over the origin.
class StridePoser {
public:
    StridePoser(const Take& figure, const StrideStyle& style, double phase)
        : skeleton_(*figure.skeleton), style_(style), poser_(skeleton_, PoseSampler(skeleton_, {}).poseAt(0)) {
        const double twist = style.twist * wave(phase, 0.02);
        const double drop = style.drop * wave(phase, 0.16);
        const double nod = wave(2 * phase, 0.2);
        poser_.moveBy(0, style.sway * wave(phase, 0.28) * Vec3::UnitX() - poser_.position(0));
        face("Hips", style.lean + nod, -twist, drop);
        face("Spine", style.lean + nod, 0, 0);
        face("Chest", style.lean + 1 + nod, style.twist * wave(phase, 0.02) * (1 + style.lean / 8), -0.3 * drop);
        face("Neck", style.lean + 3, 0.4 * twist, 0);
        face("Head", 2 - 0.7 * nod, 0.15 * twist, 0);
        poseSide("Left", 1, phase);
        poseSide("Right", -1, phase + 0.5);
    }

    const Poser& poser() const { return poser_; }

    Vec3 ball() const { return poser_.position(jointOf("LeftToe")); }

    /// How far the lowest point of the left sole is below the hips.
    double depth() const {
        const Vec3 heel = poser_.world(jointOf("LeftFoot")) * walkerHeel;
        return std::max(-heel.y(), walkerBallHeight - ball().y());
    }

private:
    static double wave(double phase, double peak) { return std::cos(2 * pi * (phase - peak)); }

    int jointOf(const QString& name) const { return skeleton_.find(name).value_or(0); }

    /// In the take's own space.
    void face(const QString& joint, double pitch, double heading, double roll) {
        poser_.turnTo(jointOf(joint), axisRotation(1, heading) * axisRotation(2, roll) * axisRotation(0, pitch));
    }

    void poseSide(const QString& side, double outward, double phase) {
        const Vec3 leg = legAnglesAt(style_, phase);
        // The leg slants inward, and stays put while the hips sway over it.
        const double slant = -outward * (2.2 + toDegrees(style_.sway / 0.87) * wave(phase, 0.28));
        face(side + "UpLeg", -leg[0], 2 * outward, slant);
        face(side + "Leg", leg[1] - leg[0], 2 * outward, slant);
        face(side + "Foot", -leg[2], 6 * outward, 0);
        const double lifted = easeInOut((std::fmod(phase, 1) - style_.toeOff) / 0.22);
        face(side + "Toe", std::min(-leg[2], 0.0) + std::max(-leg[2], 0.0) * lifted, 6 * outward, 0);
        const double arm = style_.arm[0] - style_.arm[1] * wave(phase, 0);
        const double forearm = arm + style_.elbow[0] - style_.elbow[1] * wave(phase, 0.05);
        const double across = -outward * style_.elbow[0] / 5;
        face(side + "Arm", -arm, across / 2, outward * (5 + style_.elbow[0] / 15));
        face(side + "ForeArm", -forearm, across, 4 * outward);
        face(side + "Hand", -forearm - 4 + 6 * wave(phase, 0.14), across, 0);
    }

    const Skeleton& skeleton_;
    const StrideStyle& style_;
    Poser poser_;
};

Contacts contactsOfStyle(const StrideStyle& style, double seconds) {
    const double period = style.frames / strideRate;
    Contacts contacts;
    for (int step = -1; step * period / 2 < seconds; ++step) {
        const auto add = [&](FootPoint point, double from, double to) {
            const TimeSpan span{std::max((step / 2.0 + from) * period, 0.0),
                                std::min((step / 2.0 + to) * period, seconds)};
            if (span.length() > 0)
                contacts.push_back({point, span});
        };
        add(step % 2 == 0 ? FootPoint::LeftHeel : FootPoint::RightHeel, 0.04,
            style.onBall.start + 0.3 * style.onBall.length());
        add(step % 2 == 0 ? FootPoint::LeftBall : FootPoint::RightBall, style.onBall.start, style.toeOff);
    }
    return tidiedContacts(contacts);
}

/// The hips rise and fall once a step, by as much as keeps the sole on the ground, and go as fast as the ball goes
/// back.
Take takeOfStyle(const StrideStyle& style) {
    constexpr int strides = 3;
    const Take figure = figureOf(standingTake());
    const auto termsAt = [](double phase) {
        return Eigen::RowVector3d(1, std::cos(4 * pi * phase), std::sin(4 * pi * phase));
    };
    Eigen::MatrixX3d terms(roundToInt(style.toeOff * style.frames), 3);
    Eigen::VectorXd depths(terms.rows());
    for (int frame = 0; frame < terms.rows(); ++frame) {
        terms.row(frame) = termsAt(1.0 * frame / style.frames);
        depths[frame] = StridePoser(figure, style, 1.0 * frame / style.frames).depth();
    }
    const Vec3 bob = terms.householderQr().solve(depths);
    const double stride =
        (StridePoser(figure, style, style.onBall.start).ball() - StridePoser(figure, style, style.onBall.end).ball())
            .z() /
        style.onBall.length();
    Take take = takeOfPoses(figure, strideRate, strides * style.frames + 1, [&](int frame) {
        const double phase = 1.0 * frame / style.frames;
        Poser poser = StridePoser(figure, style, phase).poser();
        poser.moveBy(0, {0, termsAt(phase).dot(bob), stride * phase});
        return poser.pose();
    });
    take.contacts = contactsOfStyle(style, take.duration());
    return withLockedFeet(take);
}

} // namespace

const Shared<Take>& ownWalk() {
    static const Shared<Take> take = takeOfStyle(walking);
    return take;
}

const Shared<Take>& ownRun() {
    static const Shared<Take> take = takeOfStyle(running);
    return take;
}

} // namespace marey
