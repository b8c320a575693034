#include "core/keys/handles.h"

#include "core/keys/interpolate.h"

#include <algorithm>

namespace marey {

namespace {

/// One channel's own keys, as a track of single numbers.
Track loneChannel(const Track& track, int channel) {
    std::vector<double> times;
    std::vector<double> values;
    std::vector<Handle> handles;
    for (int key = 0; key < track.size(); ++key) {
        if (!track.hasKey(key, channel))
            continue;
        times.push_back(track.time(key));
        values.push_back(track.value(key)[channel]);
        handles.push_back(track.handle(key, channel));
    }
    return {1,
            allAxes,
            track.interpolation,
            track.rotation,
            std::move(times),
            std::move(values),
            std::move(handles),
            allAs(track.before[channel]),
            allAs(track.after[channel])};
}

} // namespace

Track settled(Track track) {
    if (track.handles->empty())
        return track;
    std::vector<Handle> handles = *track.handles;
    std::vector<double> values = *track.values;
    std::array<std::optional<Track>, 3> channels;
    for (int index = 0; index < countOf(handles); ++index) {
        Handle& handle = handles[index];
        if (handle.onward == track.interpolation)
            handle.onward.reset();
        if (!handle.absent)
            continue;
        const int channel = index % track.width;
        std::optional<Track>& known = channels[channel];
        const Track& own = known ? *known : known.emplace(loneChannel(track, channel));
        handle = {.absent = true};
        values[index] = own.empty() ? values[channel] : valueAt(own, track.time(index / track.width)).x();
    }
    if (std::ranges::count(handles, Handle{}) == countOf(handles))
        handles.clear();
    if (values != *track.values)
        track.values = std::move(values);
    if (handles != *track.handles)
        track.handles = std::move(handles);
    return track;
}

Track withHandles(Track track, std::vector<Handle> handles) {
    track.handles = std::move(handles);
    return settled(std::move(track));
}

AxisSet editedChannels(const Track& track, AxisSet channels) {
    const bool whole = track.width == 1 || track.usesQuaternions() || (track.free & ~channels).none();
    return whole ? allAxes : channels & track.free;
}

bool partsChannels(const Track& track, const ChosenKeys& keys) {
    return !keys.isWhole() &&
           std::ranges::any_of(keys, [&](int key) { return !editedChannels(track, keys.channelsOf(key)).all(); });
}

Handle handleForKeyAt(const Track& track, double time, int channel) {
    if (const std::optional<int> key = track.keyAt(time); key && track.hasKey(*key, channel))
        return track.handle(*key, channel);
    const int later = track.firstKeyFrom(time);
    const int earlier = track.neighbour(later, channel, -1);
    const int like = earlier >= 0 ? earlier : track.neighbour(later - 1, channel, 1);
    const Interpolation method = like >= 0 ? track.interpolationAfter(like, channel) : track.interpolation;
    // A quaternion's path has no range to stay in, and a dense take should not pay for handles.
    const bool clamps = !track.usesQuaternions() && (method == Interpolation::Bezier || !track.handles->empty());
    return {.mode = clamps ? HandleMode::Clamped : HandleMode::Automatic, .onward = method};
}

} // namespace marey
