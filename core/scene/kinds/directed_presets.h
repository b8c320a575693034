#pragma once

#include "core/params/value.h"

#include <map>

namespace marey {

/// The plain presets, and those that are made of them with states. The objects that these need are the library's to
/// add.
std::map<QString, Values> withDirectedPresets(std::map<QString, Values> presets);

} // namespace marey
