#pragma once

#include "core/keys/track.h"

#include <functional>

namespace marey {

enum class Easing : std::uint8_t { None, In, Out, Both };

/// The time at which to play a camera's tracks, so that from its first position key to its last it
/// travels with this easing and, if asked, at an even speed.
double pacedTime(const Track& path, double time, Easing easing, bool evenSpeed);

/// A weighted mean of a target's positions over the `seconds` before `time`. It needs no earlier
/// frame, so scrubbing gives what playing does.
Vec3 damped(const std::function<Vec3(double)>& positionAt, double time, double seconds);

/// The (pitch, heading, roll) that look along `direction`. Near the vertical, where a direction
/// has no heading, it keeps that of `fallback`, whose roll it always keeps.
Vec3 aimAngles(const Vec3& direction, const Vec3& fallback);

/// The degrees of pitch, heading and roll that a hand adds at a time, for an amount of 1: smooth, within ±1, and
/// changing its way about `frequency` times a second. The same seed gives the same shake on any machine.
Vec3 handheldShake(double time, double frequency, int seed);

/// Between millimetres of focal length and degrees of vertical field of view, on a sensor this many millimetres high.
double fieldOfView(double focalLength, double sensorHeight);
double focalLengthFor(double fieldOfView, double sensorHeight);

} // namespace marey
