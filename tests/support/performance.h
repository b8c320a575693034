#pragma once

#include "core/edit/character/strip_edits.h"
#include "core/edit/values.h"
#include "tests/support/locomotion.h"

namespace marey {

/// A take of the locomotion folder, under its short name.
Clip locomotionClip(const QString& name);
/// Marey's own walker, with a key on every frame at 120 fps, as a capture has.
Clip ownWalkClip(int strides = 3);

/// The character of a scene that begins with one.
constexpr ObjectId hero{1};

constexpr PartRef heroStrip(int index) {
    return {hero, LayerId::Base, index};
}

/// A scene at 30 fps whose hero plays the clips in turn, as if each had been dropped after the last.
Scene scenePlaying(const std::vector<Clip>& clips);
Scene withRow(const Scene& scene, PartRef part, const QString& key, const Value& value, double time = 0);
NodeRef heroJoint(const Scene& scene, const QString& name);
Vec3 placeOf(const Scene& scene, const QString& joint, double time);
/// The greatest distance between the hero's joints in two scenes, on the first one's frames within a span.
double worstBetween(const Scene& a, const Scene& b, TimeSpan span = {0, limits::time});

} // namespace marey
