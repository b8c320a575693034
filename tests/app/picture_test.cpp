#include "core/math/colour.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QtEndian>

namespace marey {

namespace {

constexpr int pictureWidth = 640;
constexpr int pictureHeight = 360;

/// The area, the middle and the variance along X and Y of a picture's opacity.
struct Spread {
    explicit Spread(const QImage& image) {
        Vec2 squares = Vec2::Zero();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const double weight = image.pixelColor(x, y).alphaF();
                area += weight;
                middle += weight * Vec2(x + 0.5, y + 0.5);
                squares += weight * Vec2(x + 0.5, y + 0.5).cwiseAbs2();
            }
        }
        middle /= area;
        variance = squares / area - middle.cwiseAbs2();
    }

    double area = 0;
    Vec2 middle = Vec2::Zero();
    Vec2 variance;
};

double lightAt(const QImage& image, int x, int y) {
    const QColor colour = image.pixelColor(x, y);
    return toLinear({colour.redF(), colour.greenF(), colour.blueF()}).mean();
}

int countPixels(const std::function<bool(int, int)>& counts) {
    int count = 0;
    for (int pixel = 0; pixel < pictureWidth * pictureHeight; ++pixel)
        count += counts(pixel % pictureWidth, pixel / pictureWidth) ? 1 : 0;
    return count;
}

/// Builds a scene with `marey edit`, and looks at what `marey render` makes of it. Its camera has a 50 mm lens on a
/// sensor 24 mm high, so a metre at one metre is 750 pixels.
class Pictures : public testing::Test {
protected:
    static constexpr double focalPixels = 750;

    void begin(const QString& from = "new") {
        ASSERT_EQ(runMarey({"edit", from, project}).status, 0);
        edit("--add Camera=camera");
        set("Camera.focal_length=50 Camera.position=0,1,5 Camera.rotation=0,0,0 Scene.fps=24");
    }

    void edit(const QString& steps) const {
        const ProgramRun run = runMarey(QStringList{"edit", project, project} + steps.split(' '));
        ASSERT_EQ(run.status, 0) << run.err.toStdString();
    }

    void set(QString values) const { edit("--set " + values.replace(' ', " --set ")); }

    void addBox(const QString& name, const QString& position, const QString& size) const {
        edit(QString("--add %1=box --set %1.position=%2 --set %1.size=%3 --set %1.colour=1,1,1")
                 .arg(name, position, size));
    }

    QImage shot(const QString& options = {}) const {
        const ProgramRun run =
            runMarey(QStringList{"render", project, scratch.path("shot.png"), "--size", "640x360"} +
                     (options.contains("--frames") ? options : options + " --frames 0").split(' ', Qt::SkipEmptyParts));
        EXPECT_EQ(run.status, 0) << run.err.toStdString();
        return QImage(scratch.path("shot.png"));
    }

    /// As ffmpeg reads it.
    float depthAt(QPoint pixel) const {
        runProgram("ffmpeg", {"-y", "-i", scratch.path("depth/shot.exr"), "-f", "rawvideo", "-pix_fmt", "grayf32le",
                              scratch.path("raw")});
        const QByteArray raw = readBinaryFile(scratch.path("raw"));
        return qFromUnaligned<float>(raw.constData() + sizeof(float) * (pixel.y() * pictureWidth + pixel.x()));
    }

    QColor idColourOf(const QString& name) const {
        return QColor(QJsonDocument::fromJson(readTextFile(scratch.path("ids/ids.json")))[name].toString());
    }

    /// Of a point, for the camera as it begins.
    static QPoint pixelOf(const Vec3& point) {
        const double scale = focalPixels / (5 - point.z());
        return {roundToInt(320 + scale * point.x()), roundToInt(180 - scale * (point.y() - 1))};
    }

    static double lightOn(const QImage& image, const Vec3& point) {
        return lightAt(image, pixelOf(point).x(), pixelOf(point).y());
    }

