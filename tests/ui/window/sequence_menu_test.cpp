#include "core/edit/edits.h"
#include "core/edit/shot_edits.h"
#include "tests/support/sounds.h"
#include "tests/support/window_test.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace marey {

namespace {

/// Plays in real time, and notes where the playhead is when each loud sample would be heard.
class Listener : public Speaker {
public:
    explicit Listener(Playback& playback) : playback_(playback) { clock_.start(); }

    int queued() const { return std::max(roundToInt((end_ - now()) * sampleRate), 0); }

    void restart() override { hush(); }

    int play(std::span<const Sample> samples) override {
        samples = samples.first(std::clamp(capacity - queued(), 0, countOf(samples)));
        end_ = std::max(end_, now());
        for (const double click : clicksIn(samples))
            heard_.emplace_back(end_ + click,
                                std::fmod(playback_.position() + end_ + click - now(), playback_.reel().length()));
        end_ += static_cast<double>(samples.size()) / sampleRate;
        return countOf(samples);
    }

    void hush() override {
        std::erase_if(heard_, [this](const auto& click) { return click.first > now(); });
        end_ = now();
    }

    /// The seconds into the reel, of those that have been heard.
    std::vector<double> positions() const {
        std::vector<double> found;
        for (const auto& [time, position] : heard_)
            if (time < now())
                found.push_back(position);
        return found;
    }

private:
    double now() const { return static_cast<double>(clock_.nsecsElapsed()) * 1e-9; }

    Playback& playback_;
    QElapsedTimer clock_;
    double end_ = 0;
    std::vector<std::pair<double, double>> heard_;
};

class SequenceWindow : public WindowTest {
protected:
    Timeline& timeline() { return find<Timeline>(); }

    QPointF onRow(const QString& label, double time) {
        const TimelineLayout& layout = timeline().timelineLayout();
        const auto row = std::ranges::find(layout.rows, label, &TimelineRow::label) - layout.rows.begin();
        return {layout.xOf(time), layout.rowTop(static_cast<int>(row)) + TimelineLayout::rowHeight / 2.0};
    }

    const Sound& sound() { return *scene().findNamed("music")->as<Sound>(); }

