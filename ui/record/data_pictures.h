#pragma once

#include "core/scene/scene.h"
#include "ui/render/survey.h"

namespace marey {

/// These write atomically, and make the file's folder.

/// OpenEXR, with the metres as 32-bit floats in the channel Y.
void writeDepths(const Survey& survey, const QString& path);
/// A PNG with one colour for each object, and black for none.
void writeIds(const Survey& survey, const QString& path);
/// JSON that gives each object's colour by its name.
void writeIdLegend(const Scene& scene, const QString& path);

} // namespace marey
