#include "core/skeleton/walker.h"

#include "core/keys/key_edits.h"
#include "core/math/splines.h"

#include <algorithm>

namespace marey {

namespace {

constexpr double strideLength = 1.25;
constexpr double thighLength = 0.44;
constexpr double shinLength = 0.43;
constexpr double ankleHeight = 0.08;
constexpr double heelBehindAnkle = 0.06;
constexpr double ballBeforeAnkle = 0.14;
constexpr double hipDrop = 0.07;
/// The fraction of a stride after which a foot leaves the ground.
constexpr double toeOff = 0.6;

Skeleton walkerSkeleton() {
    Skeleton skeleton;
    const auto add = [&](const QString& name, const QString& parent, const Vec3& offset) {
        Joint joint{.name = name,
                    .parent = skeleton.find(parent).value_or(-1),
                    .offset = offset,
                    .positionReplacesOffset = true,
                    .isTip = name.endsWith("_end")};
        if (joint.parent < 0)
            joint.channels = channelTriple(ChannelKind::Position);
        for (int axis = 2; axis >= 0 && !joint.isTip; --axis)
            joint.channels.push_back({ChannelKind::Rotation, axis});
        skeleton.joints.push_back(std::move(joint));
    };
    add("Hips", {}, {0, hipDrop + thighLength + shinLength + ankleHeight, 0});
    add("Spine", "Hips", {0, 0.12, -0.01});
    add("Chest", "Spine", {0, 0.17, 0});
    add("Neck", "Chest", {0, 0.19, 0.01});
    add("Head", "Neck", {0, 0.09, 0.02});
    add("Head_end", "Head", {0, 0.16, 0});
    for (const auto& [side, x] : {std::pair{QString("Left"), 1.0}, std::pair{QString("Right"), -1.0}}) {
        add(side + "Shoulder", "Chest", {0.04 * x, 0.14, 0});
        add(side + "Arm", side + "Shoulder", {0.15 * x, 0, 0});
        add(side + "ForeArm", side + "Arm", {0, -0.29, 0});
        add(side + "Hand", side + "ForeArm", {0, -0.25, 0});
        add(side + "Hand_end", side + "Hand", {0, -0.13, 0});
        add(side + "UpLeg", "Hips", {0.09 * x, -hipDrop, 0});
        add(side + "Leg", side + "UpLeg", {0, -thighLength, 0});
        add(side + "Foot", side + "Leg", {0, -shinLength, 0});
        add(side + "Toe", side + "Foot", {0, -ankleHeight + 0.02, ballBeforeAnkle});
        add(side + "Toe_end", side + "Toe", {0, 0, 0.07});
    }
    return skeleton;
}

/// A foot seen from the side, as (pitch in degrees with the toes down, ankle height, ankle's way along Z).
/// It lands on its heel at phase 0, lies flat, then rolls over its ball, so that it never slides.
Vec3 plantedFoot(double phase) {
    const double landing = std::max(1 - phase / 0.12, 0.0);
    const double lifting = std::max((phase - 0.33) / (toeOff - 0.33), 0.0);
    const double pitch = 48 * lifting * lifting - 16 * landing * landing;
    const Vec3 pivot = pitch < 0 ? Vec3(0, 0, -heelBehindAnkle) : Vec3(0, 0.02, ballBeforeAnkle);
    const Vec3 ankle = pivot + axisRotation(0, pitch) * (Vec3(0, ankleHeight, 0) - pivot);
    return {pitch, ankle.y(), ankle.z() + strideLength / 4};
}

Vec3 footAt(double phase) {
    if (phase <= toeOff)
        return plantedFoot(phase);
    const Vec3 leaving = (plantedFoot(toeOff) - plantedFoot(toeOff - 0.01)) / 0.01 * (1 - toeOff);
    const double swing = (phase - toeOff) / (1 - toeOff);
    // Toes up and ankle high in the middle, so that the tip clears the ground.
    const Vec3 clearance = Vec3(-22, 0.025, 0) * std::pow(std::sin(pi * swing), 2);
    return cubicSegment(plantedFoot(toeOff), leaving, plantedFoot(0) + Vec3(0, 0, strideLength), {0, -0.08, 0.05},
                        swing) +
           clearance;
}

double hipHeight(double phase) {
    return 0.922 - 0.018 * std::cos(4 * pi * (phase - 0.02));
}

using NamedAngles = std::map<QString, Vec3>;

void poseSide(NamedAngles& angles, const QString& side, double outward, double phase) {
    const Vec3 foot = footAt(phase);
    const Vec2 reach(hipHeight(phase) - foot.y(), foot.z() - strideLength * phase);
    const double span = std::min(reach.norm(), thighLength + shinLength - 1e-4);
    const auto angleBetween = [](double a, double b, double opposite) {
        return toDegrees(std::acos((a * a + b * b - opposite * opposite) / (2 * a * b)));
    };
    const double hip = -toDegrees(std::atan2(reach.y(), reach.x())) - angleBetween(thighLength, span, shinLength);
    const double knee = 180 - angleBetween(thighLength, shinLength, span);
    const double toeOnGround = std::clamp(1 - (phase - toeOff) / 0.12, 0.0, 1.0);
    angles[side + "UpLeg"] = {hip, 0, 0};
    angles[side + "Leg"] = {knee, 0, 0};
    angles[side + "Foot"] = {foot.x() - hip - knee, 0, 0};
    angles[side + "Toe"] = {-std::max(foot.x(), 0.0) * toeOnGround, 0, 0};
    const auto swing = [&](double lag) { return std::cos(2 * pi * (phase - lag)); };
    angles[side + "Shoulder"] = {0, 3 * outward * swing(0), 0};
    angles[side + "Arm"] = {4 + 17 * swing(0.02), 0, 5 * outward};
    angles[side + "ForeArm"] = {-24 + 13 * swing(0.08), 0, 0};
    angles[side + "Hand"] = {-4 + 7 * swing(0.15), 0, -6 * outward};
}

NamedAngles walkingPose(double phase) {
    const double twist = std::cos(2 * pi * phase);
    const double sway = std::sin(2 * pi * phase);
    NamedAngles angles{{"Hips", Vec3::Zero()},
                       {"Spine", {3, 2 * twist, -1.5 * sway}},
                       {"Chest", {1, 4 * twist, sway}},
                       {"Neck", {0, -3 * twist, 0}},
                       {"Head", {std::cos(4 * pi * phase) - 3, -2.5 * twist, 0}}};
    poseSide(angles, "Left", 1, phase);
    poseSide(angles, "Right", -1, std::fmod(phase + 0.5, 1));
    return angles;
}

/// `phase` goes once round in the whole take.
void addGesture(NamedAngles& angles, Gesture gesture, double phase) {
    // A talker speaks for half of the time, and nods for the rest.
    const double speaking = gesture == Gesture::Talking ? easeInOut(0.5 + 1.3 * std::sin(phase)) : 0;
    if (gesture == Gesture::Talking)
        angles["Head"] += Vec3(3 * (1 - speaking) * std::sin(9 * phase), 7 * speaking * std::sin(4 * phase), 0);
    for (const auto& [side, outward] : {std::pair{QString("Left"), 1.0}, std::pair{QString("Right"), -1.0}}) {
        const double lead = speaking * (0.75 - 0.25 * outward);
        angles[side + "Arm"] += lead * Vec3(-10, outward * (8 + 14 * std::sin(5 * phase + outward)), 2 * outward);
        angles[side + "ForeArm"].x() -= lead * (62 + 13 * std::sin(11 * phase) + 9 * std::sin(7 * phase + outward));
        if (gesture == Gesture::Clapping) {
            angles[side + "Arm"] = {-24, -outward * (21 - 13 * std::abs(std::sin(10 * phase))), 3 * outward};
            angles[side + "ForeArm"] = {-88 + 4 * outward, 0, 0};
        }
    }
}

} // namespace

Take walkingTake(int strides, int keysPerStride, double rate) {
    const SharedArray<double> times = frameTimes(strides * keysPerStride + 1, keysPerStride);
    std::vector<Vec3> path;
    std::map<QString, std::vector<Vec3>> curves;
    for (const double time : *times) {
        path.emplace_back(0, hipHeight(time) + hipDrop, strideLength * time);
        for (const auto& [name, angles] : walkingPose(std::fmod(time, 1)))
            curves[name].push_back(angles);
    }
    Take take{.skeleton = walkerSkeleton(), .rate = rate};
    const Track smooth{.interpolation = Interpolation::Bezier};
    take.tracks[{0, keys::position}] = withKeys(smooth, times, path);
    for (int joint = 0; joint < take.skeleton->size(); ++joint) {
        if (const auto curve = curves.find(take.skeleton->joints[joint].name); curve != curves.end())
            (take.tracks[{joint, keys::rotation}] = withKeys(smooth, times, curve->second)).rotation = RotationStyle{};
    }
    return take;
}

Take standingTake(Gesture gesture) {
    constexpr double seconds = 8;
    constexpr double rate = 30;
    constexpr double kneeBend = 4;
    const Take figure{.skeleton = walkerSkeleton()};
    const Skeleton& skeleton = *figure.skeleton;
    const double leg = (thighLength + shinLength) * std::cos(toRadians(kneeBend));
    return takeOfPoses(figure, rate, roundToInt(seconds * rate) + 1, [&](int frame) {
        const double phase = 2 * pi * frame / rate / seconds;
        const double breath = std::sin(2 * phase);
        const double lean = 1.1 * std::sin(phase);
        NamedAngles angles{{"Spine", {1, 0, lean}},
                           {"Chest", {-0.8 * breath, 1.5 * std::cos(phase), 0}},
                           {"Head", {0.7 * breath, 4 * std::sin(phase + 1), -lean / 2}}};
        for (const auto& [side, outward] : {std::pair{QString("Left"), 1.0}, std::pair{QString("Right"), -1.0}}) {
            angles[side + "UpLeg"] = {-kneeBend, 0, -lean};
            angles[side + "Leg"] = {2 * kneeBend, 0, 0};
            angles[side + "Foot"] = {-kneeBend, 0, lean};
            angles[side + "Shoulder"] = {0, 0, 0.8 * outward * breath};
            angles[side + "Arm"] = {3 + 0.8 * breath, 0, (6 - 0.8 * breath) * outward - lean};
            angles[side + "ForeArm"] = {-14 - breath, 0, 0};
        }
        addGesture(angles, gesture, phase);
        Pose pose = figure.sampler().poseAt(0);
        pose[0].translation = leg * (axisRotation(2, -lean) * Vec3::UnitY()) + (hipDrop + ankleHeight) * Vec3::UnitY();
        for (const auto& [name, degrees] : angles)
            setChannels(skeleton, pose, skeleton.find(name).value_or(0), ChannelKind::Rotation, degrees);
        return pose;
    });
}

} // namespace marey
