#include "core/keys/key_edits.h"

#include "core/keys/interpolate.h"

#include <algorithm>
#include <numeric>

namespace marey {

namespace {

/// Collects keys, in time order, into a track of a given style.
class TrackBuilder {
public:
    TrackBuilder(const Track& style, bool withHandles) : track_(style), withHandles_(withHandles) {}

    int size() const { return countOf(times_); }

    /// Copies a key to `time`, replacing the last one if that is at the same time. `slopeScale` multiplies its handles'
    /// slopes.
    void add(const Track& source, int key, double time, double slopeScale = 1) {
        if (!times_.empty() && time - times_.back() <= timeTolerance)
            dropLast();
        times_.push_back(time);
        for (int channel = 0; channel < track_.width; ++channel) {
            values_.push_back((*source.values)[key * source.width + channel]);
            if (!withHandles_)
                continue;
            const Handle handle = source.handle(key, channel);
            handles_.push_back({handle.mode, slopeScale * (slopeScale < 0 ? handle.out : handle.in),
                                slopeScale * (slopeScale < 0 ? handle.in : handle.out)});
        }
    }

    Track finish() {
        if (times_ != *track_.times)
            track_.times = std::move(times_);
        track_.values = std::move(values_);
        track_.handles = std::move(handles_);
        return track_;
    }

private:
    void dropLast() {
        times_.pop_back();
        values_.resize(times_.size() * track_.width);
        handles_.resize(withHandles_ ? values_.size() : 0);
    }

    Track track_;
    bool withHandles_;
    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<Handle> handles_;
};

std::vector<Handle> allHandles(const Track& track) {
    std::vector<Handle> handles = *track.handles;
    handles.resize(track.values->size());
    return handles;
}

Handle presetHandle(HandlePreset preset, double in, double out) {
    switch (preset) {
    case HandlePreset::Aligned:
        return {HandleMode::Aligned, (in + out) / 2, (in + out) / 2};
    case HandlePreset::Broken:
        return {HandleMode::Broken, in, out};
    case HandlePreset::Flat:
        return {HandleMode::Aligned, 0, 0};
    case HandlePreset::EaseIn:
        return {HandleMode::Broken, 0, out};
    case HandlePreset::EaseOut:
        return {HandleMode::Broken, in, 0};
    case HandlePreset::Automatic:
        break;
    }
    return {};
}

} // namespace

Track withKeys(Track style, SharedArray<double> times, std::span<const Vec3> values) {
    std::vector<double> numbers;
    numbers.reserve(values.size() * style.width);
    for (const Vec3& value : values)
        for (int channel = 0; channel < style.width; ++channel)
            numbers.push_back(style.free[channel] ? value[channel] : 0);
    style.times = std::move(times);
    style.values = std::move(numbers);
    style.handles = {};
    return style;
}

Track mappedKeys(const Track& track, const Track& style, std::span<const Vec3> values,
                 const std::function<Mat3(int key)>& rates) {
    Track result = withKeys(style, track.times, values);
    std::vector<Handle> handles = *track.handles;
    const Track bezier = withInterpolation(track, Interpolation::Bezier);
    for (int key = 0; key < track.size() && !handles.empty(); ++key) {
        const std::span<Handle> own = std::span(handles).subspan(key * track.width, track.width);
        const HandleMode freest = std::ranges::max(own, {}, &Handle::mode).mode;
        const Mat3 matrix = rates(key);
        const Slopes slopes = slopesAt(bezier, key);
        for (int channel = 0; channel < track.width; ++channel) {
            // Where channels mix, none can stay automatic unless all are.
            const HandleMode mode = matrix.isDiagonal() ? own[channel].mode : freest;
            own[channel] = mode == HandleMode::Automatic || !style.free[channel]
                               ? Handle{}
                               : Handle{mode, matrix.row(channel).dot(slopes.in), matrix.row(channel).dot(slopes.out)};
        }
    }
    result.handles = std::move(handles);
    return result;
}

Track reorderedKeys(const Track& track, const Track& style) {
    std::vector<Vec3> angles;
    for (int key = 0; key < track.size(); ++key) {
        // Going on from the key before by the same step keeps spins of many turns.
        const Vec3 near = key == 0 ? track.value(0) : Vec3(angles.back() + track.value(key) - track.value(key - 1));
        angles.push_back(toEulerWithin(fromEuler(track.value(key), track.order()), style.order(), style.free, near));
    }
    return mappedKeys(track, style, angles, [&](int key) -> Mat3 {
        // Both sets of rates give the same angular velocity. A little damping keeps them finite at gimbal lock.
        const Mat3 toAngular =
            eulerRateMatrix(angles[key], style.order()) * masked(Vec3::Ones(), style.free).asDiagonal();
        return (toAngular.transpose() * toAngular + 1e-12 * Mat3::Identity()).inverse() * toAngular.transpose() *
               eulerRateMatrix(track.value(key), track.order());
    });
}

Track pickKeys(const Track& track, std::span<const int> keys) {
    TrackBuilder builder(track, !track.handles->empty());
    for (const int key : keys)
        builder.add(track, key, track.time(key));
    return builder.finish();
}

Track eraseKeys(const Track& track, std::span<const int> keys) {
    KeyIndices kept;
    auto erased = keys.begin();
    for (int key = 0; key < track.size(); ++key) {
        if (erased != keys.end() && *erased == key)
            ++erased;
        else
            kept.push_back(key);
    }
    return pickKeys(track, kept);
}

Track setKey(const Track& track, double time, const Vec3& value) {
    const std::optional<int> existing = track.keyAt(time);
    if (existing && track.value(*existing) == value)
        return track;
    Track base = track;
    if (track.wraps() && !track.empty())
        base = unwrapped(track, std::max(track.firstKeyAfter(time) - 1, 0));
    Track key = withKeys(base, std::vector{existing ? track.time(*existing) : time}, std::array{value});
    if (existing)
        key.handles = pickKeys(track, std::array{*existing}).handles;
    return mergeKeys(base, key).track;
}

EditedTrack mergeKeys(const Track& track, const Track& incoming) {
    TrackBuilder builder(track, !track.handles->empty() || !incoming.handles->empty());
    KeyIndices placed;
    int own = 0;
    for (int key = 0; key < incoming.size(); ++key) {
        for (; own < track.size() && track.time(own) <= incoming.time(key) + timeTolerance; ++own)
            builder.add(track, own, track.time(own));
        builder.add(incoming, key, incoming.time(key));
        placed.push_back(builder.size() - 1);
    }
    for (; own < track.size(); ++own)
        builder.add(track, own, track.time(own));
    return {builder.finish(), std::move(placed)};
}

Track retimed(const Track& track, const std::function<double(double)>& newTime) {
    if (track.empty())
        return track;
    const int last = track.size() - 1;
    const double newLength = newTime(track.time(last)) - newTime(track.time(0));
    const double oldLength = track.time(last) - track.time(0);
    const bool stretched = std::abs(newLength) > timeTolerance && std::abs(newLength - oldLength) > timeTolerance;
    TrackBuilder builder(track, !track.handles->empty());
    for (int step = 0; step <= last; ++step) {
        const int key = newLength < 0 ? last - step : step;
        builder.add(track, key, newTime(track.time(key)), stretched ? oldLength / newLength : 1);
    }
    return builder.finish();
}

Track withKeyTimes(const Track& track, std::span<const double> times) {
    KeyIndices order(track.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int key) { return times[key]; });
    TrackBuilder builder(track, !track.handles->empty());
    for (const int key : order)
        builder.add(track, key, times[key]);
    return builder.finish();
}

