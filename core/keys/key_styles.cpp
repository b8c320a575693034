#include "core/keys/key_styles.h"

#include "core/keys/handles.h"
#include "core/keys/interpolate.h"

#include <algorithm>

namespace marey {

namespace {

std::vector<Handle> allHandles(const Track& track) {
    std::vector<Handle> handles = *track.handles;
    handles.resize(track.values->size());
    return handles;
}

/// Calls `visit` with each of the keys, on each of its chosen channels that has it.
void forEachKeyOn(const Track& track, const ChosenKeys& keys, const std::function<void(int key, int channel)>& visit) {
    for (const int key : keys)
        for (int channel = 0; channel < track.width; ++channel)
            if (editedChannels(track, keys.channelsOf(key))[channel] && track.hasKey(key, channel))
                visit(key, channel);
}

Handle presetHandle(HandlePreset preset, const Handle& present, double in, double out) {
    constexpr double usual = Handle::usualReach;
    switch (preset) {
    case HandlePreset::Aligned:
        return {HandleMode::Aligned, (in + out) / 2, (in + out) / 2, present.inReach, present.outReach};
    case HandlePreset::Broken:
        return {HandleMode::Broken, in, out, present.inReach, present.outReach};
    case HandlePreset::Flat:
        return {HandleMode::Aligned, 0, 0};
    case HandlePreset::EaseIn:
        return {HandleMode::Broken, 0, out, usual, present.outReach};
    case HandlePreset::EaseOut:
        return {HandleMode::Broken, in, 0, present.inReach, usual};
    case HandlePreset::Clamped:
        return {HandleMode::Clamped};
    case HandlePreset::Automatic:
        break;
    }
    return {};
}

} // namespace

bool areChannelsAlike(const Track& track) {
    const auto formOf = [](const Handle& one) { return std::tie(one.absent, one.onward, one.inReach, one.outReach); };
    for (int index = 0; index < countOf(*track.handles); ++index)
        if (formOf((*track.handles)[index]) != formOf((*track.handles)[index - index % track.width]))
            return false;
    return track.isExtendedAlike();
}

Track withRotationMode(Track track, RotationMode mode) {
    if (!track.rotation)
        return track;
    if (mode == RotationMode::Quaternion && !areChannelsAlike(track)) {
        for (Extensions* side : {&track.before, &track.after})
            *side = allAs(std::ranges::max(*side));
        std::vector<Handle> handles = allHandles(track);
        for (int key = 0; key < track.size(); ++key) {
            const Handle lead = handleForKeyAt(track, track.time(key), 0);
            for (int channel = 0; channel < track.width; ++channel) {
                const Handle own = handleForKeyAt(track, track.time(key), channel);
                handles[key * track.width + channel] = {own.mode,     own.in,        own.out,
                                                        lead.inReach, lead.outReach, lead.onward};
            }
        }
        track = withHandles(std::move(track), std::move(handles));
    }
    if (track.rotation)
        track.rotation->mode = mode;
    return track;
}

Track withExtension(Track track, Extensions Track::* side, Extension extension, AxisSet channels) {
    for (int channel = 0; channel < 3; ++channel)
        if (editedChannels(track, channels)[channel])
            (track.*side)[channel] = extension;
    return settled(std::move(track));
}

bool hasExtension(const Track& track, Extensions Track::* side, Extension extension, AxisSet channels) {
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int channel) {
        return !editedChannels(track, channels)[channel] || (track.*side)[channel] == extension;
    });
}

Track withInterpolation(Track track, Interpolation interpolation) {
    track.interpolation = interpolation;
    std::vector<Handle> handles = *track.handles;
    for (Handle& handle : handles)
        handle.onward.reset();
    return withHandles(std::move(track), std::move(handles));
}

Track withInterpolation(const Track& track, const ChosenKeys& keys, Interpolation interpolation) {
    if (countOf(keys) == track.size() && track.size() > 1 && !partsChannels(track, keys))
        return withInterpolation(track, interpolation);
    std::vector<Handle> handles = allHandles(track);
    forEachKeyOn(track, keys,
                 [&](int key, int channel) { handles[key * track.width + channel].onward = interpolation; });
    return withHandles(track, std::move(handles));
}

bool hasInterpolation(const Track& track, const ChosenKeys& keys, Interpolation interpolation) {
    if (keys.empty() || track.handles->empty())
        return track.interpolation == interpolation &&
               std::ranges::none_of(*track.handles, [](const Handle& handle) { return handle.onward.has_value(); });
    bool all = true;
    forEachKeyOn(track, keys,
                 [&](int key, int channel) { all = all && track.interpolationAfter(key, channel) == interpolation; });
    return all;
}

Track setHandle(const Track& track, int key, int channel, Handle handle) {
    std::vector<Handle> handles = allHandles(track);
    const std::span<Handle> own = std::span(handles).subspan(key * track.width, track.width);
    handle.onward = own[channel].onward;
    own[channel] = handle;
    for (Handle& other : track.usesQuaternions() ? own : own.subspan(channel, 1)) {
        other.inReach = std::clamp(handle.inReach, Handle::leastReach, 1.0);
        other.outReach = std::clamp(handle.outReach, Handle::leastReach, 1.0);
    }
    return withHandles(track, std::move(handles));
}

Track applyPreset(const Track& track, const ChosenKeys& keys, HandlePreset preset) {
    std::vector<Handle> handles = allHandles(track);
    forEachKeyOn(track, keys, [&](int key, int channel) {
        for (const int from : {track.neighbour(key, channel, -1), key})
            if (from >= 0 && track.interpolationAfter(from, channel) != Interpolation::Step)
                handles[from * track.width + channel].onward = Interpolation::Bezier;
    });
    const Track curved = withHandles(track, handles);
    forEachKeyOn(track, keys, [&](int key, int channel) {
        const Slopes slopes = slopesAt(curved, key);
        Handle& handle = handles[key * track.width + channel];
        const std::optional<Interpolation> onward = handle.onward;
        handle = presetHandle(preset, handle, slopes.in[channel], slopes.out[channel]);
        handle.onward = onward;
    });
    return withHandles(track, std::move(handles));
}

} // namespace marey
