#include "core/skeleton/take.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"

#include <algorithm>

namespace marey {

int Take::frameCount() const {
    int count = 0;
    for (const auto& [id, track] : tracks)
        count = std::max(count, roundToInt(track.times->back() * rate) + 1);
    return count;
}

std::vector<Column> columnsOf(const Skeleton& skeleton) {
    std::vector<Column> columns;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        for (const Channel& channel : skeleton.joints[joint].channels)
            columns.push_back({joint, channel});
    return columns;
}

Take denseTake(const Take& take, double rate, int frameCount, double start) {
    const std::vector<Column> columns = columnsOf(*take.skeleton);
    if (frameCount > limits::frames || static_cast<long long>(frameCount) * countOf(columns) > limits::samples)
        throw Error(Tr::tr("The take would have %1 frames of %2 channels; the limits are %3 frames and %4 samples.")
                        .arg(frameCount)
                        .arg(columns.size())
                        .arg(limits::frames)
                        .arg(limits::samples));
    Take dense = take;
    dense.rate = rate;
    dense.tracks.clear();
    const SharedArray<double> times = frameTimes(frameCount, rate);
    for (const auto& [index, channel] : columns) {
        const TrackId id{index, trackKeyOf(channel.kind)};
        if (frameCount == 0 || dense.tracks.contains(id))
            continue;
        const Joint& joint = take.skeleton->joints[index];
        const Track* track = findTrack(take.tracks, id);
        dense.tracks[id] = track ? resampled(*track, times, start)
                                 : withKeys(joint.blankTrack(channel.kind), times,
                                            std::vector(frameCount, joint.restValue(channel.kind)));
    }
    return dense;
}

Take denseTake(const Take& take) {
    return denseTake(take, take.rate, take.frameCount());
}

Take trimmedTake(const Take& take, FrameRange frames) {
    checkRange(frames, take.frameCount());
    return denseTake(take, take.rate, frames.count(), frames.first / take.rate);
}

Take resampledTake(const Take& take, double rate) {
    const int count = take.frameCount();
    return denseTake(take, rate, count == 0 ? 0 : roundToInt(std::floor((count - 1) / take.rate * rate + 1e-6)) + 1);
}

Take relabelledTake(const Take& take, double rate) {
    Take result = take;
    result.rate = rate;
    SharedArray<double> lastTimes;
    for (auto& [id, track] : result.tracks) {
        track = retimed(track, [&](double time) { return std::round(time * take.rate) / rate; });
        if (track.times == lastTimes)
            track.times = lastTimes;
        lastTimes = track.times;
    }
    return result;
}

void checkRange(FrameRange range, int count) {
    if (range.first < 0 || range.first > range.last || range.last >= std::max(count, 1))
        throw Error(Tr::tr("The frames %1:%2 are not a range within 0:%3.")
                        .arg(range.first)
                        .arg(range.last)
                        .arg(std::max(count, 1) - 1));
}

} // namespace marey
