#include "core/io/project/project.h"
#include "tests/support/sounds.h"

namespace marey {

namespace {

Vec3 placeOf(const CachedScene& scene, const QString& name, int frame) {
    return scene.at(scene.scene.settings.timeOf(frame)).positionOf({scene.scene.findNamed(name)->id});
}

TEST(EditCommand, StepsRunInTheOrderGiven) {
    const Scene scene =
        edited("--set Scene.fps=10 --add Cart.1=box --add Lamp=spot --set Lamp.position=0,2,0 --set Lamp.parent=Cart.1 "
               "--key Cart.1.position@0=0,0.5,0 --key Cart.1.position@20=8,0.5,0 --add Wide=camera "
               "--set Wide.field_of_view=90 --set Wide.aim=Lamp --cut Wide@5 --add Fish=fish --set "
               "Fish.motion.0.phase_offset=0.5 "
               "--add Spare=marker --delete Spare --key Lamp.visible@7=off --set Fish.name=Shoal");
    EXPECT_TRUE(isNear(placeOf({scene}, "Lamp", 20), {8, 2, 0}));
    EXPECT_NEAR(scene.findNamed("Wide")->as<Camera>()->focalLength, 12, 1e-9);
    EXPECT_EQ(scene.cuts, (std::vector<Cut>{{0.5, scene.findNamed("Wide")->id, {"010"}}}));
    EXPECT_EQ(scene.findNamed("Shoal")->as<Swarm>()->motion.at(0).phaseOffset, 0.5);
    EXPECT_TRUE(scene.objects.size() == 4 && scene.isVisible(ObjectId{2}, 0.6) && !scene.isVisible(ObjectId{2}, 0.7));
}

TEST(EditCommand, ParentsOnJointsAndBoidsKeepThePoseOnThePlayheadsFrame) {
    const CachedScene scene =
        baked(edited("--add Walker=character --add Birds=birds --set Birds.count=4 --add A=marker --add B=marker "
                     "--frame 30 --set A.parent=Walker/LeftHand --set B.parent=Birds.2"));
    for (const char* name : {"A", "B"}) {
        EXPECT_TRUE(isNear(placeOf(scene, name, 30), Vec3::Zero(), 1e-6));
        EXPECT_GT(placeOf(scene, name, 90).norm(), 0.5);
    }
}

TEST(EditCommand, AnAttachmentIsAStepOrAnItemOfAList) {
    const QString start = "--add Walker=character --add Cup=cylinder ";
    EXPECT_EQ(edited(start + "--attach Cup@24:48=Walker/RightHand"),
              edited(start + R"(--set Cup.attachments=[{"to":"Walker/RightHand","start":1,"end":2}])"));
}

TEST(EditCommand, AProjectComesInAsAGroupWithItsCuts) {
    const Scene scene =
        edited("--import Old=" MAREY_SOURCE_DIR "/tests/data/version1.marey --set Old.position=0,0,100 --ungroup Old");
    const Scene old = parseProject(readTextFile(MAREY_SOURCE_DIR "/tests/data/version1.marey"), {});
    EXPECT_TRUE(isNear(placeOf({scene}, "Tower", 0), placeOf({old}, "Tower", 0) + Vec3(0, 0, 100)));
    EXPECT_EQ(scene.cuts, old.cuts);
}

TEST(EditCommand, AnImportKeepsTypedSettingsAndNeverTakesAnInnerObjectsName) {
    const QString project = MAREY_SOURCE_DIR "/tests/data/version1.marey";
    EXPECT_EQ(edited("--set Scene.fps=25 --set Scene.frames=500 --import All=" + project).settings,
              (SceneSettings{.rate = 25, .frames = 500, .rateIsSet = true, .lengthIsSet = true}));
    const Scratch scratch;
    EXPECT_TRUE(mentions(runMarey({"edit", "new", scratch.path("a.marey"), "--import", "Walker=" + project}).err,
                         "Another object has this name"));
}

TEST(EditCommand, ABadStepNamesItselfAndTheNearestKeysAndNothingIsWritten) {
    const Scratch scratch;
    const std::map<QString, QString> refusals{
        {"--set Box.postion=1,2,3", "--set Box.postion=1,2,3: “Box” has no key “postion”. The nearest are: position"},
        {"--set Bxo.size=1,1,1", "nothing called “Bxo”. The nearest are: Box"},
        {"--set Box.parent=Walker/RihgtHand", "The nearest are: Walker/RightHand"},
        {"--set Box.parent=RightHand", "The nearest are: Walker/RightHand,"},
        {"--attach Box@4-9=Walker", "NAME@A:B=HOLDER"},
        {"--set Scene.fsp=30", "The nearest are: fps"},
        {"--set Box.size=1,2", "three numbers"},
        {"--set Box.parent=Box", "circle"},
        {"--key Box.size@-1=1,1,1", "between 0 and"},
        {"--key Walker.take_fps@1=30", "cannot be keyed"},
        {"--key Box.size=1,1,1", "NAME.KEY@FRAME=VALUE"},
        {"--add Box=sphere", "Another object has this name"},
        {"--add Ball=sphree", "The nearest are: sphere"},
        {"--cut Box@3", "not a camera"},
        {"--attach Box@9:3=Walker", "end after it starts"},
        {R"(--set Box.attachments=[{"too":"Walker"}])", "no key “too”. The nearest are: to"},
        {"--set Box.locked=true --delete Box", "--delete Box: “Box” is locked"},
        {"--import A=absent.bvh", "--import A=absent.bvh: absent.bvh: Cannot read"}};
    for (const auto& [steps, message] : refusals) {
        const ProgramRun run = runMarey(
            QStringList{"edit", "new", scratch.path("a.marey"), "--add", "Box=box", "--add", "Walker=character"} +
            steps.split(' '));
        EXPECT_TRUE(run.status != 0 && mentions(run.err, message)) << run.err.toStdString();
    }
    EXPECT_TRUE(scratch.files().isEmpty());
}

TEST(ParamsCommand, AShapeStandsForItsKind) {
    EXPECT_EQ(runMarey({"params", "box"}).json()["kind"], "prop");
}

TEST(EditCommand, OneKeyIsSteppedAndTheOthersAreNot) {
    const Scene scene = edited("--add Eye=camera --key Eye.position@0=0,0,0 --key Eye.position@10=4,0,0 "
                               "--key Eye.position@20=0,0,0 --interpolation Eye.position@10=step");
    EXPECT_TRUE(isNear(placeOf({scene}, "Eye", 5), {2, 0, 0}));
    EXPECT_TRUE(isNear(placeOf({scene}, "Eye", 19), {4, 0, 0}));
    EXPECT_TRUE(mentions(runMarey({"edit", "new", Scratch().path("a.marey"), "--add", "Eye=camera", "--interpolation",
                                   "Eye.position@3=step"})
                             .err,
                         "no key on frame 3"));
}

TEST(ParamsCommand, EveryDefaultThatItListsCanBeSet) {
    const QJsonArray kinds = runMarey({"params"}).json()["kinds"].toArray();
    ASSERT_EQ(countOf(kinds), std::variant_size_v<ObjectData>);
    for (const auto& kind : kinds) {
        const Scratch files;
        QString steps = kind == "sound" ? "--import It=" + writeSound(files.path("a.wav"), "0.5", 1)
                                        : "--add It=" + kind.toString();
        const QJsonArray rows = runMarey({"params", kind.toString()}).json()["parameters"].toArray();
        for (const auto& entry : rows) {
            const QJsonObject row = entry.toObject();
            steps += " --set It." + row["key"].toString() + '=' +
                     (row["type"] == "list" ? "[]" : typedForm(fromJson({}, row["default"])));
        }

        EXPECT_EQ(kindOf(*edited(steps).objects.at(0)).key, kind.toString());
    }
    const QJsonArray rows = runMarey({"params", "camera"}).json()["parameters"].toArray();
    EXPECT_TRUE(std::any_of(rows.begin(), rows.end(), [](const QJsonValue& row) {
        return row["key"] == "focal_length" && row["unit"] == "mm" && row["max"] == 10'000 && row["default"] == 35;
    }));
    EXPECT_TRUE(mentions(runMarey({"params", "cam"}).err, "The kinds are: character, camera"));
}

TEST(EditCommand, WhatNamesAStateFollowsItWhenItIsRenamed) {
    const Scene scene = edited("--add S=street --set S.states.0.name=Home --set S.states.2.name=Chat");
    EXPECT_EQ(scene.findNamed("Eastward source")->as<Source>()->state, "Home");
    EXPECT_EQ(scene.findNamed("S")->as<Swarm>()->directions.transitions.front().to, "Chat");
}

TEST(EditCommand, BeatsStayWithTheirMusicWhenTimeComesOrGoes) {
    const Scratch scratch;
    const QString steps =
        "--import M=" + writeSound(scratch.path("m.wav"), "0.7*sin(500*t)*exp(-12*mod(t,0.5))", 6) + " --beats M";
    const Scene marked = edited(steps);
    EXPECT_EQ(edited(steps + " --insert-time 30:7").markers, marked.markers);
    EXPECT_EQ(edited(steps + " --marker Mine@31 --insert-time 30:5").markers.size(), marked.markers.size() + 1);
    EXPECT_EQ(edited(steps + " --remove-time 30:20").markers, marked.markers);
    EXPECT_NEAR(edited(steps + " --insert-time 0:24").markers.back().time, marked.markers.back().time + 1, 1e-9);
    const QString effect = " --import Bang=" + scratch.path("m.wav") + " --set Bang.start=2";
    EXPECT_EQ(edited(steps + effect + " --insert-time 30:7").markers, marked.markers);
    EXPECT_NEAR(edited(steps + " --set M.length=2 --insert-time 72:24").markers.back().time,
                marked.markers.back().time + 1, 1e-9);
    EXPECT_FALSE(edited(steps + " --delete M").markers.back().sound);
}

TEST(EditCommand, TheBeatsOfMusicAreMarkedOnTheFramesThatTheEditShowsWithThem) {
    const Scratch scratch;
    const Scene scene =
        edited("--set Scene.fps=24 --set Scene.frames=144 --import M=" +
               writeSound(scratch.path("m.wav"), "0.7*sin(500*t)*exp(-12*mod(t,0.5))", 6) +
               " --set M.through_edit=true --add C=camera --cut C@0 --split-shot 010@53 --shot 020.place=0 --beats M");
    // The edit has the frames from 53 on first, which last 91, and a beat on every twelfth.
    EXPECT_GE(scene.markers.size(), 11U);
    for (const TimeMarker& marker : scene.markers) {
        const int frame = scene.settings.frameAt(marker.time);
        EXPECT_EQ((frame < 53 ? frame + 91 : frame - 53) % 12, 0) << frame;
    }
}

TEST(EditCommand, TheDefaultExampleIsAFilmButATakeOfItIsThePlainWalk) {
    const Scratch scratch;
    for (const char* name : {"a.marey", "a.bvh"})
        ASSERT_EQ(runMarey({"example", scratch.path(name)}).status, 0);
    const Scene film = parseProject(readTextFile(scratch.path("a.marey")), {});
    EXPECT_TRUE(film.cuts.size() == 5 && film.settings.frames == 564);
    for (const char* name :
         {"Walker", "Birds", "Crowd", "Tower", "Sun", "Flying camera", "Tracking camera", "Column 6"})
        EXPECT_TRUE(film.findNamed(name)) << name;
    const std::shared_ptr<const Samples> music = voicesOf(film).at(0).sound;
    EXPECT_NEAR(music->duration(), 23.5, 0.01);
    EXPECT_NEAR(music->peakWithin({0, 23}), 0.65, 0.3);
    EXPECT_EQ(loadTake(scratch.path("a.bvh")).frameCount(), 241);
}

} // namespace

} // namespace marey
