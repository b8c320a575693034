#include "core/keys/interpolate.h"

#include "core/math/splines.h"

#include <algorithm>

namespace marey {

namespace {

/// A place on a curve: `fraction` of the time from `key` to `next`.
struct Segment {
    int key = 0;
    int next = 0;
    double fraction = 0;
};

/// The parameter at which a Bézier whose handles reach so far has taken `fraction` of its time.
double bezierParameter(double fraction, double outReach, double inReach) {
    if (outReach == Handle::usualReach && inReach == Handle::usualReach)
        return fraction;
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 48; ++halving) {
        const double u = (low + high) / 2;
        const double time = 3 * u * (1 - u) * ((1 - u) * outReach + u * (1 - inReach)) + u * u * u;
        (time < fraction ? low : high) = u;
    }
    return (low + high) / 2;
}

/// A track as one of its channels has it. The other channels' numbers go along, and are right if those have the same
/// keys, handles and extensions. A rotation by quaternions goes by its first channel.
class ChannelCurve {
public:
    ChannelCurve(const Track& track, int channel)
        : track_(track), channel_(channel), first_(track.neighbour(-1, channel, 1)),
          last_(track.neighbour(track.size(), channel, -1)) {}

    Vec3 valueAt(double time) const {
        if (first_ == last_)
            return track_.value(std::max(first_, 0));
        const TimeSpan keys{track_.time(first_), track_.time(last_)};
        const bool early = time < keys.start;
        const Extension extension = keys.contains(time) ? Extension::Hold
                                    : early             ? track_.before[channel_]
                                                        : track_.after[channel_];
        if (extension == Extension::Hold)
            return valueIn(segmentAt(time));
        if (extension == Extension::Straight)
            return track_.value(early ? first_ : last_) + (time - (early ? keys.start : keys.end)) * endSlope(early);
        const double cycles = std::floor((time - keys.start + timeTolerance) / keys.length());
        const Vec3 offset = extension == Extension::Repeat ? Vec3::Zero() : changeBetween(first_, last_);
        return valueIn(segmentAt(time - cycles * keys.length())) + cycles * offset;
    }

    /// For quaternions on all three axes, and a track that holds beyond its keys.
    Quat rotationAt(double time) const {
        const Segment at = segmentAt(time);
        return at.fraction > 0 ? quaternionAt(at) : keyRotation(at.key);
    }

    /// With which a segment of this method reaches or leaves a key. Only the channel's own number counts for a handle.
    Vec3 slopeAt(int key, bool leaving, Interpolation method) const {
        const Handle handle = method == Interpolation::Bezier ? track_.handle(key, channel_) : Handle{};
        if (handle.mode != HandleMode::Automatic)
            return Vec3::Constant(!handle.isManual() ? clampedSlope(key) : leaving ? handle.out : handle.in);
        Vec3 velocity = automaticVelocity(key, method);
        if (!track_.usesQuaternions())
            return velocity;
        // Least squares with a little damping, which keeps the rates finite at gimbal lock.
        const Mat3 toAngular =
            eulerRateMatrix(track_.value(key), track_.order()) * masked(Vec3::Ones(), track_.free).asDiagonal();
        const Mat3 normal = toAngular.transpose() * toAngular + 1e-9 * Mat3::Identity();
        return toDegrees(1) * (normal.inverse() * (toAngular.transpose() * velocity));
    }

    /// Of the segment that leaves a key or reaches it; at an end, of the key itself.
    Interpolation methodAt(int key, bool leaving) const {
        return track_.interpolationAfter(leaving || key == first_ ? key : before(key), channel_);
    }

private:
    int before(int key) const { return track_.neighbour(key, channel_, -1); }

    int after(int key) const { return track_.neighbour(key, channel_, 1); }

    double secondsBetween(int key, int next) const { return track_.time(next) - track_.time(key); }

    Quat keyRotation(int key) const { return fromEuler(track_.value(key), track_.order()); }

    Vec3 changeBetween(int key, int next) const {
        const Vec3 change = track_.value(next) - track_.value(key);
        return track_.wraps() ? unwrapDegrees(change, Vec3::Zero().eval()) : change;
    }

    Segment segmentAt(double time) const {
        const int key = std::max(before(track_.firstKeyAfter(time)), first_);
        const double elapsed = time - track_.time(key);
        if (elapsed <= timeTolerance || key == last_ || methodAt(key, true) == Interpolation::Step)
            return {key, key, 0};
        const int next = after(key);
        return {key, next, elapsed / secondsBetween(key, next)};
    }

