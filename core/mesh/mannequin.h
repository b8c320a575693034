#pragma once

#include "core/mesh/model.h"

namespace marey {

enum class Build : std::uint8_t { Average, Slim, Broad, Curved, Heavy };

/// A skinned body round a take's bones, in the take's unit, bound with no rotation channel turned. A figure that does
/// not stand on two legs gets a rod for each bone. The same figure gives the same model, so this is cheap.
Shared<Model> mannequinOf(const Take& take, Build build = Build::Average);

} // namespace marey
