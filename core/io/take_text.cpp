#include "core/io/take_text.h"

#include <charconv>
#include <cmath>

namespace marey {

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

void checkTakeSize(const Scanner& scanner, std::size_t samples, int frames) {
    if (frames > limits::frames || static_cast<long long>(samples) > limits::samples)
        scanner.fail(Tr::tr("The take is longer than the limit of %1 frames or %2 samples.")
                         .arg(limits::frames)
                         .arg(limits::samples));
}

void checkSkeletonSize(const Scanner& scanner, const Skeleton& skeleton, int parent) {
    if (skeleton.size() >= limits::joints)
        scanner.fail(Tr::tr("The skeleton has more than the limit of %1 joints.").arg(limits::joints));
    int depth = 0;
    for (; parent >= 0; parent = skeleton.joints[parent].parent)
        ++depth;
    if (depth >= limits::depth)
        scanner.fail(Tr::tr("The joints are nested deeper than the limit of %1.").arg(limits::depth));
}

} // namespace marey