Track offsetKeys(const Track& track, std::span<const int> keys, const Vec3& offset) {
    if (keys.empty() || offset.isZero(0))
        return track;
    Track result = track.wraps() ? unwrapped(track, keys.front()) : track;
    std::vector<double> values = *result.values;
    for (const int key : keys)
        for (int channel = 0; channel < track.width; ++channel)
            values[key * track.width + channel] += track.free[channel] ? offset[channel] : 0;
    result.values = std::move(values);
    return result;
}

Track unwrapped(const Track& track, int anchor) {
    std::vector<double> values = *track.values;
    for (int index = (anchor + 1) * 3; index < countOf(values); ++index)
        values[index] = unwrapDegrees(values[index], values[index - 3]);
    for (int index = anchor * 3 - 1; index >= 0; --index)
        values[index] = unwrapDegrees(values[index], values[index + 3]);
    Track result = track;
    result.values = std::move(values);
    if (result.rotation)
        result.rotation->wraps = false;
    return result;
}

Track withRotationMode(Track track, RotationMode mode) {
    if (track.rotation)
        track.rotation->mode = mode;
    return track;
}

Track withInterpolation(Track track, Interpolation interpolation) {
    track.interpolation = interpolation;
    return track;
}

Track bridged(const Track& track, TimeSpan span, double rate, RotationMode mode) {
    Track ends = withKeys(withRotationMode(track, mode), std::vector{span.start, span.end},
                          std::array{valueAt(track, span.start), valueAt(track, span.end)});
    ends.interpolation = Interpolation::Linear;
    const Track blend = resampled(ends, frameTimes(roundToInt(span.length() * rate) + 1, rate), span.start);
    KeyIndices inside(track.firstKeyAfter(span.end) - track.firstKeyFrom(span.start));
    std::iota(inside.begin(), inside.end(), track.firstKeyFrom(span.start));
    Track result = mergeKeys(eraseKeys(track, inside),
                             retimed(blend, [&](double time) { return std::round((span.start + time) * rate) / rate; }))
                       .track;
    // The short way may end whole turns from where the rest of the track goes on.
    if (result.rotation && mode == RotationMode::Quaternion &&
        !blend.value(blend.size() - 1).isApprox(ends.value(1), 1e-6))
        result.rotation->mode = mode;
    return result;
}

Track setHandle(const Track& track, int key, int channel, Handle handle) {
    std::vector<Handle> handles = allHandles(track);
    handles[key * track.width + channel] = handle;
    Track result = track;
    result.interpolation = Interpolation::Bezier;
    result.handles = std::move(handles);
    return result;
}

Track applyPreset(const Track& track, std::span<const int> keys, HandlePreset preset) {
    Track result = track;
    result.interpolation = Interpolation::Bezier;
    std::vector<Handle> handles = allHandles(track);
    for (const int key : keys) {
        const Slopes slopes = slopesAt(result, key);
        for (int channel = 0; channel < track.width; ++channel)
            handles[key * track.width + channel] = presetHandle(preset, slopes.in[channel], slopes.out[channel]);
    }
    if (std::ranges::all_of(handles, [](const Handle& handle) { return handle.mode == HandleMode::Automatic; }))
        handles.clear();
    result.handles = std::move(handles);
    return result;
}

} // namespace marey