    /// Of the shadows that the light called Key casts on the wall and on the walker, ours and Blender's.
    void expectBlendersShadows() {
        set("Scene.sky_light=0 Scene.occlusion=0 Scene.haze=0 Scene.ground=false");
        const QImage oursOn = shot("--ids");
        const QImage ids(scratch.path("ids/shot.png"));
        ASSERT_EQ(runMarey({"convert", project, scratch.path("a.glb"), "--frames", "0:1"}).status, 0);
        ASSERT_EQ(runBlenderOn({scratch.path("a.glb"), "shadows", scratch.path("theirs"), "0", "Camera"}).status, 0);
        set("Key.shadows=false");
        const QImage oursOff = shot();
        const QImage theirsOn(scratch.path("theirs-on.png"));
        const QImage theirsOff(scratch.path("theirs-off.png"));
        for (const char* name : {"Wall", "Walker"}) {
            const QColor id = idColourOf(name);
            const auto shaded = [&](int x, int y) {
                const bool counts =
                    ids.pixelColor(x, y) == id && std::min(lightAt(oursOff, x, y), lightAt(theirsOff, x, y)) > 0.02;
                return (counts && lightAt(oursOn, x, y) < lightAt(oursOff, x, y) / 2 ? 1 : 0) +
                       (counts && lightAt(theirsOn, x, y) < lightAt(theirsOff, x, y) / 2 ? 1 : 0);
            };
            const double both = countPixels([&](int x, int y) { return shaded(x, y) == 2; });
            const double either = countPixels([&](int x, int y) { return shaded(x, y) > 0; });
            RecordProperty(name, std::to_string(both / either));
            EXPECT_GT(either, 1000) << name;
            EXPECT_GT(both / either, 0.85) << name;
        }
    }

    /// The walker stands before a wall, and behind two bars that are out of view.
    void beginAtAWall() {
        runMarey({"example", project, "--name", "walk"});
        begin(project);
        set("Camera.position=0,1,4");
        addBox("Wall", "0,1.5,-0.9", "8,3,0.2");
        addBox("Bar", "1,2.15,1.7", "3,0.2,0.05");
        addBox("Other", "1,1.7,1.7", "3,0.15,0.05");
    }

    Scratch scratch;
    QString project = scratch.path("shot.marey");
};

TEST_F(Pictures, TheSunsShadowsOnAWallAndOnAFigureAreBlenders) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    beginAtAWall();
    edit("--add Key=light --set Key.sun_height=22 --set Key.sun_heading=35");
    expectBlendersShadows();
}

TEST_F(Pictures, ASpotLightsShadowsOnAWallAndOnAFigureAreBlenders) {
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    beginAtAWall();
    edit("--add Key=spot --set Key.position=2,2.8,3.6 --set Key.rotation=66,28,0 --set Key.intensity=15");
    // Below the horizon it gives no light in either program.
    set("Scene.sun_height=-90 Sun.intensity=0");
    expectBlendersShadows();
}

TEST_F(Pictures, NothingConvexShadesItselfWhereverTheSunStands) {
    begin();
    addBox("Floor", "0,-0.1,-20", "60,0.4,60");
    edit("--add Ball=sphere --set Ball.position=0,1,0 --set Ball.size=2,2,2 --set Scene.ground=false");
    for (const char* alone : {"Floor.visible=true Ball.visible=false", "Floor.visible=false Ball.visible=true"}) {
        for (const int height : {2, 9, 40, 90}) {
            set(alone +
                QString(" Scene.sun_height=%1 Scene.sun_heading=%2 Sun.shadows=true").arg(height).arg(7 * height));
            const QImage on = shot();
            set("Sun.shadows=false");
            const QImage off = shot();
            EXPECT_LT(countPixels([&](int x, int y) { return qGray(off.pixel(x, y)) - qGray(on.pixel(x, y)) > 4; }), 30)
                << alone << " " << height;
        }
    }
}

TEST_F(Pictures, NoSunLeaksIntoAClosedRoom) {
    begin();
    addBox("Roof", "0,2.55,2", "6.2,0.1,10.2");
    addBox("Floor", "0,-0.04,2", "6.2,0.1,10.2");
    for (const auto& [name, position, size] :
         {std::tuple{"A", "-3.05,1.25,2", "0.1,2.5,10.2"}, std::tuple{"B", "3.05,1.25,2", "0.1,2.5,10.2"},
          std::tuple{"C", "0,1.25,-3.05", "6.2,2.5,0.1"}, std::tuple{"D", "0,1.25,7.05", "6.2,2.5,0.1"}})
        addBox(name, position, size);
    for (const int heading : {50, 160, 290}) {
        set(QString("Scene.sky_light=0 Scene.haze=0 Scene.sun_height=35 Scene.sun_heading=%1").arg(heading));
        const QImage room = shot();
        EXPECT_EQ(countPixels([&](int x, int y) { return lightAt(room, x, y) > 0.01; }), 0) << heading;
    }
}

