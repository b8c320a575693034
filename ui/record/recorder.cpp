#include "ui/record/recorder.h"

#include "core/evaluate/baking.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/formats.h"
#include "core/io/text/files.h"
#include "ui/record/encoder.h"
#include "ui/record/video_file.h"
#include "ui/render/offscreen.h"

#include <QDir>
#include <QRegularExpression>

namespace marey {

namespace {

/// What a format made of the recording that was not asked for.
Warnings formatWarningsOf(const Recording& recording) {
    if (recording.pattern.endsWith(".gif", Qt::CaseInsensitive) && recording.rate > mostGifRate)
        return {Tr::tr("A GIF plays at most %1 pictures a second, so some were left out.").arg(mostGifRate)};
    if (!recording.pattern.endsWith(".mp4", Qt::CaseInsensitive) ||
        (recording.width % 2 == 0 && recording.height % 2 == 0))
        return {};
    return {Tr::tr("An MP4 needs even sides, so it is %1×%2.")
                .arg((recording.width + 1) / 2 * 2)
                .arg((recording.height + 1) / 2 * 2)};
}

} // namespace

const ParamTable<Recording>& Recording::params() {
    static const ParamTable<Recording> table{
        param(&Recording::folder,
              {.key = "folder",
               .label = QT_TRANSLATE_NOOP("Marey", "Folder"),
               .help = QT_TRANSLATE_NOOP("Marey", "Where the pictures go. It is made if it does not exist.")}),
        param(
            &Recording::pattern,
            {.key = "pattern",
             .label = QT_TRANSLATE_NOOP("Marey", "Name"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "The file name. For pictures, a run of # stands for the frame number, padded with zeros.")}),
        param(&Recording::width,
              {.key = "width",
               .label = QT_TRANSLATE_NOOP("Marey", "Width"),
               .help = QT_TRANSLATE_NOOP("Marey", "The width of the pictures, whatever the window's size."),
               .unit = "px",
               .min = 1,
               .max = limits::imageSide,
               .step = 2}),
        param(&Recording::height,
              {.key = "height",
               .label = QT_TRANSLATE_NOOP("Marey", "Height"),
               .help = QT_TRANSLATE_NOOP("Marey", "The height of the pictures, whatever the window's size."),
               .unit = "px",
               .min = 1,
               .max = limits::imageSide,
               .step = 2}),
        param(&Recording::first, {.key = "first",
                                  .label = QT_TRANSLATE_NOOP("Marey", "First frame"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "The first frame, counted from 0."),
                                  .min = 0,
                                  .max = limits::frames,
                                  .step = 1}),
        param(&Recording::last, {.key = "last",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Last frame"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "The last frame, which is included."),
                                 .min = 0,
                                 .max = limits::frames,
                                 .step = 1}),
        param(&Recording::rate, {.key = "fps",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Rate"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "Pictures for each second of the scene."),
                                 .unit = QT_TRANSLATE_NOOP("Marey", "fps"),
                                 .min = limits::minRate,
                                 .max = limits::maxRate,
                                 .step = 1}),
        param(&Recording::overlays,
              {.key = "overlays",
               .label = QT_TRANSLATE_NOOP("Marey", "Overlays"),
               .help = QT_TRANSLATE_NOOP("Marey", "Record the grid, the axes, paths, ghosts and guides too.")}),
        param(&Recording::alpha,
              {.key = "alpha",
               .label = QT_TRANSLATE_NOOP("Marey", "Transparent"),
               .help = QT_TRANSLATE_NOOP("Marey", "Leave out the sky and the ground. Only PNG can.")}),
        param(&Recording::frameNumber, {.key = "frame_number",
                                        .label = QT_TRANSLATE_NOOP("Marey", "Frame number"),
                                        .help = QT_TRANSLATE_NOOP("Marey", "Burn the frame number into the picture.")}),
        param(&Recording::skipExisting,
              {.key = "skip_existing",
               .label = QT_TRANSLATE_NOOP("Marey", "Skip existing"),
               .help = QT_TRANSLATE_NOOP("Marey", "Keep the files that are there already, to resume a recording.")})};
    return table;
}

Recording recordingOf(const SceneSettings& settings) {
    return {.width = settings.width, .height = settings.height, .last = settings.frames - 1, .rate = settings.rate};
}

std::vector<Exposure> planRecording(const Recording& recording, const SceneSettings& settings) {
    checkRange({recording.first, recording.last}, settings.frames);
    const QString extension = QFileInfo(recording.pattern).suffix().toLower();
    const bool video = isVideoPath(recording.pattern);
    if (!video && !QStringList{"png", "jpg", "jpeg"}.contains(extension))
        throw Error(Tr::tr("The name “%1” must end in .png, .jpg, .mp4, .webm or .gif.").arg(recording.pattern));
    if (recording.alpha && extension != "png")
        throw Error(Tr::tr("Only PNG pictures can be transparent."));
    if (video)
        findFfmpeg();
    // Every picture that falls within the frames, so that ranges side by side join without gap or overlap.
    const auto firstFrom = [&](int frame) {
        return roundToInt(std::ceil((settings.timeOf(frame) - timeTolerance) * recording.rate));
    };
    const FrameRange numbers{firstFrom(recording.first), firstFrom(recording.last + 1) - 1};
    if (numbers.count() < 1 || numbers.count() > limits::frames)
        throw Error(Tr::tr("At this rate the frames give %1 pictures; there must be between 1 and %2.")
                        .arg(numbers.count())
                        .arg(limits::frames));
    static const QRegularExpression lastRun("#+(?=[^#]*$)");
    const QRegularExpressionMatch run = lastRun.match(recording.pattern);
    if (!run.hasMatch() && numbers.count() > 1 && !video)
        throw Error(
            Tr::tr("The name “%1” needs a run of # for the frame number, as in shot_####.png.").arg(recording.pattern));

    std::vector<Exposure> exposures;
    for (int number = numbers.first; number <= numbers.last; ++number) {
        const QString digits = QString::number(number).rightJustified(run.capturedLength(), '0');
        exposures.push_back(
            {number / recording.rate, number,
             QDir(recording.folder)
                 .filePath(video ? recording.pattern : QString(recording.pattern).replace(lastRun, digits))});
    }
    return exposures;
}

Warnings record(ViewSnapshot snapshot, const Recording& recording, QOffscreenSurface& surface,
                const Progress& progress) {
    std::vector<Exposure> exposures = planRecording(recording, snapshot.scene.settings);
    std::erase_if(exposures,
                  [&](const Exposure& exposure) { return recording.skipExisting && QFileInfo::exists(exposure.path); });
    if (exposures.empty())
        return {};
    OffscreenRenderer renderer(surface, {recording.width, recording.height});
    makeFolder(recording.folder);
    // Paths and a boid's trail show other times too.
    snapshot.caches = recording.overlays && (snapshot.view.paths || !snapshot.selection.empty())
                          ? completeCaches(snapshot.scene, snapshot.caches, progress.silent())
                          : cachesFor({exposures.front().time, exposures.back().time}, snapshot.scene, snapshot.caches,
                                      progress.silent());
    snapshot.view.overlays = recording.overlays;

    // One picture is drawn while the one before is read back, and those before that are encoded.
    Composer composer;
    Encoder encoder(recording);
    Viewpoint before;
    for (int index = 0; index < countOf(exposures); ++index) {
        progress.report(index, countOf(exposures));
        const Picture picture = composer.compose(snapshot, exposures[index].time);
        renderer.submit(picture, recording.overlays, recording.alpha);
        if (index > 0)
            encoder.add({renderer.collect(), exposures[index - 1], before});
        before = picture.viewpoint;
    }
    encoder.add({renderer.collect(), exposures.back(), before});
    encoder.finish();
    return swarmWarnings(snapshot.scene, snapshot.caches) + formatWarningsOf(recording);
}

} // namespace marey
