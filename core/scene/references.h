#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Calls `visit` for each reference among an object's parameters that is set, within lists too.
void forEachReference(const Object& object, const std::function<void(NodeRef, Link)>& visit);

/// The first of those with this meaning, or none.
NodeRef linkedNode(const Object& object, Link link);

/// The object with each of its references replaced by what `replace` makes of it. An attachment that is left with none
/// goes.
Object withReferencesMapped(Object object, const std::function<NodeRef(NodeRef)>& replace);

/// Clears references and cuts to objects that are gone; a reference to a lost joint or boid falls back to its object.
Scene withoutDanglingReferences(Scene scene);

/// Throws if a reference leads nowhere or a cut to no camera, if attachments overlap, or if objects depend on each
/// other in a circle or in too long a chain.
void checkReferences(const Scene& scene);
/// The part of that check which is cheap enough for every edit.
void checkShotAndMarkerCounts(const Scene& scene);

/// Throws if `after` changes or lacks an object that is locked in `before`. Showing, hiding and unlocking are allowed.
void checkLocks(const Scene& before, const Scene& after);

} // namespace marey
