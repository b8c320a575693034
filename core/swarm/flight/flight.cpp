#include "core/swarm/flight/flight.h"

#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"

namespace marey {

Eigen::Matrix3f BoidKey::rotation() const {
    const auto sineAndCosine = [](float degrees) {
        const float radians = degrees * static_cast<float>(toRadians(1));
        return std::pair(std::sin(radians), std::cos(radians));
    };
    const auto [sinHeading, cosHeading] = sineAndCosine(heading);
    const auto [sinPitch, cosPitch] = sineAndCosine(pitch);
    const auto [sinBank, cosBank] = sineAndCosine(bank);
    // Ry(heading) · Rz(pitch) · Rx(−bank), written out because it runs for every boid of every frame.
    const Vec3f up(-cosHeading * sinPitch, cosPitch, sinHeading * sinPitch);
    const Vec3f right(sinHeading, 0, cosHeading);
    Eigen::Matrix3f axes;
    axes << Vec3f(cosHeading * cosPitch, sinPitch, -sinHeading * cosPitch), cosBank * up - sinBank * right,
        sinBank * up + cosBank * right;
    return axes;
}

int Flight::firstKeyAfter(double seconds) const {
    return static_cast<int>(std::ranges::upper_bound(*times, seconds + timeTolerance) - times->begin());
}

FlockPose::FlockPose(const Flight& flight, Interpolation tweener, double time) : size_(flight.boidCount()) {
    const int next = flight.firstKeyAfter(time);
    const int first = std::max(next - 2, 0);
    const SharedArray<double> times =
        std::vector(flight.times->begin() + first, flight.times->begin() + std::min(next + 2, countOf(flight.poses)));
    // Every tweener is linear in its keys, so a key's weight is what plays when it alone is 1.
    for (int key = 0; key < countOf(*times); ++key) {
        std::vector<Vec3> alone(times->size(), Vec3::Zero());
        alone[key].x() = 1;
        const double weight = valueAt(withKeys({.width = 1, .interpolation = tweener}, times, alone), time).x();

        if (weight != 0)
            parts_.push_back({flight.poses[first + key]->data(), static_cast<float>(weight)});
    }
}

BoidKey FlockPose::operator[](int boid) const {
    // Blending the differences from one key leaves a resting boid exactly still.
    const BoidKey& base = parts_.front().boids[boid];
    BoidKey blend = base;
    for (const auto& [boids, weight] : std::span(parts_).subspan(1))
        blend = blend.plus(weight, base, boids[boid]);
    return blend;
}

Vec3 FlockPose::centre() const {
    const int counted = std::min(size_, 1000);
    Vec3 sum = Vec3::Zero();
    for (int sample = 0; sample < counted; ++sample)
        sum += (*this)[static_cast<int>(static_cast<long long>(sample) * size_ / counted)].position.cast<double>();
    return sum / counted;
}

} // namespace marey
