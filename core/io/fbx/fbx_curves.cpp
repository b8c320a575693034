#include "core/io/fbx/fbx_curves.h"

#include "core/base/limits.h"

#include <bit>
#include <set>

namespace marey {

namespace {

/// The bits of a key's flags.
constexpr std::uint32_t stepFlag = 0x2;
constexpr std::uint32_t cubicFlag = 0x8;
constexpr std::uint32_t earlyStepFlag = 0x100;
constexpr std::uint32_t firstReachFlag = 0x100'0000;

double bezierAt(const std::array<double, 4>& points, double u) {
    const double v = 1 - u;
    return v * v * (v * points[0] + 3 * u * points[1]) + u * u * (3 * v * points[2] + u * points[3]);
}

std::uint32_t bitsOf(double whole) {
    return std::abs(whole) < 0x1p32 ? static_cast<std::uint32_t>(static_cast<std::int64_t>(whole)) : 0;
}

} // namespace

FbxCurve::FbxCurve(const FbxFile& file, const FbxRecord& record, bool followsCurves) : followsCurves_(followsCurves) {
    for (const double ticks : record["KeyTime"].array())
        requireValidFbx(std::abs(times_.emplace_back(ticks / file.ticksPerSecond())) < limits::time);
    std::ranges::copy(record["KeyValueFloat"].array(), std::back_inserter(values_));
    requireValidFbx(times_.size() == values_.size() && std::ranges::is_sorted(times_));

    // Runs of keys share their flags, and four numbers.
    const std::span<const double> runs = record["KeyAttrRefCount"].array();
    const std::span<const double> flags = record["KeyAttrFlags"].array();
    const std::span<const double> data = record["KeyAttrDataFloat"].array();
    for (std::size_t run = 0; run < std::min({runs.size(), flags.size(), data.size() / 4}); ++run)
        segments_.resize(std::min(segments_.size() + bitsOf(runs[run]), times_.size()),
                         segmentOf(bitsOf(flags[run]), data.subspan(4 * run, 4), file.tree().isText));
    segments_.resize(times_.size());
}

FbxCurve::Segment FbxCurve::segmentOf(std::uint32_t flags, std::span<const double> data, bool isText) {
    // A text file spells out the bits of each float as a whole number.
    const auto bitsAt = [&](std::size_t index) {
        return isText && data[index] == std::floor(data[index])
                   ? bitsOf(data[index])
                   : std::bit_cast<std::uint32_t>(static_cast<float>(data[index]));
    };
    Segment segment{(flags & stepFlag) != 0    ? Interpolation::Step
                    : (flags & cubicFlag) != 0 ? Interpolation::Bezier
                                               : Interpolation::Linear,
                    (flags & earlyStepFlag) != 0};
    for (std::size_t end = 0; end < 2; ++end) {
        segment.slopes[end] = std::bit_cast<float>(bitsAt(end));
        if ((flags & (firstReachFlag << end)) != 0)
            segment.reaches[end] = std::min(((bitsAt(2) >> (16 * end)) & 0xffffU) / 9999.0, 1.0);
    }
    return segment;
}

double FbxCurve::within(std::size_t key, double part) const {
    const auto& [interpolation, jumpsEarly, slopes, reaches] = segments_[key];
    const double from = values_[key];
    const double to = values_[key + 1];
    if (interpolation == Interpolation::Step)
        return jumpsEarly ? to : from;
    if (interpolation == Interpolation::Linear)
        return std::lerp(from, to, part);
    TimeSpan around{0, 1};
    for (int round = 0; round < 52; ++round) {
        const double middle = std::midpoint(around.start, around.end);
        (bezierAt({0, reaches[0], 1 - reaches[1], 1}, middle) < part ? around.start : around.end) = middle;
    }
    const double seconds = times_[key + 1] - times_[key];
    return bezierAt({from, from + slopes[0] * reaches[0] * seconds, to - slopes[1] * reaches[1] * seconds, to},
                    around.start);
}

double FbxCurve::at(double time) const {
    // A hair later, so that a time that has been shifted and shifted back is still on its key.
    const std::size_t key =
        std::max<std::ptrdiff_t>(std::ranges::upper_bound(times_, time + 1e-10) - times_.begin(), 1) - 1;
    if (key + 1 == times_.size() || time <= times_[key] + 1e-10)
        return values_[key];
    const double part = (time - times_[key]) / (times_[key + 1] - times_[key]);
    return followsCurves_ ? within(key, part) : std::lerp(values_[key], values_[key + 1], part);
}

Interpolation FbxCurve::interpolation() const {
    std::set<Interpolation> used;
    for (std::size_t key = 0; followsCurves_ && key + 1 < times_.size(); ++key)
        used.insert(segments_[key].interpolation);
    if (used.size() > 1)
        return Interpolation::Bezier;
    return used.empty() ? Interpolation::Linear : *used.begin();
}

bool FbxCurve::bendsBetweenFrames(double rate) const {
    for (std::size_t key = 0; !followsCurves_ && key + 1 < times_.size(); ++key)
        for (const double part : {0.25, 0.6})
            if ((times_[key + 1] - times_[key]) * rate > 1.5 &&
                std::abs(within(key, part) - std::lerp(values_[key], values_[key + 1], part)) > 1e-2)
                return true;
    return false;
}

Vec3 FbxChannels::at(double time) const {
    Vec3 values = unkeyed;
    for (int axis = 0; axis < 3; ++axis)
        if (curves[axis])
            values[axis] = curves[axis]->at(time);
    return values;
}

std::optional<SourceKeys> keysOfChannels(std::span<const FbxChannels> channels, TimeSpan span,
                                         std::function<Vec4(double)> valueAt) {
    std::vector<double> times;
    std::set<Interpolation> used;
    for (const FbxChannels& own : channels) {
        for (const std::shared_ptr<const FbxCurve>& curve : own.curves) {
            if (!curve)
                continue;
            for (const double time : curve->times())
                times.push_back(std::clamp(time, span.start, span.end) - span.start);
            used.insert(curve->interpolation());
        }
    }
    if (times.empty())
        return std::nullopt;
    return SourceKeys{
        distinctTimes(std::move(times)), used.size() == 1 ? *used.begin() : Interpolation::Bezier,
        [start = span.start, valueAt = std::move(valueAt)](double time) { return valueAt(start + time); }};
}

} // namespace marey
