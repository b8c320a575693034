#include "core/sound/mix.h"

#include "core/base/shared.h"

namespace marey {

namespace {

using Level = std::array<double, 2>;

/// Adds what a voice gives from a scene time on. `step` is the seconds from one sample to the next.
void addVoice(const Voice& voice, double start, double step, std::span<Level> sums) {
    const std::vector<Sample>& samples = voice.sound->samples;
    const auto indexFrom = [&](double time) {
        return std::clamp(roundToInt(std::ceil((time - start) / step - 1e-3)), 0, countOf(sums));
    };
    for (int index = indexFrom(voice.span.start), end = indexFrom(voice.span.end); index < end; ++index) {
        const double time = start + index * step;
        // At its own speed a sound moves by whole samples, which keeps it as crisp as it is.
        const double exact = std::max((time - voice.span.start + voice.offset) * sampleRate, 0.0);
        const double place = step == 1.0 / sampleRate ? std::floor(exact + 0.4999) : exact;
        const auto first = static_cast<std::size_t>(place);
        if (first >= samples.size())
            return;
        const Sample& next = samples[std::min(first + 1, samples.size() - 1)];
        const double gain = voice.gainAt(time);
        for (const std::size_t side : {0, 1})
            sums[index][side] += gain * std::lerp(samples[first][side], next[side], place - std::floor(place));
    }
}

} // namespace

double Voice::gainAt(double time) const {
    const auto share = [](double passed, double fade) { return fade > 0 ? std::clamp(passed / fade, 0.0, 1.0) : 1; };
    return gain * share(time - span.start, fadeIn) * share(span.end - time, fadeOut);
}

double Reel::length() const {
    double sum = 0;
    for (const TimeSpan span : spans)
        sum += span.length();
    return sum;
}

std::pair<int, double> Reel::placeAt(double position) const {
    int span = 0;
    for (; span + 1 < countOf(spans) && position >= spans[span].length() - timeTolerance; ++span)
        position -= spans[span].length();
    return {span, spans[span].start + std::max(position, 0.0)};
}

bool mixReel(std::span<const Voice> voices, const Reel& reel, double position, double speed, std::span<Sample> out) {
    const double step = speed / sampleRate;
    std::vector<Level> sums(out.size());
    for (int done = 0; done < countOf(out);) {
        const auto [span, time] = reel.placeAt(std::fmod(position + done * step, reel.length()));
        const int count =
            std::clamp(roundToInt(std::ceil((reel.spans[span].end - time) / step - 1e-3)), 1, countOf(out) - done);
        const double lead = reel.editLeads.empty() ? 0 : reel.editLeads[span];
        for (const Voice& voice : voices)
            addVoice(voice, time + (voice.playsThroughEdit ? lead : 0), step, std::span(sums).subspan(done, count));
        done += count;
    }
    bool clips = false;
    for (std::size_t index = 0; index < out.size(); ++index) {
        for (const std::size_t side : {0, 1}) {
            const int level = roundToInt(sums[index][side]);
            out[index][side] = static_cast<std::int16_t>(std::clamp(level, -32768, 32767));
            clips |= out[index][side] != level;
        }
    }
    return clips;
}

} // namespace marey
