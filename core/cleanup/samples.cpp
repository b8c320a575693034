#include "core/cleanup/samples.h"

#include "core/cleanup/feet.h"
#include "core/keys/key_edits.h"

#include <algorithm>
#include <numeric>

namespace marey {

std::vector<TrackSample> samplesOf(const Track& track) {
    std::vector<TrackSample> samples;
    for (int key = 0; key < track.size(); ++key) {
        TrackSample sample = track.rotation ? fromEuler(track.value(key), track.order()).coeffs()
                                            : TrackSample(track.value(key).homogeneous());
        samples.push_back(track.rotation && key > 0 && sample.dot(samples.back()) < 0 ? TrackSample(-sample) : sample);
    }
    return samples;
}

Track withSamples(const Track& track, std::span<const TrackSample> before, std::span<const TrackSample> after) {
    std::vector<Vec3> values(track.size());
    for (int key = 0; key < track.size(); ++key) {
        values[key] = track.value(key);
        if (after[key] != before[key])
            values[key] = track.rotation
                              ? toEulerWithin(Quat(after[key]).normalized(), track.order(), track.free, values[key])
                              : Vec3(after[key].head<3>());
    }
    return withKeys(track, track.times, values);
}

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + countOf(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

std::vector<double> smoothCover(std::span<const double> needs, int reach) {
    const auto window = [&](std::span<const double> values, int frame) {
        const int first = std::max(frame - reach, 0);
        return values.subspan(first, std::min(frame + reach + 1, countOf(values)) - first);
    };
    std::vector<double> peaks(needs.size());
    std::vector<double> cover(needs.size());
    for (int frame = 0; frame < countOf(needs); ++frame)
        peaks[frame] = std::ranges::max(window(needs, frame));
    for (int frame = 0; frame < countOf(needs); ++frame) {
        const std::span<const double> near = window(peaks, frame);
        cover[frame] = std::reduce(near.begin(), near.end()) / countOf(near);
    }
    return cover;
}

std::vector<Vec3> easedGaps(const SparsePath& known, double ease) {
    std::vector<Vec3> filled;
    std::vector<bool> missing;
    for (const std::optional<Vec3>& value : known) {
        filled.push_back(value.value_or(Vec3::Zero()));
        missing.push_back(!value);
    }
    for (const FrameRange gap : runsOf(missing)) {
        const bool between = gap.first > 0 && gap.last + 1 < countOf(known);
        const double fade = between ? std::min<double>(ease, gap.count() + 1) : ease;
        const Vec3 before = gap.first > 0 ? filled[gap.first - 1] : Vec3::Zero();
        const Vec3 after = gap.last + 1 < countOf(known) ? filled[gap.last + 1] : Vec3::Zero();
        for (int frame = gap.first; frame <= gap.last; ++frame)
            filled[frame] = before * easeInOut(1 - (frame - gap.first + 1) / fade) +
                            after * easeInOut(1 - (gap.last + 1 - frame) / fade);
    }
    return filled;
}

std::vector<Vec3> smoothedGaps(const SparsePath& known, double ease) {
    std::vector<Vec3> filled = easedGaps(known, ease);
    const auto knownOn = [&](int frame) { return frame >= 0 && frame < countOf(known) && known[frame]; };
    for (int edge = 0; edge < countOf(known); ++edge) {
        for (const int way : {-1, 1}) {
            if (!knownOn(edge) || !knownOn(edge - way) || !knownOn(edge - 2 * way))
                continue;
            // Sooner than the value, because noise in a speed grows with the time that it is kept.
            double fade = 1;
            while (fade < 0.6 * ease && !knownOn(edge + way * roundToInt(fade)))
                ++fade;
            // The lesser of two, in case one is a spike.
            const Vec3 speed = std::ranges::min(
                {Vec3(filled[edge] - filled[edge - way]), Vec3(filled[edge - way] - filled[edge - 2 * way])}, {},
                &Vec3::squaredNorm);
            for (int step = 1; step < fade && edge + way * step >= 0 && edge + way * step < countOf(known); ++step)
                filled[edge + way * step] += step * std::pow(1 - step / fade, 2) * speed;
        }
    }
    return filled;
}

} // namespace marey
