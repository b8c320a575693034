#pragma once

#include "core/base/progress.h"
#include "core/base/time.h"

#include <QByteArray>
#include <QString>

#include <array>
#include <memory>
#include <vector>

namespace marey {

/// Samples a second, of all sound within Marey.
constexpr int sampleRate = 48'000;
/// Seconds.
constexpr int longestSound = 3600;

/// Left and right.
using Sample = std::array<std::int16_t, 2>;

/// A decoded sound.
struct Samples {
    static constexpr int perPeak = 128;

    std::vector<Sample> samples;
    /// The greatest magnitude, from 0 to 1, in each run of `perPeak`.
    std::vector<float> peaks;
    /// What the decoder complained of, if it could read only some of the file.
    QString damage;

    double duration() const { return static_cast<double>(samples.size()) / sampleRate; }

    float peakWithin(TimeSpan seconds) const;
};

/// The first sound in a file's bytes, through ffmpeg. It is remembered, for all threads. Throws if there is none, or if
/// it is too long.
std::shared_ptr<const Samples> decodedSound(const QByteArray& bytes, const Progress& progress = {});

/// A video's first sound, still compressed, in a file of the same kind.
QByteArray withoutPicture(const QByteArray& bytes, const QString& extension);

} // namespace marey
