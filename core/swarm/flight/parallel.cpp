#include "core/swarm/flight/parallel.h"

#include "core/swarm/kernels/columns.h"

#include <oneapi/tbb/parallel_for.h>

namespace marey {

using solver::boidsPerBlock;

void forEachRange(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
    forEachRange(count, boidsPerBlock, work);
}

void forEachRange(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain),
                      [&](const tbb::blocked_range<std::size_t>& range) { work(range.begin(), range.end()); });
}

void forEachBlock(int boids, const std::function<void(int, int)>& work) {
    tbb::parallel_for(0, boids, boidsPerBlock, [&](int first) { work(first, std::min(boidsPerBlock, boids - first)); });
}

} // namespace marey
