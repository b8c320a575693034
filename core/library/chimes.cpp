#include "core/library/chimes.h"

#include "core/sound/wav_header.h"

#include <QtEndian>

#include <numbers>

namespace marey {

namespace {

/// Samples a second: enough for these soft tones, and a small project.
constexpr int chimesRate = 12'000;

/// The pitch is in semitones above middle C.
void strike(std::span<double> levels, double start, int pitch, double loudness) {
    constexpr double ringing = 3;
    const double turning = 2 * std::numbers::pi * 261.63 * std::exp2(pitch / 12.0);
    const int first = roundToInt(start * chimesRate);
    for (int index = first; index < std::min(first + roundToInt(ringing * chimesRate), countOf(levels)); ++index) {
        const double time = static_cast<double>(index - first) / chimesRate;
        const double swell = std::min(time / 0.005, 1.0) * std::exp(-2.2 * time);
        levels[index] += loudness * swell * (std::sin(turning * time) + 0.35 * swell * std::sin(2 * turning * time));
    }
}

} // namespace

Sound chimesLasting(double seconds) {
    constexpr double beat = 0.625;
    // A minor, F, C and G, a bar each.
    constexpr std::array<std::array<int, 4>, 4> chords{
        {{-3, 4, 9, 12}, {-7, 0, 9, 12}, {0, 4, 7, 16}, {-5, 2, 11, 14}}};
    constexpr std::array figure{0, 1, 2, 3, 2, 3, 2, 1};
    std::vector<double> levels(roundToInt(seconds * chimesRate));
    for (int note = 0; note * beat / 2 < seconds; ++note) {
        const std::array<int, 4>& chord = chords[note / figure.size() % chords.size()];
        strike(levels, note * beat / 2, chord[figure[note % figure.size()]], note % 2 == 0 ? 0.2 : 0.11);
        if (note % 4 == 0)
            strike(levels, note * beat / 2, chord[0] - 12, 0.22);
    }
    QByteArray samples(2 * std::ssize(levels), Qt::Uninitialized);
    for (std::size_t index = 0; index < levels.size(); ++index)
        qToLittleEndian(static_cast<qint16>(32'000 * levels[index]), samples.data() + 2 * index);
    return {.bytes = wavHeader(static_cast<quint32>(samples.size()), 1, chimesRate) + samples, .duration = seconds};
}

} // namespace marey
