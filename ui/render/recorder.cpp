#include "ui/render/recorder.h"

#include "core/io/files.h"
#include "core/io/formats.h"
#include "core/scene/baking.h"
#include "ui/render/image_file.h"
#include "ui/render/offscreen.h"

#include <QDir>
#include <QRegularExpression>

#include <future>

namespace marey {

const ParamTable<Recording>& Recording::params() {
    static const ParamTable<Recording> table{
        param(&Recording::folder,
              {.key = "folder",
               .label = QT_TRANSLATE_NOOP("Marey", "Folder"),
               .help = QT_TRANSLATE_NOOP("Marey", "Where the pictures go. It is made if it does not exist.")}),
        param(&Recording::pattern,
              {.key = "pattern",
               .label = QT_TRANSLATE_NOOP("Marey", "Name"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "The file name. A run of # stands for the frame number, padded with zeros.")}),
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
               .help = QT_TRANSLATE_NOOP("Marey", "Record the grid, the axes, paths, ghosts and guides too.")})};
    return table;
}

Recording recordingOf(const SceneSettings& settings) {
    return {.width = settings.width, .height = settings.height, .last = settings.frames - 1, .rate = settings.rate};
}

std::vector<Exposure> planRecording(const Recording& recording, const SceneSettings& settings) {
    checkRange({recording.first, recording.last}, settings.frames);
    if (!recording.pattern.endsWith(".png", Qt::CaseInsensitive))
        throw Error(Tr::tr("The name “%1” must end in .png.").arg(recording.pattern));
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
    if (!run.hasMatch() && numbers.count() > 1)
        throw Error(
            Tr::tr("The name “%1” needs a run of # for the frame number, as in shot_####.png.").arg(recording.pattern));

    std::vector<Exposure> exposures;
    for (int number = numbers.first; number <= numbers.last; ++number) {
        const QString digits = QString::number(number).rightJustified(run.capturedLength(), '0');
        exposures.push_back({number / recording.rate,
                             QDir(recording.folder).filePath(QString(recording.pattern).replace(lastRun, digits))});
    }
    return exposures;
}

void record(Stage stage, const Recording& recording, QOffscreenSurface& surface, const Progress& progress) {
    const std::vector<Exposure> exposures = planRecording(recording, stage.scene.settings);
    OffscreenRenderer renderer(surface, {recording.width, recording.height});
    makeFolder(recording.folder);
    stage.scene = withCompleteBakes(std::move(stage.scene), progress);
    stage.view.overlays = recording.overlays;
    Composer composer;
    // One picture is encoded while the next is drawn.
    std::future<void> writing = std::async(std::launch::deferred, [] {});
    for (int index = 0; index < countOf(exposures); ++index) {
        progress.report(index, countOf(exposures));
        const QImage image = renderer.draw(composer.compose(stage, exposures[index].time), recording.overlays);
        writing.get();
        writing = std::async(std::launch::async, writeImage, image, exposures[index].path);
    }
    writing.get();
}

} // namespace marey
