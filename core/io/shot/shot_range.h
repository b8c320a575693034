#pragma once

#include "core/base/ids.h"
#include "core/base/time.h"

namespace marey {

/// What an exporter of whole scenes is to write.
struct ShotRange {
    /// Counted at `rate`.
    FrameRange frames;
    double rate;
    /// None means every object.
    ObjectId only = ObjectId::None;

    TimeSpan span() const { return {frames.first / rate, frames.last / rate}; }
};

} // namespace marey
