#pragma once

#include "core/base/progress.h"
#include "core/cleanup/scope.h"

namespace marey {

struct Reduction {
    /// The scope's tracks are Béziers on the chosen keys, with handles from the source's own velocities.
    Take take;
    /// Within the scope's frames.
    int keys = 0;
};

/// As few whole-pose keys as keep every joint and tip within `millimetres` of the source on every frame.
Reduction reduceToTolerance(const Take& source, double millimetres, const Scope& scope = {},
                            const Progress& progress = {});

/// Exactly `count` keys, placed by the least tolerance that needs no more. Throws if the frames cannot hold them.
Reduction reduceToCount(const Take& source, int count, const Scope& scope = {}, const Progress& progress = {});

} // namespace marey
