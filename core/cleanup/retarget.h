#pragma once

#include "core/base/progress.h"
#include "core/skeleton/take.h"

namespace marey {

/// For each mapped joint of the target, by name, the source's joint that drives it.
using JointMap = std::map<QString, QString>;

/// By anatomy, and for the rest by names that are alike.
JointMap automaticMap(const Skeleton& source, const Skeleton& target);
/// The source's motion on the target's skeleton, in the target's unit and axes. Bones point as the source's do,
/// and the travel is scaled by the legs' lengths. Throws if nothing is mapped, or the map names an unknown joint.
Take retargetedTake(const Take& source, const Take& target, const JointMap& map, const Progress& progress = {});
/// The greatest angle, over all frames, between a mapped bone of an arm or a leg and the source's.
double worstLimbDegrees(const Take& source, const Take& result, const JointMap& map);

} // namespace marey
