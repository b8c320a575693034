#include "app/commands.h"
#include "core/base/timecode.h"
#include "core/edit/addresses.h"
#include "core/edit/camera_edits.h"
#include "ui/record/recorder.h"
#include "ui/record/storyboard.h"
#include "ui/record/video_file.h"
#include "ui/render/gl_context.h"

#include <QFileInfo>

#include <csignal>
#include <numeric>

namespace marey {

namespace {

QSize pictureSize(const Arguments& arguments) {
    const std::vector<double> sides = arguments.numbers("size", 2, 'x');
    if (!std::ranges::all_of(
            sides, [](double side) { return side >= 1 && side <= limits::imageSide && side == std::floor(side); }))
        arguments.reject("size", Tr::tr("two whole numbers from 1 to %1").arg(limits::imageSide));
    return {roundToInt(sides[0]), roundToInt(sides[1])};
}

ViewSettings viewFor(const Arguments& arguments, const Scene& scene) {
    ViewSettings view = defaultView(scene);
    const ObjectId named = namedObject(arguments, "camera", scene);
    if (named != ObjectId::None)
        cameraOf(scene.at(named));
    if (!scene.cameras().empty()) {
        view.eye = named == ObjectId::None && !scene.cuts.empty() ? Eye::Cuts : Eye::Camera;
        view.camera = named == ObjectId::None ? scene.cameras().front() : named;
    }
    return view;
}

/// Throws if two options each say what to record.
void checkOneSource(const Arguments& arguments) {
    for (const char* own : {"shot", "edit", "each-shot"})
        for (const char* other : {"camera", "chronophotograph"})
            arguments.refuseTogether(own, other);
    for (const char* other : {"shot", "frames"})
        arguments.refuseTogether("each-shot", other);
    arguments.refuseTogether("shot", "edit");
    if (arguments.has("handles") && !arguments.has("shot"))
        arguments.require("each-shot");
}

void chooseShots(const Arguments& arguments, const Scene& scene, Recording& recording) {
    recording.wav = arguments.has("wav");
    recording.eachShot = arguments.has("each-shot");
    recording.followsEdit = arguments.has("edit");
    recording.handles = arguments.integer("handles", 0, limits::frames).value_or(0);
    if (recording.followsEdit)
        recording.last = framesIn(editOf(scene)) - 1;
    if (arguments.has("shot")) {
        const Shot shot = shotNamed(scene, arguments.text("shot"));
        recording = recordingOf(recording, {shot, withHandles(scene, shot, recording.handles), recording.pattern});
    }
}

void chooseBurnIns(const Arguments& arguments, Recording& recording) {
    const std::map<QString, bool*> switches{{"shot", &recording.shotName},
                                            {"camera", &recording.cameraName},
                                            {"lens", &recording.lens},
                                            {"frame", &recording.frameNumber},
                                            {"timecode", &recording.timecode}};
    for (const QString& name : arguments.texts("burn-in").join(',').split(',', Qt::SkipEmptyParts)) {
        if (!switches.contains(name.trimmed()))
            arguments.reject("burn-in", Tr::tr("one of %1").arg("shot, camera, lens, frame, timecode"));
        *switches.at(name.trimmed()) = true;
    }
    recording.text = arguments.text("text");
}

/// Makes a recording of some frames into one picture of them. All but its subjects is as on the middle frame.
void aimAtMoments(const Arguments& arguments, int every, ViewSnapshot& snapshot, Recording& recording) {
    const Scene& scene = snapshot.scene;
    if (isVideoPath(recording.pattern))
        throw UsageError(Tr::tr("A chronophotograph is one picture, so its name must end in .png or .jpg."));
    std::vector<NodeRef> chosen;
    for (const QString& name : arguments.texts("subject"))
        chosen.push_back(nodeNamed(scene, name));
    snapshot.chronophotograph = {subjectsAmong(scene, chosen),
                                 momentsOf(scene.settings, {recording.first, recording.last}, every),
                                 arguments.number("fade", 0, 1).value_or(0), !arguments.has("camera")};
    recording.first = recording.last = std::midpoint(recording.first, recording.last);
    recording.rate = scene.settings.rate;
    recording.overlays = arguments.has("overlays");
}

volatile std::sig_atomic_t interrupted = 0;

/// As printedProgress. Once drawing has begun, an interrupt unwinds the recording, which removes an unfinished video.
Progress interruptibleProgress() {
    return {{}, [printed = printedProgress()](double fraction) {
                for (const int number : {SIGINT, SIGTERM})
                    std::signal(number, [](int /*number*/) { interrupted = 1; });
                if (interrupted != 0)
                    throw Error(Tr::tr("The recording was interrupted."));
                printed.report(fraction, 1);
            }};
}

} // namespace

void runRender(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take or a project."));
    arguments.addPositional(
        "OUT",
        Tr::tr(
            "Pictures such as shot_####.png or shot_####.jpg; a video: .mp4, .webm or .gif; or a storyboard: .pdf."));
    arguments.addFrames();
    arguments.addOption("size", "WxH", Tr::tr("The picture size, instead of the scene's."));
    arguments.addOption("fps", "N", Tr::tr("Pictures a second, instead of the scene's rate."));
    arguments.addOption(
        "camera", "NAME",
        Tr::tr("Look through this camera, instead of the cuts, the first camera or the following view."));
    arguments.addOption("shot", "NAME", Tr::tr("Only this shot, through its camera."));
    arguments.addOption("edit", {}, Tr::tr("Follow the edit, and not scene time. --frames then counts its frames."));
    arguments.addOption(
        "each-shot", {},
        Tr::tr("Write a movie for each shot of the edit, with an EDL and an OpenTimelineIO file that join them."));
    arguments.addOption("handles", "N", Tr::tr("Further frames before and after each shot's movie."));
    arguments.addOption("burn-in", "WHAT", Tr::tr("Any of shot, camera, lens, frame and timecode, with commas."));
    arguments.addOption("text", "TEXT", Tr::tr("Burn any text into the picture."));
    arguments.addOption("wav", {}, Tr::tr("Also write the mix as a WAV file."));
    arguments.addOption("overlays", {}, Tr::tr("Draw the grid, the axes and guides through a camera too."));
    arguments.addOption("no-overlays", {}, Tr::tr("Leave them out of the following view too."));
    arguments.addOption("capsules", {}, Tr::tr("Draw figures as solid capsules."));
    arguments.addOption("quality", "LEVEL", Tr::tr("draft, normal or best. The default is normal."));
    arguments.addOption("draws", "N", Tr::tr("How many draws Best averages, instead of %1.").arg(usualDraws));
    arguments.addOption("depth", {},
                        Tr::tr("Also write each pixel's depth in metres, as OpenEXR, into the folder “depth”."));
    arguments.addOption("ids", {},
                        Tr::tr("Also write pictures with one flat colour for each object, into the folder “ids”."));
    arguments.addOption("chronophotograph", "N", Tr::tr("Write one picture that has the subjects at every Nth frame."));
    arguments.addOption("subject", "NAME",
                        Tr::tr("An object or a boid for it, instead of all characters. It may be repeated."));
    arguments.addOption("fade", "SHARE", Tr::tr("How much its first moment has faded, from 0 to 1."));
    arguments.addOption("alpha", {}, Tr::tr("Leave out the sky and the ground. Only PNG can."));
    arguments.addOption("frame-number", {}, Tr::tr("Burn the frame number into the picture."));
    arguments.addOption("skip-existing", {}, Tr::tr("Keep the files that are there already, to resume a recording."));
    arguments.addReadOptions();
    arguments.parse();
    const std::optional<FrameRange> frames = arguments.frames("frames");
    checkOneSource(arguments);
    const std::optional<int> every = arguments.integer("chronophotograph", 1, limits::frames);
    if (arguments.has("subject") || arguments.has("fade"))
        arguments.require("chronophotograph");
    const Quality quality = arguments.choice<Quality>("quality", qualityChoices())
                                .value_or(every || arguments.has("draws") ? Quality::Best : Quality::Normal);
    if (arguments.has("draws") && quality != Quality::Best && !arguments.has("fade"))
        throw UsageError(Tr::tr("--draws needs --quality best."));
    const QSize size = arguments.has("size") ? pictureSize(arguments) : QSize();
    const Scene scene = readScene(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    if (const QString path = arguments.positional(1); path.endsWith(".pdf", Qt::CaseInsensitive)) {
        arguments.warnings << writeStoryboard({scene}, path, *makeOffscreenSurface(), interruptibleProgress());
        return printJson({{"shots", countOf(editOf(scene))}, {"output", path}});
    }

    Recording recording = recordingOf(scene.settings);
    recording.folder = QFileInfo(arguments.positional(1)).path();
    recording.pattern = QFileInfo(arguments.positional(1)).fileName();
    if (const std::optional<double> rate = arguments.rate(); rate && *rate != recording.rate)
        recording.rate = exactRate(*rate);
    recording.quality = quality;
    recording.draws = arguments.integer("draws", 1, mostDraws).value_or(usualDraws);
    recording.depth = arguments.has("depth");
    recording.ids = arguments.has("ids");
    recording.alpha = arguments.has("alpha");
    recording.frameNumber = arguments.has("frame-number");
    recording.skipExisting = arguments.has("skip-existing");
    ViewSnapshot snapshot{scene, viewFor(arguments, scene)};
    recording.overlays = arguments.has("overlays") ||
                         (snapshot.view.eye == Eye::WorkingView && !arguments.has("no-overlays") && !recording.alpha);
    chooseBurnIns(arguments, recording);
    chooseShots(arguments, scene, recording);
    if (frames)
        std::tie(recording.first, recording.last) = std::pair(frames->first, frames->last);
    if (size.isValid())
        std::tie(recording.width, recording.height) = std::pair(size.width(), size.height());

    snapshot.view.capsules = arguments.has("capsules");
    if (every)
        aimAtMoments(arguments, *every, snapshot, recording);

    const std::vector<Exposure> exposures = planRecording(recording, scene);
    arguments.warnings << record(snapshot, recording, *makeOffscreenSurface(), interruptibleProgress());
    printJson({{"frames", countOf(exposures)}, {"first", exposures.front().path}, {"last", exposures.back().path}});
}

} // namespace marey
