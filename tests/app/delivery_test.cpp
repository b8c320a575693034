#include "tests/support/sounds.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace marey {

namespace {

class Delivery : public testing::Test {
protected:
    ProgramRun edit(const QStringList& steps, const QStringList& environment = {}) const {
        return runMarey(QStringList{"edit", QFileInfo::exists(project) ? project : "new", project} + steps,
                        environment);
    }

    ProgramRun render(const QString& name, const QStringList& more = {}) const {
        return runMarey(QStringList{"render", project, out.path(name), "--size", "96x54", "--quality", "draft"} + more);
    }

    std::vector<Sample> mix() const {
        EXPECT_EQ(runMarey({"render", project, out.path("mix.gif"), "--size", "8x8", "--wav"}).status, 0);
        return samplesIn(out.path("mix.wav"));
    }

    /// Two cameras on a box that flies past, with the shots out of order and one shown twice.
    void makeSequence() const {
        const ProgramRun run =
            edit(QString("--set Scene.fps=29.97 --set Scene.frames=60 --add Box=box --key Box.position@0=-3,0.5,0 "
                         "--key Box.position@59=3,0.5,0 "
                         "--interpolation Box.position@0=linear --add A=camera --set A.position=0,1,9 --set "
                         "A.rotation=0,0,0 --add B=camera "
                         "--set B.position=0,6,8 --set B.rotation=-35,0,0 --cut A@0 --cut B@20 --cut A@45 "
                         "--repeat-shot 020 --shot 025.first=15 "
                         "--shot 030.place=0 --marker Hit@30")
                     .split(' ') +
                 QStringList{"--import", "Click=" + writeSound(in.path("click.wav"), clickAt(1.001), 2), "--shot",
                             "020.name=" + oddName, "--shot", "010.notes=Slower,\n* please"});
        ASSERT_EQ(run.status, 0) << run.err.toStdString();
    }

    /// Each as the grey of its pixels.
    std::vector<QByteArray> framesOf(const QString& name) const {
        runProgram("ffmpeg",
                   {"-y", "-i", "file:" + out.path(name), "-f", "rawvideo", "-pix_fmt", "gray", in.path("raw")});
        const QByteArray raw = readBinaryFile(in.path("raw"));
        std::vector<QByteArray> frames;
        for (qsizetype start = 0; start < raw.size(); start += qsizetype{96} * 54)
            frames.push_back(raw.mid(start, qsizetype{96} * 54));
        return frames;
    }

