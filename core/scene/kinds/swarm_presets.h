#pragma once

#include "core/scene/object.h"

namespace marey {

/// The parameters in which each built-in preset differs from the defaults, by its name.
const std::map<QString, Values>& builtInPresets();

/// What the window calls a preset: a built-in one's translated name, or any other's own.
QString presetLabel(const QString& name);

/// A swarm with these parameters, and otherwise the defaults.
Object swarmWith(const Values& values);

/// A swarm with a built-in preset's parameters, at the height that suits it.
Object presetSwarm(const QString& name);

/// The swarm with another's parameters. It keeps its place over the ground, its keys, its times, its goals, its takes
/// and its tweener.
Object withPreset(Object swarm, const Object& preset);

/// The built-in preset that shows the swarm's model; birds for an imported one.
QString presetNameFor(const Object& swarm);

/// What a preset holds of a swarm.
Values presetValues(const Object& swarm);

} // namespace marey
