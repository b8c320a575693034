#pragma once

#include "core/scene/object.h"

namespace marey {

/// A PNG or a JPEG as a prop that shows it, turned upright as its camera's note says.
Object readPicture(const QString& path, Warnings& warnings);

} // namespace marey