TEST_F(Pictures, AWhiteBoxHasThreeShadesAndMeetsTheFloorEvenInTheShade) {
    begin();
    addBox("Box", "-1,0.3,-1", "0.6,0.6,0.6");
    for (const char* sun : {"Scene.sun_height=53", "Scene.sun_height=-3"}) {
        set(sun);
        const QImage image = shot();
        std::array shades{qGray(image.pixel(pixelOf({-1, 0.6, -1}))), qGray(image.pixel(pixelOf({-1, 0.35, -0.7}))),
                          qGray(image.pixel(pixelOf({-0.7, 0.35, -1})))};
        std::ranges::sort(shades);
        EXPECT_TRUE(shades[1] - shades[0] >= 4 && shades[2] - shades[1] >= 4 && shades[2] < 250)
            << sun << " " << shades[0] << " " << shades[1] << " " << shades[2];
        EXPECT_LT(lightOn(image, {-1, 0, -0.62}), 0.93 * lightOn(image, {1, 0, -0.62})) << sun;
    }
    const QImage draft = shot("--quality draft");
    EXPECT_NEAR(lightOn(draft, {-1, 0, -0.62}) / lightOn(draft, {1, 0, -0.62}), 1, 0.03);
}

TEST_F(Pictures, TheSkyFollowsAKeyedSunAndTheGroundItsKeyedColour) {
    begin();
    set("Scene.sun_heading=180");
    edit("--key Scene.sun_height@0=60 --key Scene.sun_height@10=2 --key Scene.sun_height@20=-30 --set "
         "Scene.sun_heading=180 "
         "--key Scene.ground_colour@0=0.1,0.6,0.1 --key Scene.ground_colour@10=0.6,0.1,0.1");
    const QImage noon = shot("--frames 0");
    const QImage dusk = shot("--frames 10");
    const QImage night = shot("--frames 20");
    EXPECT_GT(noon.pixelColor(100, 10).blue(), noon.pixelColor(100, 10).red() + 50);
    EXPECT_GT(dusk.pixelColor(280, 170).red(), dusk.pixelColor(280, 170).blue() + 50);
    EXPECT_LT(qGray(night.pixel(100, 10)), 35);
    EXPECT_GT(noon.pixelColor(100, 350).green(), 2 * noon.pixelColor(100, 350).red());
    EXPECT_GT(dusk.pixelColor(100, 350).red(), 2 * dusk.pixelColor(100, 350).green());
}

TEST_F(Pictures, HazeHidesItsShareOverAHundredMetres) {
    begin();
    addBox("Wall", "0,1,-95.05", "10,10,0.1");
    set("Wall.colour=0,0,0 Scene.ground=false Scene.haze=0.4 Scene.exposure=-1");
    const QImage image = shot();
    EXPECT_NEAR(lightAt(image, 355, 178) / lightAt(image, 360, 178), 0.4, 0.02);
}

TEST_F(Pictures, AnAlphaRecordingKeepsTheGroundsShadow) {
    begin();
    addBox("Roof", "0,0.8,-1", "1,0.05,1");
    set("Scene.sun_height=90");
    const QImage image = shot("--alpha");
    const QColor shadow = image.pixelColor(pixelOf({0, 0, -1}));
    EXPECT_TRUE(shadow.alpha() > 70 && shadow.alpha() < 200 && shadow.red() == 0) << shadow.alpha();
    EXPECT_EQ(image.pixelColor(pixelOf({1.5, 0, -1})).alpha(), 0);
    set("Scene.ground=false");
    EXPECT_EQ(shot("--alpha").pixelColor(pixelOf({0, 0, -1})).alpha(), 0);
}

TEST_F(Pictures, ABlurIsAsLongAsTheWayWhileTheShutterIsOpen) {
    begin();
    addBox("Card", "0,1,0", "0.1,0.1,0.001");
    edit("--key Card.position@0=-1,1,0 --key Card.position@10=1,1,0 --interpolation Card.position@0=linear");
    set("Scene.ground=false Scene.shutter=0");
    const Spread sharp(shot("--alpha --quality best --frames 5"));
    for (const double degrees : {90, 180, 360}) {
        set(QString("Scene.shutter=%1").arg(degrees));
        const Spread blurred(shot("--alpha --quality best --frames 5"));
        const double expected = 0.2 * degrees / 360 * focalPixels / 5;
        EXPECT_NEAR(std::sqrt(12 * (blurred.variance.x() - sharp.variance.x())), expected, 0.35 + 0.01 * expected)
            << degrees;
        EXPECT_NEAR(blurred.variance.y(), sharp.variance.y(), 0.3);
        EXPECT_NEAR(blurred.middle.x(), 320, 0.2);
        EXPECT_NEAR(blurred.area / sharp.area, 1, 0.02);
    }
}

