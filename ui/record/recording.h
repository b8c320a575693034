#pragma once

#include "core/io/editorial/edit_lists.h"
#include "core/sound/mix.h"
#include "core/view/variation.h"

namespace marey {

struct Recording {
    static const ParamTable<Recording>& params();

    QString folder{};
    /// Its extension names the format. For pictures, the last run of # stands for the frame number.
    QString pattern = "shot_####.png";
    int width = 1280;
    int height = 720;
    /// Scene frames, or the edit's if it follows that.
    int first = 0;
    int last = 0;
    double rate = 24;
    bool overlays = true;
    bool alpha = false;
    bool frameNumber = false;
    bool skipExisting = false;
    Quality quality = Quality::Normal;
    /// That are averaged, at Best or for a chronophotograph that fades.
    int draws = usualDraws;
    /// Pictures for compositing, in folders of these names beside the others.
    bool depth = false;
    bool ids = false;
    /// Burn-ins, beside the frame number.
    bool shotName = false;
    bool cameraName = false;
    bool lens = false;
    bool timecode = false;
    QString text{};
    /// The mix, beside pictures or a GIF.
    bool wav = false;
    /// The shots in the edit's order, in place of scene time.
    bool followsEdit = false;
    /// A movie for each shot of the edit, with an EDL and an OpenTimelineIO file. It ignores `first` and `last`.
    bool eachShot = false;
    /// Frames before and after each of those.
    int handles = 0;
    /// The name of the shot whose camera sees all of it; otherwise empty.
    QString shot{};

    /// Its name without the extension and the frame number.
    QString stem() const;
};

/// The whole scene, at its own size and rate.
Recording recordingOf(const SceneSettings& settings);

/// One picture of a recording.
struct Exposure {
    double time;
    int number;
    /// For a video, the same for all.
    QString path;
    /// Empty unless they are wanted.
    QString depthPath{};
    QString idsPath{};
    /// Where the edit decides: the shot that it is part of.
    std::optional<Shot> shot{};

    /// Whether all of its files exist.
    bool isDone() const;
};

/// What a recording will write. Pictures are numbered by their frame at the recording's rate.
/// Throws if the settings cannot work.
std::vector<Exposure> planRecording(const Recording& recording, const Scene& scene);

/// The movies of a recording of each shot, and the recording of one of them.
std::vector<ShotMovie> moviesOf(const Recording& recording, const Scene& scene);
Recording recordingOf(Recording recording, const ShotMovie& movie);

/// The scene time that these pictures span.
Reel reelOf(std::span<const Exposure> exposures, double rate, const Scene& scene);

} // namespace marey
