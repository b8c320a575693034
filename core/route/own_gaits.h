#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// Three strides of Marey's own figure along +Z, with its feet locked: at about 1.3 m/s, and at about 3 m/s.
const Shared<Take>& ownWalk();
const Shared<Take>& ownRun();

} // namespace marey
