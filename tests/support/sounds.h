#pragma once

#include "core/sound/samples.h"
#include "tests/support/fixtures.h"

namespace marey {

/// Has ffmpeg write a sound whose level at the second t is an expression. Returns the path.
QString writeSound(const QString& path, const QString& level, double seconds, const QStringList& options = {});
/// An expression for a 10 ms tone at a second.
QString clickAt(double second);

/// As ffmpeg decodes a file's sound.
std::vector<Sample> samplesIn(const QString& path);
/// The seconds at which it rises from a pause to a fifth of the greatest level.
std::vector<double> clicksIn(std::span<const Sample> samples);

} // namespace marey
