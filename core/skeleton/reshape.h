#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// The same motion on plain joints, as BVH has them: no fixed rotations or bones, and positions that
/// replace offsets. Each joint's own axes and lengths are converted to `axes` and `metresPerUnit`.
/// Needs a dense take. Without `keepScale`, scale channels become the positions that they cause.
Take plainTake(const Take& take, Axes axes, double metresPerUnit, bool keepScale);

/// The same motion, on joints that have the take's own axes at rest. An ASF's stay as they are. Needs a dense take.
Take withUprightJoints(const Take& take);

/// Whether every joint is plain already.
bool isPlain(const Skeleton& skeleton);

/// Whether the skeleton is a chain of bones under one "root", as ASF has it.
bool isBoned(const Skeleton& skeleton);

/// The same motion on bones. A joint that branches gets a rigid helper bone to each child.
/// Needs a dense take on plain joints without scale.
Take bonedTake(const Take& take);

} // namespace marey
