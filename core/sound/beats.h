#pragma once

#include "core/sound/samples.h"

namespace marey {

/// The seconds of a sound's beats, for a steady tempo of 40 to 220 a minute. None if it has no pulse.
std::vector<double> beatsOf(const Samples& sound);

} // namespace marey
