#pragma once

#include "core/base/progress.h"
#include "core/cleanup/joint_matching.h"

namespace marey {

/// The source's motion on the figure's skeleton, in the figure's unit and axes. Bones point as the source's do, the
/// travel is scaled by the legs' lengths, and the feet meet the ground as the source's do. Throws if nothing is mapped,
/// or the map names an unknown joint.
Take retargetedTake(const Take& source, const Take& figure, const JointMap& map, const Progress& progress = {});

/// A take on another figure: as it is if that has the same bones, and otherwise retargeted. Throws if too few of their
/// joints match.
Take takeOnFigure(const Take& figure, const Take& source, const Progress& progress = {});

} // namespace marey
