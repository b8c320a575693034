#include "core/cleanup/compare.h"
#include "core/edit/edits.h"
#include "core/evaluate/bodies.h"
#include "core/io/text/files.h"
#include "core/skeleton/anatomy.h"
#include "core/skeleton/poser.h"
#include "core/skeleton/walker.h"
#include "tests/support/models.h"

namespace marey {

namespace {

class Dressing : public testing::Test {
protected:
    QString save(const QString& name, const Take& take) const {
        Warnings warnings;
        writeTake(take, scratch.path(name), {}, warnings);
        return scratch.path(name);
    }

    Scene sceneIn(const QString& name) const {
        Warnings warnings;
        return readScene(scratch.path(name), {}, warnings);
    }

    std::size_t skinVerticesIn(const QString& name) const {
        return characterOf(*sceneIn(name).objects.front()).skin->flattened().vertices.size();
    }

    /// The walker with two joints more on its left hand, of which the first closes by 80° and the head turns by 60°.
    static Take fist(const QString& knuckle) {
        Skeleton skeleton = *walkingTake(1, 8, 8).skeleton;
        const int tip = skeleton.find("LeftHand_end").value_or(0);
        const int hand = skeleton.joints[tip].parent;
        skeleton.joints[tip] = {knuckle + '1', hand, {0, -0.09, 0}, skeleton.joints[hand].channels};
        skeleton.joints.push_back({knuckle + '2', tip, {0, -0.04, 0}, skeleton.joints[hand].channels});
        return reposedTake(denseTake({skeleton}, 30, 2), {1, 1}, [&](Poser& poser, int /*frame*/) {
            poser.turnTo(tip, axisRotation(2, -80));
            poser.turnTo(4, axisRotation(1, 60));
        });
    }