    Scratch in;
    Scratch out;
    QString project = in.path("shot.marey");
    QString oddName = "../a:b 'c' %d #1 $(d)";
};

TEST_F(Delivery, EveryKindOfSoundComesInOnTimeAndStaysCompressed) {
    for (const QString name : {"a.wav", "a.mp3", "a.flac", "a.ogg", "a.opus", "a.m4a", "a.aiff", "a.wv", "a.MOV"}) {
        QFile::remove(project);
        const QStringList picture{"-f", "lavfi", "-i", "testsrc=d=2"};
        const QString path = writeSound(in.path(name), clickAt(0.5), 2, name == "a.MOV" ? picture : QStringList());
        const ProgramRun run = edit({"--import", "S=" + path, "--set", "S.start=0.25"});
        EXPECT_EQ(run.err, "") << name.toStdString();
        EXPECT_LT(QFileInfo(project).size(), (name == "a.MOV" ? 80 : 134) * QFileInfo(path).size() / 100 + 2000)
            << name.toStdString();
        QFile::remove(path);
        const std::vector<double> clicks = clicksIn(mix());
        ASSERT_EQ(clicks.size(), 1) << name.toStdString();
        EXPECT_NEAR(clicks[0], 0.75, 0.002) << name.toStdString();
    }
}

TEST_F(Delivery, StereoKeepsItsSidesAndSurroundIsMixedDown) {
    edit({"--import", "S=" + writeSound(in.path("a.wav"), "0.5|-0.25", 1)});
    EXPECT_EQ(mix()[sampleRate / 2], (Sample{16384, -8192}));
    edit({"--delete", "S", "--import", "S=" + writeSound(in.path("b.wav"), "0|0|0.2|0|0.2|0", 1)});
    const Sample mixed = mix()[sampleRate / 2];
    EXPECT_TRUE(mixed[1] > 1500 && std::abs(mixed[0] - 2 * mixed[1]) < 10) << mixed[0] << " " << mixed[1];
}

TEST_F(Delivery, TrimsGainFadesAndMuteShapeTheMix) {
    const QString ramp = writeSound(in.path("ramp.wav"), "0.2*t", 4);
    edit(QString("--import S=%1 --set S.start=0.5 --set S.trim_start=1 --set S.trim_end=0.5 --set S.gain=-6 --set "
                 "S.fade_in=1 "
                 "--set S.fade_out=0.5 --import Muted=%1 --set Muted.mute=true")
             .arg(ramp)
             .split(' '));
    const std::vector<Sample> samples = mix();
    ASSERT_EQ(samples.size(), 4 * sampleRate);
    for (const auto& [time, share] : {std::pair{0.4, 0.0}, {1, 0.5}, {2, 1}, {2.75, 0.5}, {3.1, 0}})
        for (const int side : {0, 1})
            EXPECT_NEAR(samples[roundToInt(time * sampleRate)][side] / 32768.0, share * 0.501 * 0.2 * (time + 0.5),
                        0.002)
                << time;
    EXPECT_TRUE(mentions(edit({"--set", "S.trim_end=3"}).err, "leave nothing"));
    edit({"--set", "S.gain=20"});
    EXPECT_TRUE(mentions(render("a.mp4").err, "clips"));
}

TEST_F(Delivery, ASilentEmptyOrDamagedSoundAndAMissingFfmpegAreNamed) {
    const ProgramRun silent = edit({"--import", "S=" + writeSound(in.path("quiet.wav"), "0", 1)});
    EXPECT_TRUE(silent.status == 0 && mentions(silent.err, "silent throughout"));
    EXPECT_TRUE(mentions(edit({"--beats", "S"}).err, "No steady beat"));
    const QString whole = writeSound(in.path("whole.flac"), "sin(900*t*t)", 3);
    writeFile(in.path("header.wav"), viewOf(readBinaryFile(in.path("quiet.wav")).left(78)));
    for (const QString& path : {in.write("empty.wav", ""), in.write("text.mp3", "no sound"), in.path("header.wav")}) {
        const ProgramRun run = edit({"--import", "T=" + path});
        EXPECT_TRUE(run.status == 1 && mentions(run.err, "holds no sound") && mentions(run.err, path))
            << run.err.toStdString();
    }
    writeFile(in.path("torn.flac"), viewOf(readBinaryFile(whole).left(QFileInfo(whole).size() / 2)));
    const ProgramRun torn = edit({"--import", "T=" + in.path("torn.flac")});
    EXPECT_TRUE(torn.status == 0 && mentions(torn.err, "is damaged"));
    const QStringList without{"PATH=" + in.path({})};
    EXPECT_TRUE(mentions(edit({"--import", "U=" + whole}, without).err, "needs the program ffmpeg"));
    EXPECT_EQ(runMarey({"render", project, out.path("a.png"), "--frames", "0", "--size", "8x8"}, without).status, 0);
}

TEST_F(Delivery, AClickIsOnItsFrameAfterTenMinutesAtTheExactRate) {
    const double late = 17'982 * 1.001 / 30;
    const QString click = writeSound(in.path("click.wav"), clickAt(0), 0.1);
    edit(
        QString(
            "--set Scene.fps=29.97 --set Scene.frames=18000 --import A=%1 --set A.start=1.001 --import B=%1 --set "
            "B.start=%2 "
            "--add C=camera --key Scene.exposure@17981=-10 --key Scene.exposure@17982=2 --key Scene.exposure@17983=-10")
            .arg(click)
            .arg(late, 0, 'f', 9)
            .split(' '));
    for (const QString name : {"a.mp4", "a.webm"}) {
        ASSERT_EQ(runMarey({"render", project, out.path(name), "--size", "16x16", "--quality", "draft"}).status, 0);
        const std::vector<double> clicks = clicksIn(samplesIn(out.path(name)));
        const QStringList flash =
            runProgram("ffprobe", {"-v", "error", "-f", "lavfi", "-i",
                                   "movie=" + out.path(name) +
                                       ",signalstats,metadata=select:lavfi.signalstats.YAVG:100:function=greater",
                                   "-show_entries", "frame=pts_time", "-of", "csv=p=0"})
                .out.split('\n', Qt::SkipEmptyParts);
        ASSERT_TRUE(clicks.size() == 2 && flash.size() == 1) << clicks.size() << " " << flash.size();
        RecordProperty(name.toStdString(), std::to_string(clicks[1] - flash[0].section(',', 0, 0).toDouble()));
        EXPECT_NEAR(clicks[0], 1.001, 0.01);
        EXPECT_NEAR(clicks[1], flash[0].section(',', 0, 0).toDouble(), 0.01);
    }
    EXPECT_EQ(runProgram("ffprobe", {"-v", "error", "-select_streams", "v", "-show_entries",
                                     "stream=r_frame_rate,color_space,color_primaries,color_transfer", "-of", "csv=p=0",
                                     out.path("a.mp4")})
                  .out,
              "bt709,iec61966-2-1,bt709,30000/1001\n");
}

TEST_F(Delivery, BeatsAreFoundUnderANoteAndNoiseAtSeveralTempos) {
    for (const double period : {0.41, 0.5, 0.73}) {
        QFile::remove(project);
        const QString drum =
            QString("between(t,1,11)*(0.6*sin(400*t)*exp(-25*mod(t-1,%1))+0.15*(random(0)-0.5)*exp(-60*mod(t-1,%1/2)))"
                    "+0.1*sin(1900*t)+0.02*(random(1)-0.5)")
                .arg(period);
        ASSERT_EQ(
            edit({"--import", "S=" + writeSound(in.path("a.wav"), drum, 13), "--set", "S.start=0.5", "--beats", "S"})
                .status,
            0);
        const QJsonArray markers = runMarey({"info", project}).json()["markers"].toArray();
        // The note's own start may fall on a beat.
        EXPECT_NEAR(static_cast<double>(markers.size()), 10 / period + 1, 1.5) << period;
        for (const auto& marker : markers)
            EXPECT_NEAR(std::remainder(marker.toObject()["frame"].toInt() / 24.0 - 1.5, period), 0, 0.7 / 24) << period;
    }
}

TEST_F(Delivery, TheShotsMoviesJoinedByTheEdlAreTheSingleOne) {
    makeSequence();
    ASSERT_EQ(render("whole.mp4", {"--edit"}).status, 0);
    ASSERT_EQ(render("cut.mp4", {"--each-shot", "--handles", "8"}).status, 0);
    EXPECT_EQ(QDir(out.path({})).entryList(QDir::Files | QDir::Hidden).size(), 1 + 4 + 2);
    const QString edl = readTextFile(out.path("cut.edl"));
    EXPECT_TRUE(edl.startsWith("TITLE: cut\r\nFCM: DROP FRAME\r\n") &&
                mentions(edl, "* COMMENT: Slower, * please\r\n"));
    const auto frameOf = [](const QString& code) { return 30 * code.mid(6, 2).toInt() + code.right(2).toInt(); };
    const QJsonArray clips =
        QJsonDocument::fromJson(readTextFile(out.path("cut.otio")))["tracks"]["children"][0]["children"].toArray();
    std::vector<QByteArray> joined;
    for (int index = 0;
         const QRegularExpressionMatch& event :
         QRegularExpression(R"(\n\d{3}  AX +AA/V +C +(\S{11}) (\S{11}) 01(\S{9}) 01\S{9}\r\n\* FROM CLIP NAME: (.*)\r)")
             .globalMatch(edl)) {
        const std::vector<QByteArray> frames = framesOf(event.captured(4));
        EXPECT_EQ(frameOf("00" + event.captured(3)), countOf(joined));
        ASSERT_LE(frameOf(event.captured(2)), countOf(frames));
        joined.insert(joined.end(), frames.begin() + frameOf(event.captured(1)),
                      frames.begin() + frameOf(event.captured(2)));
        const QJsonValue clip = clips[index++];
        EXPECT_EQ(QUrl(clip["media_reference"]["target_url"].toString()).path(), event.captured(4));
        EXPECT_EQ(clip["source_range"]["start_time"]["value"].toInt(), frameOf(event.captured(1)));
        EXPECT_EQ(clip["media_reference"]["available_range"]["duration"]["value"].toInt(), countOf(frames));
    }
    // The codec loses a little, so each frame need only be nearer to its own than to any other.
    const std::vector<QByteArray> whole = framesOf("whole.mp4");
    ASSERT_TRUE(whole.size() == 90 && joined.size() == 90) << joined.size();
    for (int frame = 0; frame < 90; ++frame) {
        const auto distance = [&](const QByteArray& other) {
            return std::inner_product(other.begin(), other.end(), joined[frame].begin(), 0, std::plus(),
                                      [](uchar a, uchar b) { return (a - b) * (a - b); });
        };
        EXPECT_LT(distance(whole[frame]), 1.05 * distance(std::ranges::min(whole, {}, distance)) + 4000) << frame;
    }
    // Frame 30 is in the third shot and in its repeat.
    const std::vector<double> clicks = clicksIn(samplesIn(out.path("whole.mp4")));
    ASSERT_EQ(clicks.size(), 2);
    EXPECT_NEAR(clicks[0], (15 + 20 + 10) * 1.001 / 30, 0.002);
    EXPECT_NEAR(clicks[1], (15 + 20 + 25 + 15) * 1.001 / 30, 0.002);
}

TEST_F(Delivery, AShotsPicturesAreTheEditsAndBurnInsKeepToTheirCorners) {
    makeSequence();
    render("edit_#.png", {"--edit", "--frames", "60:61"});
    EXPECT_EQ(render("shot_#.png", {"--shot", "025", "--handles", "2"}).json()["first"].toString(),
              out.path("shot_13.png"));
    EXPECT_EQ(readBinaryFile(out.path("edit_61.png")), readBinaryFile(out.path("shot_16.png")));
    const auto picture = [&](const QStringList& more) {
        EXPECT_EQ(runMarey(QStringList{"render", project, out.path("a.png"), "--frames", "30", "--size", "480x270",
                                       "--quality", "draft"} +
                           more)
                      .status,
                  0);
        return QImage(out.path("a.png"));
    };
    const QImage plain = picture({});
    for (const auto& [options, corner] : {std::pair{QStringList{"--burn-in", "shot"}, 0},
                                          {{"--burn-in", "camera,lens"}, 1},
                                          {{"--text", "<b>%{pts}: 'a', \\n"}, 2},
                                          {{"--burn-in", "timecode"}, 3}}) {
        const QImage burnt = picture(options);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const QRect area(quarter % 2 * 240, quarter / 2 * 135, 240, 135);
            EXPECT_EQ(burnt.copy(area) != plain.copy(area), quarter == corner) << corner << " " << quarter;
        }
    }
    EXPECT_TRUE(mentions(render("a.mp4", {"--shot", "011"}).err, "nearest are: 010"));
    EXPECT_TRUE(mentions(render("a_#.png", {"--each-shot"}).err, "MP4 or a WebM"));
    EXPECT_EQ(render("a.mp4", {"--burn-in", "date"}).status, 2);
    EXPECT_EQ(render("a.mp4", {"--edit", "--camera", "A"}).status, 2);
}

