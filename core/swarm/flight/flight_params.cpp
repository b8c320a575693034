#include "core/swarm/flight/flight_params.h"

#include "core/swarm/flight/flight.h"

namespace marey {

namespace {

constexpr double memoryBudget = 4e9;
constexpr double mostSteps = 1e6;

QString fieldName(const char* key) {
    const auto row =
        std::ranges::find(FlightParams::params(), std::string_view(key),
                          [](const Param<FlightParams>& entry) { return std::string_view(entry.spec.key); });
    return rowName(row->spec);
}

void requireOrder(double low, const char* lowKey, double high, const char* highKey) {
    if (low > high)
        throw Error(Tr::tr("%1 is %2, which is above %3 at %4. Change one of the two.")
                        .arg(fieldName(lowKey))
                        .arg(low)
                        .arg(fieldName(highKey))
                        .arg(high));
}

} // namespace

int FlightParams::keyCount() const {
    return roundToInt(std::ceil((endTime - startTime - 10 * timeTolerance) * keyframeRate)) + 1;
}

Vec3 FlightParams::startVolume() const {
    return density > 0 ? Vec3::Constant(std::min(std::cbrt(count / density), 1e5)) : startSize;
}

void checkFlightParams(const FlightParams& params) {
    requireOrder(params.minSpeed, "min_speed", params.maxSpeed, "max_speed");
    requireOrder(params.minPitchAngle, "min_pitch_angle", params.maxPitchAngle, "max_pitch_angle");
    requireOrder(params.minGroundTime, "min_ground_time", params.maxGroundTime, "max_ground_time");
    requireOrder(params.startTime, "start_time", params.endTime, "end_time");
    const double seconds = params.endTime - params.startTime;
    if (const double bytes = (seconds * params.keyframeRate + 2) * params.count * sizeof(BoidKey); bytes > memoryBudget)
        throw Error(Tr::tr("The flight would take %1 GB, and the budget is %2 GB. Lower %3, %4 or %5.")
                        .arg(bytes / 1e9, 0, 'f', 1)
                        .arg(memoryBudget / 1e9)
                        .arg(fieldName("count"), fieldName("keyframe_rate"), fieldName("end_time")));
    if ((seconds + params.preRoll) * std::max(params.stepRate, params.keyframeRate) > mostSteps)
        throw Error(Tr::tr("The flight would take more than %1 steps or keys. Lower %2, %3 or %4.")
                        .arg(mostSteps, 0, 'f', 0)
                        .arg(fieldName("step_rate"), fieldName("keyframe_rate"), fieldName("end_time")));
}

} // namespace marey