    Scratch scratch;
    QString walk = save("walk.bvh", walkingTake(2, 30, 30));
};

TEST_F(Dressing, RetargetingCleaningAndReducingKeepTheSkin) {
    for (const QStringList& command :
         {QStringList{"retarget", walk, writeMaskedWalker(scratch.path("still.glb"), false)},
          {"retarget", save("walk.marey", walkingTake(2, 30, 30)), scratch.path("still.glb")},
          {"clean", writeMaskedWalker(scratch.path("walks.glb"), true), "--mirror", "--lock-feet"},
          {"reduce", scratch.path("walks.glb"), "--tolerance", "5"}}) {
        for (const char* out : {"out.glb", "out.marey"}) {
            const ProgramRun run = runMarey(command + QStringList{scratch.path(out)});
            ASSERT_EQ(run.err, "") << command[0].toStdString();
            EXPECT_EQ(skinVerticesIn(out), 3U) << command[0].toStdString();
        }
    }
    EXPECT_TRUE(
        mentions(runMarey({"clean", scratch.path("walks.glb"), scratch.path("out.bvh")}).err, "cannot hold the skin"));
}

TEST_F(Dressing, HeadsAndFingersMapWhateverTheirNames) {
    const QString source = save("fist.bvh", fist("LeftHandIndex"));
    for (const Take& target : {fist("index_0"), numberedTake(fist("x"))}) {
        const ProgramRun run = runMarey({"retarget", source, save("target.bvh", target), scratch.path("out.bvh")});
        EXPECT_TRUE(run.json()["unmapped"].toArray().isEmpty() && run.json()["unused"].toArray().isEmpty())
            << run.out.toStdString();
        EXPECT_LT(
            compareTakes(loadTake(scratch.path("target.bvh")), loadTake(scratch.path("out.bvh")), {0, 1}).maxDegrees,
            1e-3);
    }
}

TEST_F(Dressing, TheResultSaysWhatWasLeftUnmapped) {
    const ProgramRun run =
        runMarey({"retarget", walk, walk, scratch.path("out.bvh"), "--map",
                  scratch.write("map.json", R"({"Hips": "Hips", "Spine": "Spine", "Head": "Head"})")});
    EXPECT_GT(run.json()["max_limb_error_degrees"].toDouble(), 30);
    EXPECT_TRUE(run.json()["unmapped"].toArray().contains("LeftLeg") &&
                run.json()["unused"].toArray().contains("LeftLeg"));
    EXPECT_TRUE(mentions(run.err, "Left shoulder"));
}

TEST_F(Dressing, ATakeWearsACharacterAndSoDoesACrowd) {
    const QString hero = writeMaskedWalker(scratch.path("hero.glb"), false);
    ASSERT_EQ(runMarey({"edit", walk, scratch.path("worn.marey"), "--wear", "walk=" + hero}).err, "");
    EXPECT_EQ(skinVerticesIn("worn.marey"), 3U);
    EXPECT_TRUE(isNear(jointPosition(takeOf(*sceneIn("worn.marey").objects[0]), "Bone005", 45),
                       jointPosition(loadTake(walk), "Head", 45), 2e-3));

    for (const QStringList& option : {QStringList{"--wears", hero}, {"--walk", scratch.path("worn.marey")}}) {
        ASSERT_EQ(runMarey(QStringList{"swarm", scratch.path("crowd.marey"), "--preset", "crowd", "--set", "count=3"} +
                           option)
                      .err,
                  "");
        const CachedScene crowd = baked(sceneIn("crowd.marey"));
        EXPECT_EQ(boidModel(crowd.caches, *crowd.scene.objects[0])->flattened().vertices.size(), 3U);
    }
    EXPECT_TRUE(mentions(runMarey({"swarm", "--preset", "crowd", "--wears", walk}).err, "no skin"));
}

TEST_F(Dressing, InfoListsAnimationsAndBodyPartsWhichCanBeCorrected) {
    EXPECT_EQ(runMarey({"info", writeMaskedWalker(scratch.path("walks.glb"), true)}).json()["animations"].toArray(),
              QJsonArray{"Shot"});
    EXPECT_EQ(runMarey({"info", scratch.path("walks.glb"), "--animation", "Run"}).status, 1);
    ASSERT_EQ(runMarey({"edit", walk, scratch.path("a.marey"), "--body-part", "walk.head=Neck,left-collar="}).err, "");
    const QJsonObject body = runMarey({"info", scratch.path("a.marey")}).json()["bodies"].toObject()["walk"].toObject();
    EXPECT_TRUE(body["head"] == "Neck" && !body.contains("left-collar") && body["left-knee"] == "LeftLeg");
}

TEST_F(Dressing, ABvhCanBeginWithARestFrame) {
    ASSERT_EQ(runMarey({"convert", walk, scratch.path("out.bvh"), "--rest-frame"}).err, "");
    const Take take = loadTake(scratch.path("out.bvh"));
    EXPECT_EQ(take.frameCount(), 62);
    EXPECT_TRUE(isNear(jointPosition(take, "LeftFoot", 0) - jointPosition(take, "LeftUpLeg", 0), {0, -0.87, 0}, 1e-6));
    EXPECT_LT(worstDistance(loadTake(walk), trimmedTake(take, {1, 61})), 1e-8);
}

TEST_F(Dressing, ARootsOffsetCanBeAddedToItsPositions) {
    const Take sunk = reposedTake(standingTake(), standingTake().range(),
                                  [](Poser& poser, int /*frame*/) { poser.moveBy(0, {0, -1.02, 0}); });
    EXPECT_TRUE(mentions(runMarey({"info", save("sunk.bvh", sunk)}).err, "--input-root-offset"));
    ASSERT_EQ(runMarey({"convert", scratch.path("sunk.bvh"), scratch.path("out.bvh"), "--input-root-offset"}).err, "");
    EXPECT_LT(worstDistance(loadTake(scratch.path("out.bvh")), standingTake()), 1e-6);
}

TEST_F(Dressing, NamesInAnotherEncodingAreReportedAndCanBeDecoded) {
    // The second byte of the first letter in Shift JIS is a brace.
    for (const auto& [bytes, encoding, name] : {std::tuple("T\xEAte", "windows-1252", "Tête"),
                                                std::tuple("\x83\x7B\x81\x5B\x83\x93", "Shift_JIS", "ボーン")}) {
        writeFile(scratch.path("a.bvh"), viewOf(readTextFile(walk).replace("Head", bytes)));
        EXPECT_TRUE(mentions(runMarey({"info", scratch.path("a.bvh")}).err, "not UTF-8"));
        const ProgramRun run = runMarey({"info", scratch.path("a.bvh"), "--input-encoding", encoding});
        EXPECT_TRUE(run.err.isEmpty() && run.json()["joints"].toArray().contains(name)) << run.err.toStdString();
    }
    EXPECT_TRUE(mentions(runMarey({"info", walk, "--input-encoding", "Klingon"}).err, "no encoding called “Klingon”"));
}

TEST_F(Dressing, CleaningAModelFileKeepsItsOtherObjectsAndItsClips) {
    ASSERT_EQ(runMarey({"edit", writeMaskedWalker(scratch.path("hero.glb"), true), scratch.path("set.glb"), "--add",
                        "Eye=camera"})
                  .status,
              0);
    ASSERT_EQ(runMarey({"clean", scratch.path("set.glb"), scratch.path("out.marey"), "--trim", "0:10"}).err, "");
    const Scene scene = sceneIn("out.marey");
    EXPECT_TRUE(scene.findNamed("out") && scene.findNamed("Eye") && scene.clips.size() == 1 &&
                scene.settings.frames == 11);
}

TEST_F(Dressing, AHandDoesNotFollowALoneThumb) {
    Take target = fist("LeftHandThumb");
    Skeleton splayed = *target.skeleton;
    splayed.joints[splayed.find("LeftHandThumb1").value_or(0)].offset = {0, -0.03, 0.04};
    ASSERT_EQ(
        runMarey({"retarget", save("fist.bvh", target), save("target.bvh", {splayed}), scratch.path("out.bvh")}).status,
        0);
    const Take result = loadTake(scratch.path("out.bvh"));
    EXPECT_TRUE(isNear(jointPosition(result, "LeftHandThumb1", 0) - jointPosition(result, "LeftHand", 0),
                       {0, -0.03, 0.04}, 1e-6));
}

} // namespace

} // namespace marey
