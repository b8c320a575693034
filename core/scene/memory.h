#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Calls `visit` with the address and the size in bytes of each array that an object may share with others.
void forEachArray(const Object& object, const ArrayVisitor& visit);

/// About how much memory `scene` holds that it does not share with `other`.
std::size_t bytesOnlyIn(const Scene& scene, const Scene& other);

} // namespace marey
