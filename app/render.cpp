#include "app/commands.h"
#include "core/edit/camera_edits.h"
#include "ui/record/recorder.h"
#include "ui/render/gl_context.h"

#include <QFileInfo>

#include <csignal>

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
        "OUT", Tr::tr("Pictures such as shot_####.png or shot_####.jpg; or a video: .mp4, .webm or .gif."));
    arguments.addOption("frames", "A:B", Tr::tr("Only these frames, counted from 0, with both ends."));
    arguments.addOption("size", "WxH", Tr::tr("The picture size, instead of the scene's."));
    arguments.addOption("fps", "N", Tr::tr("Pictures a second, instead of the scene's rate."));
    arguments.addOption(
        "camera", "NAME",
        Tr::tr("Look through this camera, instead of the cuts, the first camera or the following view."));
    arguments.addOption("overlays", {}, Tr::tr("Draw the grid, the axes and guides through a camera too."));
    arguments.addOption("no-overlays", {}, Tr::tr("Leave them out of the following view too."));
    arguments.addOption("capsules", {}, Tr::tr("Draw figures as solid capsules."));
    arguments.addOption("alpha", {}, Tr::tr("Leave out the sky and the ground. Only PNG can."));
    arguments.addOption("frame-number", {}, Tr::tr("Burn the frame number into the picture."));
    arguments.addOption("skip-existing", {}, Tr::tr("Keep the files that are there already, to resume a recording."));
    arguments.addReadOptions();
    arguments.parse();
    const std::optional<FrameRange> frames = arguments.frames("frames");
    const QSize size = arguments.has("size") ? pictureSize(arguments) : QSize();
    const Scene scene = readScene(arguments.positional(0), arguments.readOptions(), arguments.warnings);

    Recording recording = recordingOf(scene.settings);
    recording.folder = QFileInfo(arguments.positional(1)).path();
    recording.pattern = QFileInfo(arguments.positional(1)).fileName();
    recording.rate = arguments.number("fps", limits::minRate, limits::maxRate).value_or(recording.rate);
    recording.alpha = arguments.has("alpha");
    recording.frameNumber = arguments.has("frame-number");
    recording.skipExisting = arguments.has("skip-existing");
    ViewSnapshot snapshot{scene, viewFor(arguments, scene)};
    recording.overlays = arguments.has("overlays") ||
                         (snapshot.view.eye == Eye::WorkingView && !arguments.has("no-overlays") && !recording.alpha);
    if (frames)
        std::tie(recording.first, recording.last) = std::pair(frames->first, frames->last);
    if (size.isValid())
        std::tie(recording.width, recording.height) = std::pair(size.width(), size.height());

    snapshot.view.figureStyle = arguments.has("capsules") ? FigureStyle::Capsules : FigureStyle::Sticks;

    const std::vector<Exposure> exposures = planRecording(recording, scene.settings);
    arguments.warnings << record(snapshot, recording, *makeOffscreenSurface(), interruptibleProgress());
    printJson({{"frames", countOf(exposures)}, {"first", exposures.front().path}, {"last", exposures.back().path}});
}

} // namespace marey
