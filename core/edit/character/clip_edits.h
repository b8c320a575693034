#pragma once

#include "core/animation/tools.h"
#include "core/scene/scene.h"

namespace marey {

/// The clips that a project keeps, then the takes of its plain characters that are not among them.
std::vector<Clip> projectClips(const Scene& scene);
/// A quick way to tell that two scenes have the same clips, played as often. It may miss that they do.
bool haveSameClips(const Scene& a, const Scene& b);
/// What each character of a file's scene plays, and `withKept` the scene's other clips too. A lone one is named after
/// the file. Throws if none has frames.
std::vector<Clip> clipsOfFile(const Scene& scene, const QString& path, bool withKept = false);
/// How many strips play a take; and the same with the characters whose own take it is.
int usesOf(const Scene& scene, const Shared<Take>& take);
int timesPlayed(const Scene& scene, const Shared<Take>& take);

/// Keeps a clip, under a name of its own, unless an equal take is kept already. Throws if it has no frames.
Scene addClip(Scene scene, const Clip& clip);
Scene addClips(Scene scene, std::span<const Clip> clips);
/// Keeps the takes of these strips, if they move.
Scene withClipsOf(Scene scene, const Strips& strips);
/// Throws for an empty name. The strips that had the clip's name get the new one.
Scene renameClip(const Scene& scene, const Clip& clip, const QString& name);
/// Throws while a strip plays it.
Scene removeClip(Scene scene, const Clip& clip);

/// Whether tools have a take to work on for a strip: its clip, or its character's own take, even one without frames.
bool hasClip(const Scene& scene, PartRef strip);
Take clipOf(const Scene& scene, PartRef strip);
/// The other strips that play the same clip.
int otherUsesOf(const Scene& scene, PartRef strip);
/// The second of that take that plays at a scene time.
double clipTimeOf(const Scene& scene, PartRef strip, double time);
/// The reverse: when that second first plays, or would if the strip were long enough.
double sceneTimeOfClip(const Scene& scene, PartRef strip, double clipTime);
/// The joints of that take that drive these of the character.
std::vector<int> clipJointsOf(const Scene& scene, PartRef strip, std::span<const int> joints);

enum class ClipChange : std::uint8_t { Everywhere, ThisStripOnly };
/// Replaces that take. A strip that ended with the old one ends with the new. Strips, pins and layers stay on their
/// frames, which `retiming` has moved.
Scene withClip(const Scene& scene, PartRef strip, const Take& take, ClipChange change, Retiming retiming = {});

} // namespace marey
