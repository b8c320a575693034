#pragma once

#include "core/document/job.h"
#include "core/evaluate/baking.h"

#include <list>

namespace marey {

/// Keeps a scene's caches up to date in the background. Until they are, the old ones stand in.
class Baker : public QObject {
    Q_OBJECT

public:
    ~Baker() override;

    const Caches& caches() const { return caches_; }

    /// Only takes a snapshot: one job finds out what it needs, and others solve that. It never waits for any.
    void follow(const Scene& scene);

    /// Forgets every flight, so that none stands in for a swarm of another project.
    void clear();

    /// Whether the caches may have been made for an earlier scene.
    bool isPlanning() const { return planner_ != nullptr; }

    /// Whether they are complete for the last one, as far as they can be.
    bool isDone() const { return !isPlanning() && running_.empty(); }

Q_SIGNALS:
    void advanced();

private:
    struct Running {
        BakeOrder order;
        std::unique_ptr<Job> job{};
    };

    /// Plans for the scene, now or once the plan under way is made.
    void plan();
    void adopt(const CachePlan& plan);
    /// Puts empty bakes in place for a new order; false if it is not new.
    bool prepare(const BakeOrder& order);
    void start(const BakeOrder& order);
    void receive(const BakeOrder& order, std::vector<Bake> solved);
    void cancelUnwanted();

    Scene scene_;
    Caches caches_;
    std::unique_ptr<Job> planner_;
    bool planIsOutdated_ = false;
    /// The plan under way is for another project.
    bool planIsVoid_ = false;
    /// An order waits for a bake that is under way.
    bool waits_ = false;
    std::list<Running> running_;
};

} // namespace marey
