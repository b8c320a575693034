#include "core/swarm/solver/flock.h"

#include "core/swarm/solver/avoidance.h"
#include "core/swarm/solver/landing.h"

#include <oneapi/tbb/parallel_invoke.h>

#include <atomic>
#include <numeric>

namespace marey {

namespace {

/// A place in the box from −1 to 1.
Vec3f startSpot(const FlightParams& params, int boid, bool flat) {
    if (params.layout == StartLayout::Scatter)
        return randomVector(params.seed, boid, 0);
    if (params.layout == StartLayout::Ring)
        return (axisRotation(1, 360.0 * boid / params.count) * Vec3::UnitX()).cast<float>();
    const bool oneLayer = flat || params.startVolume().y() == 0;
    const int side = roundToInt(std::ceil((oneLayer ? std::sqrt(params.count) : std::cbrt(params.count)) - 1e-9));
    const int layers = (params.count + side * side - 1) / (side * side);
    const auto spread = [](int index, int count) {
        return static_cast<float>(2 * index + 1) / static_cast<float>(count) - 1;
    };
    return {spread(boid % side, side), spread(boid / (side * side), layers), spread(boid / side % side, side)};
}

Boid startingBoid(const FlightParams& params, const Region& home, int index) {
    const StepLimits limits(params);
    const bool flat = params.planar || params.startLanded;
    const Vec3f spot = startSpot(params, index, flat);
    // A ring sets off round itself, a grid along the swarm's own X, and a scatter every way.
    const Vec3f anyWay = (axisRotation(1, 180 * randomVector(params.seed, index, 1).x()) * Vec3::UnitX()).cast<float>();
    const Vec3f way = home.axes * (params.layout == StartLayout::Scatter ? anyWay
                                   : params.layout == StartLayout::Ring  ? Vec3f(spot.z(), 0, -spot.x())
                                                                         : Vec3f::UnitX());
    Boid boid{.position = home.centre + home.axes * spot.cwiseProduct(params.startVolume().cast<float>() / 2),
              .heading = std::atan2(-way.z(), way.x()),
              .id = static_cast<std::uint32_t>(index)};
    boid.course = {std::cos(boid.heading), -std::sin(boid.heading)};
    if (flat)
        boid.position.y() = static_cast<float>(params.groundLevel);
    if (!params.startLanded) {
        boid.velocity =
            std::clamp(static_cast<float>(params.initialSpeed), limits.minSpeed, limits.maxSpeed) * boid.level();
        boid.pitch = std::clamp(0.0F, limits.minPitch, limits.maxPitch);
    }
    Landing(params, limits, 0).enter(boid, params.startLanded ? FlightState::Resting : FlightState::Flying);
    return boid;
}

/// The rules of one step. Each gives an acceleration, in proportion to the most speed.
class Rules {
public:
    Rules(const FlightParams& params, double time, std::span<const Boid> boids, std::vector<Pull> pulls)
        : params_(params), pulls_(std::move(pulls)), time_(static_cast<float>(time)) {
        if (!params.globalAlignment && !params.globalCohesion)
            return;
        Vec3 positions = Vec3::Zero();
        Vec3 velocities = Vec3::Zero();
        for (const Boid& boid : boids) {
            positions += boid.position.cast<double>();
            velocities += boid.velocity.cast<double>();
        }
        centre_ = (positions / countOf(boids)).cast<float>();
        meanVelocity_ = (velocities / countOf(boids)).cast<float>();
    }

    Sight sightOf(const Boid& boid) const {
        const Vec3f forward = boid.forward();
        return {{boid.position.x(), boid.position.y(), boid.position.z()},
                {forward.x(), forward.y(), forward.z()},
                radius_ * radius_,
                personal_ * personal_,
                viewCosine_,
                static_cast<std::uint32_t>(params_.maxNeighbours)};
    }

