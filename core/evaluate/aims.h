#pragma once

#include "core/evaluate/evaluator.h"

namespace marey {

/// A character's pose after it has looked and reached. Its targets are where `earlier` has them.
Pose aimedPose(const Evaluator& now, const Evaluator& earlier, const Object& character, Pose pose);

} // namespace marey
