#include "core/swarm/flight_params.h"

#include "core/swarm/flight.h"

namespace marey {

namespace {

using P = FlightParams;

constexpr double fastest = 1e4;
constexpr double memoryBudget = 4e9;
constexpr double mostSteps = 1e6;

ParamSpec strength(const char* key, const char* label, const char* help, const char* tab = tabs::steering) {
    return {.key = key,
            .label = label,
            .help = help,
            .unit = "×",
            .min = -1000,
            .max = 1000,
            .keyable = true,
            .tab = tab,
            .slider = {-1, 4}};
}

ParamTable<P> flockAndTimeRows() {
    return {
        param(&P::count, {.key = "count",
                          .label = QT_TRANSLATE_NOOP("Marey", "Count"),
                          .help = QT_TRANSLATE_NOOP("Marey", "How many boids there are."),
                          .min = 1,
                          .max = 5'000'000,
                          .step = 10,
                          .tab = tabs::flock,
                          .slider = {1, 2000}}),
        param(&P::seed,
              {.key = "seed",
               .label = QT_TRANSLATE_NOOP("Marey", "Seed"),
               .help = QT_TRANSLATE_NOOP("Marey", "The same seed gives the same flight, on any number of threads."),
               .min = 0,
               .max = 2'147'483'647,
               .step = 1,
               .tab = tabs::flock}),
        param(&P::layout, {.key = "start_layout",
                           .label = QT_TRANSLATE_NOOP("Marey", "Start"),
                           .help = QT_TRANSLATE_NOOP("Marey", "How the boids stand in the start volume."),
                           .choices = {{"scatter", QT_TRANSLATE_NOOP("Marey", "Scattered")},
                                       {"grid", QT_TRANSLATE_NOOP("Marey", "On a grid")},
                                       {"ring", QT_TRANSLATE_NOOP("Marey", "In a ring")}},
                           .tab = tabs::flock}),
        param(&P::startSize,
              {.key = "start_size",
               .label = QT_TRANSLATE_NOOP("Marey", "Start volume"),
               .help = QT_TRANSLATE_NOOP("Marey", "The box, around the swarm's position, in which the boids start."),
               .unit = "m",
               .min = 0,
               .max = 1e5,
               .step = 1,
               .tab = tabs::flock}),
        param(&P::density,
              {.key = "density",
               .label = QT_TRANSLATE_NOOP("Marey", "Density"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "Above 0, the start volume and the bounds become one cube that holds the count at this density."),
               .unit = "/m³",
               .min = 0,
               .max = 1e9,
               .tab = tabs::flock}),
        param(&P::startTime, {.key = "start_time",
                              .label = QT_TRANSLATE_NOOP("Marey", "Start time"),
                              .help = QT_TRANSLATE_NOOP("Marey", "The scene time of the first key."),
                              .unit = "s",
                              .min = 0,
                              .max = limits::time,
                              .step = 0.5,
                              .tab = tabs::time}),
        param(&P::endTime, {.key = "end_time",
                            .label = QT_TRANSLATE_NOOP("Marey", "End time"),
                            .help = QT_TRANSLATE_NOOP("Marey", "The scene time of the last key."),
                            .unit = "s",
                            .min = 0,
                            .max = limits::time,
                            .step = 0.5,
                            .tab = tabs::time}),
        param(&P::spansScene,
              {.key = "spans_scene",
               .label = QT_TRANSLATE_NOOP("Marey", "End with the scene"),
               .help = QT_TRANSLATE_NOOP("Marey", "The end time follows the scene's length, until one is typed."),
               .tab = tabs::time}),
        param(&P::preRoll,
              {.key = "pre_roll",
               .label = QT_TRANSLATE_NOOP("Marey", "Pre-roll"),
               .help = QT_TRANSLATE_NOOP("Marey", "How long the flock flies and settles before its first key."),
               .unit = "s",
               .min = 0,
               .max = 3600,
               .step = 0.5,
               .tab = tabs::time,
               .slider = {0, 20}}),
        param(&P::keyframeRate, {.key = "keyframe_rate",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Keyframe rate"),
                                 .help = QT_TRANSLATE_NOOP(
                                     "Marey", "How many keys are kept for each second. It never changes the flight."),
                                 .unit = "/s",
                                 .min = 0.01,
                                 .max = 1000,
                                 .step = 1,
                                 .tab = tabs::time,
                                 .slider = {1, 60}}),
        param(&P::stepRate, {.key = "step_rate",
                             .label = QT_TRANSLATE_NOOP("Marey", "Step rate"),
                             .help = QT_TRANSLATE_NOOP("Marey", "How many steps the solver takes for each second."),
                             .unit = "/s",
                             .min = 1,
                             .max = 1000,
                             .step = 1,
                             .tab = tabs::time,
                             .slider = {10, 120}})};
}

ParamTable<P> movementAndAttitudeRows() {
    return {
        param(&P::initialSpeed,
              {.key = "initial_speed",
               .label = QT_TRANSLATE_NOOP("Marey", "Initial speed"),
               .help = QT_TRANSLATE_NOOP("Marey", "The speed at the start, kept within the least and the most."),
               .unit = "m/s",
               .min = 0,
               .max = fastest,
               .tab = tabs::movement,
               .slider = {0, 20}}),
        param(&P::minSpeed, {.key = "min_speed",
                             .label = QT_TRANSLATE_NOOP("Marey", "Least speed"),
                             .help = QT_TRANSLATE_NOOP("Marey", "No boid flies slower, except to land and take off."),
                             .unit = "m/s",
                             .min = 0,
                             .max = fastest,
                             .keyable = true,
                             .tab = tabs::movement,
                             .slider = {0, 20}}),
        param(&P::maxSpeed,
              {.key = "max_speed",
               .label = QT_TRANSLATE_NOOP("Marey", "Most speed"),
               .help = QT_TRANSLATE_NOOP("Marey", "No boid flies faster. The rules steer in proportion to it."),
               .unit = "m/s",
               .min = 0,
               .max = fastest,
               .keyable = true,
               .tab = tabs::movement,
               .slider = {0, 20}}),
        param(&P::maxAcceleration,
              {.key = "max_acceleration",
               .label = QT_TRANSLATE_NOOP("Marey", "Most acceleration"),
               .help = QT_TRANSLATE_NOOP("Marey", "How fast the velocity may change, turns included."),
               .unit = "m/s²",
               .min = 0,
               .max = 1e6,
               .step = 0.5,
               .tab = tabs::movement,
               .slider = {0, 40}}),
        param(&P::maxTurning,
              {.key = "max_turning",
               .label = QT_TRANSLATE_NOOP("Marey", "Most turning"),
               .help = QT_TRANSLATE_NOOP("Marey", "How fast the direction of travel over the ground may change. It "
                                                  "bends the path, so a boid never slides sideways."),
               .unit = "°/s",
               .min = 0,
               .max = 1e6,
               .step = 5,
               .tab = tabs::movement,
               .slider = {0, 720}}),
        param(&P::maxClimb, {.key = "max_climb_angle",
                             .label = QT_TRANSLATE_NOOP("Marey", "Steepest climb"),
                             .help = QT_TRANSLATE_NOOP(
                                 "Marey", "How steeply a boid tries to climb or dive. 90° allows vertical flight."),
                             .unit = "°",
                             .min = 0,
                             .max = 90,
                             .step = 1,
                             .tab = tabs::movement,
                             .slider = {0, 90}}),
        param(&P::planar, {.key = "planar",
                           .label = QT_TRANSLATE_NOOP("Marey", "Planar"),
                           .help = QT_TRANSLATE_NOOP("Marey", "Move in the ground plane only."),
                           .tab = tabs::movement}),
        param(&P::bankingFactor,
              {.key = "banking_factor",
               .label = QT_TRANSLATE_NOOP("Marey", "Banking"),
               .help = QT_TRANSLATE_NOOP("Marey", "1 leans into a turn as an aircraft does; 0 never banks."),
               .unit = "×",
               .min = -100,
               .max = 100,
               .keyable = true,
               .tab = tabs::attitude,
               .slider = {0, 3}}),
        param(&P::maxBankAngle, {.key = "max_bank_angle",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Most bank"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "How far a boid may lean, to either side."),
                                 .unit = "°",
                                 .min = 0,
                                 .max = 180,
                                 .step = 1,
                                 .tab = tabs::attitude,
                                 .slider = {0, 90}}),
        param(&P::maxBankRate, {.key = "max_bank_rate",
                                .label = QT_TRANSLATE_NOOP("Marey", "Most bank rate"),
                                .help = QT_TRANSLATE_NOOP("Marey", "How fast the bank may change."),
                                .unit = "°/s",
                                .min = 0,
                                .max = 1e6,
                                .step = 5,
                                .tab = tabs::attitude,
                                .slider = {0, 720}}),
        param(&P::pitchingFactor,
              {.key = "pitching_factor",
               .label = QT_TRANSLATE_NOOP("Marey", "Pitching"),
               .help = QT_TRANSLATE_NOOP("Marey", "1 points the nose along the climb; 0 stays level."),
               .unit = "×",
               .min = -100,
               .max = 100,
               .keyable = true,
               .tab = tabs::attitude,
               .slider = {0, 3}}),
        param(&P::minPitchAngle,
              {.key = "min_pitch_angle",
               .label = QT_TRANSLATE_NOOP("Marey", "Least pitch"),
               .help = QT_TRANSLATE_NOOP("Marey", "How far the nose may point down, as a negative angle."),
               .unit = "°",
               .min = -90,
               .max = 90,
               .step = 1,
               .tab = tabs::attitude,
               .slider = {-90, 0}}),
        param(&P::maxPitchAngle, {.key = "max_pitch_angle",
                                  .label = QT_TRANSLATE_NOOP("Marey", "Most pitch"),
                                  .help = QT_TRANSLATE_NOOP("Marey", "How far the nose may point up."),
                                  .unit = "°",
                                  .min = -90,
                                  .max = 90,
                                  .step = 1,
                                  .tab = tabs::attitude,
                                  .slider = {0, 90}}),
        param(&P::maxPitchRate, {.key = "max_pitch_rate",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Most pitch rate"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "How fast the pitch may change."),
                                 .unit = "°/s",
                                 .min = 0,
                                 .max = 1e6,
                                 .step = 5,
                                 .tab = tabs::attitude,
                                 .slider = {0, 720}})};
}

ParamTable<P> steeringRows() {
    return {
        param(&P::separation,
              strength("separation", QT_TRANSLATE_NOOP("Marey", "Separation"),
                       QT_TRANSLATE_NOOP("Marey", "Keep out of each other's personal space. 1 is nominal."))),
        param(&P::alignment, strength("alignment", QT_TRANSLATE_NOOP("Marey", "Alignment"),
                                      QT_TRANSLATE_NOOP("Marey", "Match the neighbours' velocity. 1 is nominal."))),
        param(&P::cohesion, strength("cohesion", QT_TRANSLATE_NOOP("Marey", "Cohesion"),
                                     QT_TRANSLATE_NOOP("Marey", "Steer to the neighbours' centre. 1 is nominal."))),
        param(&P::wander, strength("wander", QT_TRANSLATE_NOOP("Marey", "Wander"),
                                   QT_TRANSLATE_NOOP("Marey", "Each boid's own smooth, random wish. 1 is nominal."))),
        param(&P::cruise,
              strength("cruise", QT_TRANSLATE_NOOP("Marey", "Cruise"),
                       QT_TRANSLATE_NOOP(
                           "Marey", "Return to the speed half-way between the least and the most. 1 is nominal."))),
        param(&P::neighbourRadius, {.key = "neighbour_radius",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Neighbour radius"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "How far a boid sees its neighbours."),
                                    .unit = "m",
                                    .min = 1e-3,
                                    .max = 1e5,
                                    .tab = tabs::steering,
                                    .slider = {0.1, 10}}),
        param(&P::personalSpace,
              {.key = "personal_space",
               .label = QT_TRANSLATE_NOOP("Marey", "Personal space"),
               .help = QT_TRANSLATE_NOOP("Marey", "The share of the neighbour radius within which separation pushes."),
               .unit = "×",
               .min = 0.01,
               .max = 1,
               .step = 0.05,
               .tab = tabs::steering,
               .slider = {0.05, 1}}),
        param(&P::fieldOfView,
              {.key = "field_of_view",
               .label = QT_TRANSLATE_NOOP("Marey", "Field of view"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "The whole angle, around its direction of travel, within which a boid sees."),
               .unit = "°",
               .min = 0,
               .max = 360,
               .step = 5,
               .tab = tabs::steering,
               .slider = {0, 360}}),
        param(&P::maxNeighbours,
              {.key = "max_neighbours",
               .label = QT_TRANSLATE_NOOP("Marey", "Most neighbours"),
               .help = QT_TRANSLATE_NOOP("Marey", "A boid that sees more heeds a fixed sample of this many."),
               .min = 0,
               .max = 10'000,
               .step = 1,
               .tab = tabs::steering,
               .slider = {1, 64}}),
        param(&P::globalAlignment,
              {.key = "global_alignment",
               .label = QT_TRANSLATE_NOOP("Marey", "Align with all"),
               .help = QT_TRANSLATE_NOOP("Marey", "Use the whole flock's mean velocity, and not the neighbours'."),
               .tab = tabs::steering}),
        param(&P::globalCohesion,
              {.key = "global_cohesion",
               .label = QT_TRANSLATE_NOOP("Marey", "Cohere with all"),
               .help = QT_TRANSLATE_NOOP("Marey", "Use the whole flock's centre, and not the neighbours'."),
               .tab = tabs::steering}),
        param(&P::reactionTime,
              {.key = "reaction_time",
               .label = QT_TRANSLATE_NOOP("Marey", "Reaction time"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "Smooths the rules over about this long, so that neighbours coming and going cause no jitter."),
               .unit = "s",
               .min = 0,
               .max = 60,
               .step = 0.05,
               .tab = tabs::steering,
               .slider = {0, 1}})};
}

ParamTable<P> spaceAndLandingRows() {
    return {
        param(&P::boundsStrength,
              strength("bounds", QT_TRANSLATE_NOOP("Marey", "Keep in bounds"),
                       QT_TRANSLATE_NOOP("Marey", "How firmly boids stay in the swarm's own box. 0 lets them go."),
                       tabs::space)),
        param(&P::boundsSize,
              {.key = "bounds_size",
               .label = QT_TRANSLATE_NOOP("Marey", "Bounds"),
               .help = QT_TRANSLATE_NOOP("Marey",
                                         "The swarm's own box, around its position. It moves with the swarm's keys."),
               .unit = "m",
               .min = 0.01,
               .max = 1e5,
               .step = 1,
               .tab = tabs::space}),
        param(&P::avoidGround, {.key = "avoid_ground",
                                .label = QT_TRANSLATE_NOOP("Marey", "Avoid the ground"),
                                .help = QT_TRANSLATE_NOOP("Marey", "Pull up before the ground level, except to land."),
                                .tab = tabs::space}),
        param(&P::groundLevel,
              {.key = "ground_level",
               .label = QT_TRANSLATE_NOOP("Marey", "Ground level"),
               .help = QT_TRANSLATE_NOOP("Marey", "The height at which boids land, and at which a planar swarm moves."),
               .unit = "m",
               .min = -1e5,
               .max = 1e5,
               .tab = tabs::space}),
        param(&P::landing,
              {.key = "landing",
               .label = QT_TRANSLATE_NOOP("Marey", "Land"),
               .help = QT_TRANSLATE_NOOP("Marey", "Boids land from time to time, rest, and take off again."),
               .tab = tabs::landing}),
        param(&P::startLanded, {.key = "start_landed",
                                .label = QT_TRANSLATE_NOOP("Marey", "Start landed"),
                                .help = QT_TRANSLATE_NOOP("Marey", "Boids rest on the ground at the first key."),
                                .tab = tabs::landing}),
        param(&P::flightTime,
              {.key = "flight_time",
               .label = QT_TRANSLATE_NOOP("Marey", "Time in the air"),
               .help = QT_TRANSLATE_NOOP("Marey", "The mean time from a take-off to the next approach."),
               .unit = "s",
               .min = 0.1,
               .max = 1e6,
               .step = 0.5,
               .tab = tabs::landing,
               .slider = {1, 60}}),
        param(&P::minGroundTime,
              {.key = "min_ground_time",
               .label = QT_TRANSLATE_NOOP("Marey", "Least rest"),
               .help = QT_TRANSLATE_NOOP("Marey", "The least time that a landed boid stays on the ground."),
               .unit = "s",
               .min = 0,
               .max = 1e6,
               .step = 0.5,
               .tab = tabs::landing,
               .slider = {0, 20}}),
        param(&P::maxGroundTime,
              {.key = "max_ground_time",
               .label = QT_TRANSLATE_NOOP("Marey", "Most rest"),
               .help = QT_TRANSLATE_NOOP("Marey", "The most time that a landed boid stays on the ground."),
               .unit = "s",
               .min = 0,
               .max = 1e6,
               .step = 0.5,
               .tab = tabs::landing,
               .slider = {0, 20}}),
        param(&P::takeoffPitch, {.key = "takeoff_pitch",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Take-off pitch"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "The angle at which a boid leaves the ground."),
                                 .unit = "°",
                                 .min = 1,
                                 .max = 90,
                                 .step = 1,
                                 .tab = tabs::landing,
                                 .slider = {1, 90}})};
}

QString fieldName(const char* key) {
    const auto row = std::ranges::find(P::params(), std::string_view(key),
                                       [](const Param<P>& entry) { return std::string_view(entry.spec.key); });
    return QString("%1 (%2)").arg(translated(row->spec.label), key);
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

const ParamTable<FlightParams>& FlightParams::params() {
    static const ParamTable<P> table = [] {
        ParamTable<P> rows;
        for (const ParamTable<P>& part :
             {flockAndTimeRows(), movementAndAttitudeRows(), steeringRows(), spaceAndLandingRows()})
            rows.insert(rows.end(), part.begin(), part.end());
        return rows;
    }();
    return table;
}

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