    /// The mean velocity from `key` to the next: of the channels, or angular in radians with quaternions.
    /// The axis of a turn is the same in the body's own axes at both of its ends.
    Vec3 chordVelocity(int key) const {
        const int next = after(key);
        const Vec3 change = track_.usesQuaternions() ? rotationVector(keyRotation(key).conjugate() * keyRotation(next))
                                                     : changeBetween(key, next);
        return change / secondsBetween(key, next);
    }

    Vec3 innerVelocity(int key, Interpolation method) const {
        const double earlier = secondsBetween(before(key), key);
        const double later = secondsBetween(key, after(key));
        const Vec3 arriving = chordVelocity(before(key));
        const Vec3 leaving = chordVelocity(key);
        // Catmull-Rom follows the parabola through the three keys, which heeds the nearer neighbour more.
        // Bézier runs parallel to the line between the neighbours, which overshoots less.
        const double weight = (method == Interpolation::CatmullRom ? earlier : later) / (earlier + later);
        if (!track_.usesQuaternions() || method == Interpolation::CatmullRom)
            return arriving + weight * (leaving - arriving);
        // Shoemake: carry the arriving arc on past the key, and bisect between there and the leaving arc.
        const double span = std::min(earlier, later);
        return rotationVector(fromRotationVector(arriving * span).slerp(weight, fromRotationVector(leaving * span))) /
               span;
    }

    Vec3 automaticVelocity(int key, Interpolation method) const {
        if (first_ == last_)
            return Vec3::Zero();
        if (key > first_ && key < last_)
            return innerVelocity(key, method);
        Vec3 chord = chordVelocity(key == first_ ? first_ : before(last_));
        if (method != Interpolation::CatmullRom || after(first_) == last_)
            return chord;
        // A natural end: no acceleration at the key.
        return 1.5 * chord - 0.5 * innerVelocity(key == first_ ? after(first_) : before(last_), method);
    }

    /// What the channel gains from a key to the next, and in how many seconds.
    Vec2 chordAfter(int key) const {
        const double change = changeBetween(key, after(key))[channel_];
        return {track_.usesQuaternions() ? unwrapDegrees(change, 0) : change, secondsBetween(key, after(key))};
    }

    /// Whether the last key leads into the first without a jump.
    bool isCycle() const {
        const auto joins = [&](Extension extension) {
            return extension == Extension::RepeatWithOffset ||
                   (extension == Extension::Repeat && changeBetween(first_, last_)[channel_] == 0);
        };
        return joins(track_.before[channel_]) || joins(track_.after[channel_]);
    }

    double clampedSlope(int key) const {
        if (first_ == last_)
            return 0;
        const Vec2 arriving = chordAfter(before(key == first_ ? last_ : key));
        const Vec2 leaving = chordAfter(key == last_ ? first_ : key);
        if (key == first_ && track_.before[channel_] == Extension::Straight)
            return leaving[0] / leaving[1];
        if (key == last_ && track_.after[channel_] == Extension::Straight)
            return arriving[0] / arriving[1];
        if (arriving[0] * leaving[0] <= 0 || ((key == first_ || key == last_) && !isCycle()))
            return 0;
        // Any steeper, and a handle would pass the neighbour's value.
        const double steepest = 3 * std::min(std::abs(arriving[0] / arriving[1]), std::abs(leaving[0] / leaving[1]));
        return std::clamp((arriving[0] + leaving[0]) / (arriving[1] + leaving[1]), -steepest, steepest);
    }

    Vec3 endSlope(bool early) const {
        const int key = early ? first_ : before(last_);
        const Interpolation method = methodAt(key, true);
        if (method == Interpolation::Step)
            return Vec3::Zero();
        if (const Vec3 change = changeBetween(key, after(key)); method == Interpolation::Linear)
            return (track_.usesQuaternions() ? unwrapDegrees(change, Vec3::Zero().eval()) : change) /
                   secondsBetween(key, after(key));
        const Slopes slopes = slopesAt(track_, early ? first_ : last_);
        return early ? slopes.out : slopes.in;
    }

