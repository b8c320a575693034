#include "tests/support/fixtures.h"

#include <QDir>
#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace marey {

namespace {

const QDir sourceFolder(MAREY_SOURCE_DIR);

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text))
        found << match.captured(match.lastCapturedIndex());
    return found;
}

TEST(Layout, AFolderIncludesOnlyThoseBeforeIt) {
    const QStringList order =
        QString("core/base core/params core/sound core/math core/keys core/skeleton core/camera core/mesh core/cleanup "
                "core/figure core/route core/route/walk core/animation core/swarm/kernels core/swarm/flight "
                "core/swarm/navigation core/swarm/behaviour "
                "core/swarm/solver "
                "core/swarm/body core/scene "
                "core/evaluate core/edit core/view "
                "core/library "
                "core/io/text core/io/project core/io/mocap core/io/camera core/io/model core/io/gltf core/io/fbx "
                "core/io/shot core/io/shot/gltf core/io/shot/fbx core/io/shot/usd core/io/editorial core/io "
                "core/document ui/widgets ui/render ui/record ui/sound ui/properties ui/outliner ui/shots ui/viewport "
                "ui/timeline "
                "ui/charts ui/character ui/dialogs ui/window app")
            .split(' ');
    const QStringList views{"ui/outliner", "ui/shots", "ui/viewport", "ui/timeline", "ui/charts", "ui/character"};
    int checked = 0;
    for (const char* top : {"core", "ui", "app"}) {
        for (QDirIterator files(sourceFolder.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++checked) {
            const QString text = readTextFile(files.next())
                                     .replace("scene/kinds/", "scene/")
                                     .replace("edit/character/", "edit/")
                                     .replace("edit/route/", "edit/");
            // The Scene holds its kinds, and their tables speak of the Scene, so the two count as one. So do edits.
            const QString folder = sourceFolder.relativeFilePath(files.fileInfo().path())
                                       .remove("/kinds")
                                       .replace("edit/character", "edit")
                                       .replace("edit/route", "edit");
            for (const QString& used : capturesIn(text, R"(#include "([a-z/]+)/\w+\.)"))
                EXPECT_TRUE(order.contains(used) && order.indexOf(used) <= order.indexOf(folder) &&
                            (used == folder || !views.contains(used) || !views.contains(folder)))
                    << files.filePath().toStdString() << " includes " << used.toStdString();
            EXPECT_TRUE(folder == "ui/charts" || !text.contains("#include <QChart")) << files.filePath().toStdString();
            EXPECT_TRUE(!folder.startsWith("core") ||
                        capturesIn(text, "#include <(QOpenGL|QWidget|QDialog|QApplication)").isEmpty())
                << files.filePath().toStdString();
        }
    }
    EXPECT_GT(checked, 200);
}

TEST(Translations, AreCompleteAndKeepTheirMarkers) {
    const Scratch scratch;
    for (const char* name : {"marey_de.ts", "marey_fr.ts"}) {
        const QString copy = scratch.write(name, readTextFile(sourceFolder.filePath("translations/") + name));
        ASSERT_EQ(runProgram(sourceFolder.filePath("translations/update"), {copy}).status, 0);
        const auto markersIn = [](const QString& text) {
            const QStringList markers = capturesIn(text, "%[1-9]|\\[\\*\\]");
            return std::set(markers.begin(), markers.end());
        };
        QString source;
        int count = 0;
        for (QXmlStreamReader xml(readTextFile(copy)); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name") {
                // The program looks in these contexts, whatever lupdate makes of namespaces.
                EXPECT_TRUE((QStringList{"Tr", "Marey"}).contains(xml.readElementText()));
            } else if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const bool finished = !xml.attributes().hasAttribute("type");
                const QString text = xml.readElementText();
                EXPECT_TRUE(finished && !text.isEmpty() && markersIn(text) == markersIn(source))
                    << name << ": " << source.toStdString();
                ++count;
            }
        }
        EXPECT_GT(count, 1000);
    }
}