    void addSound(const QString& level, double seconds) {
        answerFileDialog(writeSound(scratch.path("music.wav"), level, seconds));
        choose("sound.import");
        waitForJobs();
        ASSERT_TRUE(QTest::qWaitFor([&] { return document().sounds().samplesOf(sound()) != nullptr; }, 20'000));
    }

    Listener& listen() {
        auto listener = std::make_unique<Listener>(window().playback());
        Listener& own = *listener;
        window().soundPlayer().setSpeaker(std::move(listener));
        return own;
    }

    Scratch scratch;
};

TEST_F(SequenceWindow, ASoundIsAddedMovedTrimmedMarkedAndSaved) {
    openExample("walk");
    document().setFrame(24);
    addSound("0.7*sin(500*t)*exp(-12*mod(t,0.5))", 6);
    EXPECT_EQ(sound().span(), (TimeSpan{1, 7}));
    drag(*timeline().viewport(), onRow("music", 3), onRow("music", 4));
    drag(*timeline().viewport(), onRow("music", 2), onRow("music", 2.5));
    EXPECT_TRUE(sound().span() == (TimeSpan{2.5, 8}) && sound().trimStart == 0.5);
    EXPECT_TRUE(find<NumberField>("start").value() == 60 && find<NumberField>("length").value() == 132);
    type("length", "120");
    EXPECT_NEAR(sound().trimEnd, 0.5, 1e-9);
    press("Ctrl+Z");
    type("fade_out", "2");
    choose("marker.beats");
    waitForJobs();
    ASSERT_EQ(scene().markers.size(), 11);
    EXPECT_NEAR(scene().markers[1].time, 3, 1e-9);
    document().setFrame(72);
    choose("marker.edit");
    EXPECT_EQ(find<QComboBox>({}, &find<QDialog>()).currentText(), "music");
    clickButton("Cancel", &find<QDialog>());
    document().setFrame(24);
    choose("timeline.timecode");
    screenshot("sound");
    saveNow(document(), scratch.path("a.marey"));
    Warnings warnings;
    EXPECT_EQ(readScene(scratch.path("a.marey"), {}, warnings), scene());
    // Without a device it plays all the same.
    press("Space");
    EXPECT_TRUE(QTest::qWaitFor([&] { return document().frame() > 30; }));
    press("Space");
    click(*timeline().viewport(), onRow("music", 5.25));
    press("Del");
    EXPECT_FALSE(scene().findNamed("music"));
    document().undoStack().setIndex(0);
    EXPECT_TRUE(scene().objects.size() == 1 && scene().markers.empty());
}

TEST_F(SequenceWindow, SoundKeepsStepWithTheLoopAndIsHeardWhileScrubbing) {
    openExample("walk");
    const Listener& ear = listen();
    addSound(clickAt(1.5) + "+" + clickAt(2.5), 3);
    window().playback().setLoop(FrameRange{24, 47});
    press("Space");
    ASSERT_TRUE(QTest::qWaitFor([&] { return ear.positions().size() >= 3; }, 30'000));
    press("Space");
    for (const double position : ear.positions())
        EXPECT_NEAR(position, 0.5, 0.04);
    EXPECT_EQ(ear.queued(), 0);
    const std::size_t played = ear.positions().size();
    for (const bool hears : {true, false}) {
        document().setFrame(10);
        QTest::qWait(150);
        click(*timeline().viewport(), {timeline().timelineLayout().xOf(59 / 24.0), 10});
        QTest::qWait(150);
        EXPECT_EQ(ear.positions().size(), played + 1) << hears;
        choose("sound.scrub");
    }
}

TEST_F(SequenceWindow, MarkersAreTappedInNamedAndSnappedTo) {
    openExample("fly-through");
    press("Space");
    ASSERT_TRUE(QTest::qWaitFor([&] { return document().frame() > 5; }));
    press("J");
    EXPECT_TRUE(window().playback().isPlaying() && scene().markers.size() == 1);
    press("Space");
    document().setFrame(200);
    press("J");
    press("Shift+J");
    type("name", "Turn", &find<QDialog>());
    type("notes", "Later, and slower", &find<QDialog>());
    clickButton("Apply", &find<QDialog>());
    EXPECT_EQ(scene().markers.back(), (TimeMarker{.time = 200 / 24.0, .name = "Turn", .notes = "Later, and slower"}));
    const double cut = scene().cuts[1].time;
    drag(*timeline().viewport(), onRow("Shots", cut), onRow("Shots", 203 / 24.0));
    EXPECT_EQ(scene().cuts[1].time, 200 / 24.0);
    screenshot("markers");
    document().changeTools([](Tools& tools) { std::tie(tools.startMark, tools.endMark) = std::pair(6.0, 7.0); });
    choose("time.insert");
    type("first", "150", &find<QDialog>());
    clickButton("Insert Time", &find<QDialog>());
    EXPECT_TRUE(scene().cuts[1].time == 224 / 24.0 && scene().markers.back().time == 224 / 24.0);
    EXPECT_EQ(document().tools().markedSpan(), (TimeSpan{6, 8}));
    choose("time.remove");
    type("count", "100000", &find<QDialog>());
    clickButton("Remove Time", &find<QDialog>());
    type("count", "10", &find<QDialog>());
    clickButton("Remove Time", &find<QDialog>());
    EXPECT_EQ(scene().cuts[1].time, 214 / 24.0);
}

TEST_F(SequenceWindow, ShotsAreCutInTheirDockPlayedAsEditedAndDelivered) {
    openExample("fly-through");
    saveNow(document(), scratch.path("film.marey"));
    choose("window.shots");
    auto& list = find<QListWidget>("shotList");
    auto& dock = find<QWidget>("shots");
    click(*list.viewport(), list.visualItemRect(list.item(1)).center());
    EXPECT_EQ(document().playhead(), scene().cuts[1].time);
    type("last", QString::number(document().frame() + 11), &dock);
    type("notes", "Hold on the face", &dock);
    choose("shot.repeat");
    choose("shot.earlier");
    click(*list.viewport(), list.visualItemRect(list.item(3)).center());
    document().setFrame(590);
    choose("shot.split");
    pickFrom("camera", "Tracking camera", &dock);
    for (const int row : {3, 1}) {
        click(*list.viewport(), list.visualItemRect(list.item(row)).center());
        click(find<QWidget>("omitted", &dock), {8, 8});
    }
    QStringList names;
    for (const Shot& shot : editOf(scene()))
        names << shot.slate.name + ':' + QString::number(shot.frames.count());
    EXPECT_EQ(names.join(' '), "020:12 025:12 040:10");
    const auto isDrawn = [&] {
        const QImage picture = list.item(4)->icon().pixmap(144, 81).toImage();
        return picture.pixel(5, 5) != picture.pixel(70, 70);
    };
    ASSERT_TRUE(QTest::qWaitFor(isDrawn, 30'000));
    screenshot("shots");

    choose("shot.follow");
    std::set<std::pair<int, ObjectId>> seen;
    press("Space");
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            if (!window().playback().shotName().isEmpty() && window().playback().shotName() != "010")
                seen.emplace(document().frame() / 590, window().view().camera());
            return seen.size() == 3;
        },
        30'000));
    press("Space");

    choose("file.record");
    auto& dialog = find<QDialog>();
    EXPECT_EQ(find<QComboBox>("eye", &dialog).currentText(), "The shots, as edited");
    type("width", "64", &dialog);
    type("height", "36", &dialog);
    click(find<QWidget>("each_shot", &dialog), {8, 8});
    click(find<QWidget>("more", &dialog), {8, 8});
    screenshot("deliver");
    clickButton("Record", &dialog);
    waitForJobs();
    answerFileDialog(scratch.path("film.pdf"));
    choose("sequence.storyboard");
    waitForJobs();
    EXPECT_EQ(scratch.files().join(' '),
              "film.edl film.marey film.otio film.pdf film_020.mp4 film_025.mp4 film_040.mp4");
}

TEST_F(SequenceWindow, ScrubbingTheEditPlaysMusicInTheEditsTime) {
    openExample("fly-through");
    const Listener& ear = listen();
    addSound(clickAt(0.52), 1);
    click(find<QWidget>("through_edit"), {8, 8});
    const Shot last = shotsOf(scene()).back();
    document().apply("Move", withShotMoved(scene(), last, 0));
    choose("shot.follow");
    for (const auto& [frame, clicks] : {std::pair{12, 0U}, {last.frames.first + 12, 1U}}) {
        QTest::qWait(150);
        document().setFrame(frame);
        QTest::qWait(150);
        EXPECT_EQ(ear.positions().size(), clicks);
    }
}

} // namespace

} // namespace marey
