#include "core/animation/sequence.h"
#include "core/animation/tools.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/retarget.h"
#include "core/cleanup/takes.h"
#include "core/skeleton/anatomy.h"
#include "core/skeleton/walker.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

TEST(TakeTools, MirrorSwapsSidesAndReverseUndoesItself) {
    const Take walker = denseTake(walkingTake(2, 24, 120));
    EXPECT_TRUE(isNear(jointPosition(mirroredTake(walker), "LeftHand", 30),
                       jointPosition(walker, "RightHand", 30).cwiseProduct(Vec3(-1, 1, 1))));
    EXPECT_TRUE(isNear(jointPosition(reversedTake(walker), "Head", 40), jointPosition(walker, "Head", 200)));
    EXPECT_TRUE(
        isNear(jointPosition(inPlace(walker, false), "Hips", 99), {0, jointPosition(walker, "Hips", 99).y(), 0}));
    SKIP_WITHOUT_MOCAP();
    for (const char* name : {"acclaim/11_01.amc", "bvh/cmu-daz_11_01.bvh", "bvh/pybvh_test3.bvh",
                             "bvh/rokoko_jesse_dance.bvh", "bvh/kinect_openni.bvh"}) {
        const Take take = trimmedTake(loadTake(mocapPath(name)), {1, 90});
        const Take mirrored = mirroredTake(take);
        const std::vector<int> twins = Anatomy(*take.skeleton).twins;
        const QStringList names = take.skeleton->names();
        // Real bodies are not quite symmetric, and some files' tips point anywhere.
        for (int joint = 0; joint < names.size(); ++joint)
            ASSERT_TRUE(take.skeleton->joints[joint].isTip ||
                        isNear(jointPosition(mirrored, names[joint], 70),
                               jointPosition(take, names[twins[joint]], 70).cwiseProduct(Vec3(-1, 1, 1)),
                               0.06 / take.metresPerUnit))
                << name << joint;
        EXPECT_LT(worstDistance(take, mirroredTake(mirrored)), 1e-4) << name;
    }
}

TEST(TakeTools, OnlyARealRestPoseIsDropped) {
    SKIP_WITHOUT_MOCAP();
    EXPECT_EQ(withoutRestPose(loadTake(mocapPath("bvh/cmu-cgspeed_12_01.bvh"))).frameCount(), 523);
    EXPECT_EQ(restPoseFrames(loadTake(mocapPath("acclaim/09_06-run.amc"))), 0);
}

TEST(TakeTools, ALoopMatchesPoseAndVelocityAcrossItsSeam) {
    EXPECT_EQ(bestCycle(walkingTake(4, 24, 120)).count(), 121);
    EXPECT_TRUE(mentions(errorOf([] { bestCycle(trimmedTake(walkingTake(1, 24, 120), {0, 70})); }), "No cycle"));
    SKIP_WITHOUT_MOCAP();
    for (const auto& [name, seconds] :
         {std::pair{"acclaim/07_05-walk.amc", 1.4}, std::pair{"acclaim/09_06-run.amc", 0.75}}) {
        const Take source = loadTake(mocapPath(name));
        const Take loop = loopedTake(source, bestCycle(source));
        const int last = loop.range().last;
        EXPECT_NEAR(last / loop.rate, seconds, 0.2);
        const Vec3 travel = jointPosition(loop, "root", last) - jointPosition(loop, "root", 0);
        EXPECT_NEAR(travel.y(), 0, 1e-9);
        for (const QString& joint : loop.skeleton->names()) {
            const auto at = [&](int frame) -> Vec3 { return jointPosition(loop, joint, frame); };
            EXPECT_TRUE(isNear(at(last) - travel, at(0), 1e-6));
            EXPECT_TRUE(isNear(at(last) - at(last - 1), at(1) - at(0),
                               1e-3 / loop.metresPerUnit + 0.2 * (at(1) - at(0) - travel / last).norm()));
        }
    }
}

TEST(TakeTools, ALoopOfALockedTakeStaysLockedAndSeamless) {
    SKIP_WITHOUT_MOCAP();
    const Take locked = withLockedFeet(loadTake(mocapPath("acclaim/07_05-walk.amc")));
    const Take loop = loopedTake(locked, bestCycle(locked));
    ASSERT_GE(loop.contacts.size(), 4U);
    for (const Contact& contact : loop.contacts)
        EXPECT_LT(Footprints(loop).slideOf(contact), 1);
    const auto way = [&](const char* joint) -> Vec3 {
        return jointPosition(loop, joint, loop.range().last) - jointPosition(loop, joint, 0);
    };
    for (const char* joint : {"ltibia", "ltoes", "rtoes", "head"})
        EXPECT_TRUE(isNear(way(joint), way("root"), 1e-4 / loop.metresPerUnit));
}

