#pragma once

#include "core/scene/shots.h"

namespace marey {

/// One shot's movie, as an edit list points at it.
struct ShotMovie {
    Shot shot;
    /// The scene frames that it holds: the shot's, and its handles.
    FrameRange frames;
    /// Within the list's folder.
    QString fileName;
};

/// Its frames, and so many before and after as the scene has.
FrameRange withHandles(const Scene& scene, const Shot& shot, int handles);

/// One for each shot of the edit, named STEM_SHOT.EXTENSION as far as file systems allow.
std::vector<ShotMovie> shotMovies(const Scene& scene, const QString& stem, const QString& extension, int handles);

/// CMX 3600. Each movie's timecode begins at 0, and the edit's at one hour. Throws for more shots than it can number.
QByteArray edlText(const Scene& scene, const QString& title, std::span<const ShotMovie> movies, bool withSound);
/// OpenTimelineIO, with the notes and the markers.
QByteArray otioText(const Scene& scene, const QString& title, std::span<const ShotMovie> movies, bool withSound);

} // namespace marey