    /// Blends the rules into the boid's wish.
    void heed(Boid& boid, const NeighbourSums& sums) const {
        const float share = sums.count == 0 ? 0 : 1 / static_cast<float>(sums.count);
        const Vec3f toCentre =
            params_.globalCohesion ? Vec3f(centre_ - boid.position) : Vec3f(share * Vec3f(sums.offset.data()));
        const Vec3f matching = params_.globalAlignment ? meanVelocity_
                               : sums.count == 0       ? boid.velocity
                                                       : Vec3f(share * Vec3f(sums.velocity.data()));
        Vec3f sum = separation_ * Vec3f(sums.push.data()) + alignment_ * (matching - boid.velocity) +
                    cohesion_ / std::max(toCentre.norm(), radius_) * toCentre;
        if (cruise_ != 0)
            sum += cruise_ * (cruiseSpeed_ * boid.forward() - boid.velocity);
        if (wander_ != 0)
            sum += wander_ * wanderOf(boid);
        for (const Pull& pull : pulls_)
            sum += speed_ * pullOn(boid, pull);
        boid.wish += reaction_ * (sum - boid.wish);
    }

private:
    /// Smooth noise, with a new direction about once a second and a beat of its own for each boid.
    Vec3f wanderOf(const Boid& boid) const {
        const float beat = 0.8F * time_ + static_cast<float>(boid.id % 64) / 64;
        const auto draw = static_cast<std::uint32_t>(beat);
        const float part = beat - static_cast<float>(draw);
        const Vec3f from = randomVector(params_.seed, boid.id, draw + 2);
        return (from + part * part * (3 - 2 * part) * (randomVector(params_.seed, boid.id, draw + 3) - from))
            .cwiseProduct(Vec3f(1, 0.5F, 1));
    }

    static Vec3f pullOn(const Boid& boid, const Pull& pull) {
        const Vec3f offset =
            std::ranges::min(pull.points, {},
                             [&](const Vec3f& point) { return (point - boid.position).squaredNorm(); }) -
            boid.position;
        // It fades over the outer half of its radius, so that entering gives no jolt.
        return 1.5F * pull.strength * std::clamp(2 - 2 * offset.norm() / pull.radius, 0.0F, 1.0F) * offset.normalized();
    }

    static float single(double value) { return static_cast<float>(value); }

    const FlightParams& params_;
    std::vector<Pull> pulls_;
    /// Since the flight began, pre-roll included.
    float time_;
    Vec3f centre_ = Vec3f::Zero();
    Vec3f meanVelocity_ = Vec3f::Zero();
    float speed_ = single(params_.maxSpeed);
    float cruiseSpeed_ = StepLimits(params_).cruiseSpeed();
    float radius_ = single(params_.neighbourRadius);
    float personal_ = radius_ * single(params_.personalSpace);
    float halfViewCosine_ = single(std::cos(toRadians(params_.fieldOfView) / 2));
    float viewCosine_ = params_.fieldOfView >= 360 ? -2 : halfViewCosine_ * std::abs(halfViewCosine_);
    float separation_ = 0.6F * single(params_.separation) * speed_ * personal_;
    float alignment_ = 1.5F * single(params_.alignment);
    float cohesion_ = single(params_.cohesion) * speed_;
    float wander_ = 0.4F * single(params_.wander) * speed_;
    float cruise_ = single(params_.cruise);
    float reaction_ = single(1 / (1 + params_.reactionTime * params_.stepRate));
};

/// The wish, overruled as far as the boid must avoid something. `farthest` is how far one at the most speed looks.
[[gnu::flatten]] Vec3f steeredWish(const Boid& boid, const StepLimits& limits, std::span<const Region> regions,
                                   std::optional<float> ground, float farthest) {
    const auto isClear = [&](const Region& region) { return Avoidance::isClearOf(region, boid.position, farthest); };
    const bool high = !ground || boid.position.y() - *ground > 1.25F * farthest;
    if (high && boid.velocity.squaredNorm() <= 1.01F * limits.maxSpeed * limits.maxSpeed &&
        std::ranges::all_of(regions, isClear))
        return boid.wish;
    Avoidance avoidance(boid, limits);
    for (const Region& region : regions)
        avoidance.consider(region);
    if (ground && boid.state == FlightState::Flying)
        avoidance.considerGround(*ground);
    return avoidance.over(boid.wish);
}

/// Lets a block of sorted boids, from `first` on, heed the rules. Returns how many neighbours they had.
[[gnu::flatten]] std::uint64_t heedNeighbours(std::span<Boid> block, std::size_t first, const Rules& rules,
                                              FlockGrid::Search& search) {
    std::array<Sight, boidsPerBlock> sights;
    std::array<NeighbourSums, boidsPerBlock> sums;
    for (std::size_t index = 0; index < block.size(); ++index)
        sights[index] = rules.sightOf(block[index]);
    for (std::size_t index = 0; index < block.size(); ++index)
        sums[index] = search.around(first + index, block[index].id, sights[index]);
    std::uint64_t count = 0;
    for (std::size_t index = 0; index < block.size(); ++index) {
        rules.heed(block[index], sums[index]);
        count += sums[index].count;
    }
    return count;
}

/// Moves the boids' keys in a pose `part` of the way to where the boids are now.
[[gnu::flatten]] void blendIntoPose(std::vector<BoidKey>& pose, std::span<const Boid> boids, float part) {
    for (const Boid& boid : boids)
        pose[boid.id] = part >= 1 ? boid.key() : pose[boid.id].plus(part, pose[boid.id], boid.key());
}

} // namespace

Flock::Flock(const FlightInputs& inputs) : inputs_(&inputs), boids_(inputs.fixed().count) {
    forEachRange(boids_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index)
            boids_[index] = startingBoid(inputs.fixed(), inputs.home.at(0), static_cast<int>(index));
    });
    if (!inputs.terrain.model->empty())
        terrain_.emplace(inputs.terrain);
    if (inputs.fixed().preRollSteps() == 0) {
        std::vector<BoidKey> pose(boids_.size());
        std::ranges::transform(boids_, pose.begin(), &Boid::key);
        lay(std::move(pose));
    }
}

