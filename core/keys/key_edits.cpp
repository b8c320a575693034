#include "core/keys/key_edits.h"

#include "core/keys/handles.h"
#include "core/keys/interpolate.h"
#include "core/keys/key_styles.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace marey {

namespace {

/// Collects keys, in time order, into a track of a given style.
class TrackBuilder {
public:
    TrackBuilder(const Track& style, bool withHandles) : track_(style), withHandles_(withHandles) {}

    int size() const { return countOf(times_); }

    /// Copies a key to `time`. It replaces the last one if that is at the same time, on the channels that it has.
    /// `slopeScale` multiplies its handles' slopes; a negative one reverses it.
    void add(const Track& source, int key, double time, AxisSet channels = allAxes, double slopeScale = 1) {
        const auto isGiven = [&](int channel) { return channels[channel] && source.hasKey(key, channel); };
        if (withHandles_ && std::ranges::none_of(std::views::iota(0, track_.width), isGiven))
            return;
        if (times_.empty() || time - times_.back() > timeTolerance) {
            times_.push_back(time);
            const auto own = source.values->begin() + std::ptrdiff_t{key} * source.width;
            values_.insert(values_.end(), own, own + track_.width);
            handles_.resize(withHandles_ ? values_.size() : 0, {.absent = true});
        }
        times_.back() = time;
        for (int channel = 0; channel < track_.width; ++channel) {
            if (!isGiven(channel))
                continue;
            const int index = (size() - 1) * track_.width + channel;
            values_[index] = (*source.values)[key * source.width + channel];
            if (withHandles_)
                handles_[index] = copiedHandle(source, key, channel, slopeScale);
        }
    }

    Track finish() {
        if (times_ != *track_.times)
            track_.times = std::move(times_);
        track_.values = std::move(values_);
        track_.handles = std::move(handles_);
        return settled(track_);
    }

private:
    static Handle copiedHandle(const Track& source, int key, int channel, double slopeScale) {
        Handle handle = source.handle(key, channel);
        handle.in *= slopeScale;
        handle.out *= slopeScale;
        if (slopeScale < 0) {
            // A method belongs to the way between two keys. The first key and the last exchange theirs.
            std::swap(handle.in, handle.out);
            std::swap(handle.inReach, handle.outReach);
            const int earlier = source.neighbour(key, channel, -1);
            key = earlier < 0 ? source.neighbour(source.size(), channel, -1) : earlier;
        }
        handle.onward = source.interpolationAfter(key, channel);
        return handle;
    }

