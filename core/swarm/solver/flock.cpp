#include "core/swarm/solver/flock.h"

#include "core/swarm/flight/parallel.h"
#include "core/swarm/flight/step_settings.h"
#include "core/swarm/solver/landing.h"
#include "core/swarm/solver/start.h"

#include <atomic>

namespace marey::solver {

namespace {

/// Regions that never change are walls. So are the swarm's own bounds, unless it leaves them to land.
bool areBoundsWalls(const FlightInputs& inputs) {
    return inputs.home.values.size() == 1 && (inputs.fixed().planar || !everLands(inputs.params));
}

/// The regions at a step that are walls, or those that are not.
std::vector<Region> regionsAt(const FlightInputs& inputs, int step, bool walls, bool boundsAreWalls) {
    std::vector<Region> regions;
    if (boundsAreWalls == walls)
        regions.push_back(inputs.home.at(step));
    for (const PerStep<Region>& region : inputs.regions)
        if ((region.values.size() == 1) == walls)
            regions.push_back(region.at(step));
    return regions;
}

CellLayout layoutAt(const FlightInputs& inputs, int step, const Bounds& bounds) {
    const FlightParams& params = inputs.params.at(step);
    return layoutFor(bounds, params.count, static_cast<float>(params.neighbourRadius), params.planar);
}

/// Steering straight back would only slow a boid, so it first turns across.
Vec3f steerable(const Vec3f& way, const Vec3f& course) {
    const Vec3f left(course.z(), 0, -course.x());
    return way.dot(course) >= 0 ? way : Vec3f(std::copysign(1.0F, way.dot(left)) * left);
}

/// Moves the boids' keys in a pose `part` of the way to where the boids are now.
[[gnu::flatten]] void blendIntoPose(std::vector<BoidKey>& pose, const Block& block, float part) {
    // A large flock's keys lie far apart, and each would wait for the memory in turn.
    for (int index = 0; index < block.count; ++index)
        __builtin_prefetch(&pose[Boid(block.boids, index).id()], 1);
    for (int index = 0; index < block.count; ++index) {
        const Boid boid(block.boids, index);
        BoidKey& key = pose[boid.id()];
        key = part >= 1 ? boid.key() : key.plus(part, key, boid.key());
    }
}

} // namespace

Flock::Flock(const FlightInputs& inputs)
    : inputs_(&inputs), count_(inputs.fixed().count), escapeLimits_(escapeLimitsOf(inputs.params)),
      boundsAreWalls_(areBoundsWalls(inputs)), builder_(inputs), interiors_(inputs), movingInteriors_(inputs),
      boids_(count_), nextBoids_(count_), grid_(count_), summaries_((count_ + boidsPerBlock - 1) / boidsPerBlock) {
    if (!inputs.terrain.model->empty())
        terrain_.emplace(inputs.terrain);
    const std::vector<Region> walls = regionsAt(inputs, 0, true, boundsAreWalls_);
    still_ = builder_.build(walls);
    interiors_.place(walls);
    const BoidColumns boids = boids_.columns();
    forEachBlock(count_, [&](int first, int count) { startBoids(inputs, boids, first, first + count); });
    for (int column = 0; column < static_cast<int>(Column::Count); ++column) {
        float* values = boids[static_cast<Column>(column)];
        std::fill(values + count_, values + inWholeLanes(count_), values[count_ - 1]);
    }

    const Vec3f reach = inputs.home.at(0).axes.cwiseAbs() * inputs.fixed().startVolume().cast<float>() / 2;
    layout_ = layoutAt(inputs, 0, {toTriple(-reach), toTriple(reach)});
    const Step step = stepNow({});
    std::vector<BoidKey> pose(inputs.fixed().preRollSteps() == 0 ? count_ : 0);
    forEachBlock(count_, [&](int first, int count) {
        const Block block = blockAt(boids, first, count);
        interiors_.check(block, true);
        findEscapes(step, block);
        summaries_[first / boidsPerBlock] = locateBoids(layout_, block, grid_.unsortedCells() + first);
        if (!pose.empty())
            blendIntoPose(pose, block, 1);
    });
    if (!pose.empty())
        lay(std::move(pose));
}

double Flock::meanNeighbours() const {
    return static_cast<double>(neighbours_) / count_ / std::max(step_, 1);
}

Block Flock::blockAt(const BoidColumns& boids, int first, int count) {
    Workspace& workspace = workspaces_.local();
    return {first, count, boids.from(first), workspace.scratch.columns(), workspace.lists};
}

BlockSummary Flock::summary() const {
    BlockSummary all;
    for (const BlockSummary& block : summaries_) {
        all.bounds.extend(block.bounds);
        for (int axis = 0; axis < 3; ++axis) {
            all.positionSum[axis] += block.positionSum[axis];
            all.velocitySum[axis] += block.velocitySum[axis];
        }
    }
    return all;
}

std::vector<PullPoints> Flock::pullsNow(std::span<const Flock> group) const {
    std::vector<PullPoints> pulls;
    for (const SampledPull& sampled : inputs_->pulls) {
        const Pull& pull = sampled.pull.at(step_);
        std::vector<Triple> points(pull.points.size());
        std::ranges::transform(pull.points, points.begin(), toTriple);
        if (sampled.swarm >= 0 && !group.empty()) {
            const Flock& other = group[sampled.swarm];
            for (int row = 0; row < other.count_; ++row)
                if (other.boids_[Column::Id][row] < mostPullPoints)
                    points.push_back(
                        {other.boids_[Column::X][row], other.boids_[Column::Y][row], other.boids_[Column::Z][row]});
        }
        if (!points.empty())
            pulls.push_back({std::move(points),
                             1.5F * pull.strength * static_cast<float>(inputs_->params.at(step_).maxSpeed),
                             pull.radius});
    }
    return pulls;
}

Step Flock::stepNow(std::span<const Flock> group) {
    const FlightParams& params = inputs_->params.at(step_);
    const EscapeLimits& escape = escapeLimits_.at(step_);
    std::vector<Region> moving = regionsAt(*inputs_, step_, false, boundsAreWalls_);
    moving_ = builder_.build(moving);
    // Any other shape pushes boids out by itself.
    std::erase_if(moving, [](const Region& region) { return region.model->empty(); });
    movingInteriors_.place(moving);
    Step step{{},      rulesOf(params, step_), behavioursOf(params, escape.lands), limitsOf(params), escape, &still_,
              &moving_};
    step.berth = {inputs_->body.halfWidth, inputs_->body.halfLength - inputs_->body.halfWidth};
    const BlockSummary all = summary();
    const auto meanOf = [&](const std::array<double, 3>& sum) {
        return toTriple((Vec3(sum.data()) / count_).cast<float>());
    };
    if (params.globalCohesion)
        step.rules.centre = meanOf(all.positionSum);
    if (params.globalAlignment)
        step.rules.meanVelocity = meanOf(all.velocitySum);
    step.rules.pulls = pullsNow(group);
    step.ground = groundOf(params);
    return step;
}

std::vector<Flock::DueKey> Flock::keysDue() {
    const FlightParams& params = inputs_->fixed();
    std::vector<DueKey> due;
    for (int key = keysLaid_; key < params.keyCount(); ++key) {
        const double part = (params.keyTime(key) - time()) * params.stepRate;
        if (part > 1 + 1e-5)
            break;
        sparePose_.resize(count_);
        due.push_back({std::exchange(sparePose_, {}), part > 1 - 1e-5 ? 1 : static_cast<float>(part)});
    }
    return due;
}

void Flock::overruleIntents(const Step& step, const Block& block) const {
    if (!step.escape.lands && interiors_.empty() && movingInteriors_.empty())
        return;
    interiors_.check(block, false);
    const Landing landing(inputs_->params.at(step_), step.limits, step_);
    for (int index = 0; index < block.count; ++index) {
        const Boid boid(block.boids, index);
        const Columns<Scratch> scratch = block.scratch.from(index);
        if (const std::optional<Vec3f> way = boid.safety() == Safety::Buried
                                                 ? boid.vector(Column::EscapeX)
                                                 : movingInteriors_.wayOutOf(boid, block.lists)) {
            setVectorIn(scratch, Scratch::IntentX, step.limits.maxSpeed * steerable(*way, boid.course()));
        } else if (step.escape.lands) {
            const Intent intent = landing.intent(boid, vectorIn(scratch, Scratch::IntentX));
            setVectorIn(scratch, Scratch::IntentX, intent.velocity);
            *scratch[Scratch::Poise] = intent.poise;
        }
    }
}

void Flock::advance(std::span<const Flock> group) {
    Step step = stepNow(group);
    std::vector<DueKey> due = keysDue();
    step.flock = grid_.sort(layout_, boids_.columns());
    layout_ = layoutAt(*inputs_, step_ + 1, summary().bounds);

    std::atomic<std::uint64_t> heeded = 0;
    forEachBlock(count_, [&](int first, int count) {
        // Fresh memory is slow to get, so one thread does that while the others go on.
        if (first == 0 && keysLaid_ + countOf(due) < inputs_->fixed().keyCount())
            sparePose_.resize(count_);
        const Block block = blockAt(nextBoids_.columns(), first, count);
        grid_.copyBlock(boids_.columns(), first, count, block.boids);
        heeded += sumNeighbours(step, block);
        steerBoids(step, block);
        overruleIntents(step, block);
        for (auto& [pose, part] : due)
            if (part < 1)
                blendIntoPose(pose, block, 1);
        moveBoids(step, block);
        for (auto& [pose, part] : due)
            blendIntoPose(pose, block, part);
        summaries_[first / boidsPerBlock] = locateBoids(layout_, block, grid_.unsortedCells() + first);
    });
    std::swap(boids_, nextBoids_);
    neighbours_ += heeded;
    ++step_;
    for (auto& [pose, part] : due)
        lay(std::move(pose));
}

void Flock::lay(std::vector<BoidKey> pose) {
    for (std::size_t boid = 0; terrain_ && boid < pose.size(); ++boid)
        terrain_->drape(pose[boid], std::min(inputs_->fixed().pitchingFactor, 1.0));
    times_.push_back(inputs_->fixed().keyTime(keysLaid_++));
    poses_.emplace_back(std::move(pose));
}

int Flock::keysBefore(double time) const {
    return static_cast<int>(std::ranges::lower_bound(times_, time) - times_.begin());
}

int Flock::keysAfter(double time) const {
    return static_cast<int>(times_.end() - std::ranges::upper_bound(times_, time));
}

void Flock::dropFirstKeys(int count) {
    times_.erase(times_.begin(), times_.begin() + count);
    poses_.erase(poses_.begin(), poses_.begin() + count);
}

} // namespace marey::solver
