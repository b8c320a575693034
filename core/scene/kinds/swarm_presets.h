#pragma once

#include "core/params/value.h"

namespace marey {

/// The parameters in which each built-in preset differs from the defaults, by its name.
const std::map<QString, Values>& builtInPresets();

} // namespace marey
