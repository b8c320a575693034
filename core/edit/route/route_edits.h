#pragma once

#include "core/edit/lanes.h"
#include "core/evaluate/routes.h"

namespace marey {

bool hasRoute(const Scene& scene, PartRef owner);
/// Throws if there is no such route.
OwnedRoute routeAt(const Scene& scene, PartRef owner);
/// The object's route that is under way at a scene time, or has just ended; none if there is none. An object that is no
/// character has but one.
PartRef routeNear(const Scene& scene, ObjectId id, double time);

/// Replaces a route; one without points goes. The strips after it move along with its end, and the scene makes room.
/// Throws if it is not sound.
Scene withRoute(const Scene& scene, PartRef owner, Route route);

/// The clips that a new route of a character is walked with: those of its last route; or else those of its strips that
/// have steps; or else the project's clips of its skeleton that have; or else, and for Marey's own figure, Marey's own
/// walk and run. This can take long. Throws if the figure cannot walk.
std::vector<Clip> usualGaits(const Scene& scene, ObjectId character);
std::vector<Clip> ownGaits();

/// An edited scene, and the point that the edit was about.
struct PointEdit {
    Scene scene;
    PointRef point;
};

/// A character walks a route from a scene time on, in place of the rest of the strip that plays then. A speed of 0 is
/// the clips' own.
PointEdit addRouteStrip(const Scene& scene, ObjectId character, Route route, std::span<const Clip> gaits, double time);
/// An object that is no character follows a route in its parent's space, at the height that it has above its first
/// point. Throws if its position is keyed.
Scene withOwnRoute(const Scene& scene, ObjectId id, Route route);
/// Any object follows a route whose places are in the scene; a character from the playhead on.
Scene withRouteInScene(const Evaluator& now, ObjectId id, Route route, Warnings& warnings);

/// A new route from where an object stands at the playhead to a place in the scene.
PointEdit beginRoute(const Evaluator& now, ObjectId id, const Vec3& place);

/// A new point, before `at.point` or after the last, at a place in the scene.
PointEdit addPoint(const Evaluator& now, PointRef at, const Vec3& place, bool corner);
Scene movePoint(const Evaluator& now, PointRef point, const Vec3& place);

/// A point's rows. Its position, and the time at which it is reached, are the scene's.
ParamSpecs pointSpecs();
Values pointValues(const Evaluator& now, PointRef point);
/// Giving it a time makes it timed. Throws if the times would be out of order.
Scene setPointValue(const Evaluator& now, PointRef point, const QString& key, const Value& value);

/// The same line from its other end, beginning when it did. Its points lose their times. Throws if an end is joined to
/// a strip.
Scene withRouteReversed(const Evaluator& now, PartRef owner);

/// Throws if there is no take, or they have no steps.
Scene withRouteTakes(const Scene& scene, PartRef strip, const Takes& takes);
/// Adds clips to those that a route is walked with. They take the place of Marey's own, if those were all.
Scene withGaitsAdded(Scene scene, PartRef strip, std::span<const Clip> clips);
/// What a user should know of how a route is walked.
Warnings routeNotes(const Evaluator& now, PartRef strip);

} // namespace marey
