#include "core/swarm/behaviour/director.h"

#include "core/swarm/behaviour/driver.h"
#include "core/swarm/behaviour/errands.h"
#include "core/swarm/behaviour/landing.h"
#include "core/swarm/behaviour/placing.h"
#include "core/swarm/behaviour/transitions.h"

namespace marey::solver {

bool needsDirector(const FlightInputs& inputs) {
    const Script& script = inputs.script;
    return inputs.isSolid() || inputs.lands() || script.states.size() > 1 || !script.states.front().errand.empty() ||
           script.hasTurnover();
}

Director::Director(const FlightInputs& inputs, std::span<const Piece> enclosures)
    : inputs_(&inputs), minds_(inputs.fixed().count), landed_(minds_.size()),
      unreachable_(inputs.script.targets.size()), targets_(inputs.script.targets.size()),
      changed_(inputs.script.changes.size()) {
    if (!inputs.isSolid())
        return;
    ground_ = WalkableGround::of(groundOrderOf(inputs));
    fences_ = fencesOf(enclosures, static_cast<float>(inputs.fixed().groundLevel), inputs.body.halfWidth);
}

Moment Director::moment() const {
    return {
        *inputs_, inputs_->params.at(now_), now_, *step_, targets_, crowd_, passers_, changed_, crowds_, ground_.get(),
        fences_};
}

Director::Workspace& Director::workspace() {
    Workspace& local = workspaces_.local();
    if (ground_ && !local.wayfinder)
        local.wayfinder = std::make_unique<Wayfinder>(*ground_);
    return local;
}

float Director::cellSize() const {
    return inputs_->isSolid() ? 7 * inputs_->body.halfLength : std::max(step_->rules.sight.radius, 1.0F);
}

void Director::begin(int now, const Step& step, Company company) {
    now_ = now;
    step_ = &step;
    crowds_ = std::move(company.crowds);
    crowds_.insert(crowds_.end(), {&crowd_, &passers_});
    for (std::size_t index = 0; index < targets_.size(); ++index) {
        Sighting& target = targets_[index];
        target.region = inputs_->script.targets[index].region.at(now);
        target.boids = std::move(company.boids[index]);
        if (target.boids.empty())
            continue;
        target.region.centre.setZero();
        for (const Triple& boid : target.boids)
            target.region.centre += toVector(boid) / static_cast<float>(target.boids.size());
    }
    showPassers();
}

void Director::showPassers() {
    const std::vector<Passer>& passers = inputs_->script.passers.at(now_);
    passers_.reset(countOf(passers), 8);
    for (int index = 0; index < countOf(passers); ++index) {
        const auto& [place, velocity, radius] = passers[index];
        passers_.add({.place = flatOf(place),
                      .course = unitOr(flatOf(velocity), Vec2f::UnitX()),
                      .speed = flatOf(velocity).norm(),
                      .level = place.y(),
                      .radius = radius,
                      .id = index,
                      .givesWay = false});
    }
}

void Director::setBehaviour(const Boid& boid, const Mind& mind) const {
    boid[Column::State] = static_cast<float>(behaviourOf(mind.mood.state, boid.phase(), inputs_->lands()));
}

void Director::standAtStart(const Boid& boid, Mind& mind, std::optional<double> terrain) {
    const Moment now = moment();
    const Wayfinder& wayfinder = *workspace().wayfinder;
    boid[Column::Y] =
        terrain ? static_cast<float>(*terrain) : std::max(boid[Column::Y], inputs_->home.at(0).centre.y());
    Mind trial = mind;
    if (const std::optional<Wish> wish = Guide(now, &wayfinder, boid, trial).lead())
        boid.setOff(wish->way, std::min(wish->speed, boid.velocity().norm()));
    standNearby(now, wayfinder, boid, mind);
    crowd_.add(bodyOf(now, boid, mind));
}

int Director::start(const BoidColumns& boids) {
    const Moment now = moment();
    const Script& script = inputs_->script;
    const int state = script.firstState;
    const bool isLanded = inputs_->landsIn(state);
    // Times in a state count from the first key. Only the landing's own round begins with the pre-roll.
    const bool countsAtOnce = !isLanded && std::ranges::any_of(script.changes, &StateChange::needsLanding);
    const int present = turnover_.start(*inputs_, minds_);
    std::optional<Terrain> terrain;
    if (ground_ && !inputs_->terrain.model->empty())
        terrain.emplace(inputs_->terrain);
    const Vec3f home = inputs_->home.at(0).centre;
    crowd_.reset(present, cellSize());
    for (int id = 0; id < present; ++id) {
        const Boid boid(boids, id);
        Mind& mind = minds_[id];
        mind.mood = {.state = state, .stateBefore = 0, .settledAt = countsAtOnce ? 0 : now.params.preRollSteps()};
        if (isLanded) {
            boid[Column::Y] = static_cast<float>(now.params.groundLevel);
            boid[Column::Pitch] = 0;
            boid.setPhase(Phase::Resting);
        }
        landed_[id] = isLanded;
        setBehaviour(boid, mind);
        boid.setVector(Column::VelocityX, noLongerThan(boid.velocity(), isLanded ? 0 : now.behaviourOf(boid).maxSpeed));
        if (const Party party = now.partyOf(id); party.first < id) {
            const Boid leader(boids, party.first);
            boid.setVector(Column::X,
                           leader.position() + raised((id - party.first == 1 ? 3.0F : -3.0F) * inputs_->body.halfWidth *
                                                      leftOf(flatOf(leader.course()))));
            boid.setOff(leader.course(), leader.velocity().norm());
        }
        mind.startOffset = now.params.planar ? raised(flatOf(boid.position() - home)) : Vec3f(boid.position() - home);
        if (ground_)
            standAtStart(boid, mind,
                         terrain ? terrain->heightAt(flatOf(boid.position()).cast<double>()) : std::nullopt);
    }
    return present;
}

Vec3f Director::urgeOf(const Boid& boid, const Mind& mind, const Wish& wish) const {
    const Moment now = moment();
    // Those that are there already are only drawn back as they stray, so that they can flock.
    const float straying =
        mind.quest.stoppedAt && !now.rulesOf(mind).grounded
            ? std::clamp(wish.reach / (*mind.quest.stoppedAt + now.step.rules.sight.radius) - 0.3F, 0.0F, 1.0F)
            : 1;
    const auto strength = static_cast<float>(2 * now.params.goalStrength * now.rulesOf(mind).factors.goalStrength);
    return straying * strength * (wish.speed * steerable(wish.way, boid.course()) - boid.velocity());
}

void Director::prepare(const Block& block) {
    const Moment now = moment();
    Workspace& local = workspace();
    for (int index = 0; index < block.count; ++index) {
        const Boid boid(block.boids, index);
        Mind& mind = minds_[boid.id()];
        mind.hasJustArrived = false;
        setBehaviour(boid, mind);
        std::optional<Wish>& wish = local.wishes[index] = Guide(now, local.wayfinder.get(), boid, mind).lead();
        if (inputs_->lands()) {
            mind.hasJustArrived = mind.hasJustArrived && !now.rulesOf(mind).grounded;
            Landing(now, boid, mind).advance();
            setBehaviour(boid, mind);
        }
        const bool isUrged = wish && !ground_ && boid.phase() != Phase::Resting;
        setVectorIn(block.scratch.from(index), Scratch::UrgeX, isUrged ? urgeOf(boid, mind, *wish) : Vec3f::Zero());
        heedCues(now, boid, mind);
    }
}

void Director::land(const Boid& boid, const Columns<Scratch>& scratch) {
    const Moment now = moment();
    const Intent intent = Landing(now, boid, minds_[boid.id()]).intent(vectorIn(scratch, Scratch::IntentX));
    setVectorIn(scratch, Scratch::IntentX, intent.velocity);
    *scratch[Scratch::Poise] = intent.poise;
}

Wish Director::wishOf(const Boid& boid, const Columns<Scratch>& scratch, const std::optional<Wish>& guided) const {
    // The seconds for which the rules' acceleration is looked ahead.
    constexpr float foresight = 0.3F;
    const Moment now = moment();
    const Behaviour& behaviour = now.behaviourOf(boid);
    Wish wish = guided.value_or(Wish{boid.course(), 0});
    if (!guided && behaviour.maxSpeed > 0) {
        const Vec3f push = raised(flatOf(vectorIn(scratch, Scratch::IntentX) - boid.velocity())) *
                           (foresight / now.step.limits.seconds);
        const Vec3f velocity = std::max(boid.velocity().norm(), behaviour.minSpeed) * boid.course() + push;
        wish = {unitOr(velocity, boid.course()),
                std::clamp(velocity.dot(boid.course()), behaviour.minSpeed, behaviour.maxSpeed)};
    } else if (wish.speed > 0 && !wish.keepsLane) {
        wish.way = unitOr(wish.speed * wish.way + foresight * raised(flatOf(boid.vector(Column::WishX))), wish.way);
    }
    if (const int faces = now.rulesOf(minds_[boid.id()]).faces; wish.speed == 0 && faces >= 0)
        wish.way = unitOr(raised(flatOf(targets_[faces].region.centre - boid.position())), boid.course());
    return wish;
}

void Director::drive(const Block& block, const std::function<std::optional<Vec3f>(const Boid&)>& wayOut) {
    const Moment now = moment();
    Workspace& local = workspace();
    for (int index = 0; index < inWholeLanes(block.count); ++index) {
        const Boid boid(block.boids, index);
        const Columns<Scratch> scratch = block.scratch.from(index);
        Plan plan;
        if (index < block.count) {
            const std::optional<Vec3f> out = wayOut(boid);
            plan = Driver(now, local.around, *crowd_.find(boid.id()), minds_[boid.id()])
                       .drive(out ? Wish{*out, now.step.limits.maxSpeed} : wishOf(boid, scratch, local.wishes[index]));
        }
        setVectorIn(scratch, Scratch::ForwardX, raised(plan.way));
        setVectorIn(scratch, Scratch::IntentX, raised(plan.speed * plan.way));
    }
    placeBoids(now.step, block);
    for (int index = 0; index < block.count; ++index)
        keepToGround(now, Boid(block.boids, index), minds_[Boid(block.boids, index).id()]);
}

void Director::changeStates() {
    const Moment now = moment();
    for (int id = 0; id < countOf(minds_) && now.script().states.size() > 1; ++id) {
        Mood& mood = minds_[id].mood;
        mood.isFresh = false;
        // Companions do as their first does, which has had its turn.
        const Mind& leader = minds_[now.partyOf(id).first];
        if (&leader != &minds_[id] && leader.isPresent)
            std::tie(mood.next, mood.nextAt) = std::pair(leader.mood.isFresh ? leader.mood.state : -1, now_);
        if (minds_[id].isPresent && mood.next >= 0 && mood.nextAt <= now_ + 1)
            enterState(mood, mood.next, now_ + 1, now.script());
    }
}

int Director::finish(const BoidColumns& boids, int count) {
    changeStates();
    for (int row = 0; row < count; ++row) {
        const Boid boid(boids, row);
        const Quest& quest = minds_[boid.id()].quest;
        landed_[boid.id()] = boid.phase() == Phase::Resting;
        if (quest.destination && quest.destination->fallsShort)
            unreachable_[inputs_->script.states[quest.errand].errand.targets[quest.goal]] = true;
    }
    return turnover_.drain(moment(), boids, count, minds_);
}

bool Director::admit(const Boid& boid, Mind& mind) {
    const Moment now = moment();
    const Wayfinder* wayfinder = workspace().wayfinder.get();
    if (wayfinder)
        boid.setVector(Column::X, wayfinder->footingNear(boid.position()));
    setBehaviour(boid, mind);
    const Wish wish =
        Guide(now, wayfinder, boid, mind).lead().value_or(Wish{boid.course(), now.behaviourOf(boid).cruiseSpeed});
    boid.setOff(unitOr(raised(flatOf(wish.way)), boid.course()), boid.phase() == Phase::Resting ? 0 : wish.speed);
    if (!wayfinder)
        return true;
    // A car comes in on its lane.
    if (const Errand& errand = now.rulesOf(mind).errand; wish.keepsLane) {
        const int point = std::min(mind.quest.along, countOf(errand.line) - 2);
        const Vec2f way = unitOr(flatOf(errand.line[point + 1] - errand.line[point]), Vec2f::UnitX());
        const float aside = mind.quest.lane.x() - leftOf(way).dot(flatOf(boid.position() - errand.line[point]));
        boid.setVector(Column::X, boid.position() + raised(aside * leftOf(way)));
        boid.setOff(raised(way), wish.speed);
    }
    if (!standIfClear(now, *wayfinder, boid, mind) || boid.velocity().norm() < 0.4F * wish.speed)
        return false;
    crowd_.add(bodyOf(now, boid, mind));
    return true;
}

int Director::replenish(const BoidColumns& boids, int count) {
    const Moment now = moment();
    const std::vector<StateChange>& changes = inputs_->script.changes;
    for (std::size_t index = 0; index < changes.size(); ++index)
        if (changes[index].cue == Cue::Neighbour)
            changed_[index].reset(count / 16, std::max(changes[index].distance, 0.1F));
    for (Sighting& target : targets_)
        target.visitors = 0;
    crowd_.reset(ground_ ? count : 0, cellSize());
    for (int row = 0; row < count; ++row) {
        const Boid boid(boids, row);
        const Mind& mind = minds_[boid.id()];
        const Body body = bodyOf(now, boid, mind);
        if (ground_)
            crowd_.add(body);
        if (body.restsAt >= 0 && body.restsAt < countOf(targets_))
            ++targets_[body.restsAt].visitors;
        for (std::size_t index = 0; mind.mood.isFresh && index < changes.size(); ++index)
            if (spreadsFrom(changes[index], mind.mood))
                changed_[index].add(body);
    }
    return turnover_.feed(now, boids, count, minds_,
                          [this](const Boid& boid, Mind& mind) { return admit(boid, mind); });
}

std::vector<BoidStatus> Director::statuses() const {
    const Script& script = inputs_->script;
    if (script.states.size() == 1 && !inputs_->lands() && !script.hasTurnover())
        return {};
    std::vector<BoidStatus> statuses(minds_.size());
    for (std::size_t id = 0; id < minds_.size(); ++id)
        statuses[id] = minds_[id].isPresent ? BoidStatus(minds_[id].mood.state, landed_[id]) : BoidStatus::absent();
    return statuses;
}

std::vector<NodeRef> Director::unreachable() const {
    std::vector<NodeRef> nodes;
    for (std::size_t index = 0; index < unreachable_.size(); ++index)
        if (unreachable_[index])
            nodes.push_back(inputs_->script.targets[index].node);
    return nodes;
}

} // namespace marey::solver
