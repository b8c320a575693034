#include "core/keys/interpolate.h"

#include "core/math/splines.h"

#include <algorithm>

namespace marey {

namespace {

/// A place on a track: `fraction` of the way from `key` to the next.
struct Segment {
    int key = 0;
    double fraction = 0;
};

double intervalAfter(const Track& track, int key) {
    return track.time(key + 1) - track.time(key);
}

Segment segmentAt(const Track& track, double time) {
    const int key = std::max(track.firstKeyAfter(time) - 1, 0);
    const double elapsed = time - track.time(key);
    if (elapsed <= timeTolerance || key == track.size() - 1 || track.interpolation == Interpolation::Step)
        return {key, 0};
    return {key, elapsed / intervalAfter(track, key)};
}

Quat keyRotation(const Track& track, int key) {
    return fromEuler(track.value(key), track.order());
}

/// What the channels gain from `key` to the next.
Vec3 changeAfter(const Track& track, int key) {
    const Vec3 change = track.value(key + 1) - track.value(key);
    return track.wraps() ? unwrapDegrees(change, Vec3::Zero().eval()) : change;
}

/// The mean velocity from `key` to the next: of the channels, or angular in radians with quaternions.
/// The axis of a turn is the same in the body's own axes at both of its ends.
Vec3 chordVelocity(const Track& track, int key) {
    const Vec3 change = track.usesQuaternions()
                            ? rotationVector(keyRotation(track, key).conjugate() * keyRotation(track, key + 1))
                            : changeAfter(track, key);
    return change / intervalAfter(track, key);
}

Vec3 innerVelocity(const Track& track, int key) {
    const double before = intervalAfter(track, key - 1);
    const double after = intervalAfter(track, key);
    const Vec3 arriving = chordVelocity(track, key - 1);
    const Vec3 leaving = chordVelocity(track, key);
    // Catmull-Rom follows the parabola through the three keys, which heeds the nearer neighbour more.
    // Bézier runs parallel to the line between the neighbours, which overshoots less.
    const double weight = (track.interpolation == Interpolation::CatmullRom ? before : after) / (before + after);
    if (!track.usesQuaternions() || track.interpolation == Interpolation::CatmullRom)
        return arriving + weight * (leaving - arriving);
    // Shoemake: carry the arriving arc on past the key, and bisect between there and the leaving arc.
    const double span = std::min(before, after);
    return rotationVector(fromRotationVector(arriving * span).slerp(weight, fromRotationVector(leaving * span))) / span;
}

Vec3 automaticVelocity(const Track& track, int key) {
    const int last = track.size() - 1;
    if (last == 0)
        return Vec3::Zero();
    if (key > 0 && key < last)
        return innerVelocity(track, key);
    Vec3 chord = chordVelocity(track, key == 0 ? 0 : last - 1);
    if (track.interpolation != Interpolation::CatmullRom || last == 1)
        return chord;
    // A natural end: no acceleration at the key.
    return 1.5 * chord - 0.5 * innerVelocity(track, key == 0 ? 1 : last - 1);
}

bool hasManualHandle(const Track& track, int key) {
    if (track.interpolation != Interpolation::Bezier)
        return false;
    for (int channel = 0; channel < track.width; ++channel)
        if (track.handle(key, channel).mode != HandleMode::Automatic)
            return true;
    return false;
}

/// Angular velocities in radians, in the key's own axes.
Slopes angularSlopesAt(const Track& track, int key) {
    if (!hasManualHandle(track, key)) {
        const Vec3 velocity = automaticVelocity(track, key);
        return {velocity, velocity};
    }
    const Slopes rates = slopesAt(track, key);
    const Mat3 toAngular = toRadians(1) * eulerRateMatrix(track.value(key), track.order());
    return {toAngular * rates.in, toAngular * rates.out};
}

Vec3 channelsAt(const Track& track, Segment at) {
    const Vec3 from = track.value(at.key);
    const Vec3 change = changeAfter(track, at.key);
    if (track.interpolation == Interpolation::Linear)
        return from + at.fraction * change;
    const double interval = intervalAfter(track, at.key);
    return cubicSegment(from, slopesAt(track, at.key).out * interval, from + change,
                        slopesAt(track, at.key + 1).in * interval, at.fraction);
}

Quat quaternionAt(const Track& track, Segment at) {
    const Quat from = keyRotation(track, at.key);
    const Quat to = keyRotation(track, at.key + 1);
    if (track.interpolation == Interpolation::Linear)
        return from.slerp(at.fraction, to);
    const double interval = intervalAfter(track, at.key);
    return sphericalSegment(from, angularSlopesAt(track, at.key).out * interval, to,
                            angularSlopesAt(track, at.key + 1).in * interval, at.fraction);
}

Vec3 valueIn(const Track& track, Segment at) {
    if (at.fraction == 0)
        return track.value(at.key);
    if (!track.usesQuaternions())
        return channelsAt(track, at);
    const Vec3 from = track.value(at.key);
    const Vec3 to = toEulerWithin(keyRotation(track, at.key + 1), track.order(), track.free, from);
    return toEulerWithin(quaternionAt(track, at), track.order(), track.free, from + at.fraction * (to - from));
}

} // namespace

Vec3 valueAt(const Track& track, double time) {
    return valueIn(track, segmentAt(track, time));
}

Quat rotationAt(const Track& track, double time) {
    const Segment at = segmentAt(track, time);
    if (at.fraction > 0 && track.usesQuaternions() && track.free.all())
        return quaternionAt(track, at);
    return fromEuler(valueIn(track, at), track.order());
}

Slopes slopesAt(const Track& track, int key) {
    Vec3 automatic = automaticVelocity(track, key);
    if (track.usesQuaternions()) {
        // Least squares with a little damping, which keeps the rates finite at gimbal lock.
        const Mat3 toAngular =
            eulerRateMatrix(track.value(key), track.order()) * masked(Vec3::Ones(), track.free).asDiagonal();
        const Mat3 normal = toAngular.transpose() * toAngular + 1e-9 * Mat3::Identity();
        automatic = toDegrees(1) * (normal.inverse() * (toAngular.transpose() * automatic));
    }
    Slopes slopes{automatic, automatic};
    for (int channel = 0; channel < track.width && track.interpolation == Interpolation::Bezier; ++channel) {
        if (const Handle handle = track.handle(key, channel); handle.mode != HandleMode::Automatic) {
            slopes.in[channel] = handle.in;
            slopes.out[channel] = handle.out;
        }
    }
    return slopes;
}

Track resampled(const Track& track, const SharedArray<double>& times, double offset) {
    Track dense = track;
    dense.interpolation = Interpolation::Linear;
    dense.handles = {};
    if (offset == 0 && track.times == times)
        return dense;
    const bool onKeys =
        std::ranges::all_of(*times, [&](double time) { return track.keyAt(time + offset).has_value(); });
    std::vector<double> values;
    values.reserve(times->size() * track.width);
    Vec3 previous = Vec3::Zero();
    for (const double time : *times) {
        Vec3 value = valueAt(track, time + offset);
        if (!onKeys && !values.empty() && track.usesQuaternions())
            value = toEulerWithin(fromEuler(value, track.order()), track.order(), track.free, previous);
        else if (!onKeys && !values.empty() && track.wraps())
            value = unwrapDegrees(value, previous);
        values.insert(values.end(), value.data(), value.data() + track.width);
        previous = value;
    }
    dense.times = times;
    dense.values = std::move(values);
    return dense;
}

} // namespace marey
