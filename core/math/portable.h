#pragma once

#include "core/math/geometry.h"

// The C library picks its routines by the processor, and their last bits differ. These use only what IEEE 754 defines
// exactly, so they give the same bits everywhere. They are right to about 1e-15.
namespace marey {

/// The cosine and the sine; exact at right angles.
Vec2 portableDirection(double degrees);

/// In degrees, as std::atan2.
double portableAngle(double y, double x);

} // namespace marey
