#pragma once

#include "core/base/progress.h"
#include "core/skeleton/take.h"

namespace marey {

enum class Ailment : std::uint8_t { Spike, Flip, Sliding, BelowFloor };
/// The names of Ailment, in its order.
const std::vector<Choice>& ailmentChoices();

struct Finding {
    Ailment ailment;
    int joint;
    FrameRange frames;
    /// Degrees for a flip; millimetres otherwise.
    double amount;
};

/// What is wrong with a take, by frame. A figure without feet is only checked for spikes and flips.
std::vector<Finding> healthOf(const Take& take, const Progress& progress = {});

} // namespace marey
