#pragma once

#include "core/scene/object.h"

namespace marey {

/// The built-in presets, then the user's own.
QStringList presetNames();

/// A swarm with the parameters of any of those. Throws if there is no such preset.
Object loadPreset(const QString& name);

/// Where the user's preset of this name is, or would be, kept. Throws for a name that cannot be a file's.
QString userPresetPath(const QString& name);

Object readPresetFile(const QString& path);
void savePresetFile(const Object& swarm, const QString& path);

} // namespace marey
