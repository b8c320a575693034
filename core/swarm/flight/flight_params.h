#pragma once

#include "core/keys/track.h"

namespace marey {

enum class StartLayout : std::uint8_t { Scatter, Grid, Ring };

/// All of a swarm's parameters that change its flight. Metres, seconds and degrees.
struct FlightParams {
    static const ParamTable<FlightParams>& params();

    int count = 100;
    int seed = 1;
    StartLayout layout = StartLayout::Scatter;
    Vec3 startSize = Vec3(10, 4, 10);
    double density = 0;

    double startTime = 0;
    bool spansScene = true;
    double endTime = 10;
    double keyframeRate = 30;
    double stepRate = 30;
    double preRoll = 0;

    double initialSpeed = 5;
    double minSpeed = 2;
    double maxSpeed = 8;
    double maxAcceleration = 12;
    double maxTurning = 120;
    double maxClimb = 90;
    bool planar = false;

    double bankingFactor = 1;
    double maxBankAngle = 60;
    double maxBankRate = 150;
    double pitchingFactor = 1;
    double minPitchAngle = -45;
    double maxPitchAngle = 45;
    double maxPitchRate = 120;

    double separation = 1;
    double alignment = 1;
    double cohesion = 1;
    double wander = 1;
    double cruise = 0;
    double goalStrength = 1;
    double neighbourRadius = 3;
    double personalSpace = 0.5;
    double fieldOfView = 300;
    int maxNeighbours = 32;
    bool globalAlignment = false;
    bool globalCohesion = false;
    double reactionTime = 0.2;

    double boundsStrength = 1;
    Vec3 boundsSize = Vec3(40, 14, 40);
    bool avoidGround = true;
    double groundLevel = 0;

    bool landing = false;
    bool startLanded = false;
    double flightTime = 8;
    double minGroundTime = 1;
    double maxGroundTime = 4;
    double takeoffPitch = 30;

    int keyCount() const;

    /// The last key is at the end time, even if that is less than a key's distance after the one before.
    double keyTime(int key) const { return std::min(startTime + key / keyframeRate, endTime); }

    int preRollSteps() const { return roundToInt(preRoll * stepRate); }

    int stepCount() const { return preRollSteps() + roundToInt(std::ceil((endTime - startTime) * stepRate - 1e-6)); }

    /// The scene time after this many steps.
    double stepTime(int steps) const { return startTime + (steps - preRollSteps()) / stepRate; }

    Vec3 startVolume() const;

    Vec3 homeVolume() const { return density > 0 ? startVolume() : boundsSize; }

    bool operator==(const FlightParams&) const = default;
};

/// Throws, naming both fields, for values that contradict each other; and, saying what to lower, for a bake that is too
/// large.
void checkFlightParams(const FlightParams& params);

/// The tabs of the swarm dialog.
namespace tabs {
constexpr const char* flock = QT_TRANSLATE_NOOP("Marey", "Flock");
constexpr const char* goals = QT_TRANSLATE_NOOP("Marey", "Goals");
constexpr const char* states = QT_TRANSLATE_NOOP("Marey", "States");
constexpr const char* time = QT_TRANSLATE_NOOP("Marey", "Time");
constexpr const char* movement = QT_TRANSLATE_NOOP("Marey", "Movement");
constexpr const char* attitude = QT_TRANSLATE_NOOP("Marey", "Attitude");
constexpr const char* steering = QT_TRANSLATE_NOOP("Marey", "Steering");
constexpr const char* space = QT_TRANSLATE_NOOP("Marey", "Space");
constexpr const char* motion = QT_TRANSLATE_NOOP("Marey", "Motion");
constexpr const char* crowd = QT_TRANSLATE_NOOP("Marey", "Crowd");
constexpr const char* landing = QT_TRANSLATE_NOOP("Marey", "Landing");
} // namespace tabs

} // namespace marey