TEST_F(Pictures, ACircleOfConfusionIsThatOfAThinLens) {
    begin();
    addBox("Card", "0,1,0", "0.1,0.1,0.001");
    set("Scene.ground=false");
    const Spread sharp(shot("--alpha --quality best"));
    for (const auto& [stop, focus] : {std::pair{1.4, 1.0}, std::pair{4.0, 0.4}, std::pair{0.25, 40.0}}) {
        set(QString("Camera.f_stop=%1 Camera.focus_distance=%2").arg(stop).arg(focus));
        const Spread blurred(shot("--alpha --quality best --draws 64"));
        const double onSensor = 0.05 * 0.05 / (stop * (focus - 0.05)) * std::abs(5 - focus) / 5;
        const double expected = onSensor / 0.024 * pictureHeight;
        // A disc's variance along a line is a sixteenth of its diameter squared.
        EXPECT_NEAR(4 * std::sqrt((blurred.variance - sharp.variance).mean()), expected, 0.04 * expected) << stop;
    }
    set("Camera.focus=Card");
    EXPECT_NEAR(Spread(shot("--alpha --quality best")).variance.x(), sharp.variance.x(), 0.3);
}

TEST_F(Pictures, APenumbraIsAsWideAsTheSunIsSeenFromIt) {
    begin();
    addBox("Wall", "0,1,-0.05", "8,8,0.1");
    addBox("Screen", "-5,1,10", "10,20,0.01");
    set("Scene.ground=false Scene.sky_light=0 Scene.occlusion=0 Scene.haze=0 Scene.sun_height=12 Scene.sun_heading=0 "
        "Sun.sun_size=6 Sun.intensity=0.5");
    const QImage image = shot("--quality best --draws 64");
    const double width = 10 * toRadians(6) * focalPixels / 5;
    // The share of a disc that lies on one side of a chord.
    for (const double across : {-1.1, -0.5, 0.0, 0.5, 1.1}) {
        const double chord = std::clamp(across, -1.0, 1.0);
        EXPECT_NEAR(lightAt(image, roundToInt(320 + across * width / 2), 180) / lightAt(image, 600, 180),
                    0.5 + (std::asin(chord) + chord * std::sqrt(1 - chord * chord)) / pi, 0.06)
            << across;
    }
}

TEST_F(Pictures, AtBestChunksEqualOneRunAndNoFrameShowsTwoShots) {
    ASSERT_EQ(runMarey({"example", project, "--name", "square"}).status, 0);
    set("Scene.shutter=720 Scene.outlines=true");
    const auto render = [&](const QString& name, const QString& frames, const QStringList& more = {}) {
        return runMarey(QStringList{"render", project, scratch.path(name), "--size", "161x91", "--frames", frames,
                                    "--draws", "4"} +
                        more)
            .status;
    };
    ASSERT_EQ(runMarey({"edit", project, project, "--cut", "Flying camera@0", "--cut", "Tracking camera@31"}).status,
              0);
    ASSERT_EQ(render("one_#.png", "29:32") + render("farm_#.png", "31:32") + render("farm_#.png", "29:30") +
                  render("own_#.png", "31", {"--camera", "Tracking camera"}),
              0);
    for (int frame = 29; frame <= 32; ++frame)
        EXPECT_EQ(readBinaryFile(scratch.path(QString("farm_%1.png").arg(frame))),
                  readBinaryFile(scratch.path(QString("one_%1.png").arg(frame))));
    EXPECT_EQ(readBinaryFile(scratch.path("own_31.png")), readBinaryFile(scratch.path("one_31.png")));
}

