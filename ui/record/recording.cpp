#include "ui/record/recording.h"

#include "core/base/timecode.h"
#include "core/sound/ffmpeg.h"
#include "ui/record/video_file.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace marey {

namespace {

/// Takes each picture's number for a place in the edit. `step` is the scene frames from one to the next.
void followEdit(std::span<Exposure> exposures, const Scene& scene, double step) {
    const std::vector<Shot> shots = editOf(scene);
    auto shot = shots.begin();
    int passed = 0;
    for (Exposure& exposure : exposures) {
        while (shot + 1 != shots.end() && exposure.number * step > passed + shot->frames.count() - timeTolerance)
            passed += (shot++)->frames.count();
        exposure.time = (shot->frames.first + exposure.number * step - passed) / scene.settings.rate;
        exposure.shot = *shot;
    }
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
        param(&Recording::eachShot,
              {.key = "each_shot",
               .label = QT_TRANSLATE_NOOP("Marey", "One for each shot"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "Write a movie for each shot of the edit, with an EDL and an OpenTimelineIO file that join them.")}),
        param(&Recording::handles,
              {.key = "handles",
               .label = QT_TRANSLATE_NOOP("Marey", "Handles"),
               .help = QT_TRANSLATE_NOOP("Marey", "Further frames before and after each shot's movie."),
               .unit = QT_TRANSLATE_NOOP("Marey", "frames"),
               .min = 0,
               .max = limits::frames,
               .step = 1}),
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
        param(&Recording::shotName,
              {.key = "burn_shot",
               .label = QT_TRANSLATE_NOOP("Marey", "Shot name"),
               .help = QT_TRANSLATE_NOOP("Marey", "Burn the name of the shot into the picture.")}),
        param(&Recording::cameraName,
              {.key = "burn_camera",
               .label = QT_TRANSLATE_NOOP("Marey", "Camera name"),
               .help = QT_TRANSLATE_NOOP("Marey", "Burn the name of the camera into the picture.")}),
        param(&Recording::lens, {.key = "burn_lens",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Lens"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "Burn the focal length into the picture.")}),
        param(&Recording::timecode, {.key = "burn_timecode",
                                     .label = QT_TRANSLATE_NOOP("Marey", "Timecode"),
                                     .help = QT_TRANSLATE_NOOP("Marey", "Burn the timecode into the picture.")}),
        param(&Recording::text, {.key = "burn_text",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Text"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "Burn any text into the picture.")}),
        param(&Recording::wav, {.key = "wav",
                                .label = QT_TRANSLATE_NOOP("Marey", "Sound as WAV"),
                                .help = QT_TRANSLATE_NOOP("Marey", "Also write the mix as a WAV file.")}),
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

QString Recording::stem() const {
    static const QRegularExpression number("[_.-]?#+");
    const QString name = QFileInfo(pattern).completeBaseName().remove(number);
    return name.isEmpty() ? "shot" : name;
}

std::vector<ShotMovie> moviesOf(const Recording& recording, const Scene& scene) {
    if (!isMoviePath(recording.pattern))
        throw Error(Tr::tr("A movie for each shot must be an MP4 or a WebM."));
    if (exactRate(recording.rate) != exactRate(scene.settings.rate))
        throw Error(Tr::tr("A movie for each shot must have the scene's rate."));
    return shotMovies(scene, recording.stem(), QFileInfo(recording.pattern).suffix(), recording.handles);
}

Recording recordingOf(Recording recording, const ShotMovie& movie) {
    recording.eachShot = recording.followsEdit = false;
    recording.pattern = movie.fileName;
    recording.shot = movie.shot.slate.name;
    std::tie(recording.first, recording.last) = std::pair(movie.frames.first, movie.frames.last);
    return recording;
}

Reel reelOf(std::span<const Exposure> exposures, double rate, const Scene& scene) {
    std::map<QString, double> leads;
    const Reel edit = reelOfEdit(scene);
    for (int place = 0; const Shot& shot : shotsThatPlay(scene))
        leads[shot.slate.name] = edit.editLeads[place++];
    Reel reel;
    for (const Exposure& exposure : exposures) {
        const double lead = exposure.shot ? leads[exposure.shot->slate.name] : 0;
        if (reel.spans.empty() || std::abs(reel.spans.back().end - exposure.time) > timeTolerance ||
            lead != reel.editLeads.back()) {
            reel.spans.push_back({exposure.time, 0});
            reel.editLeads.push_back(lead);
        }
        reel.spans.back().end = exposure.time + 1 / rate;
    }
    return reel;
}

std::vector<Exposure> planRecording(const Recording& recording, const Scene& scene) {
    std::vector<Exposure> exposures;
    if (recording.eachShot) {
        for (const ShotMovie& movie : moviesOf(recording, scene))
            std::ranges::move(planRecording(recordingOf(recording, movie), scene), std::back_inserter(exposures));
        return exposures;
    }
    const SceneSettings& settings = scene.settings;
    checkRange({recording.first, recording.last}, recording.followsEdit ? framesIn(editOf(scene)) : settings.frames);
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

    for (int number = numbers.first; number <= numbers.last; ++number) {
        const QString digits = QString::number(number).rightJustified(run.capturedLength(), '0');
        const QString name = video ? recording.pattern : QString(recording.pattern).replace(lastRun, digits);
        const QString stem = QFileInfo(name).completeBaseName() + (video ? QString::asprintf("_%04d", number) : "");
        const QDir folder(recording.folder);
        exposures.push_back({number / recording.rate, number, folder.filePath(name),
                             recording.depth ? folder.filePath("depth/" + stem + ".exr") : QString(),
                             recording.ids ? folder.filePath("ids/" + stem + ".png") : QString()});
    }
    if (recording.followsEdit)
        followEdit(exposures, scene, settings.rate / recording.rate);
    else if (!recording.shot.isEmpty())
        std::ranges::fill(exposures | std::views::transform(&Exposure::shot), shotNamed(scene, recording.shot));
    return exposures;
}

bool Exposure::isDone() const {
    return std::ranges::all_of(std::array{path, depthPath, idsPath},
                               [](const QString& file) { return file.isEmpty() || QFileInfo::exists(file); });
}

} // namespace marey
