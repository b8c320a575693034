#include "core/cleanup/filters.h"

#include "core/cleanup/samples.h"
#include "core/keys/key_edits.h"

namespace marey {

namespace {

/// One second-order pass, starting at rest on the first sample. `warped` is tan(π · corner ÷ rate).
void lowPass(std::vector<TrackSample>& samples, double warped) {
    const double scale = 1 / (1 + std::numbers::sqrt2 * warped + warped * warped);
    const double gain = warped * warped * scale;
    const double feedback1 = 2 * (warped * warped - 1) * scale;
    const double feedback2 = (1 - std::numbers::sqrt2 * warped + warped * warped) * scale;
    std::array<TrackSample, 2> in{samples.front(), samples.front()};
    std::array<TrackSample, 2> out = in;
    for (TrackSample& sample : samples) {
        const TrackSample filtered = gain * (sample + 2 * in[0] + in[1]) - feedback1 * out[0] - feedback2 * out[1];
        in = {sample, in[0]};
        out = {filtered, out[0]};
        sample = filtered;
    }
}

std::vector<TrackSample> zeroPhase(std::span<const TrackSample> samples, double cyclesPerFrame) {
    // The ends are continued by point reflection, which keeps their value and their velocity.
    const int count = countOf(samples);
    const int pad = std::min(roundToInt(3 / cyclesPerFrame), count - 1);
    std::vector<TrackSample> padded;
    for (int index = -pad; index < count + pad; ++index) {
        const int end = std::clamp(index, 0, count - 1);
        padded.emplace_back(2 * samples[end] - samples[2 * end - index]);
    }
    // Two passes square the response, so each one's corner lies higher than the cut-off.
    const double warped = std::tan(pi * cyclesPerFrame) / std::pow(std::numbers::sqrt2 - 1, 0.25);
    for (int pass = 0; pass < 2; ++pass) {
        lowPass(padded, warped);
        std::ranges::reverse(padded);
    }
    return {padded.begin() + pad, padded.end() - pad};
}

/// Each component's median over the five frames around one, or as many as lie evenly on both sides.
TrackSample medianAround(std::span<const TrackSample> samples, int frame) {
    const int reach = std::min({2, frame, countOf(samples) - 1 - frame});
    TrackSample median;
    for (int component = 0; component < 4; ++component) {
        std::array<double, 5> window{};
        for (int offset = -reach; offset <= reach; ++offset)
            window[offset + reach] = samples[frame + offset][component];
        std::nth_element(window.begin(), window.begin() + reach, window.begin() + 2 * reach + 1);
        median[component] = window[reach];
    }
    return median;
}

/// Replaces the spikes by a straight blend of the good frames around them. `reach` is the distance between samples that
/// makes one.
int bridgeSpikes(std::vector<TrackSample>& samples, FrameRange range, double reach) {
    const std::vector<TrackSample> raw = samples;
    const int last = countOf(raw) - 1;
    const auto strays = [&](int frame) {
        return range.contains(frame) && (raw[frame] - medianAround(raw, frame)).norm() > reach;
    };
    int mended = 0;
    for (int frame = std::max(range.first, 1); frame <= std::min(range.last, last - 1); ++frame) {
        if (!strays(frame))
            continue;
        const int before = frame - 1;
        int after = frame + 1;
        while (after < last && strays(after))
            ++after;
        // At the turn of a fast swing a frame strays too, but by less than the motion around it.
        const double pace = std::max((raw[before] - raw[std::max(before - 1, 0)]).norm(),
                                     (raw[std::min(after + 1, last)] - raw[after]).norm());
        const auto blend = [&](int at) -> TrackSample {
            return raw[before] + (raw[after] - raw[before]) * (at - before) / (after - before);
        };
        for (const bool spike = (raw[frame] - blend(frame)).norm() > 1.5 * pace; frame < after; ++frame) {
            samples[frame] = spike ? blend(frame) : raw[frame];
            mended += spike ? 1 : 0;
        }
    }
    return mended;
}

} // namespace

Take smoothed(const Take& source, double hertz, const Scope& scope) {
    const FrameRange range = scope.framesOf(source);
    if (hertz <= 0 || hertz >= source.rate / 2)
        throw Error(Tr::tr("The cut-off must be below half the take's rate, which is %1 Hz.").arg(source.rate / 2));
    Take take = denseTake(source);
    const int last = take.frameCount() - 1;
    const double fadeFrames = std::min(source.rate / hertz, range.count() / 2.0);
    for (auto& [id, track] : take.tracks) {
        if (!scope.hasJoint(id.node))
            continue;
        const std::vector<TrackSample> raw = samplesOf(track);
        const std::vector<TrackSample> filtered = zeroPhase(raw, hertz / source.rate);
        std::vector<TrackSample> result = raw;
        for (int frame = range.first; frame <= range.last; ++frame) {
            const int fromEdge =
                std::min(range.first == 0 ? last : frame - range.first, range.last == last ? last : range.last - frame);
            result[frame] += std::min((fromEdge + 1) / fadeFrames, 1.0) * (filtered[frame] - raw[frame]);
        }
        track = withSamples(track, raw, result);
    }
    return take;
}

Mended despiked(const Take& source, double millimetres, const Scope& scope) {
    const FrameRange range = scope.framesOf(source);
    Mended result{denseTake(source)};
    const std::vector<double> levers = leversOf(source);
    for (auto& [id, track] : result.take.tracks) {
        if (!scope.hasJoint(id.node) || (id.key != keys::position && id.key != keys::rotation))
            continue;
        const std::vector<TrackSample> raw = samplesOf(track);
        std::vector<TrackSample> mended = raw;
        // Quaternions that are near each other lie half their angle apart.
        result.count += bridgeSpikes(
            mended, range,
            millimetres / (track.rotation ? 2 * std::max(levers[id.node], 1.0) : 1000 * source.metresPerUnit));
        track = withSamples(track, raw, mended);
    }
    return result;
}

Mended withoutFlips(const Take& source, const Scope& scope) {
    const FrameRange range = scope.framesOf(source);
    Mended result{denseTake(source)};
    for (auto& [id, track] : result.take.tracks) {
        if (!scope.hasJoint(id.node) || !track.rotation)
            continue;
        std::vector<Vec3> values(track.size());
        for (int key = 0; key < track.size(); ++key) {
            values[key] = track.value(key);
            if (key == 0 || !range.contains(key))
                continue;
            const Vec3 nearest =
                toEulerWithin(fromEuler(values[key], track.order()), track.order(), track.free, values[key - 1]);
            if ((nearest - values[key]).norm() > 1e-3) {
                values[key] = nearest;
                ++result.count;
            }
        }
        track = withKeys(track, track.times, values);
    }
    return result;
}

} // namespace marey