double Flock::meanNeighbours() const {
    return static_cast<double>(neighbours_) / countOf(boids_) / std::max(step_, 1);
}

std::vector<Pull> Flock::pullsNow(std::span<const Flock> group) const {
    std::vector<Pull> pulls;
    for (const SampledPull& sampled : inputs_->pulls) {
        Pull pull = sampled.pull.at(step_);
        if (sampled.swarm >= 0)
            for (const Boid& boid : group[sampled.swarm].boids_)
                if (boid.id < mostPullPoints)
                    pull.points.push_back(boid.position);
        if (!pull.points.empty())
            pulls.push_back(std::move(pull));
    }
    return pulls;
}

std::vector<std::pair<std::vector<BoidKey>, float>> Flock::keysDue() const {
    const FlightParams& params = inputs_->fixed();
    std::vector<std::pair<std::vector<BoidKey>, float>> due;
    for (int key = countOf(poses_); key < params.keyCount(); ++key) {
        const double part = (params.keyTime(key) - time()) * params.stepRate;
        if (part > 1 + 1e-5)
            break;
        due.emplace_back(params.count, part > 1 - 1e-5 ? 1 : static_cast<float>(part));
    }
    return due;
}

void Flock::advance(std::span<const Flock> group) {
    const FlightParams& params = inputs_->params.at(step_);
    // Fresh memory for the keys takes about as long to get as the part of the sort that only one thread can do.
    std::vector<std::pair<std::vector<BoidKey>, float>> due;
    tbb::parallel_invoke([&] { due = keysDue(); },
                         [&] { grid_.sort(boids_, static_cast<float>(params.neighbourRadius)); });
    const StepLimits limits(params);
    const Rules rules(params, step_ / params.stepRate, boids_, pullsNow(group));
    const Landing landing(params, limits, step_);
    const std::optional<float> ground =
        params.avoidGround && !params.planar ? std::optional(static_cast<float>(params.groundLevel)) : std::nullopt;
    const float farthest = Avoidance::reachAt(1.01F * limits.maxSpeed, limits);
    std::vector<Region> regions{inputs_->home.at(step_)};
    for (const PerStep<Region>& region : inputs_->regions)
        regions.push_back(region.at(step_));

    // Each boid reads the others from the grid's copy, so it can be moved in place.
    std::atomic<std::uint64_t> heeded = 0;
    forEachRange(boids_.size(), [&](std::size_t first, std::size_t end) {
        FlockGrid::Search search(grid_);
        std::array<Intent, boidsPerBlock> intents;
        for (; first < end; first += boidsPerBlock) {
            const std::span<Boid> block = std::span(boids_).subspan(first, std::min(boidsPerBlock, end - first));
            heeded += heedNeighbours(block, first, rules, search);
            for (std::size_t index = 0; index < block.size(); ++index)
                intents[index] = landing.intent(
                    block[index], block[index].velocity +
                                      steeredWish(block[index], limits, regions, ground, farthest) * limits.seconds);
            for (auto& [pose, part] : due)
                if (part < 1)
                    blendIntoPose(pose, block, 1);
            moveBoids(block, intents, limits);
            for (auto& [pose, part] : due)
                blendIntoPose(pose, block, part);
        }
    });
    neighbours_ += heeded;
    ++step_;
    for (auto& [pose, part] : due)
        lay(std::move(pose));
}

void Flock::lay(std::vector<BoidKey> pose) {
    for (std::size_t boid = 0; terrain_ && boid < pose.size(); ++boid)
        terrain_->drape(pose[boid], std::min(inputs_->fixed().pitchingFactor, 1.0));
    poses_.emplace_back(std::move(pose));
}

Flight Flock::flight() const {

    std::vector<double> times(poses_.size());
    for (int key = 0; key < countOf(times); ++key)
        times[key] = inputs_->fixed().keyTime(key);
    return {std::move(times), poses_};
}

} // namespace marey
