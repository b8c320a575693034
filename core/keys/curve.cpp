#include "core/keys/curve.h"

#include "core/keys/interpolate.h"

#include <algorithm>

namespace marey {

std::vector<Vec2> curvePoints(const Track& track, int channel, TimeSpan span, int pixels) {
    const std::vector<double>& times = *track.times;
    const auto valueOf = [values = track.values->data() + channel, width = track.width](int key) {
        return values[key * width];
    };
    std::vector<Vec2> points;
    int key = track.firstKeyFrom(span.start);
    for (int pixel = 0; pixel <= pixels; ++pixel) {
        const double from = span.start + span.length() * pixel / pixels;
        const double to = from + span.length() / pixels;
        const int first = key;
        int lowest = key;
        int highest = key;
        for (; key < track.size() && times[key] < to; ++key) {
            lowest = valueOf(key) < valueOf(lowest) ? key : lowest;
            highest = valueOf(key) > valueOf(highest) ? key : highest;
        }
        if (key == first) {
            points.emplace_back(from, valueAt(track, from)[channel]);
            continue;
        }
        if (first > 0 && track.interpolationAfter(first - 1, channel) == Interpolation::Step)
            points.emplace_back(times[first], valueOf(first - 1));
        const auto [earlier, later] = std::minmax(lowest, highest);
        points.emplace_back(times[earlier], valueOf(earlier));
        if (later != earlier)
            points.emplace_back(times[later], valueOf(later));
    }
    return points;
}

} // namespace marey
