#include "core/animation/join.h"

#include <complex>

namespace marey {

namespace {

/// Times spread over the middle of a fade.
std::array<double, 7> momentsOf(TimeSpan fade) {
    std::array<double, 7> times{};
    for (int moment = 0; moment < countOf(times); ++moment)
        times[moment] = fade.start + fade.length() * (moment + 1) / (countOf(times) + 1);
    return times;
}

/// Leg lengths a second, of each landmark.
std::array<double, 5> speedsAt(const Rig& rig, const PoseSource& source, double time) {
    constexpr double reach = 1.0 / 60;
    const Landmarks before = rig.landmarksOf(source(time - reach));
    const Landmarks after = rig.landmarksOf(source(time + reach));
    std::array<double, 5> speeds{};
    for (std::size_t point = 0; point < speeds.size(); ++point)
        speeds[point] = (after[point] - before[point]).norm() / (2 * reach * rig.legLength());
    return speeds;
}

bool counts(LineUp lineUp, int landmark) {
    if (lineUp == LineUp::Hips || landmark == hipsLandmark)
        return lineUp == LineUp::Hips && landmark == hipsLandmark;
    return lineUp == LineUp::PlantedFoot || (lineUp == LineUp::LeftFoot) == (landmark < 2);
}

/// From `time` on in one direction, until each foot has gone a good part of a step.
double afterSteps(const Rig& rig, const PoseSource& source, double time, double direction) {
    constexpr double interval = 0.1;
    constexpr int shortest = 5;
    constexpr int longest = 20;
    const Landmarks begun = rig.landmarksOf(source(time));
    int count = shortest;
    for (; count < longest && !rig.legs().empty(); ++count) {
        const Landmarks now = rig.landmarksOf(source(time + direction * (count - 2) * interval));
        if (std::min((now[0] - begun[0]).norm(), (now[2] - begun[2]).norm()) > 0.3 * rig.legLength())
            break;
    }
    return time + direction * count * interval;
}

} // namespace

double bestTurn(const Rig& rig, const PoseSource& first, const PoseSource& next, TimeSpan fade) {
    std::complex<double> sum;
    for (const double time : momentsOf(fade))
        sum += std::polar(1.0, rig.headingOf(first(time)) - rig.headingOf(next(time)));
    return std::arg(sum);
}

Affine linedUp(const Rig& rig, const PoseSource& first, const PoseSource& next, TimeSpan fade, LineUp lineUp,
               double radians, double rise) {
    Vec3 there = Vec3::Zero();
    Vec3 here = Vec3::Zero();
    double total = 0;
    for (const double time : momentsOf(fade)) {
        const std::array places{rig.landmarksOf(first(time)), rig.landmarksOf(next(time))};
        const std::array speeds{speedsAt(rig, first, time), speedsAt(rig, next, time)};
        for (int point = 0; point <= hipsLandmark; ++point) {
            // A point counts as far as it is still in both.
            const double weight =
                counts(lineUp, point) ? std::pow(0.3 + std::max(speeds[0][point], speeds[1][point]), -4) : 0;
            there += weight * places[0][point];
            here += weight * places[1][point];
            total += weight;
        }
    }
    Affine placement = rig.placing(rig.level(here / total), rig.level(there / total) + rig.up() * rise, radians);
    if (lineUp == LineUp::PlantedFoot) {
        // Between a run and standing, a foot may be planted in both only far from where the hips would come to rest.
        const Vec3 toHips =
            linedUp(rig, first, next, fade, LineUp::Hips, radians, rise).translation() - placement.translation();
        placement.pretranslate(toHips.normalized() * std::max(toHips.norm() - 0.12 * rig.legLength(), 0.0));
    }
    return placement;
}

TimeSpan reachOfJoin(const Rig& rig, const PoseSource& first, const Takeover& next, TimeSpan within) {
    return {std::max(afterSteps(rig, first, next.fade.start, -1), within.start),
            std::min(afterSteps(rig, next.source, next.fade.end, 1), within.end)};
}

} // namespace marey
