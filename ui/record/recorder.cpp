#include "ui/record/recorder.h"

#include "core/evaluate/baking.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/editorial/wav.h"
#include "core/io/text/files.h"
#include "ui/record/data_pictures.h"
#include "ui/record/encoder.h"
#include "ui/record/video_file.h"
#include "ui/render/average.h"

#include <QDir>
#include <QTemporaryDir>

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
    const auto [earliest, latest] = std::ranges::minmax_element(exposures, {}, &Exposure::time);
    TimeSpan span{earliest->time - margin, latest->time + margin};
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
    Camerawork(ViewSnapshot snapshot, const Recording& recording, OffscreenRenderer& renderer, Encoder& encoder)
        : snapshot_(std::move(snapshot)), recording_(recording), renderer_(renderer), encoder_(encoder) {}

    void shoot(std::span<const Exposure> exposures, const Progress& progress) {
        const bool fades = snapshot_.chronophotograph && snapshot_.chronophotograph->fade > 0;
        recording_.quality == Quality::Best || fades ? average(exposures, progress) : drawOnce(exposures, progress);
    }

private:
    Picture compose(const Exposure& exposure, const Variation& variation = {}) {
        if (exposure.shot)
            std::tie(snapshot_.view.eye, snapshot_.view.camera) = std::pair(Eye::Camera, exposure.shot->camera);
        return composer_.compose(snapshot_, exposure.time, {Vec2(recording_.width, recording_.height), 1, variation});
    }

    /// All but its image.
    Encoder::Drawn described(const Exposure& exposure, const Picture& picture) {
        return {{},
                exposure,
                picture.viewpoint,
                recording_.depth || recording_.ids ? renderer_.survey(picture) : Survey(),
                burnInsOf(recording_, snapshot_.at(exposure.time), exposure, picture.camera)};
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

    ViewSnapshot snapshot_;
    const Recording& recording_;
    OffscreenRenderer& renderer_;
    Encoder& encoder_;
    Composer composer_;
};

Warnings recordEachShot(ViewSnapshot snapshot, const Recording& recording, QOffscreenSurface& surface,
                        const Progress& progress) {
    const Scene& scene = snapshot.scene;
    const std::vector<ShotMovie> movies = moviesOf(recording, scene);
    // Holding these spares each shot its own decoding and baking.
    const std::vector<Voice> voices = voicesOf(scene, progress.silent());
    const QByteArray edl = edlText(scene, recording.stem(), movies, !voices.empty());
    snapshot.caches = completeCaches(scene, snapshot.caches, progress.silent());
    Warnings warnings;
    const double share = 1.0 / countOf(movies);
    for (int index = 0; index < countOf(movies); ++index)
        warnings << record(snapshot, recordingOf(recording, movies[index]), surface,
                           progress.part(index * share, (index + 1) * share));
    const QString stem = QDir(recording.folder).filePath(recording.stem());
    writeFile(stem + ".edl", viewOf(edl));
    writeFile(stem + ".otio", viewOf(otioText(scene, recording.stem(), movies, !voices.empty())));
    warnings.removeDuplicates();
    return warnings;
}

/// Writes the mix where it was asked for, or else for a movie into `scratch`. Gives its path, or none without sound.
QString writeMix(const Scene& scene, const Recording& recording, std::span<const Exposure> exposures,
                 const QTemporaryDir& scratch, Warnings& warnings, const Progress& progress) {
    if (!recording.wav && (!isMoviePath(recording.pattern) || audibleSounds(scene).empty()))
        return {};
    const QString path = recording.wav ? QDir(recording.folder).absoluteFilePath(recording.stem() + ".wav")
                                       : scratch.filePath("mix.wav");
    makeFolder(recording.folder);
    warnings << writeWav(path, voicesOf(scene, progress), reelOf(exposures, recording.rate, scene), progress);
    return path;
}

} // namespace

Warnings record(ViewSnapshot snapshot, const Recording& recording, QOffscreenSurface& surface,
                const Progress& progress) {
    std::vector<Exposure> exposures = planRecording(recording, snapshot.scene);
    if (recording.eachShot)
        return recordEachShot(std::move(snapshot), recording, surface, progress);
    Warnings warnings;
    const QTemporaryDir scratch;
    const QString mix = writeMix(snapshot.scene, recording, exposures, scratch, warnings, progress.silent());
    // A video needs all its frames or none.
    if (recording.skipExisting &&
        (!isVideoPath(recording.pattern) || std::ranges::all_of(exposures, &Exposure::isDone)))
        std::erase_if(exposures, std::mem_fn(&Exposure::isDone));
    if (exposures.empty())
        return warnings;
    OffscreenRenderer renderer(surface, {.size = {recording.width, recording.height},
                                         .pixelRatio = std::max(recording.height / 720.0, 1.0),
                                         .grid = recording.overlays,
                                         .transparent = recording.alpha,
                                         .quality = recording.quality});
    makeFolder(recording.folder);
    if (recording.ids)
        writeIdLegend(snapshot.scene, QFileInfo(exposures.front().idsPath).dir().filePath("ids.json"));
    snapshot = readied(std::move(snapshot), recording, exposures, progress.silent());
    Encoder encoder(recording, isMoviePath(recording.pattern) ? mix : QString());
    Camerawork(snapshot, recording, renderer, encoder).shoot(exposures, progress);
    encoder.finish();
    return warnings + swarmWarnings(snapshot.scene, snapshot.caches) + formatWarningsOf(recording);
}

} // namespace marey
