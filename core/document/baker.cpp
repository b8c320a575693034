#include "core/document/baker.h"

namespace marey {

Baker::~Baker() {
    for (Running& running : running_)
        running.job->cancel();
}

void Baker::clear() {
    follow({});
    planIsVoid_ = isPlanning();
    if (planner_)
        planner_->cancel();
}

void Baker::follow(const Scene& scene) {
    scene_ = scene;
    const std::vector<ObjectId> swarms = scene.swarms();
    std::erase_if(caches_.swarms, [&](const auto& entry) { return !std::ranges::binary_search(swarms, entry.first); });
    for (const ObjectId id : swarms)
        if (SwarmCache& cache = caches_.swarms[id]; isFrozen(scene.at(id)))
            cache.bake.reset();
    const std::vector<ObjectId> layered = scene.idsWhere(isLayered);
    std::erase_if(caches_.arrangements,
                  [&](const auto& entry) { return !std::ranges::binary_search(layered, entry.first); });
    cancelUnwanted();
    if (!swarms.empty() || !layered.empty())
        plan();
}

void Baker::plan() {
    planIsOutdated_ = isPlanning();
    if (isPlanning())
        return;
    const auto result = std::make_shared<CachePlan>();
    planner_ = std::make_unique<Job>([result, scene = scene_, known = caches_](const Progress& progress) {
        *result = planCaches(scene, known, progress);
    });
    connect(
        planner_.get(), &Job::finished, this,
        [this, result] {
            if (const QString failure = std::exchange(planner_, nullptr)->failure(); !failure.isEmpty())
                result->orders = {{scene_.idsWhere(needsBake), {}, failure}};
            // An outdated plan is still nearer than the one before, which keeps a flock up with a drag.
            if (!std::exchange(planIsVoid_, false))
                adopt(*result);
            if (planIsOutdated_)
                plan();
        },
        Qt::QueuedConnection);
}

void Baker::adopt(const CachePlan& plan) {
    bool changed = std::exchange(caches_.arrangements, plan.arrangements) != plan.arrangements;
    for (auto& [id, cache] : caches_.swarms)
        if (plan.troupes.contains(id))
            changed = std::exchange(cache.troupe, plan.troupes.at(id)).get() != plan.troupes.at(id).get() || changed;
    waits_ = std::ranges::any_of(plan.orders, &BakeOrder::waits);
    for (const BakeOrder& order : plan.orders) {
        if (!prepare(order))
            continue;
        changed = true;
        if (order.problem.isEmpty() && !order.waits)
            start(order);
    }
    cancelUnwanted();
    if (changed)
        Q_EMIT advanced();
}

bool Baker::prepare(const BakeOrder& order) {
    const bool wanted = !order.swarms.empty() && std::ranges::all_of(order.swarms, [&](ObjectId id) {
        return scene_.find(id) && needsBake(scene_.at(id));
    });
    // A bake that has failed by itself keeps its problem, and is not tried again with the same inputs.
    if (!wanted || (holdsOrder(caches_, order) &&
                    (!order.inputs->empty() || caches_.bakeOf(order.swarms.front())->problem == order.problem)))
        return false;
    for (const ObjectId id : order.swarms) {
        std::optional<Bake>& bake = caches_.swarms[id].bake;
        const Bake old = bake.value_or(Bake{});
        bake = {.inputs = order.inputs,
                .standIn = old.complete || old.standIn->poses.empty() ? old.flight : old.standIn,
                .problem = order.problem};
    }
    return true;
}

void Baker::cancelUnwanted() {
    for (Running& running : running_)
        if (!holdsOrder(caches_, running.order))
            running.job->cancel();
}

void Baker::start(const BakeOrder& order) {
    const auto entry = running_.insert(running_.end(), Running{order});
    const auto publish = [this, order](std::vector<Bake> solved) {
        QMetaObject::invokeMethod(
            this, [this, order, solved = std::move(solved)] { receive(order, solved); }, Qt::QueuedConnection);
    };
    entry->job = std::make_unique<Job>(
        [order, publish](const Progress& progress) { publish(solveGroup(order.inputs, {progress, publish})); });
    connect(
        entry->job.get(), &Job::finished, this,
        [this, entry] {
            if (!entry->job->failure().isEmpty())
                receive(entry->order, std::vector(entry->order.swarms.size(), Bake{.inputs = entry->order.inputs,
                                                                                   .problem = entry->job->failure()}));
            running_.erase(entry);
            // A plan under way may have seen this bake unfinished.
            if (waits_ || isPlanning())
                plan();
        },
        Qt::QueuedConnection);
}

void Baker::receive(const BakeOrder& order, std::vector<Bake> solved) {
    if (!holdsOrder(caches_, order))
        return;
    for (std::size_t member = 0; member < solved.size(); ++member) {
        if (!solved[member].complete)
            solved[member].standIn = caches_.bakeOf(order.swarms[member])->standIn;
        caches_.swarms[order.swarms[member]].bake = std::move(solved[member]);
    }
    Q_EMIT advanced();
}

} // namespace marey