TEST(Translations, ReachErrorsButOnlyWhenAsked) {
    EXPECT_TRUE(mentions(runMarey({"--language", "de", "info", "absent.bvh"}).err, "Datei"));
    EXPECT_TRUE(mentions(runMarey({"--language", "fr", "info", "absent.bvh"}).err, "fichier"));
    EXPECT_TRUE(mentions(runMarey({"info", "absent.bvh"}, {"LC_ALL=de_DE.UTF-8"}).err, "Cannot read"));
}

TEST(Manual, EveryMareyCommandThatItShowsRunsAndEveryLinkLeadsSomewhere) {
    int blocks = 0;
    for (const QFileInfo& page : QDir(sourceFolder.filePath("docs")).entryInfoList({"*.md"}) +
                                     QList{QFileInfo(sourceFolder.filePath("README.md"))}) {
        const QString text = readTextFile(page.filePath());
        for (const QString& link : capturesIn(text, R"(\]\(([^)#]+))"))
            EXPECT_TRUE(page.dir().exists(link)) << link.toStdString();
        for (const QString& script : capturesIn(text, "```sh\n(marey .*?)```")) {
            const Scratch scratch;
            const ProgramRun run = runProgram("bash", {"-ec", "cd \"$0\"\n" + script, scratch.path({})},
                                              {"PATH=" MAREY_BUILD_DIR ":" + qEnvironmentVariable("PATH")});
            EXPECT_EQ(run.status, 0) << page.fileName().toStdString() << ": " << run.err.toStdString();
            ++blocks;
        }
    }
    EXPECT_GE(blocks, 2);
    const QString manPage = readTextFile(sourceFolder.filePath("resources/desktop/marey.1"));
    for (const QString& command : capturesIn(runMarey({"--help"}).out, "\n  (\\w+(?: aim| path)?)"))
        EXPECT_TRUE(mentions(manPage, "\\fB" + command + "\\fR"));
}

TEST(Package, HoldsADesktopProgramThatRecordsOutsideTheCheckout) {
    const Scratch scratch;
    const ProgramRun packed =
        runProgram("cpack", {"--config", MAREY_BUILD_DIR "/CPackConfig.cmake", "-B", scratch.path({})});
    ASSERT_EQ(packed.status, 0) << packed.err.toStdString();
    const QString package = scratch.path(scratch.files().filter(".deb").value(0));
    for (const char* needed : {"libqt6widgets6", "libqt6svg6", "libassimp", "libtinygltf", "librecast",
                               "libqt6multimedia6", "qt6-qpa-plugins", "ffmpeg"})
        EXPECT_TRUE(mentions(runProgram("dpkg-deb", {"--field", package, "Depends"}).out, needed));
    ASSERT_EQ(runProgram("dpkg-deb", {"--extract", package, scratch.path("root")}).status, 0);
    const QDir usr(scratch.path("root/usr"));
    for (const char* file : {"share/icons/hicolor/scalable/apps/marey.svg", "share/mime/packages/marey.xml",
                             "share/man/man1/marey.1.gz", "share/doc/marey/copyright"})
        EXPECT_TRUE(usr.exists(file)) << file;
    const QString terms = readTextFile(usr.filePath("share/doc/marey/copyright"));
    // Each library that the program needs is named there, by the first letters of its file.
    for (const QString& library :
         capturesIn(runProgram("readelf", {"-d", MAREY_PROGRAM}).out, R"(\[lib(?:Qt6)?([a-zA-Z]{3})[^\]\n]*\])"))
        EXPECT_TRUE(terms.contains(library, Qt::CaseInsensitive)) << library.toStdString();
    const ProgramRun validated =
        runProgram("desktop-file-validate", {usr.filePath("share/applications/marey.desktop")});
    EXPECT_TRUE(validated.status == 0 && validated.out.isEmpty()) << validated.out.toStdString();
    ASSERT_EQ(runProgram("env", {"-C", usr.path(), "sh", "-c",
                                 "bin/marey example a.marey && bin/marey render a.marey a.png --frames 9"})
                  .status,
              0);
    EXPECT_EQ(QImage(usr.filePath("a.png")).size(), QSize(1280, 720));
}

} // namespace

} // namespace marey
