#include "ui/record/recorder.h"

#include "core/evaluate/baking.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/formats.h"
#include "core/io/text/files.h"
#include "ui/record/data_pictures.h"
#include "ui/record/encoder.h"
#include "ui/record/video_file.h"
#include "ui/render/average.h"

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

/// With the flights that the pictures need, and the view that they are taken through.
ViewSnapshot readied(ViewSnapshot snapshot, const Recording& recording, std::span<const Exposure> exposures,
                     const Progress& progress) {
    const Scene& scene = snapshot.scene;
    // Half of the longest time that a shutter can be open.
    const double margin = recording.quality == Quality::Best ? 2 / scene.settings.rate : 0;
    TimeSpan span{exposures.front().time - margin, exposures.back().time + margin};
    const std::optional<Chronophotograph>& plan = snapshot.chronophotograph;
    if (plan)
        span = {std::min(span.start, plan->times.front()), std::max(span.end, plan->times.back())};
    // Paths and a boid's trail show other times too.
    snapshot.caches = recording.overlays && (snapshot.view.paths || !snapshot.selection.empty())
                          ? completeCaches(scene, snapshot.caches, progress)
                          : cachesFor(span, scene, snapshot.caches, progress);
    if (plan && plan->fromSide)
        snapshot.view = {
            .orbit = sideView(snapshot.at(exposures.front().time), *plan, 1.0 * recording.width / recording.height),
            .capsules = snapshot.view.capsules};
    snapshot.view.overlays = recording.overlays;
    return snapshot;
}

/// Draws a recording's pictures, and hands them to its encoder.
class Camerawork {
public:
    Camerawork(const ViewSnapshot& snapshot, const Recording& recording, OffscreenRenderer& renderer, Encoder& encoder)
        : snapshot_(snapshot), recording_(recording), renderer_(renderer), encoder_(encoder) {}

    void shoot(std::span<const Exposure> exposures, const Progress& progress) {
        const bool fades = snapshot_.chronophotograph && snapshot_.chronophotograph->fade > 0;
        recording_.quality == Quality::Best || fades ? average(exposures, progress) : drawOnce(exposures, progress);
    }

private:
    Picture compose(const Exposure& exposure, const Variation& variation = {}) {
        return composer_.compose(snapshot_, exposure.time, {Vec2(recording_.width, recording_.height), 1, variation});
    }

    /// All but its image.
    Encoder::Drawn described(const Exposure& exposure, const Picture& picture) {
        return {
            {}, exposure, picture.viewpoint, recording_.depth || recording_.ids ? renderer_.survey(picture) : Survey()};
    }

    /// One picture is drawn while the one before is read back, and those before that are encoded.
    void drawOnce(std::span<const Exposure> exposures, const Progress& progress) {
        std::optional<Encoder::Drawn> before;
        const auto handOver = [&] {
            if (!before)
                return;
            before->image = renderer_.collect();
            encoder_.add(std::move(*before));
        };
        for (int index = 0; index < countOf(exposures); ++index) {
            progress.report(index, countOf(exposures));
            const Picture picture = compose(exposures[index]);
            Encoder::Drawn drawn = described(exposures[index], picture);
            renderer_.submit(picture);
            handOver();
            before = std::move(drawn);
        }
        handOver();
    }

    void average(std::span<const Exposure> exposures, const Progress& progress) {
        for (int index = 0; index < countOf(exposures); ++index) {
            const Exposure& exposure = exposures[index];
            Encoder::Drawn drawn = described(exposure, compose(exposure));
            drawn.image = averageOfDraws(
                renderer_, recording_.draws, [&](const Variation& variation) { return compose(exposure, variation); },
                [&](const Average& sum) {
                    progress.report(index + (sum.count() - 1.0) / recording_.draws, countOf(exposures));
                });
            encoder_.add(std::move(drawn));
        }
    }

    const ViewSnapshot& snapshot_;
    const Recording& recording_;
    OffscreenRenderer& renderer_;
    Encoder& encoder_;
    Composer composer_;
};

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
        param(&Recording::quality,
              {.key = "quality",
               .label = QT_TRANSLATE_NOOP("Marey", "Quality"),
               .help = QT_TRANSLATE_NOOP("Marey", "Draft is quickest. Normal adds smooth edges and occlusion, and Best "
                                                  "motion blur, depth of field and soft shadows."),
               .choices = qualityChoices()}),
        param(&Recording::draws,
              {.key = "draws",
               .label = QT_TRANSLATE_NOOP("Marey", "Draws"),
               .help = QT_TRANSLATE_NOOP("Marey", "How many draws Best averages. A long blur needs more to be smooth."),
               .min = 1,
               .max = mostDraws,
               .step = 8}),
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
        param(&Recording::depth,
              {.key = "depth",
               .label = QT_TRANSLATE_NOOP("Marey", "Depth pictures"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Also write each pixel's depth in metres, as OpenEXR, into the folder “depth”.")}),
        param(&Recording::ids,
              {.key = "ids",
               .label = QT_TRANSLATE_NOOP("Marey", "Object ids"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Also write pictures with one flat colour for each object, into the folder “ids”.")}),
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
        const QString name = video ? recording.pattern : QString(recording.pattern).replace(lastRun, digits);
        const QString stem = QFileInfo(name).completeBaseName() + (video ? QString::asprintf("_%04d", number) : "");
        const QDir folder(recording.folder);
        exposures.push_back({number / recording.rate, number, folder.filePath(name),
                             recording.depth ? folder.filePath("depth/" + stem + ".exr") : QString(),
                             recording.ids ? folder.filePath("ids/" + stem + ".png") : QString()});
    }
    return exposures;
}

bool Exposure::isDone() const {
    return std::ranges::all_of(std::array{path, depthPath, idsPath},
                               [](const QString& file) { return file.isEmpty() || QFileInfo::exists(file); });
}

Warnings record(ViewSnapshot snapshot, const Recording& recording, QOffscreenSurface& surface,
                const Progress& progress) {
    std::vector<Exposure> exposures = planRecording(recording, snapshot.scene.settings);
    // A video needs all its frames or none.
    if (recording.skipExisting &&
        (!isVideoPath(recording.pattern) || std::ranges::all_of(exposures, &Exposure::isDone)))
        std::erase_if(exposures, std::mem_fn(&Exposure::isDone));
    if (exposures.empty())
        return {};
    OffscreenRenderer renderer(surface, {.size = {recording.width, recording.height},
                                         .pixelRatio = std::max(recording.height / 720.0, 1.0),
                                         .grid = recording.overlays,
                                         .transparent = recording.alpha,
                                         .quality = recording.quality});
    makeFolder(recording.folder);
    if (recording.ids)
        writeIdLegend(snapshot.scene, QFileInfo(exposures.front().idsPath).dir().filePath("ids.json"));
    snapshot = readied(std::move(snapshot), recording, exposures, progress.silent());
    Encoder encoder(recording);
    Camerawork(snapshot, recording, renderer, encoder).shoot(exposures, progress);
    encoder.finish();
    return swarmWarnings(snapshot.scene, snapshot.caches) + formatWarningsOf(recording);
}

} // namespace marey
