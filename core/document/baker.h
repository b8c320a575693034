#pragma once

#include "core/document/job.h"
#include "core/evaluate/baking.h"

#include <list>

namespace marey {

/// Keeps the bakes of a scene's swarms up to date in the background.
class Baker : public QObject {
    Q_OBJECT

public:
    ~Baker() override;

    const Bakes& bakes() const { return bakes_; }

    /// Starts the bakes whose inputs are new, and cancels those that are no longer wanted. It never waits for one.
    void follow(const Scene& scene);
    /// Forgets every flight, so that none stands in for a swarm of another project.
    void clear();

Q_SIGNALS:
    void advanced();

private:
    struct Running {
        BakeOrder order;
        std::unique_ptr<Job> job{};
    };

    void start(const BakeOrder& order);
    void receive(const BakeOrder& order, std::vector<Bake> solved);

    Bakes bakes_;
    std::list<Running> running_;
};

} // namespace marey
