#include "core/io/formats.h"
#include "tests/support/performance.h"

#include <QJsonArray>

namespace marey {

namespace {

Scene sceneIn(const QString& path) {
    Warnings warnings;
    return readScene(path, {}, warnings);
}

TEST(SequenceCommand, EachTakeLastsItsSecondsAndEveryExportSeesWhatPlays) {
    SKIP_WITHOUT_LOCOMOTION();
    const Scratch scratch;
    const QString project = scratch.path("hero.marey");
    const ProgramRun run = runMarey({"sequence", project, locomotionPath("walk") + "@6", locomotionPath("jog") + "@2.5",
                                     locomotionPath("walk") + "@2"});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    EXPECT_NEAR(run.json()["seconds"].toDouble(), 10.5, 1e-9);
    const QJsonValue jog = run.json()["strips"].toArray().at(1);
    EXPECT_NEAR(jog["start"].toDouble() + jog["fade"].toDouble() / 2, 6, 1e-9);

    const QString layered = scratch.path("layered.marey");
    ASSERT_EQ(runMarey({"edit", project, layered, "--key", "hero/rhumerus.rotation@720=-20,10,40", "--set",
                        "hero.keep_feet_planted=on"})
                  .status,
              0);
    const Scene scene = sceneIn(layered);
    EXPECT_EQ(scene.clips.size(), 2U);
    EXPECT_GT(worstBetween(scene, sceneIn(project), {6, 6}), 0.3);
    for (const char* name : {"out.bvh", "out.amc", "out.glb"}) {
        ASSERT_EQ(runMarey({"convert", layered, scratch.path(name)}).status, 0);
        const Scene exported = sceneIn(scratch.path(name));
        for (const double time : {1.0, 5.9, 6.0, 8.5, 10.5})
            for (const char* joint : {"rhand", "ltoes"})
                EXPECT_TRUE(isNear(placeOf(exported, joint, time), placeOf(scene, joint, time), 1e-4)) << name;
    }
    const ProgramRun cleaned = runMarey({"clean", layered, scratch.path("clean.marey"), "--fix-flips"});
    EXPECT_TRUE(mentions(cleaned.err, "flattened"));
    EXPECT_LT(worstBetween(scene, sceneIn(scratch.path("clean.marey"))), 1e-6);
}

TEST(SequenceCommand, WhatCannotBeJoinedSaysWhyAndWritesNothing) {
    const Scratch scratch;
    const QString walk = scratch.path("walk@home.bvh");
    Warnings warnings;
    writeTake(*ownWalkClip().take, walk, {}, warnings);
    const QString lamp =
        scratch.write("lamp.bvh", "HIERARCHY\nROOT Shade\n{\nOFFSET 0 0 0\nCHANNELS 1 Xrotation\nEnd Site\n{\nOFFSET 0 "
                                  "1 0\n}\n}\nMOTION\nFrames: 2\nFrame Time: 1\n0\n9\n");
    const QString out = scratch.path("out.marey");
    const auto refusal = [&](const QStringList& takes, int status) {
        const ProgramRun run = runMarey(QStringList{"sequence", out} + takes);
        EXPECT_EQ(run.status, status);
        EXPECT_FALSE(QFileInfo::exists(out));
        return run.err;
    };
    EXPECT_TRUE(mentions(refusal({walk, lamp}, 1), "“lamp” cannot be played by this figure"));
    EXPECT_TRUE(mentions(refusal({walk, walk, "--fade", "9"}, 1), "longer than"));
    EXPECT_TRUE(mentions(refusal({walk + "@soon"}, 2), "SECONDS"));
    EXPECT_TRUE(mentions(refusal({walk + "@-1"}, 2), "SECONDS"));
    EXPECT_TRUE(mentions(refusal({}, 2), "missing"));
    EXPECT_EQ(runMarey({"sequence", out, walk, walk + "@0.5", walk + "@7"}).status, 0);
}

TEST(EditCommand, BuildsStripsAndLayers) {
    const Scratch scratch;
    const QString out = scratch.path("out.marey");
    const ProgramRun run = runMarey({"edit", "new", out, "--add", "Hero=character", "--strip", "Hero@240=Hero", "--set",
                                     "Hero.strips.1.speed=2", "--layer", "Hero=Nod", "--set", "Hero.layers.0.mask=head",
                                     "--key", "Hero/Head.rotation@48=40,0,0", "--key", "Hero.layers.0.weight@48=0.5"});
    ASSERT_EQ(run.status, 0) << run.err.toStdString();
    const Scene scene = sceneIn(out);
    EXPECT_EQ(stripAt(scene, heroStrip(1)).speed, 2);
    EXPECT_NEAR(valuesAt(scene, heroJoint(scene, "Head"), 2)[keys::rotation].toVector().x(), 19, 0.1);
    EXPECT_TRUE(mentions(runMarey({"edit", out, out, "--set", "Hero.strips.2.speed=2"}).err, "there are 2"));
    ASSERT_EQ(runMarey({"edit", out, out, "--flatten", "Hero"}).status, 0);
    EXPECT_LT(worstBetween(scene, sceneIn(out)), 1e-6);
}

} // namespace

} // namespace marey
