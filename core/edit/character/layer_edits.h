#pragma once

#include "core/evaluate/played_take.h"

namespace marey {

/// Throws if the character has no such layer.
Layer& layerIn(Object& character, LayerId id);
const Layer& layerAt(const Scene& scene, PartRef ref);
/// Its place from the bottom; -1 for the base.
int placeOfLayer(const Character& character, LayerId id);
bool hasJointKeys(const Object& character, LayerId id);

/// Adds a layer on top, with a new id and a name of its own, and makes it the active one.
Scene addLayer(Scene scene, ObjectId character, Layer layer);
Scene removeLayer(Scene scene, PartRef ref);
Scene withActiveLayer(Scene scene, PartRef ref);
/// Moves a layer up by 1, or down by -1, as far as it can go.
Scene moveLayer(Scene scene, PartRef ref, int places);
/// A mask of these joints and all below them.
Scene withChosenJoints(Scene scene, PartRef ref, std::vector<int> joints);

/// A layer's rows as they play at a scene time.
Values layerValues(const Scene& scene, PartRef ref, double time);
/// Sets a row that has no keys. Another mode keeps the poses on the layer's keys. Throws for a mask that the figure has
/// no joints for.
Scene setLayerValue(const Scene& scene, PartRef ref, const QString& key, const Value& value);

/// Bakes a layer into the one beneath it, which then has a key on every frame; into the base, they become one take.
/// Throws if either is silent. This can take long, as can flattening.
Scene mergeDown(const Scene& scene, PartRef ref, const Progress& progress = {});
/// Replaces all that a character plays, planted feet included, by one take of its own: on these frames, or else on
/// ones that include the scene's. Layers that do not play stay, muted.
Scene flatten(const Scene& scene, ObjectId character, std::optional<PlayedFrames> frames = {},
              const Caches& caches = Caches::none(), const Progress& progress = {});

} // namespace marey