TEST(TakeTools, APartialMirrorDoesNotJumpAndSparesOtherJointsKeys) {
    const Take walker = movedTake(walkingTake(2, 24, 24), 30, {5, 0, 0});
    const Take mirrored = mirroredTake(walker, {.frames = FrameRange{10, 30}});
    for (int frame = 0; frame < 48; ++frame)
        EXPECT_LT((jointPosition(mirrored, "Hips", frame + 1) - jointPosition(mirrored, "Hips", frame)).norm(), 0.06);
    const CleanupTool& reverse = *std::ranges::find(cleanupTools(), std::string_view("reverse"), &CleanupTool::key);
    const Take keyed = walkingTake(2, 8, 24);
    EXPECT_EQ(runTool(reverse, {keyed, {{7}}, {}}).take.tracks.at({0, keys::position}),
              keyed.tracks.at({0, keys::position}));
}

TEST(TakeTools, AnAppendedTakeGoesOnFromWhereTheFirstEnds) {
    const Take walker = denseTake(walkingTake(2, 24, 120));
    // The fade is one whole stride, so the two are in step, and the result is simply a longer walk.
    const Take joined = appendedTake(walker, movedTake(walker, 70, {5, -1, -3}), 121 / 120.0);
    EXPECT_EQ(joined.frameCount(), 361);
    EXPECT_LT(worstDistance(joined, walkingTake(3, 24, 120)), 5e-3);
    EXPECT_TRUE(mentions(errorOf([&] { appendedTake(walker, walker, 9); }), "longer than"));
}

struct Rigged {
    const char* file;
    /// The left hip, knee and ankle, then shoulder, elbow and wrist, as a person reads them from the file.
    QStringList joints;
};

TEST(Retargeting, LimbsPointWithinThreeDegreesBetweenAllStyles) {
    SKIP_WITHOUT_MOCAP();
    const std::vector<Rigged> rigs{
        {"acclaim/11_01.amc", {"lfemur", "ltibia", "lfoot", "lhumerus", "lradius", "lwrist"}},
        {"bvh/cmu-daz_11_01.bvh", {"lThigh", "lShin", "lFoot", "lShldr", "lForeArm", "lHand"}},
        {"bvh/rokoko_jesse_dance.bvh", {"LeftUpLeg", "LeftLeg", "LeftFoot", "LeftArm", "LeftForeArm", "LeftHand"}},
        {"bvh/pybvh_test3.bvh", {"LeftUpLeg", "LeftLeg", "LeftFoot", "LeftArm", "LeftForeArm", "LeftHand"}},
        {"bvh/xsens_pybvh_test2.bvh", {"LeftHip", "LeftKnee", "LeftAnkle", "LeftShoulder", "LeftElbow", "LeftWrist"}},
        {"bvh/kinect_openni.bvh", {"HipLeft", "KneeLeft", "AnkleLeft", "ShoulderLeft", "ElbowLeft", "WristLeft"}},
        {"bvh/makehuman_tpose.bvh",
         {"upperleg01.L", "lowerleg01.L", "foot.L", "upperarm01.L", "lowerarm01.L", "wrist.L"}}};
    std::vector<Take> takes;
    std::ranges::transform(rigs, std::back_inserter(takes),
                           [](const Rigged& rig) { return resampledTake(loadTake(mocapPath(rig.file)), 4); });
    for (std::size_t pair = 0; pair < rigs.size() * rigs.size(); ++pair) {
        const std::size_t from = pair / rigs.size();
        const std::size_t to = pair % rigs.size();
        const JointMap map = automaticMap(*takes[from].skeleton, *takes[to].skeleton);
        const Take result = retargetedTake(takes[from], takes[to], map);
        const auto bone = [&](const Take& take, std::size_t rig, int joint) -> Vec3 {
            const int frame = result.frameCount() / 2;
            return AxisConversion(take.axes, Axes::YUp)
                .direction(jointPosition(take, rigs[rig].joints[joint + 1], frame) -
                           jointPosition(take, rigs[rig].joints[joint], frame))
                .normalized();
        };
        for (const int joint : {0, 1, 3, 4})
            EXPECT_GT(bone(takes[from], from, joint).dot(bone(result, to, joint)), std::cos(toRadians(3)))
                << rigs[from].file << " onto " << rigs[to].file;
        EXPECT_LT(reportOnMatch(takes[from], result, map).worstLimbDegrees.value_or(180), 3)
            << rigs[from].file << " onto " << rigs[to].file;
    }
}

TEST(Retargeting, AHalfSizeFigureTravelsHalfAsFarAndNothingMappedIsRefused) {
    const Take walker = walkingTake(2, 24, 24);
    Skeleton small = *walker.skeleton;
    for (Joint& joint : small.joints) {
        joint.offset /= 2;
        joint.name = "mixamorig:" + joint.name;
    }
    const Take result = retargetedTake(walker, {small}, automaticMap(*walker.skeleton, small));
    EXPECT_TRUE(
        isNear(jointPosition(result, "mixamorig:LeftHand", 40), jointPosition(walker, "LeftHand", 40) / 2, 1e-6));
    EXPECT_TRUE(mentions(errorOf([&] { retargetedTake(walker, {small}, {}); }), "Nothing is mapped"));
}

} // namespace

} // namespace marey
