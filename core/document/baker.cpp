#include "core/document/baker.h"

namespace marey {

Baker::~Baker() {
    for (Running& running : running_)
        running.job->cancel();
}

void Baker::clear() {
    follow({});
}

void Baker::follow(const Scene& scene) {
    const Bakes before = std::exchange(bakes_, {});
    for (const ObjectId id : scene.swarms())
        bakes_.phases[id] = before.phases.contains(id) ? before.phases.at(id) : std::make_shared<PhaseLog>();
    for (const BakeOrder& order : bakeOrders(scene)) {
        const bool current = std::ranges::all_of(order.swarms, [&](ObjectId id) {
            const Bake* bake = before.find(id);
            return bake && bake->inputs == order.inputs &&
                   bake->inputs.get() == before.find(order.swarms.front())->inputs.get() &&
                   bake->problem == order.problem;
        });
        for (const ObjectId id : order.swarms) {
            const Bake old = before.find(id) ? *before.find(id) : Bake{};
            bakes_.bySwarm[id] =
                current ? old
                        : Bake{.inputs = order.inputs,
                               .standIn = old.complete || old.standIn->poses.empty() ? old.flight : old.standIn,
                               .problem = order.problem};
        }
        if (!current && order.problem.isEmpty())
            start(order);
    }
    for (Running& running : running_) {
        const Bake* bake = bakes_.find(running.order.swarms.front());
        if (!bake || bake->inputs.get() != running.order.inputs.get())
            running.job->cancel();
    }
}

void Baker::start(const BakeOrder& order) {
    const auto entry = running_.insert(running_.end(), Running{order});
    const auto publish = [this, order](std::vector<Bake> solved) {
        QMetaObject::invokeMethod(
            this, [this, order, solved = std::move(solved)] { receive(order, solved); }, Qt::QueuedConnection);
    };
    entry->job = std::make_unique<Job>(
        [order, publish](const Progress& progress) { publish(solveGroup(order.inputs, progress, publish)); });
    connect(
        entry->job.get(), &Job::finished, this,
        [this, entry] {
            if (!entry->job->failure().isEmpty())
                receive(entry->order, std::vector(entry->order.swarms.size(), Bake{.inputs = entry->order.inputs,
                                                                                   .problem = entry->job->failure()}));
            running_.erase(entry);
        },
        Qt::QueuedConnection);
}

void Baker::receive(const BakeOrder& order, std::vector<Bake> solved) {
    for (std::size_t member = 0; member < solved.size(); ++member) {
        const auto slot = bakes_.bySwarm.find(order.swarms[member]);
        if (slot == bakes_.bySwarm.end() || slot->second.inputs.get() != order.inputs.get())
            continue;
        if (!solved[member].complete)
            solved[member].standIn = slot->second.standIn;
        slot->second = std::move(solved[member]);
    }
    Q_EMIT advanced();
}

} // namespace marey
