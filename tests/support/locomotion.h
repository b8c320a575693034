#pragma once

#include "core/skeleton/take.h"
#include "tests/support/fixtures.h"

namespace marey {

#define SKIP_WITHOUT_LOCOMOTION()                                                                                      \
    if (!QFileInfo::exists(marey::locomotionPath("README.md")))                                                        \
    GTEST_SKIP() << "The real motion capture in " MAREY_SHARED_DIR "/locomotion is absent."

/// The file that has this name after its number, such as "walk-brisk"; or of exactly this name, if it has an extension.
QString locomotionPath(const QString& name);
/// The names of all takes that are walks.
QStringList walkNames();

/// Measures of a figure's motion, from world positions alone, at 30 fps. Each has one number a frame, from frame 1 on.
struct Gait {
    /// Millimetres a second along the ground, of the slowest heel or ball.
    std::vector<double> plantedSpeed;
    /// Metres a second squared, of the knee that has more.
    std::vector<double> kneeJolt;
    /// Degrees from straight, the mean of both knees.
    std::vector<double> kneeBend;
    /// Metres a second by which the hips' velocity changes from one frame to the next.
    std::vector<double> hipsJump;
    std::vector<Vec3> hips;
};

/// `lead` seconds are left out at the start, so that other frames are met.
Gait gaitOf(const Take& take, double lead = 0);
/// Over the frames on which the hips go faster than 0.3 m/s.
double meanUnderWay(const Gait& gait, std::vector<double> Gait::* measure);
/// The greatest of one measure in several takes, whichever of their frames are met.
double peakOf(std::span<const Take> takes, std::vector<double> Gait::* measure);

} // namespace marey
