#include "core/cleanup/loop.h"
#include "core/cleanup/retarget.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/skeleton/anatomy.h"
#include "core/skeleton/stature.h"
#include "core/skeleton/walker.h"
#include "tests/support/models.h"

#include <QDir>

namespace marey {

namespace {

/// The joint of each body part, by name.
QString partsOf(const Skeleton& skeleton, const BodyMap& body) {
    QStringList names;
    for (const int joint : body.joints)
        names << (joint < 0 ? "-" : skeleton.joints[joint].name);
    return names.join(' ');
}

/// The skeleton with a joint put in above `below`, which stays where it is.
Skeleton withJointAbove(Skeleton skeleton, int below, const QString& name, double share) {
    Joint added = skeleton.joints[below];
    added.name = name;
    added.offset *= share;
    for (Joint& joint : skeleton.joints)
        joint.parent += joint.parent >= below ? 1 : 0;
    skeleton.joints[below].offset -= added.offset;
    skeleton.joints[below].parent = below;
    skeleton.joints.insert(skeleton.joints.begin() + below, added);
    return skeleton;
}

const QString walkersParts =
    "Hips Chest Head LeftShoulder LeftArm LeftForeArm LeftHand LeftUpLeg LeftLeg LeftFoot LeftToe "
    "RightShoulder RightArm RightForeArm RightHand RightUpLeg RightLeg RightFoot RightToe";

TEST(Anatomy, AnyNamingStyleGivesTheSameBodyAndTwins) {
    const Take walker = walkingTake(1, 8, 8);
    const Anatomy known(*walker.skeleton);
    ASSERT_EQ(partsOf(*walker.skeleton, known.body), walkersParts);
    for (const QString style : {"J_Bip_%1_%2", "rig_%2.%1", "Bip01 %1 %2", "%1%2_jnt", "%2%1"}) {
        const Take renamed = renamedTake(walker, [&](int /*joint*/, QString name) {
            const QString side = name.startsWith("Left") ? "L" : name.startsWith("Right") ? "R" : "C";
            return style.arg(side, name.remove("Left").remove("Right"));
        });
        const Anatomy found(*renamed.skeleton);
        EXPECT_TRUE(found.body == known.body && found.twins == known.twins && found.hasNamedSides)
            << style.toStdString();
    }
    const Anatomy numbered(*numberedTake(walker).skeleton);
    EXPECT_TRUE(numbered.body == known.body && numbered.twins == known.twins);
}

TEST(Anatomy, UnnamedRigsOfAnyBuildAndFacingAreUnderstood) {
    Dice dice(3);
    for (int trial = 0; trial < 200; ++trial) {
        Skeleton skeleton = *walkingTake(1, 8, 8).skeleton;
        const std::vector<int> twins = Anatomy(skeleton).twins;
        const Quat facing = axisRotation(0, 90 * dice.integer(0, 1)) * axisRotation(1, dice.real(0, 360));
        std::vector<double> stretches(skeleton.size());
        std::ranges::generate(stretches, [&] { return dice.real(0.88, 1.12); });
        for (int joint = 0; joint < skeleton.size(); ++joint)
            skeleton.joints[joint].offset =
                facing * skeleton.joints[joint].offset * stretches[std::min(joint, twins[joint])];
        for (const QString end : {"Hand", "Leg"}) {
            const double share = dice.real(0.3, 0.7);
            for (const QString& side : dice.integer(0, 1) == 0 ? QStringList{"Left", "Right"} : QStringList())
                skeleton = withJointAbove(skeleton, skeleton.find(side + end).value_or(0), side + end + "Twist", share);
        }
        if (dice.integer(0, 1) == 0)
            skeleton = withJointAbove(skeleton, 0, "Root", 0);
        ASSERT_EQ(partsOf(skeleton, Anatomy(*numberedTake({skeleton}).skeleton).body), walkersParts) << trial;
    }
}

TEST(Anatomy, ARootThatStaysBehindIsNoPartOfTheFigure) {
    const Take walker = walkingTake(8, 30, 30);
    Take take{withJointAbove(*walker.skeleton, 0, "Ground", 0), {}, 30};
    for (const auto& [id, track] : denseTake(walker).tracks)
        take.tracks[{id.node + 1, id.key}] = track;
    take = trimmedTake(take, {100, 240});
    EXPECT_EQ(guessUpAxis(take), Axes::YUp);
    EXPECT_EQ(guessMetresPerUnit(take), 1);
    EXPECT_EQ(bestCycle(take).count(), 31);
    EXPECT_EQ(travellingJoint(*take.skeleton), 1);
}

TEST(Anatomy, ACorrectionIsCheckedAndSaved) {
    Skeleton skeleton = *walkingTake(1, 8, 8).skeleton;
    BodyMap body = Anatomy(skeleton).body;
    body.swapSides(BodyPart::Collar, BodyPart::Ball);
    skeleton.body = body;
    EXPECT_EQ(Anatomy(skeleton).sides[0].ball, skeleton.find("RightToe"));
    const Scene scene = sceneOfTake("a", {skeleton});
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);
    std::swap(body.at(BodyPart::Knee), body.at(BodyPart::Ankle));
    EXPECT_TRUE(
        mentions(errorOf([&] { checkBodyMap(skeleton, body); }), "“Left ankle” must be a joint below “Left knee”"));
}

TEST(Anatomy, RealTakesWithNumberedJointsRetargetWithinThreeDegrees) {
    SKIP_WITHOUT_MOCAP();
    const Take walker = walkingTake(1, 8, 8);
    int humans = 0;
    for (const QFileInfo& file :
         QDir(mocapPath("bvh")).entryInfoList(QDir::Files) + QDir(mocapPath("acclaim")).entryInfoList({"*.amc"})) {
        SCOPED_TRACE(file.fileName().toStdString());
        const Take named = resampledTake(loadTake(file.filePath()), 15);
        const Take numbered = withSidesFromMotion(numberedTake(named));
        Anatomy known(*named.skeleton);
        ASSERT_EQ(Anatomy(*numbered.skeleton).hasFeet(), known.hasFeet());
        if (!known.hasFeet())
            continue;
        // A Kinect records a mirror image: the knees and the toes show that its "Left" is the figure's right.
        if (file.baseName() == "kinect_openni")
            known.body.swapSides(BodyPart::Collar, BodyPart::Ball);
        // An ASF's "wrist" only twists the forearm, so its "hand" is as good.
        const auto found = [&](const BodyMap& body) { return partsOf(*named.skeleton, body).replace("wrist", "hand"); };
        EXPECT_EQ(found(Anatomy(*numbered.skeleton).body), found(known.body));
        if (file.baseName().startsWith("rokoko") || file.baseName().startsWith("cmu-daz") ||
            file.baseName().startsWith("makehuman")) {
            EXPECT_EQ(Anatomy(*numbered.skeleton).sides[0].fingers[1], known.sides[0].fingers[1]);
        }
        for (const auto& [source, target] : {std::pair(numbered, walker), std::pair(walker, numbered)}) {
            const JointMap map = automaticMap(*source.skeleton, *target.skeleton);
            if (source.frameCount() > 1) {
                EXPECT_LT(
                    reportOnMatch(source, retargetedTake(source, target, map), map).worstLimbDegrees.value_or(180), 3);
            }
        }
        ++humans;
    }
    EXPECT_EQ(humans, 13);
}

TEST(Anatomy, PigtailsAndACapeAreNeitherArmsNorAHead) {
    for (const char* holder : {"Head", "Chest"}) {
        Skeleton skeleton = *walkingTake(1, 8, 8).skeleton;
        for (const double side : {1, -1})
            for (int link = 0; link < 5; ++link)
                skeleton.joints.push_back({QString("Strand%1").arg(skeleton.size()),
                                           link == 0 ? skeleton.find(holder).value_or(0) : skeleton.size() - 1,
                                           link == 0 ? Vec3(0.08 * side, 0.12, -0.1) : Vec3(0, -0.25, -0.02),
                                           skeleton.joints[1].channels});
        EXPECT_EQ(partsOf(skeleton, Anatomy(*numberedTake({skeleton}).skeleton).body), walkersParts) << holder;
    }
}

} // namespace

} // namespace marey
