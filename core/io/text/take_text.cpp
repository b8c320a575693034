#include "core/io/text/take_text.h"

#include <charconv>
#include <cmath>

namespace marey {

RowCollector::RowCollector(const Skeleton& skeleton, std::span<const Column> columns, std::size_t likelyFrames) {
    for (int column = 0; column < countOf(columns); ++column) {
        const auto& [joint, channel] = columns[column];
        Growing& growing = tracks_[{joint, trackKeyOf(channel.kind)}];
        growing.track = skeleton.joints[joint].blankTrack(channel.kind);
        growing.columns[channel.axis] = column;
        growing.values.reserve(likelyFrames * growing.track.width);
    }
}

void RowCollector::add(std::span<const double> row) {
    for (auto& [id, growing] : tracks_)
        for (const int column : std::span(growing.columns).first(growing.track.width))
            growing.values.push_back(column < 0 ? 0 : row[column]);
    ++frames_;
}

TrackSet RowCollector::finish(double rate) {
    TrackSet tracks;
    const SharedArray<double> times = frameTimes(frames_, rate);
    for (auto& [id, growing] : tracks_) {
        growing.track.times = times;
        growing.track.values = std::move(growing.values);
        if (frames_ > 0)
            tracks[id] = growing.track;
    }
    return tracks;
}

RowSource::RowSource(const Take& dense, std::span<const Column> columns) {
    for (const auto& [joint, channel] : columns) {
        const Track* track = findTrack(dense.tracks, {joint, trackKeyOf(channel.kind)});
        cursors_.push_back(track ? Cursor{track->values->data() + channel.axis, track->width} : Cursor{nullptr, 0});
    }
}

void appendValue(std::string& text, double value) {
    // The shortest exact form of a computed value has 15 to 17 digits, nearly all of them noise.
    constexpr std::ptrdiff_t mostDigitsAsRead = 13;
    std::array<char, 32> buffer{};
    char* end = std::to_chars(buffer.begin(), buffer.end(), std::abs(value), std::chars_format::scientific).ptr;
    const bool computed = std::find(buffer.data(), end, 'e') - buffer.data() > mostDigitsAsRead + 1;
    text += ' ';
    appendExact(text, (computed ? std::round(value * 1e9) / 1e9 : value) + 0.0);
}

void appendValues(std::string& text, const Vec3& values) {
    for (const double value : values)
        appendValue(text, value);
}

void checkTakeSize(const Scanner& scanner, std::size_t columns, int frames) {
    if (frames > limits::frames || static_cast<long long>(columns) * frames > limits::samples)
        scanner.fail(Tr::tr("The take is longer than the limit of %1 frames or %2 samples.")
                         .arg(limits::frames)
                         .arg(limits::samples));
}

void checkSkeletonSize(const Scanner& scanner, const Skeleton& skeleton, int parent) {
    if (skeleton.size() >= limits::joints)
        scanner.fail(tooManyJoints());
    int depth = 0;
    for (; parent >= 0; parent = skeleton.joints[parent].parent)
        ++depth;
    if (depth >= limits::depth)
        scanner.fail(Tr::tr("The joints are nested deeper than the limit of %1.").arg(limits::depth));
}

QString tooManyJoints() {
    return Tr::tr("The skeleton has more than the limit of %1 joints.").arg(limits::joints);
}

} // namespace marey
