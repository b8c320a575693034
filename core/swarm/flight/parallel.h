#pragma once

#include <functional>

namespace marey {

/// Calls `work(first, end)` for ranges of the numbers below `count`, on all threads.
void forEachRange(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work);
/// The same for heavy work, which is worth sharing out in ranges of about `grain`.
void forEachRange(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

/// Calls `work(first, count)` for each block of a flock, on all threads.
void forEachBlock(int boids, const std::function<void(int, int)>& work);

} // namespace marey
