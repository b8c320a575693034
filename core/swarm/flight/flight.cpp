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

double Flight::shareOf(int boid, TimeSpan span, const std::function<bool(BoidStatus)>& holds) const {
    double sum = 0;
    double from = span.start;
    for (int key = keyHeldAt(from); from < span.end; ++key) {
        const double to = key + 1 < countOf(poses) ? std::min(time(key + 1), span.end) : span.end;
        sum += holds(status(key, boid)) ? to - from : 0;
        from = to;
    }
    return std::clamp(std::round(sum / span.length() * 1e6) / 1e6, 0.0, 1.0);
}

std::array<double, BoidStatus::mostStates> Flight::stateShares(int key) const {
    const int counted = std::min(boidCount(), 200);
    std::array<double, BoidStatus::mostStates> shares{};
    for (int sample = 0; sample < counted; ++sample)
        if (const BoidStatus own = status(key, sample * boidCount() / counted); own.isPresent())
            shares[own.state()] += 1.0 / counted;
    return shares;
}

int Flight::mostPresent() const {
    int most = statuses.empty() ? boidCount() : 0;
    for (int key = 0; key < countOf(statuses); key += countOf(statuses) / 16 + 1)
        most = std::max(most, static_cast<int>(std::ranges::count_if(*statuses[key], &BoidStatus::isPresent)));
    return most;
}

Flight Flight::withoutFirstKeys(int count) const {
    return {std::vector(times->begin() + count, times->end()),
            {poses.begin() + count, poses.end()},
            {statuses.begin() + std::min(count, countOf(statuses)), statuses.end()}};
}

FlockPose::FlockPose(const Flight& flight, Interpolation tweener, double time) : size_(flight.boidCount()) {
    const int next = flight.firstKeyAfter(time);
    const int first = std::max(next - 2, 0);
    const SharedArray<double> times =
        std::vector(flight.times->begin() + first, flight.times->begin() + std::min(next + 2, countOf(flight.poses)));
    const auto partOf = [&](int key, double weight) {
        return Part{flight.poses[key]->data(), flight.statuses.empty() ? nullptr : flight.statuses[key]->data(),
                    static_cast<float>(weight)};
    };
    const int held = std::max(next - 1, 0);
    const bool isBetween = next > 0 && next < countOf(flight.poses) && tweener != Interpolation::Step;
    held_ = partOf(held, 1);
    next_ = isBetween ? partOf(next, (time - flight.time(held)) / (flight.time(next) - flight.time(held))) : held_;
    // Every tweener is linear in its keys, so a key's weight is what plays when it alone is 1.
    for (int key = 0; key < countOf(*times); ++key) {
        std::vector<Vec3> alone(times->size(), Vec3::Zero());
        alone[key].x() = 1;
        const double weight = valueAt(withKeys({.width = 1, .interpolation = tweener}, times, alone), time).x();

        if (weight != 0)
            parts_.push_back(partOf(first + key, weight));
    }
}

BoidKey FlockPose::keyed(int boid) const {
    const auto isIn = [boid](const Part& part) { return part.statuses[boid].isPresent(); };
    if (const BoidKey& held = held_.boids[boid]; held_.statuses && !std::ranges::all_of(parts_, isIn))
        return isIn(held_) && isIn(next_) ? held.plus(next_.weight, held, next_.boids[boid]) : held;
    // Blending the differences from one key leaves a resting boid exactly still.
    const BoidKey& base = parts_.front().boids[boid];
    BoidKey blend = base;
    for (const Part& part : std::span(parts_).subspan(1))
        blend = blend.plus(part.weight, base, part.boids[boid]);
    return blend;
}

Vec3f FlockPose::nudgeOf(int boid) const {
    const auto nudge = nudges_.find(boid);
    return nudge == nudges_.end() ? Vec3f::Zero() : nudge->second;
}

BoidKey FlockPose::operator[](int boid) const {
    BoidKey key = keyed(boid);
    key.position += nudgeOf(boid);
    return key;
}

Vec3 FlockPose::centre() const {
    const int counted = std::min(size_, 1000);
    Vec3 sum = Vec3::Zero();
    int present = 0;
    for (int sample = 0; sample < counted; ++sample) {
        if (const auto boid = static_cast<int>(static_cast<long long>(sample) * size_ / counted);
            status(boid).isPresent()) {
            sum += keyed(boid).position.cast<double>();
            ++present;
        }
    }
    return present > 0 ? Vec3(sum / present) : keyed(0).position.cast<double>();
}

} // namespace marey
