#pragma once

#include "app/arguments.h"
#include "core/cleanup/rebuild.h"

namespace marey {

/// The options by which `interpolate` and `report` choose keys.
void addKeyOptions(Arguments& arguments);

/// Throws a UsageError unless exactly one way of choosing is given.
void requireOneKeyOption(const Arguments& arguments);
KeyPlan keyPlanFor(const Arguments& arguments, int frameCount);

} // namespace marey
