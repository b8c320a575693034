#include "core/skeleton/take.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"

#include <algorithm>

namespace marey {

const std::vector<Choice>& footPointChoices() {
    static const std::vector<Choice> choices{{"left-heel", QT_TRANSLATE_NOOP("Marey", "Left heel")},
                                             {"left-ball", QT_TRANSLATE_NOOP("Marey", "Left ball")},
                                             {"right-heel", QT_TRANSLATE_NOOP("Marey", "Right heel")},
                                             {"right-ball", QT_TRANSLATE_NOOP("Marey", "Right ball")}};
    return choices;
}

Contacts tidiedContacts(Contacts contacts) {
    std::ranges::sort(contacts, {},
                      [](const Contact& contact) { return std::pair(contact.span.start, contact.point); });
    Contacts tidy;
    for (const Contact& contact : contacts) {
        const auto before = std::ranges::find(tidy.rbegin(), tidy.rend(), contact.point, &Contact::point);
        if (before != tidy.rend() && before->span.contains(contact.span.start))
            before->span.end = std::max(before->span.end, contact.span.end);
        else
            tidy.push_back(contact);
    }
    return tidy;
}

Contacts retimedContacts(const Contacts& contacts, const std::function<double(double)>& newTime, TimeSpan within) {
    Contacts moved;
    for (const auto& [point, span] : contacts) {
        const auto [start, end] = std::minmax({newTime(span.start), newTime(span.end)});
        if (const TimeSpan kept{std::max(start, within.start), std::min(end, within.end)};
            kept.length() > timeTolerance)
            moved.push_back({point, kept});
    }
    return tidiedContacts(std::move(moved));
}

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
    dense.contacts =
        retimedContacts(take.contacts, [&](double time) { return std::round((time - start) * rate) / rate; },
                        {0, (frameCount - 1) / rate});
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
    result.contacts = retimedContacts(take.contacts, [&](double time) { return time * take.rate / rate; });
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

Take takeOfPoses(const Take& figure, double rate, int frameCount, const std::function<Pose(int frame)>& poseOn) {
    Take take = denseTake({figure.skeleton, {}, rate, figure.metresPerUnit, figure.axes}, rate, frameCount);
    std::map<TrackId, std::vector<Vec3>> values;
    for (int frame = 0; frame < frameCount; ++frame) {
        const Pose pose = poseOn(frame);
        for (const auto& [id, track] : take.tracks) {
            std::vector<Vec3>& keys = values[id];
            keys.push_back(channelsIn(*take.skeleton, pose, id.node, channelKindOf(id.key),
                                      keys.empty() ? Vec3::Zero() : keys.back()));
        }
    }
    for (auto& [id, track] : take.tracks)
        track = withKeys(track, track.times, values[id]);
    return take;
}

Take figureOf(const Take& take) {
    Take figure{take.skeleton, take.tracks, Take{}.rate, take.metresPerUnit, take.axes};
    const SharedArray<double> once = frameTimes(1, 1);
    for (auto& [id, track] : figure.tracks)
        track = withKeys(track, once, std::array{track.value(0)});
    return figure;
}

} // namespace marey