TEST_F(Delivery, TheStoryboardHasEachShotsPictureAndWords) {
    makeSequence();
    EXPECT_EQ(render("board.pdf").json()["shots"].toInt(), 4);
    const QString text = runProgram("pdftotext", {"-layout", out.path("board.pdf"), "-"}).out.simplified();
    for (const QString& part :
         {oddName, QString("30 frames (15 to 44)"), QString("Slower,"), QString(" mm"), QString("Plan of the cameras")})
        EXPECT_TRUE(mentions(text, part));
    EXPECT_EQ(runProgram("pdfimages", {"-list", out.path("board.pdf")}).out.count(" image "), 4 + 1);
}

TEST_F(Delivery, ASceneExportHasACameraThatFollowsTheCuts) {
    makeSequence();
    ASSERT_EQ(runMarey({"convert", project, out.path("a.json")}).status +
                  runMarey({"convert", project, out.path("a.glb")}).status,
              0);
    const QJsonDocument matrices = QJsonDocument::fromJson(readTextFile(out.path("a.json")));
    Warnings warnings;
    const Scene gltf = readScene(out.path("a.glb"), {}, warnings);
    for (const int frame : {0, 19, 20, 44, 45}) {
        const QJsonValue own = matrices["frames"][frame];
        const QString live = frame >= 20 && frame < 45 ? "B" : "A";
        EXPECT_EQ(own["matrices"]["Shots"], own["matrices"][live]);
        const Evaluator now(gltf, frame * 1.001 / 30);
        EXPECT_TRUE(
            isSamePose(now.worldOf({gltf.findNamed("Shots")->id}), now.worldOf({gltf.findNamed(live)->id}), 1e-3))
            << frame;
    }
}

TEST_F(Delivery, MusicPlaysOnThroughAnEditThatIsOutOfOrder) {
    makeSequence();
    ASSERT_EQ(edit({"--import", "M=" + writeSound(in.path("m.wav"), clickAt(0.2) + "+" + clickAt(1), 3), "--set",
                    "M.through_edit=on", "--delete", "Click"})
                  .status,
              0);
    ASSERT_EQ(render("whole.mp4", {"--edit"}).status, 0);
    const std::vector<double> clicks = clicksIn(samplesIn(out.path("whole.mp4")));
    ASSERT_EQ(clicks.size(), 2);
    EXPECT_NEAR(clicks[0], 0.2, 0.002);
    EXPECT_NEAR(clicks[1], 1, 0.002);
    // The shot 010 is the second, after 15 frames.
    ASSERT_EQ(render("one.mp4", {"--shot", "010"}).status, 0);
    EXPECT_NEAR(clicksIn(samplesIn(out.path("one.mp4"))).at(0), 1 - 15 * 1.001 / 30, 0.002);
}

} // namespace

} // namespace marey
