#pragma once

#include "core/cleanup/compare.h"
#include "core/cleanup/rebuild.h"

namespace marey {

/// A take rebuilt from a few keys by every method, and how near each comes to the original.
struct Study {
    struct Result {
        Method method;
        /// Only the keys.
        Take take;
        TakeErrors errors;
    };

    Take original;
    /// Counted from 0.
    std::vector<int> keyFrames;
    /// In the order of allMethods().
    std::vector<Result> results;

    /// The original, its keys and the given methods.
    Plot plot(const Probe& probe, std::span<const Method> methods, int firstNumber) const;
};

/// `source` is the take that the plan picks from: the original, or one that holds only keys.
Study studyInterpolation(const Take& source, const KeyPlan& plan, const Take& original, const Progress& progress = {});

/// The wanted probe if the take has that joint; otherwise its left thigh or, failing that, its root. The range is
/// fitted.
Probe fittedProbe(Probe wanted, const Take& take);

} // namespace marey
