#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/view/view_snapshot.h"

class QOffscreenSurface;

namespace marey {

struct Recording {
    static const ParamTable<Recording>& params();

    QString folder{};
    /// Its extension names the format. For pictures, the last run of # stands for the frame number.
    QString pattern = "shot_####.png";
    int width = 1280;
    int height = 720;
    /// Scene frames.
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

    /// Whether all of its files exist.
    bool isDone() const;
};

/// What a recording will write. Pictures are numbered by their frame at the recording's rate.
/// Throws if the settings cannot work.
std::vector<Exposure> planRecording(const Recording& recording, const SceneSettings& settings);

/// Draws on the calling thread, and encodes on another. Each file appears whole or not at all.
Warnings record(ViewSnapshot snapshot, const Recording& recording, QOffscreenSurface& surface,
                const Progress& progress = {});

} // namespace marey