TEST_F(Pictures, AChronophotographHasItsSubjectAtEveryNthFrameAndFadesTheFirst) {
    begin();
    addBox("Card", "0,1,0", "0.1,0.1,0.001");
    addBox("Other", "0,1.5,0", "0.1,0.1,0.001");
    edit("--key Card.position@0=-1,1,0 --key Card.position@20=1,1,0 --interpolation Card.position@0=linear "
         "--key Other.position@0=-1,1.5,0 --key Other.position@20=1,1.5,0 --set Scene.ground=false");
    const QImage image = shot("--alpha --frames 0:22 --chronophotograph 5 --subject Card --camera Camera --fade 0.8");
    for (int moment = 0; moment < 5; ++moment)
        EXPECT_NEAR(image.pixelColor(pixelOf({0.5 * moment - 1, 1, 0})).alphaF(), 0.2 + 0.2 * moment, 0.03) << moment;
    EXPECT_NEAR(Spread(image).area / 225, 3 + 1, 0.1);
    const QImage side = shot("--alpha --frames 0:20 --chronophotograph 5 --subject Card --quality normal");
    EXPECT_NEAR(std::sqrt(Spread(side.copy(0, 150, 640, 60)).variance.x()), 0.9 * 640 / 2.1 * std::sqrt(0.5), 8);
    EXPECT_TRUE(mentions(runMarey({"render", project, scratch.path("a.png"), "--chronophotograph", "5"}).err,
                         "needs a character"));
    EXPECT_EQ(
        runMarey({"render", project, scratch.path("a.mp4"), "--chronophotograph", "5", "--subject", "Card"}).status, 2);
    EXPECT_EQ(runMarey({"render", project, scratch.path("a.png"), "--fade", "0.5"}).status, 2);
}

TEST_F(Pictures, DepthIsInMetresAndEachObjectHasItsOwnFlatColour) {
    begin();
    addBox("Near", "-0.5,1,1", "0.5,0.5,0.5");
    addBox("Far", "1,1,-3", "1,1,1");
    shot("--depth --ids --quality best --draws 2");
    EXPECT_NEAR(depthAt(pixelOf({-0.5, 1, 1.25})), 3.75, 1e-4);
    EXPECT_NEAR(depthAt(pixelOf({1, 1, -2.5})), 7.5, 1e-4);
    EXPECT_NEAR(depthAt({10, 330}), focalPixels / 150.5, 1e-3);
    EXPECT_EQ(depthAt({10, 10}), 1e10F);
    const QImage ids(scratch.path("ids/shot.png"));
    const std::array colours{idColourOf("Near"), idColourOf("Far"), QColor(Qt::black)};
    EXPECT_EQ(ids.pixelColor(pixelOf({-0.5, 1, 1.25})), colours[0]);
    EXPECT_EQ(ids.pixelColor(pixelOf({1, 1, -2.5})), colours[1]);
    EXPECT_EQ(countPixels([&](int x, int y) { return std::ranges::count(colours, ids.pixelColor(x, y)) != 1; }), 0);
    // Resuming writes what is missing, also beside a video.
    QFile::remove(scratch.path("depth/shot.exr"));
    shot("--depth --skip-existing");
    EXPECT_EQ(
        runMarey({"render", project, scratch.path("a.mp4"), "--frames", "3:4", "--size", "64x36", "--depth"}).status,
        0);
    EXPECT_EQ(QDir(scratch.path("depth")).entryList(QDir::Files),
              (QStringList{"a_0003.exr", "a_0004.exr", "shot.exr"}));
}

TEST_F(Pictures, OutlinesPartADoorFromAWallOfItsColour) {
    begin();
    addBox("Wall", "0,1,-0.1", "8,8,0.2");
    addBox("Door", "0,1,0", "1,2,0.002");
    set("Scene.outlines=true Scene.outline_width=4");
    const QImage image = shot("--quality draft");
    EXPECT_LT(lightOn(image, {0.5, 1, 0}), 0.3 * lightOn(image, {0, 1, 0}));
    // Two pixels wide at this size, round 150 by 300; and nothing else.
    EXPECT_NEAR(
        countPixels([&](int x, int y) { return y < 325 && lightAt(image, x, y) < 0.5 * lightAt(image, 320, 180); }),
        2 * (150 + 2 * 295), 60);
}