    Track track_;
    bool withHandles_;
    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<Handle> handles_;
};

/// Where channels part, each must be a curve by itself, which one that wraps is not.
Track readyToPart(const Track& track, bool parts) {
    return track.wraps() && parts ? unwrapped(track, 0) : track;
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
        const auto isAny = [&](HandleMode mode) { return std::ranges::count(own, mode, &Handle::mode) > 0; };
        const HandleMode mixed = isAny(HandleMode::Broken)                                  ? HandleMode::Broken
                                 : isAny(HandleMode::Aligned) || isAny(HandleMode::Clamped) ? HandleMode::Aligned
                                                                                            : HandleMode::Automatic;
        const Mat3 matrix = rates(key);
        const Slopes slopes = slopesAt(bezier, key);
        for (int channel = 0; channel < track.width; ++channel) {
            Handle& handle = own[channel];
            // Where channels mix, none can find its own slope, unless all are automatic.
            if (!matrix.isDiagonal()) {
                handle.mode = mixed;
                handle.absent = false;
            }
            handle.mode = style.free[channel] ? handle.mode : HandleMode::Automatic;
            handle.in = handle.isManual() ? matrix.row(channel).dot(slopes.in) : 0;
            handle.out = handle.isManual() ? matrix.row(channel).dot(slopes.out) : 0;
            handle.onward = handle.onward.value_or(track.interpolation);
        }
    }
    result.interpolation = track.interpolation;
    return withHandles(std::move(result), std::move(handles));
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

Track pickKeys(const Track& track, const ChosenKeys& keys) {
    const bool parts = partsChannels(track, keys);
    const Track source = readyToPart(track, parts);
    TrackBuilder builder(source, !track.handles->empty() || parts);
    for (const int key : keys)
        builder.add(source, key, track.time(key), parts ? editedChannels(track, keys.channelsOf(key)) : allAxes);
    return builder.finish();
}

Track eraseKeys(const Track& track, const ChosenKeys& keys) {
    const bool parts = partsChannels(track, keys);
    const Track source = readyToPart(track, parts);
    TrackBuilder builder(source, !track.handles->empty() || parts);
    for (int key = 0; key < track.size(); ++key) {
        if (const AxisSet chosen = keys.channelsOf(key); chosen.none())
            builder.add(source, key, track.time(key));
        else if (const AxisSet erased = editedChannels(track, chosen); !erased.all())
            builder.add(source, key, track.time(key), ~erased & track.free);
    }
    return builder.finish();
}

Track setKey(const Track& track, double time, const Vec3& value, AxisSet channels) {
    const std::optional<int> existing = track.keyAt(time);
    std::vector<Handle> handles(track.width, {.absent = true});
    bool isKept = existing && track.value(*existing) == value;
    for (int channel = 0; channel < track.width; ++channel) {
        if (!editedChannels(track, channels)[channel])
            continue;
        handles[channel] = handleForKeyAt(track, time, channel);
        isKept = isKept && existing && track.hasKey(*existing, channel);
    }
    if (isKept)
        return track;
    Track base = track;
    if (track.wraps() && !track.empty())
        base = unwrapped(track, std::max(track.firstKeyAfter(time) - 1, 0));
    const Track key = withKeys(base, std::vector{existing ? track.time(*existing) : time}, std::array{value});
    return mergeKeys(base, withHandles(key, std::move(handles))).track;
}

Track withKeylessChannelsAt(Track track, const Vec3& value) {
    for (int channel = 0; channel < track.width; ++channel) {
        if (track.empty() || track.neighbour(-1, channel, 1) >= 0)
            continue;
        std::vector<double> values = *track.values;
        for (int key = 0; key < track.size(); ++key)
            values[key * track.width + channel] = value[channel];
        track.values = std::move(values);
    }
    return track;
}

EditedTrack mergeKeys(const Track& track, const Track& incoming) {
    Track keys = track.empty() ? incoming : withKeylessChannelsAt(incoming, track.value(0));
    if (track.usesQuaternions())
        keys = withRotationMode(keys, RotationMode::Quaternion);
    TrackBuilder builder(track, !track.handles->empty() || !keys.handles->empty() ||
                                    keys.interpolation != track.interpolation);
    ChosenKeys placed;
    int own = 0;
    for (int key = 0; key < keys.size(); ++key) {
        for (; own < track.size() && track.time(own) <= keys.time(key) + timeTolerance; ++own)
            builder.add(track, own, track.time(own));
        builder.add(keys, key, keys.time(key));
        placed.add(builder.size() - 1, keys.channelsWith(key));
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
        builder.add(track, key, newTime(track.time(key)), allAxes, stretched ? oldLength / newLength : 1);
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

Track offsetKeys(const Track& track, const ChosenKeys& keys, const Vec3& offset) {
    if (keys.empty() || offset.isZero(0))
        return track;
    Track result = track.wraps() ? unwrapped(track, keys.front()) : track;
    std::vector<double> values = *result.values;
    for (const int key : keys) {
        const Vec3 own = masked(offset, track.free & keys.channelsOf(key));
        for (int channel = 0; channel < track.width; ++channel)
            values[key * track.width + channel] += own[channel];
    }
    result.values = std::move(values);
    return settled(std::move(result));
}

Track scaleKeyValues(const Track& track, const ChosenKeys& keys, int channel, double pivot, double factor) {
    if (keys.empty())
        return track;
    Track result = track.wraps() ? unwrapped(track, keys.front()) : track;
    std::vector<double> values = *result.values;
    std::vector<Handle> handles = *track.handles;
    for (const int key : keys.on(AxisSet().set(channel))) {
        const int index = key * track.width + channel;
        values[index] = pivot + factor * (values[index] - pivot);
        if (!handles.empty()) {
            handles[index].in *= factor;
            handles[index].out *= factor;
        }
    }
    result.values = std::move(values);
    return withHandles(std::move(result), std::move(handles));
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

Track bridged(const Track& track, TimeSpan span, double rate, RotationMode mode) {
    Track ends = withKeys(withRotationMode(track, mode), std::vector{span.start, span.end},
                          std::array{valueAt(track, span.start), valueAt(track, span.end)});
    ends.interpolation = Interpolation::Linear;
    const Track blend = resampled(ends, frameTimes(roundToInt(span.length() * rate) + 1, rate), span.start);
    const auto inside = ChosenKeys::run(track.firstKeyFrom(span.start), track.firstKeyAfter(span.end));
    Track result = mergeKeys(eraseKeys(track, inside),
                             retimed(blend, [&](double time) { return std::round((span.start + time) * rate) / rate; }))
                       .track;
    const KeyIndices end{result.firstKeyAfter(span.end) - 1};
    for (int channel = 0; channel < track.width; ++channel)
        result = withInterpolation(result, {end, AxisSet().set(channel)},
                                   handleForKeyAt(track, span.end, channel).onward.value_or(track.interpolation));
    // The short way may end whole turns from where the rest of the track goes on.
    const bool endsElsewhere = !blend.value(blend.size() - 1).isApprox(ends.value(1), 1e-6);
    return mode == RotationMode::Quaternion && endsElsewhere ? withRotationMode(result, mode) : result;
}

} // namespace marey
