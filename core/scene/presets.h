#pragma once

#include "core/scene/scene.h"

namespace marey {

/// The built-in presets, then the user's own.
QStringList presetNames();

/// Where the user's preset of this name is, or would be, kept. Throws for a name that cannot be a file's.
QString userPresetPath(const QString& name);

/// A swarm with a preset's parameters, at the height that suits it. Throws if there is no such preset.
Object presetSwarm(const QString& name);

/// The swarm with a preset's parameters. It keeps its place over the ground, its keys, its times and its tweener.
Object withPreset(Object swarm, const QString& name);

/// The built-in preset that shows the swarm's model; birds for an imported one.
QString presetNameFor(const Object& swarm);
/// What a preset file holds for a swarm.
QByteArray presetText(const Object& swarm);

} // namespace marey