TEST_F(Pictures, PanesBlendFromTheFarthestOn) {
    begin();
    addBox("Red", "0,1,1", "1,1,0.01");
    addBox("Blue", "0.5,1,0", "1,1,0.01");
    set("Red.colour=1,0,0 Blue.colour=0,0,1 Red.opacity=0.75 Blue.opacity=0.75 Scene.ground=false Scene.haze=0 "
        "Scene.sun_height=50 Sun.shadows=false");
    const QImage image = shot("--alpha");
    const QColor both = image.pixelColor(pixelOf({0.25, 1, 1}));
    EXPECT_NEAR(image.pixelColor(pixelOf({-0.25, 1, 1})).alphaF(), 0.75, 0.01);
    EXPECT_NEAR(both.alphaF(), 1 - 0.25 * 0.25, 0.01);
    EXPECT_GT(both.red(), 3 * both.blue());
}

TEST_F(Pictures, ABodyInLeftHandedAxesIsNotInsideOut) {
    runMarey({"example", project, "--name", "walk"});
    begin(project);
    const auto depthOfChest = [&] {
        shot("--depth");
        return depthAt(pixelOf({0, 1.25, 0}));
    };
    const double plain = depthOfChest();
    set("Walker.up_axis=y-up-left");
    EXPECT_NEAR(depthOfChest(), plain, 0.09);
    EXPECT_LT(plain, 5);
}

TEST_F(Pictures, AReferenceKeepsItsColoursOnAPlaneAndBehindTheCamera) {
    QImage reference(160, 90, QImage::Format_RGB32);
    reference.fill(QColor(200, 120, 30));
    for (int pixel = 0; pixel < 80 * 45; ++pixel)
        reference.setPixelColor(pixel % 80, pixel / 80, QColor(10, 90, 250));
    reference.save(scratch.path("street.png"));
    begin();
    edit("--import Street=" + scratch.path("street.png") + " --set Scene.sun_height=-30");
    const QImage plane = shot();
    EXPECT_EQ(plane.pixelColor(pixelOf({-0.5, 1.5, 0})), QColor(10, 90, 250));
    EXPECT_EQ(plane.pixelColor(pixelOf({0.5, 0.5, 0})), QColor(200, 120, 30));
    set("Street.behind=Camera Scene.sun_height=90");
    addBox("Roof", "0,0.8,-1", "1,0.05,1");
    const QImage plate = shot();
    EXPECT_EQ(plate.pixelColor(315, 5), QColor(10, 90, 250));
    EXPECT_EQ(plate.pixelColor(325, 5), QColor(200, 120, 30));
    EXPECT_EQ(plate.pixelColor(5, 355), QColor(200, 120, 30));
    EXPECT_LT(plate.pixelColor(pixelOf({0, 0, -1})).red(), 160);
    EXPECT_EQ(shot("--alpha").pixelColor(5, 5).alpha(), 0);
    EXPECT_TRUE(mentions(runMarey({"edit", project, project, "--set", "Roof.behind=Camera"}).err, "has no picture"));
    EXPECT_TRUE(mentions(runMarey({"edit", project, project, "--import", "A=" + scratch.write("a.png", "text")}).err,
                         "no picture"));
}

TEST_F(Pictures, ALargePhotographThatWasTakenUprightStandsUpright) {
    QImage photograph(8000, 6000, QImage::Format_RGB32);
    photograph.fill(Qt::gray);
    ASSERT_TRUE(photograph.save(scratch.path("wide.jpg")));
    // An Exif segment whose one entry is the orientation 6, a quarter turn.
    const QByteArray exif =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    writeFile(scratch.path("tall.jpg"), viewOf(readBinaryFile(scratch.path("wide.jpg")).insert(2, exif)));
    begin();
    edit("--import Tall=" + scratch.path("tall.jpg") + " --set Scene.ground=false");
    // It is 2 m high, and so 1.5 m wide.
    EXPECT_NEAR(Spread(shot("--alpha")).area, 300 * 225, 300);
}

TEST_F(Pictures, DistantStairsAreEvenAlongEachStepUnderALowSun) {
    begin();
    edit("--add Stairs=stairs --add Sun=directional");
    set("Stairs.size=14,2,4 Stairs.position=0,1,0 Sun.rotation=73,25,0 Camera.position=0,7,28 Camera.rotation=-12,0,0");
    const QImage image = shot();
    double worst = 0;
    for (int y = 160; y < 205; ++y) {
        double least = 1;
        double most = 0;
        for (int x = 220; x < 420; ++x)
            std::tie(least, most) =
                std::pair(std::min(least, lightAt(image, x, y)), std::max(most, lightAt(image, x, y)));
        worst = std::max(worst, 1 - least / most);
    }
    EXPECT_LT(worst, 0.1);
}

} // namespace

} // namespace marey
