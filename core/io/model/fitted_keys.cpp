#include "core/io/model/fitted_keys.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/math/splines.h"

namespace marey {

namespace {

/// The channels' rates of change just after a time or, for a negative `interval`, just before it.
Vec3 slopeBeside(const Track& track, int key, const SourceKeys& keys, double interval) {
    // No sample lies on the key, where a stepped curve jumps. Two chords of different lengths cancel the curve's bend.
    const auto chord = [&](double step) -> Vec3 {
        const Vec4 near = keys.valueAt(track.time(key) + step);
        const Vec4 far = keys.valueAt(track.time(key) + 2 * step);
        return (track.rotation ? rotationVector(Quat(near).conjugate() * Quat(far)) : Vec3((far - near).head<3>())) /
               step;
    };
    Vec3 velocity = 2 * chord(1e-5 * interval) - chord(2e-5 * interval);
    if (!track.rotation)
        return velocity;
    // Damped, so that the rates stay finite at gimbal lock.
    const Mat3 toAngular = eulerRateMatrix(track.value(key), track.order());

    return toDegrees(1) * ((toAngular.transpose() * toAngular + 1e-9 * Mat3::Identity()).inverse() *
                           (toAngular.transpose() * velocity));
}

std::vector<Handle> handlesOf(const Track& track, const SourceKeys& keys) {
    std::vector<Handle> handles;
    for (int key = 0; key < track.size(); ++key) {
        const auto slopeToward = [&](int other) -> Vec3 {
            return other < 0 || other >= track.size()
                       ? Vec3::Zero()
                       : slopeBeside(track, key, keys, track.time(other) - track.time(key));
        };
        const Vec3 in = slopeToward(key - 1);
        const Vec3 out = slopeToward(key + 1);
        checkMagnitude(in.norm() + out.norm());
        for (int channel = 0; channel < track.width; ++channel)
            handles.push_back({HandleMode::Broken, in[channel], out[channel]});
    }
    return handles;
}

Track trackThrough(const Track& style, const SourceKeys& keys, const std::vector<double>& times) {
    std::vector<Vec3> values;
    for (const double time : times) {
        const Vec4 value = keys.valueAt(time);
        checkMagnitude(value.norm());
        const Vec3 near = values.empty() ? Vec3::Zero() : values.back();
        values.push_back(style.rotation ? toEuler(Quat(value), style.order(), near) : Vec3(value.head<3>()));
    }
    Track track = withKeys(style, times, values);
    if (track.interpolation == Interpolation::Bezier)
        track.handles = handlesOf(track, keys);
    return track;
}

bool straysAfter(const Track& track, int key, const SourceKeys& keys) {
    // At odd fractions, so that whole turns between two keys show.
    return std::ranges::any_of(std::array{0.191, 0.473, 0.809, 0.999}, [&](double fraction) {
        const double time = std::lerp(track.time(key), track.time(key + 1), fraction);
        const Vec4 truth = keys.valueAt(time);
        return track.rotation ? rotationAt(track, time).angularDistance(Quat(truth)) > 1e-4
                              : (valueAt(track, time) - truth.head<3>()).norm() > 1e-4;
    });
}

/// A file's times are floats, so a step that is meant for a late frame may else come just after it.
Track snappedToFrames(Track track, double rate) {
    std::vector<double> times = *track.times;
    for (double& time : times)
        if (const double frame = std::round(time * rate) / rate;
            std::abs(frame - time) < std::min(2e-7 * std::abs(time), 0.01 / rate))
            time = frame;
    if (distinctTimes(times).size() == times.size())
        track.times = std::move(times);
    return track;
}

} // namespace

Track fittedTrack(Track style, const SourceKeys& keys, double rate) {
    style.interpolation = keys.interpolation;
    for (std::vector<double> times = keys.times;;) {
        Track track = trackThrough(style, keys, times);
        std::vector<double> finer{times.front()};
        for (int key = 0; key + 1 < track.size(); ++key) {
            if ((times[key + 1] - times[key]) * rate > 1.5 && straysAfter(track, key, keys))
                finer.push_back(std::round(std::midpoint(times[key], times[key + 1]) * rate) / rate);
            finer.push_back(times[key + 1]);
        }
        if (finer.size() == times.size())
            return snappedToFrames(std::move(track), rate);
        times = std::move(finer);
    }
}

} // namespace marey
