#include "core/camera/rig.h"

#include "core/keys/interpolate.h"

#include <algorithm>

namespace marey {

namespace {

double eased(double part, Easing easing) {
    switch (easing) {
    case Easing::In:
        return part * (2 - part);
    case Easing::Out:
        return part * part;
    case Easing::Both:
        return part * part * (3 - 2 * part);
    case Easing::None:
        break;
    }
    return part;
}

/// The time at which the path has covered `part` of its length; empty if it has none.
std::optional<double> timeAtLength(const Track& path, double part) {
    const int pieces = !path.isCurved() ? 1 : std::clamp(2048 / path.size(), 2, 256);
    std::vector<double> times{path.time(0)};
    std::vector<double> lengths{0};
    Vec3 previous = path.value(0);
    for (int key = 0; key + 1 < path.size(); ++key) {
        for (int piece = 1; piece <= pieces; ++piece) {
            times.push_back(std::lerp(path.time(key), path.time(key + 1), static_cast<double>(piece) / pieces));
            const Vec3 point = valueAt(path, times.back());
            lengths.push_back(lengths.back() + (point - std::exchange(previous, point)).norm());
        }
    }
    const double wanted = part * lengths.back();
    const auto after = std::ranges::upper_bound(lengths, wanted) - lengths.begin();
    if (after == countOf(lengths))
        return std::nullopt;
    return std::lerp(times[after - 1], times[after],
                     (wanted - lengths[after - 1]) / (lengths[after] - lengths[after - 1]));
}

/// From -1 to 1.
double hashedSlope(std::int64_t knot, std::uint64_t stream) {
    std::uint64_t bits = (static_cast<std::uint64_t>(knot) + (stream << 32U)) * 0x9e3779b97f4a7c15U;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ (bits >> 31U)) * 0xd6e8feb86659fd93U;
    return std::ldexp(static_cast<double>(bits >> 11U), -52) - 1;
}

/// Passes through 0 at each whole number, with a slope of its own there, and stays within ±1.
double gradientNoise(double place, std::uint64_t stream) {
    const auto knot = static_cast<std::int64_t>(std::floor(place));
    const double part = place - std::floor(place);
    return 2 * std::lerp(hashedSlope(knot, stream) * part, hashedSlope(knot + 1, stream) * (part - 1),
                         part * part * part * (10 + part * (6 * part - 15)));
}

} // namespace

Vec3 handheldShake(double time, double frequency, int seed) {
    // A slow drift carries a quicker tremor. Their knots never fall together, so it never comes back to rest.
    const std::array<Vec2, 2> ratesAndShares{Vec2(0.77, 0.75), Vec2(2.3, 0.25)};
    Vec3 degrees = Vec3::Zero();
    std::uint64_t stream = 6 * static_cast<std::uint64_t>(seed);
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec2& layer : ratesAndShares) {
            ++stream;
            degrees[axis] += layer[1] * gradientNoise(time * frequency * layer[0] + hashedSlope(-1, ~stream), stream);
        }
    }
    // A hand rolls a camera less than it points it.
    return degrees.cwiseProduct(Vec3(1, 1, 0.5));
}

double pacedTime(const Track& path, double time, Easing easing, bool evenSpeed) {
    const TimeSpan span{path.time(0), path.times->back()};
    if (time <= span.start || time >= span.end || (easing == Easing::None && !evenSpeed))
        return time;
    const double part = eased((time - span.start) / span.length(), easing);
    return (evenSpeed ? timeAtLength(path, part) : std::nullopt).value_or(span.start + part * span.length());
}

Vec3 damped(const std::function<Vec3(double)>& positionAt, double time, double seconds) {
    if (seconds <= 0)
        return positionAt(time);
    constexpr int samples = 16;
    Vec3 sum = Vec3::Zero();
    for (int sample = 0; sample < samples; ++sample) {
        // A raised cosine: it fades at both ends, so a jolt enters and leaves the mean smoothly.
        const double age = (sample + 0.5) / samples;
        sum += (1 - std::cos(2 * pi * age)) * positionAt(time - age * seconds);
    }
    return sum / samples;
}

Vec3 aimAngles(const Vec3& direction, const Vec3& fallback) {
    const double level = std::hypot(direction.x(), direction.z());
    if (direction.isZero(1e-12))
        return fallback;
    const double heading = level < 1e-6 * direction.norm()
                               ? fallback.y()
                               : unwrapDegrees(toDegrees(std::atan2(-direction.x(), -direction.z())), fallback.y());
    return {toDegrees(std::atan2(direction.y(), level)), heading, fallback.z()};
}

double fieldOfView(double focalLength, double sensorHeight) {
    return toDegrees(2 * std::atan(sensorHeight / 2 / focalLength));
}

double focalLengthFor(double fieldOfView, double sensorHeight) {
    return sensorHeight / 2 / std::tan(toRadians(fieldOfView) / 2);
}

} // namespace marey