    /// Radians a second, in the key's own axes.
    Vec3 angularVelocity(int key, bool leaving, Interpolation method) const {
        const auto isAutomatic = [&](int channel) { return track_.handle(key, channel).mode == HandleMode::Automatic; };
        if (method != Interpolation::Bezier || std::ranges::all_of(std::array{0, 1, 2}, isAutomatic))
            return automaticVelocity(key, method);
        const Slopes rates = slopesAt(track_, key);
        return toRadians(1) * eulerRateMatrix(track_.value(key), track_.order()) * (leaving ? rates.out : rates.in);
    }

    /// The parameter of a spline's segment, and the seconds that each end's velocity is multiplied by.
    struct Timing {
        double parameter;
        double leaving;
        double arriving;
    };

    Timing timingOf(Segment at, Interpolation method) const {
        const double seconds = secondsBetween(at.key, at.next);
        if (method != Interpolation::Bezier)
            return {at.fraction, seconds, seconds};
        const double out = track_.handle(at.key, channel_).outReach;
        const double in = track_.handle(at.next, channel_).inReach;
        return {bezierParameter(at.fraction, out, in), 3 * out * seconds, 3 * in * seconds};
    }

    Vec3 channelsAt(Segment at) const {
        const Vec3 from = track_.value(at.key);
        const Vec3 change = changeBetween(at.key, at.next);
        const Interpolation method = methodAt(at.key, true);
        if (method == Interpolation::Linear)
            return from + at.fraction * change;
        const auto [parameter, leaving, arriving] = timingOf(at, method);
        return cubicSegment(from, slopeAt(at.key, true, method) * leaving, from + change,
                            slopeAt(at.next, false, method) * arriving, parameter);
    }

    Quat quaternionAt(Segment at) const {
        const Interpolation method = methodAt(at.key, true);
        if (method == Interpolation::Linear)
            return keyRotation(at.key).slerp(at.fraction, keyRotation(at.next));
        const auto [parameter, leaving, arriving] = timingOf(at, method);
        return sphericalSegment(keyRotation(at.key), angularVelocity(at.key, true, method) * leaving,
                                keyRotation(at.next), angularVelocity(at.next, false, method) * arriving, parameter);
    }

    Vec3 valueIn(Segment at) const {
        if (at.fraction == 0)
            return track_.value(at.key);
        if (!track_.usesQuaternions())
            return channelsAt(at);
        const Vec3 from = track_.value(at.key);
        const Vec3 to = toEulerWithin(keyRotation(at.next), track_.order(), track_.free, from);
        return toEulerWithin(quaternionAt(at), track_.order(), track_.free, from + at.fraction * (to - from));
    }

    const Track& track_;
    int channel_;
    /// Both -1 for a channel without keys, which stays at the number that the first key has for it.
    int first_;
    int last_;
};

} // namespace

Vec3 valueAt(const Track& track, double time) {
    if ((track.handles->empty() && track.isExtendedAlike()) || track.usesQuaternions())
        return ChannelCurve(track, 0).valueAt(time);
    Vec3 value = Vec3::Zero();
    for (int channel = 0; channel < track.width; ++channel)
        value[channel] = ChannelCurve(track, channel).valueAt(time)[channel];
    return value;
}

Quat rotationAt(const Track& track, double time) {
    if (track.usesQuaternions() && track.free.all() && !track.isExtended())
        return ChannelCurve(track, 0).rotationAt(time);
    return fromEuler(valueAt(track, time), track.order());
}

Slopes slopesAt(const Track& track, int key) {
    const auto slopesOf = [&](int channel) -> Slopes {
        const ChannelCurve curve(track, channel);
        const Interpolation arriving = curve.methodAt(key, false);
        const Interpolation leaving = curve.methodAt(key, true);
        const Vec3 in = curve.slopeAt(key, false, arriving);
        return {in,
                leaving == arriving && !track.handle(key, channel).isManual() ? in : curve.slopeAt(key, true, leaving)};
    };
    // Then one channel's curve has the right numbers for all, which spares a rotation most of the work.
    if (track.handles->empty())
        return slopesOf(0);
    Slopes slopes{Vec3::Zero(), Vec3::Zero()};
    for (int channel = 0; channel < track.width; ++channel) {
        if (!track.hasKey(key, channel))
            continue;
        const Slopes own = slopesOf(channel);
        slopes.in[channel] = own.in[channel];
        slopes.out[channel] = own.out[channel];
    }
    return slopes;
}

Track resampled(const Track& track, const SharedArray<double>& times, double offset) {
    Track dense = track;
    dense.interpolation = Interpolation::Linear;
    dense.handles = {};
    dense.before = dense.after = {};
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
