#include "tests/support/sounds.h"

namespace marey {

QString writeSound(const QString& path, const QString& level, double seconds, const QStringList& options) {
    const QString source = QString("aevalsrc='%1':s=44100:d=%2").arg(level).arg(seconds);
    EXPECT_EQ(runProgram("ffmpeg", QStringList{"-y", "-f", "lavfi", "-i", source} + options << path).status, 0);
    return path;
}

QString clickAt(double second) {
    return QString("0.7*cos(6000*(t-%1))*between(t,%1,%1+0.01)").arg(second, 0, 'f', 6);
}

std::vector<Sample> samplesIn(const QString& path) {
    const Scratch scratch;
    runProgram("ffmpeg", {"-i", path, "-ac", "2", "-ar", "48000", "-f", "s16le", scratch.path("raw")});
    const QByteArray raw = readBinaryFile(scratch.path("raw"));
    std::vector<Sample> samples(raw.size() / sizeof(Sample));
    std::memcpy(samples.data(), raw.constData(), raw.size());
    return samples;
}

std::vector<double> clicksIn(std::span<const Sample> samples) {
    std::vector<double> clicks;
    for (std::size_t index = 0; index < samples.size(); ++index)
        if (const double time = static_cast<double>(index) / sampleRate;
            std::abs(samples[index][0]) > 6500 && (clicks.empty() || time > clicks.back() + 0.05))
            clicks.push_back(time);
    return clicks;
}

} // namespace marey
