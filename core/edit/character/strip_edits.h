#pragma once

#include "core/edit/lane_content.h"
#include "core/evaluate/evaluator.h"

namespace marey {

bool hasStrip(const Scene& scene, PartRef ref);
/// Throws if there is no such strip.
Strip stripAt(const Scene& scene, PartRef ref);
/// The strip, if the items are exactly one.
PartRef onlyStripIn(const LaneSelection& items);
/// The strip of a character's base that plays at a scene time, or else the nearest. Its own take is strip 0.
PartRef stripNear(const Object& character, double time);
PartRef stripStartingNear(const Scene& scene, PartRef layer, double start);
std::shared_ptr<const Rig> rigOf(const Object& character);

/// Gives a layer, or the base, these strips. On the base, one plain strip becomes the character's own take, and its own
/// take a clip. The scene makes room for them. Throws if they are not sound, or the layer holds keys.
Scene withStrips(const Scene& scene, PartRef layer, Strips strips);
/// The same, with `moved` laid over `kept`. The joins that this makes are matched, where the strips stand.
Scene withStripsMoved(const Scene& scene, PartRef layer, Strips kept, const Strips& moved);

/// A clip as a new strip. On the base, it is joined on after the strip at that scene time, and those that follow make
/// room; well clear of any, and on a layer, it starts there. This can take long. Throws if the figure cannot play it.
LaneEdit addStrip(const Scene& scene, PartRef layer, const Clip& clip, double time);
LaneEdit duplicateStrip(const Scene& scene, PartRef ref);
/// Throws unless the strip plays alone at that scene time.
LaneEdit splitStrip(const Scene& scene, PartRef ref, double time);

/// Replaces a strip. If its length changes, those after it move along and are joined anew. `origin` plays the new
/// clip's frames when the old strip did, which tells the layers where to go.
Scene withStripChanged(const Scene& scene, PartRef ref, const Strip& strip, const Strip& origin);
/// These move one end to a scene time, as far as the neighbours allow. The strips that follow an end move along with
/// it.
Scene withStripStart(const Scene& scene, PartRef ref, double start);
/// Unless it is to end `exactly` there, it may go to a moment nearby at which the next strip joins far better.
Scene withStripEnd(const Scene& scene, PartRef ref, double end, bool exactly = false);

} // namespace marey
