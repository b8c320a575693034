#include "tests/support/fixtures.h"

#include <QDir>
#include <QImage>

#include <unistd.h>

namespace marey {

namespace {

class Recordings : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(runMarey({"example", project, "--name", "square"}).status, 0); }

    ProgramRun render(const QString& name, const QStringList& more, const QStringList& environment = {}) const {
        return runMarey(QStringList{"render", project, out.path(name), "--size", "161x91"} + more, environment);
    }

    QByteArray bytesOf(const QString& name) const {
        QFile file(out.path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QStringList allFiles() const { return QDir(out.path({})).entryList(QDir::Files | QDir::Hidden); }

    Scratch in;
    Scratch out;
    QString project = in.path("shot.marey");
};

TEST_F(Recordings, SeparateProcessesGiveTheSameBytesAndResume) {
    ASSERT_EQ(render("one_#.png", {"--frames", "136:143"}).status, 0);
    out.write("farm_141.png", "kept");
    for (const char* frames : {"140:143", "136:139"})
        ASSERT_EQ(render("farm_#.png", {"--frames", frames, "--skip-existing"}).status, 0);
    for (int frame = 136; frame <= 143; ++frame)
        EXPECT_EQ(bytesOf(QString("farm_%1.png").arg(frame)),
                  frame == 141 ? "kept" : bytesOf(QString("one_%1.png").arg(frame)))
            << frame;
    EXPECT_NE(bytesOf("one_136.png"), bytesOf("one_137.png"));
}

TEST_F(Recordings, VideosOfAnOddSizeHaveEveryFrameAndOurColours) {
    ASSERT_EQ(render("still.jpg", {"--frames", "0"}).status, 0);
    const QColor expected = QImage(out.path("still.jpg")).pixelColor(150, 80);
    for (const QString name : {"-a b.mp4", "a.webm", "a.gif"}) {
        const ProgramRun run = render(name, {"--frames", "0:11"});
        EXPECT_EQ(run.err.contains("162×92"), name.endsWith("mp4"));
        EXPECT_EQ(runProgram("ffprobe", {"-v", "error", "-count_frames", "-show_entries", "stream=width,nb_read_frames",
                                         "-of", "csv=p=0", out.path(name)})
                      .out,
                  name.endsWith("mp4") ? "162,12\n" : "161,12\n");
        runProgram("ffmpeg", {"-y", "-i", out.path(name), "-frames:v", "1", in.path("first.png")});
        EXPECT_NEAR(QImage(in.path("first.png")).pixelColor(150, 80).red(), expected.red(), 12);
    }
}

TEST_F(Recordings, AFastGifIsThinnedAndAnInterruptLeavesNothing) {
    const ProgramRun stopped =
        runProgram("timeout", {"-s", "INT", "2", MAREY_PROGRAM, "render", project, out.path("a.mp4"), "--fps", "2000"});
    EXPECT_TRUE(stopped.status != 0 && allFiles().empty());
    const ProgramRun fast = render("a.gif", {"--frames", "0:5", "--fps", "120"});
    EXPECT_TRUE(fast.status == 0 && mentions(fast.err, "at most 50"));
}

TEST_F(Recordings, AlphaAndTheFrameNumberAreWhereTheyBelong) {
    render("plain.png", {"--frames", "200", "--alpha"});
    render("numbered.png", {"--frames", "200", "--alpha", "--frame-number"});
    const QImage plain(out.path("plain.png"));
    const QImage numbered(out.path("numbered.png"));
    // The sky is clear, and the walker, whom the camera follows, is not.
    std::map<int, int> pixelsByAlpha;
    for (int y = 0; y < plain.height(); ++y)
        for (int x = 0; x < plain.width(); ++x)
            ++pixelsByAlpha[plain.pixelColor(x, y).alpha()];
    EXPECT_TRUE(pixelsByAlpha[0] > 2000 && pixelsByAlpha[255] > 200);
    EXPECT_TRUE(plain != numbered && plain.copy(0, 0, 100, 91) == numbered.copy(0, 0, 100, 91));
    EXPECT_TRUE(mentions(render("a.mp4", {"--alpha"}).err, "Only PNG"));
}

TEST_F(Recordings, AMissingOrKilledFfmpegIsNamedAndLeavesNothing) {
    EXPECT_TRUE(mentions(render("a.mp4", {}, {"PATH=" + in.path({})}).err, "needs the program ffmpeg"));
    QFile::setPermissions(in.write("ffmpeg", "#!/bin/sh\n/usr/bin/head -c 100000 >/dev/null\nkill -9 $$\n"),
                          QFile::ReadOwner | QFile::ExeOwner);
    const ProgramRun killed = render("a.mp4", {"--frames", "0:30"}, {"PATH=" + in.path({})});
    EXPECT_TRUE(killed.status == 1 && mentions(killed.err, "ffmpeg stopped"));
    EXPECT_EQ(allFiles(), QStringList());
}

TEST_F(Recordings, AFullDiskOrAReadOnlyFolderIsNamedAndLeavesNothing) {
    // A limit on the size of files fails writes as a full disk does. Root may write anywhere, but not into /proc.
    const QString closed = geteuid() == 0 ? "/proc/" : "/";
    for (const QString name : {"a.glb", "a.json", "a_#.png", "a.mp4"}) {
        const QStringList command = name.endsWith("png") || name.endsWith("mp4")
                                        ? QStringList{"render", "--size", "320x180"}
                                        : QStringList{"convert"};
        const ProgramRun full =
            runProgram("sh", QStringList{"-c", R"(trap '' XFSZ; ulimit -f 8; exec "$0" "$@")", MAREY_PROGRAM} +
                                 command + QStringList{project, out.path(name), "--frames", "0:5"});
        EXPECT_TRUE(full.status == 1 && mentions(full.err, "too large")) << full.err.toStdString();
        EXPECT_TRUE(
            mentions(runMarey(command + QStringList{project, closed + name, "--frames", "0:5"}).err, "Cannot write"));
    }
    EXPECT_EQ(allFiles(), QStringList());
}

} // namespace

} // namespace marey
