#include "core/swarm/body/motion.h"

#include "core/base/text.h"

namespace marey {

namespace {

/// From −1 to 1. Sine, square and triangle are highest a quarter of the way through.
double waveAt(Waveform waveform, double phase) {
    const double part = phase - std::floor(phase);
    switch (waveform) {
    case Waveform::Square:
        return part < 0.5 ? 1 : -1;
    case Waveform::Sawtooth:
        return 2 * part - 1;
    case Waveform::Triangle:
        return 1 - 4 * std::abs(part - (part < 0.75 ? 0.25 : 1.25));
    case Waveform::Sine:
        break;
    }
    return std::sin(static_cast<float>(2 * pi * part));
}

Vec3 responseOf(const MotionChannel& channel, const Travel& travel) {
    const Eigen::Vector4d by = travel.drivers.cast<double>();
    return by[0] * channel.byTurnRate + by[1] * channel.byBank + by[2] * channel.byPitch + by[3] * channel.byClimb;
}

ParamSpec stateRow(const char* key, const char* label, const char* help, const char* unit, double min) {
    return {.key = key,
            .label = label,
            .help = help,
            .unit = unit,
            .min = min,
            .max = 1e6,
            .choices = {{"stationary", QT_TRANSLATE_NOOP("Marey", "Still")},
                        {"min_speed", QT_TRANSLATE_NOOP("Marey", "Slowest")},
                        {"max_speed", QT_TRANSLATE_NOOP("Marey", "Fastest")}}};
}

ParamSpec driverRow(const char* key, const char* label) {
    return {.key = key,
            .label = label,
            .help = QT_TRANSLATE_NOOP("Marey", "For each unit of this: what is added to the value, and the share that "
                                               "is added to the amplitude and to the frequency."),
            .min = -1e3,
            .max = 1e3,
            .step = 0.01,
            .choices = {{"offset", QT_TRANSLATE_NOOP("Marey", "Offset")},
                        {"amplitude", QT_TRANSLATE_NOOP("Marey", "Amplitude")},
                        {"frequency", QT_TRANSLATE_NOOP("Marey", "Frequency")}}};
}

} // namespace

Travel::Travel(const BoidKey& from, const BoidKey& to, float interval)
    : seconds(interval), distance((to.position - from.position).norm()), speed((from.speed + to.speed) / 2),
      drivers((to.heading - from.heading) / interval, (from.bank + to.bank) / 2, (from.pitch + to.pitch) / 2,
              (to.position.y() - from.position.y()) / interval) {}

Vec3 SpeedStates::weightsAt(double speed) const {
    if (speed < slowest || speed <= 0) {
        const double part = speed <= 0 ? 0 : speed / slowest;
        return {1 - part, part, 0};
    }
    const double part = speed >= fastest ? 1 : (speed - slowest) / (fastest - slowest);
    // Where the least speed is none, standing still takes its place, so that nothing jumps on setting off.
    return slowest > 0 ? Vec3(0, 1 - part, part) : Vec3(1 - part, 0, part);
}

ParamSpec keptToStateSpec() {
    return {.key = "state",
            .label = QT_TRANSLATE_NOOP("Marey", "State"),
            .help =
                QT_TRANSLATE_NOOP("Marey", "The name of the state in which it holds. Without one, it holds in all."),
            .choices = {{"", QT_TRANSLATE_NOOP("Marey", "Any state")}}};
}

const ParamTable<MotionChannel>& MotionChannel::params() {
    using Self = MotionChannel;
    constexpr const char* valueHelp = QT_TRANSLATE_NOOP(
        "Marey", "An end of the swing, in metres, in degrees or as a factor. It is blended by the boid's speed.");
    static const ParamTable<Self> table{
        param(&Self::part, {.key = "part",
                            .label = QT_TRANSLATE_NOOP("Marey", "Part"),
                            .help = QT_TRANSLATE_NOOP("Marey", "The part or bone that moves.")}),
        param(&Self::kind,
              {.key = "type",
               .label = QT_TRANSLATE_NOOP("Marey", "Type"),
               .help = QT_TRANSLATE_NOOP("Marey", "How the part moves. Channels of one part apply in their order."),
               .choices = {{"translate", QT_TRANSLATE_NOOP("Marey", "Translate")},
                           {"rotate", QT_TRANSLATE_NOOP("Marey", "Rotate")},
                           {"scale", QT_TRANSLATE_NOOP("Marey", "Scale")}}}),
        param(&Self::axes, {.key = "axes",
                            .label = QT_TRANSLATE_NOOP("Marey", "Axes"),
                            .help = QT_TRANSLATE_NOOP("Marey", "Along or about these axes of the part."),
                            .choices = {{"x", "X"},
                                        {"y", "Y"},
                                        {"xy", "X, Y"},
                                        {"z", "Z"},
                                        {"xz", "X, Z"},
                                        {"yz", "Y, Z"},
                                        {"xyz", "X, Y, Z"}}}),
        param(&Self::waveform, {.key = "waveform",
                                .label = QT_TRANSLATE_NOOP("Marey", "Waveform"),
                                .help = QT_TRANSLATE_NOOP("Marey", "A sawtooth over 360° is a steady spin."),
                                .choices = {{"sine", QT_TRANSLATE_NOOP("Marey", "Sine")},
                                            {"square", QT_TRANSLATE_NOOP("Marey", "Square")},
                                            {"sawtooth", QT_TRANSLATE_NOOP("Marey", "Sawtooth")},
                                            {"triangle", QT_TRANSLATE_NOOP("Marey", "Triangle")}}}),
        param(&Self::minimum, stateRow("minimum", QT_TRANSLATE_NOOP("Marey", "Minimum"), valueHelp, "", -1e6)),
        param(&Self::maximum, stateRow("maximum", QT_TRANSLATE_NOOP("Marey", "Maximum"), valueHelp, "", -1e6)),
        param(
            &Self::duration,
            stateRow("duration", QT_TRANSLATE_NOOP("Marey", "Duration"),
                     QT_TRANSLATE_NOOP("Marey", "How long one cycle takes; 0 is at rest. Smaller boids cycle faster."),
                     "s", 0)),
        param(&Self::rolls,
              {.key = "rolls",
               .label = QT_TRANSLATE_NOOP("Marey", "Rolls"),
               .help = QT_TRANSLATE_NOOP("Marey", "Instead of by durations, cycle once for each turn of a wheel that "
                                                  "reaches from the part's pivot to the ground.")}),
        param(&Self::inStep,
              {.key = "in_step",
               .label = QT_TRANSLATE_NOOP("Marey", "In step"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "The whole flock shares one phase, at its mean frequency. Otherwise each boid has its own.")}),
        param(&Self::phaseOffset, {.key = "phase_offset",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Phase offset"),
                                   .help = QT_TRANSLATE_NOOP("Marey", "The share of a cycle by which it runs ahead."),
                                   .unit = "×",
                                   .min = -1,
                                   .max = 1,
                                   .step = 0.05}),
        param(&Self::keyframeRate,
              {.key = "keyframe_rate",
               .label = QT_TRANSLATE_NOOP("Marey", "Keyframe rate"),
               .help = QT_TRANSLATE_NOOP("Marey", "Keys a second, when the swarm is frozen or exported."),
               .unit = "/s",
               .min = 0.1,
               .max = 1000,
               .step = 1}),
        param(&Self::byTurnRate, driverRow("by_turn_rate", QT_TRANSLATE_NOOP("Marey", "Turn rate in °/s"))),
        param(&Self::byBank, driverRow("by_bank", QT_TRANSLATE_NOOP("Marey", "Bank in °"))),
        param(&Self::byPitch, driverRow("by_pitch", QT_TRANSLATE_NOOP("Marey", "Pitch in °"))),
        param(&Self::byClimb, driverRow("by_climb", QT_TRANSLATE_NOOP("Marey", "Climb in m/s"))),
        param(&MotionChannel::plays,
              {.key = "plays",
               .label = QT_TRANSLATE_NOOP("Marey", "Plays"),
               .help = QT_TRANSLATE_NOOP("Marey", "It fades in and out as a boid lands and takes off."),
               .choices = {{"always", QT_TRANSLATE_NOOP("Marey", "Always")},
                           {"flying", QT_TRANSLATE_NOOP("Marey", "In flight")},
                           {"landed", QT_TRANSLATE_NOOP("Marey", "Once landed")}}}),
        param(&MotionChannel::state, keptToStateSpec())};
    return table;
}

double MotionChannel::frequencyAt(const Travel& travel, const SpeedStates& states) const {
    const Vec3 frequencies = (duration.array() > 0).select(duration.cwiseMax(1e-6).cwiseInverse(), 0);
    return states.weightsAt(travel.speed).dot(frequencies) * std::max(1 + responseOf(*this, travel).z(), 0.0);
}

double MotionChannel::valueAt(double phase, const Travel& travel, const SpeedStates& states) const {
    const Vec3 weights = states.weightsAt(travel.speed);
    const Vec3 response = responseOf(*this, travel);
    return weights.dot(minimum + maximum) / 2 + response.x() +
           weights.dot(maximum - minimum) / 2 * std::max(1 + response.y(), 0.0) * waveAt(waveform, phase + phaseOffset);
}

Plot cyclePlot(const MotionChannel& channel, const SpeedStates& states, double speed) {
    constexpr int samples = 200;
    const Travel travel(static_cast<float>(speed));
    const double frequency = channel.rolls ? 1 : channel.frequencyAt(travel, states);
    Series curve{{}, mainCurveColour};
    for (int sample = 0; sample < samples; ++sample) {
        const double time = 2.0 * sample / samples / (frequency > 0 ? frequency : 1);
        curve.points.emplace_back(time, channel.valueAt(time * frequency, travel, states));
    }
    return {{}, channel.rolls ? Tr::tr("Turns") : Tr::tr("Seconds"), {}, {curve}};
}

} // namespace marey
