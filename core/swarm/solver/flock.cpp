#include "core/swarm/solver/flock.h"

#include "core/swarm/flight/parallel.h"
#include "core/swarm/flight/step_settings.h"
#include "core/swarm/solver/start.h"

#include <oneapi/tbb/task_group.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>

namespace marey::solver {

namespace {

/// Regions that never change are walls. So are the swarm's own bounds, unless it leaves them to land or for a goal.
bool areBoundsWalls(const FlightInputs& inputs) {
    const bool hasErrands = !std::ranges::all_of(inputs.script.states, &Errand::empty, &StateRules::errand);
    return inputs.home.values.size() == 1 &&
           (inputs.isSolid() || (!hasErrands && (inputs.fixed().planar || !inputs.lands())));
}

/// The regions at a step that are walls, or those that are not.
std::vector<Region> regionsAt(const FlightInputs& inputs, int step, bool walls, bool boundsAreWalls) {
    std::vector<Region> regions;
    if (boundsAreWalls == walls)
        regions.push_back(inputs.home.at(step));
    for (const PerStep<Region>& region : inputs.regions)
        if ((region.values.size() == 1) == walls)
            regions.push_back(region.at(step));
    if (walls)
        std::ranges::copy_if(inputs.set, std::back_inserter(regions),
                             [](const Region& prop) { return prop.strength > 0; });
    return regions;
}

CellLayout layoutAt(const FlightInputs& inputs, int step, const Bounds& bounds) {
    const FlightParams& params = inputs.params.at(step);
    return layoutFor(bounds, params.count, static_cast<float>(params.neighbourRadius), params.planar);
}

/// Fills a block's last lanes with its last boid.
void padLanes(const Block& block) {
    for (int index = block.count; index < inWholeLanes(block.count); ++index)
        Boid(block.boids, index).copyFrom(Boid(block.boids, block.count - 1));
}

bool heedsNeighbours(const Behaviour& behaviour) {
    return behaviour.separation != 0 || behaviour.alignment != 0 || behaviour.cohesion != 0;
}

std::vector<BoidKey> freshPose(int count) {
    std::vector<BoidKey> pose;
    pose.reserve(count);
#ifdef MADV_POPULATE_WRITE
    // Large pages, and one call for all, are quicker than a fault for each. It is only advice, so it may fail.
    static const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void* first = pose.data();
    if (std::size_t bytes = count * sizeof(BoidKey); std::align(page, page, first, bytes)) {
        if (bytes > 1000 * page)
            madvise(first, bytes / page * page, MADV_HUGEPAGE);
        madvise(first, bytes / page * page, MADV_POPULATE_WRITE);
    }
#endif
    pose.resize(count);
    return pose;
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

Flock::Flock(const FlightInputs& inputs, std::span<const Flock> earlier)
    : inputs_(&inputs), count_(inputs.fixed().count), escapeLimits_(escapeLimitsOf(inputs)),
      boundsAreWalls_(areBoundsWalls(inputs)), builder_(inputs), interiors_(inputs), movingInteriors_(inputs),
      boids_(count_), nextBoids_(count_), grid_(count_) {
    if (!inputs.terrain.model->empty() && !inputs.isSolid())
        terrain_.emplace(inputs.terrain);
    const std::vector<Region> walls = regionsAt(inputs, 0, true, boundsAreWalls_);
    still_ = builder_.build(walls);
    if (!inputs.isSolid())
        interiors_.place(walls);
    const BoidColumns boids = boids_.columns();
    forEachBlock(count_, [&](int first, int count) { startBoids(inputs, boids, first, first + count); });

    const Vec3f reach = inputs.home.at(0).axes.cwiseAbs() * inputs.fixed().startVolume().cast<float>() / 2;
    layout_ = layoutAt(inputs, 0, {toTriple(-reach), toTriple(reach)});
    const Step step = stepNow({});
    const int all = count_;
    if (needsDirector(inputs)) {
        director_ = std::make_unique<Director>(inputs, still_.enclosures);
        director_->begin(0, step, companyIn(earlier));
        count_ = director_->start(boids);
    }
    const bool comeAndGo = inputs.script.hasTurnover();
    std::vector<BoidKey> pose(comeAndGo || inputs.fixed().preRollSteps() == 0 ? all : 0);
    forEachBlock(countOf(pose), [&](int first, int count) { blendIntoPose(pose, blockAt(boids, first, count), 1); });
    adoptRows(step, 0);
    if (comeAndGo)
        lastSeen_ = pose;
    if (inputs.fixed().preRollSteps() == 0)
        lay(std::move(pose));
}

void Flock::adoptRows(const Step& step, int first) {
    const BoidColumns boids = boids_.columns();
    forEachBlock(inputs_->isSolid() ? 0 : count_ - first, [&](int from, int count) {
        const Block block = blockAt(boids, first + from, count);
        padLanes(block);
        interiors_.check(block, true);
        findEscapes(step, block);
    });
    summaries_.resize((count_ + boidsPerBlock - 1) / boidsPerBlock);
    forEachBlock(count_, [&](int from, int count) {
        const Block block = blockAt(boids, from, count);
        padLanes(block);
        summaries_[from / boidsPerBlock] = locateBoids(layout_, block, grid_.unsortedCells() + from);
    });
}

double Flock::meanNeighbours() const {
    return static_cast<double>(neighbours_) / inputs_->fixed().count / std::max(step_, 1);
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
        if (sampled.swarm >= 0 && !group.empty())
            std::ranges::copy(group[sampled.swarm].pointsOf(objectNode), std::back_inserter(points));
        if (!points.empty())
            pulls.push_back({std::move(points),
                             1.5F * pull.strength * static_cast<float>(inputs_->params.at(step_).maxSpeed),
                             pull.radius});
    }
    return pulls;
}

std::vector<Triple> Flock::pointsOf(int node) const {
    std::vector<Triple> points;
    for (int row = 0; row < count_; ++row)
        if (const auto id = static_cast<int>(boids_[Column::Id][row]);
            node == objectNode ? id < mostPullPoints : id == node)
            points.push_back({boids_[Column::X][row], boids_[Column::Y][row], boids_[Column::Z][row]});
    return points;
}

Company Flock::companyIn(std::span<const Flock> group) const {
    Company company;
    for (const Flock& other : group)
        if (&other != this && other.inputs_->isSolid())
            company.crowds.push_back(&other.director_->crowd());
    for (const Target& target : inputs_->script.targets)
        company.boids.push_back(target.swarm >= 0 && target.swarm < countOf(group)
                                    ? group[target.swarm].pointsOf(target.node.node)
                                    : std::vector<Triple>());
    return company;
}

Step Flock::stepNow(std::span<const Flock> group) {
    const FlightParams& params = inputs_->params.at(step_);
    const EscapeLimits& escape = escapeLimits_.at(step_);
    std::vector<Region> moving = regionsAt(*inputs_, step_, false, boundsAreWalls_);
    moving_ = builder_.build(moving);
    // Any other shape pushes boids out by itself.
    std::erase_if(moving, [](const Region& region) { return region.model->empty(); });
    movingInteriors_.place(moving);
    Step step{{}, rulesOf(params, step_), behavioursOf(*inputs_, step_), limitsOf(params), escape, &still_, &moving_};
    step.berth = {inputs_->body.halfWidth, inputs_->body.halfLength - inputs_->body.halfWidth};
    const BlockSummary all = summary();
    const auto meanOf = [&](const std::array<double, 3>& sum) {
        return toTriple((Vec3(sum.data()) / std::max(count_, 1)).cast<float>());
    };
    if (params.globalCohesion)
        step.rules.centre = meanOf(all.positionSum);
    if (params.globalAlignment)
        step.rules.meanVelocity = meanOf(all.velocitySum);
    step.rules.pulls = pullsNow(group);
    step.rules.hasUrges = director_ != nullptr;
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
        if (!lastSeen_.empty())
            sparePose_ = lastSeen_;
        sparePose_.resize(params.count);
        due.push_back({std::exchange(sparePose_, {}), part > 1 - 1e-5 ? 1 : static_cast<float>(part)});
    }
    return due;
}

void Flock::overruleIntents(const Step& step, const Block& block) {
    if (!step.escape.lands && interiors_.empty() && movingInteriors_.empty())
        return;
    interiors_.check(block, false);
    for (int index = 0; index < block.count; ++index) {
        const Boid boid(block.boids, index);
        const Columns<Scratch> scratch = block.scratch.from(index);
        if (const std::optional<Vec3f> way = boid.safety() == Safety::Buried
                                                 ? boid.vector(Column::EscapeX)
                                                 : movingInteriors_.wayOutOf(boid, block.lists))
            setVectorIn(scratch, Scratch::IntentX, step.limits.maxSpeed * steerable(*way, boid.course()));
        else if (step.escape.lands)
            director_->land(boid, scratch);
    }
}

int Flock::moveBlock(const Step& step, const Block& block, std::span<DueKey> due) {
    if (director_) {
        director_->prepare(block);
        padLanes(block);
    }
    int heeded = 0;
    if (!inputs_->isSolid() || std::ranges::any_of(step.behaviours, heedsNeighbours))
        heeded = sumNeighbours(step, block);
    steerBoids(step, block);
    for (auto& [pose, part] : due)
        if (part < 1)
            blendIntoPose(pose, block, 1);
    if (inputs_->isSolid()) {
        director_->drive(block, [&](const Boid& boid) { return movingInteriors_.wayOutOf(boid, block.lists); });
    } else {
        overruleIntents(step, block);
        moveBoids(step, block);
    }
    if (director_)
        padLanes(block);
    for (auto& [pose, part] : due)
        blendIntoPose(pose, block, part);
    return heeded;
}

void Flock::advance(std::span<const Flock> group) {
    Step step = stepNow(group);
    std::vector<DueKey> due = keysDue();
    // Fresh memory is slow to get, so another thread does that while this one sorts.
    tbb::task_group aside;
    if (const int count = inputs_->fixed().count;
        count > 4 * boidsPerBlock && sparePose_.empty() && keysLaid_ + countOf(due) < inputs_->fixed().keyCount())
        aside.run([this, count] { sparePose_ = freshPose(count); });
    if (count_ > 0) {
        step.flock = grid_.sort(layout_, boids_.columns(), count_);
        layout_ = layoutAt(*inputs_, step_ + 1, summary().bounds);
    }
    if (director_)
        director_->begin(step_, step, companyIn(group));

    std::atomic<std::uint64_t> heeded = 0;
    forEachBlock(count_, [&](int first, int count) {
        const Block block = blockAt(nextBoids_.columns(), first, count);
        grid_.copyBlock(boids_.columns(), first, count, block.boids);
        heeded += moveBlock(step, block, due);
        summaries_[first / boidsPerBlock] = locateBoids(layout_, block, grid_.unsortedCells() + first);
    });
    aside.wait();
    std::swap(boids_, nextBoids_);
    neighbours_ += heeded;
    ++step_;
    const int before = count_;
    const int stayed = director_ ? director_->finish(boids_.columns(), count_) : count_;
    for (auto& [pose, part] : due)
        lay(std::move(pose));
    count_ = director_ ? director_->replenish(boids_.columns(), stayed) : count_;
    if (stayed != before || stayed != count_)
        adoptRows(step, stayed);
}

void Flock::lay(std::vector<BoidKey> pose) {
    if (!lastSeen_.empty())
        lastSeen_ = pose;
    const double tilt = std::min(inputs_->fixed().pitchingFactor, 1.0);
    const WalkableGround* walked = ground().get();
    for (std::size_t boid = 0; (terrain_ || (walked && walked->mesh() && tilt != 0)) && boid < pose.size(); ++boid) {
        BoidKey& key = pose[boid];
        const HeightField heightAt = [&](const Vec2& place) -> std::optional<double> {
            return terrain_ ? terrain_->heightAt(place)
                            : std::optional<double>(walked->heightAt(place.cast<float>(), key.position.y() + 0.6F));
        };
        if (terrain_)
            key.position.y() =
                static_cast<float>(heightAt(flatOf(key.position).cast<double>()).value_or(key.position.y()));
        tiltWithGround(key, heightAt, tilt);
    }
    times_.push_back(inputs_->fixed().keyTime(keysLaid_++));
    poses_.emplace_back(std::move(pose));
    if (std::vector<BoidStatus> now = director_ ? director_->statuses() : std::vector<BoidStatus>(); !now.empty())
        statuses_.push_back(!statuses_.empty() && *statuses_.back() == now ? statuses_.back()
                                                                           : SharedArray<BoidStatus>(std::move(now)));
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
    statuses_.erase(statuses_.begin(), statuses_.begin() + std::min(count, countOf(statuses_)));
}

} // namespace marey::solver
