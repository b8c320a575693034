#pragma once

#include "tests/support/fixtures.h"

namespace marey {

/// Where a program has everything on one frame, in metres with Y up.
struct Sighting {
    /// By their names in an FBX. Cameras look along their −Z, and lights shine along their −Y.
    std::map<QString, Affine> nodes;
    /// Vertical fields of view, in degrees.
    std::map<QString, double> lenses;
    std::vector<Vec3> points;
    /// Joints that are known only by their places.
    std::vector<Vec3> joints;
};

/// An FBX, and the frames to look at, of which the first is where its take begins.
struct SightingRequest {
    QString path;
    std::vector<int> frames;
};

/// What the viewport shows: joints, boids' parts, cameras, lights and all vertices.
Sighting sightingOf(const Evaluator& now);
/// For each request, one for each of its frames.
std::vector<std::vector<Sighting>> blendersSightings(std::span<const SightingRequest> requests);
std::vector<Sighting> assimpsSightings(const SightingRequest& request, int take = 0);

/// The greatest distance from any of `places` to the nearest of `others`.
double farthestFrom(std::span<const Vec3> places, std::vector<Vec3> others);

/// How far another program is from us, at the worst.
struct Disagreement {
    /// Whatever we have, theirs must. Without `turns`, nodes' rotations are not compared.
    void add(const Sighting& ours, const Sighting& theirs, bool turns = true);

    double metres = 0;
    double degrees = 0;
    QString where;
};

testing::AssertionResult agrees(const Disagreement& found);

/// Hangs a prop, a light or a camera from each kind of node of the square, and has a hand pick one up.
void addPassengers(Scene& scene);
/// The square with a zoom, a keyed spot light and a textured model too.
Scene busyScene();
/// Writes it, whatever the warnings, and returns the path.
QString exported(const Scene& scene, const QString& path, const WriteOptions& options = {});
/// The most memory that the program takes with these arguments, in kilobytes.
int peakKilobytesOf(const QStringList& arguments);

} // namespace marey
