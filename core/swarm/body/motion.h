#pragma once

#include "core/base/plot.h"
#include "core/params/params.h"
#include "core/swarm/flight/flight.h"

namespace marey {

/// The row by which a channel or a take is kept to one of its swarm's states.
ParamSpec keptToStateSpec();

enum class MotionKind : std::uint8_t { Translate, Rotate, Scale };
enum class Waveform : std::uint8_t { Sine, Square, Sawtooth, Triangle };
/// One less than the AxisSet's bits.
enum class MotionAxes : std::uint8_t { X, Y, XY, Z, XZ, YZ, XYZ };

enum class MotionTime : std::uint8_t { Always, Flying, Landed };

/// How a boid goes from one key to another.
struct Travel {
    Travel(const BoidKey& from, const BoidKey& to, float interval);

    /// Straight and level, for a second.
    explicit Travel(float steadySpeed) : distance(steadySpeed), speed(steadySpeed) {}

    float seconds = 1;
    float distance;
    float speed;
    /// Turn rate in °/s to the left, bank and pitch in degrees, and climb in m/s.
    Eigen::Vector4f drivers = Eigen::Vector4f::Zero();
};

/// The speeds of the second and third state; the first is standing still.
struct SpeedStates {
    double slowest = 0;
    double fastest = 1;

    /// How much of each of the three states there is at a speed.
    Vec3 weightsAt(double speed) const;
    bool operator==(const SpeedStates&) const = default;
};

/// One cyclic motion of one part of every boid.
struct MotionChannel {
    static const ParamTable<MotionChannel>& params();

    QString part{};
    MotionKind kind = MotionKind::Rotate;
    MotionAxes axes = MotionAxes::X;
    Waveform waveform = Waveform::Sine;
    /// For each of the three states: metres, degrees or a factor; and seconds, where 0 is at rest.
    Vec3 minimum = Vec3(0, -20, -30);
    Vec3 maximum = Vec3(0, 20, 30);
    Vec3 duration = Vec3(0, 1, 0.5);
    bool rolls = false;
    bool inStep = false;
    double phaseOffset = 0;
    double keyframeRate = 48;
    /// For each driver: what one unit of it adds to the offset, and to the factors of amplitude and frequency.
    Vec3 byTurnRate = Vec3::Zero();
    Vec3 byBank = Vec3::Zero();
    Vec3 byPitch = Vec3::Zero();
    Vec3 byClimb = Vec3::Zero();
    MotionTime plays = MotionTime::Always;
    /// If it names one, the channel plays only in that.
    QString state{};

    AxisSet axisSet() const { return static_cast<unsigned>(axes) + 1; }

    /// Cycles a second, for a boid of the nominal size.
    double frequencyAt(const Travel& travel, const SpeedStates& states) const;
    /// `phase` counts cycles, without the offset.
    double valueAt(double phase, const Travel& travel, const SpeedStates& states) const;
    bool operator==(const MotionChannel&) const = default;
};

/// Two cycles of a channel at a steady speed.
Plot cyclePlot(const MotionChannel& channel, const SpeedStates& states, double speed);

} // namespace marey
