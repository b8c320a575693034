#include "core/swarm/neighbour_kernel.h"

// AVX-512 would gain nothing on eight lanes, and only lengthen the build.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/swarm/neighbour_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace marey::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

NeighbourSums sumRuns(const FlockArrays& flock, std::span<const BoidRun> chunks, std::size_t start,
                      const Sight& sight) {
    const hn::CappedTag<float, kernelLanes> tag;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(tag));
    const auto all = [&](float value) HWY_ATTR { return hn::Set(tag, value); };
    const auto zero = hn::Zero(tag);
    auto offsetX = zero, offsetY = zero, offsetZ = zero;
    auto velocityX = zero, velocityY = zero, velocityZ = zero;
    auto pushX = zero, pushY = zero, pushZ = zero;
    // The push is 1/(d² + softening) less its value at the edge of the personal space.
    const float softening = 0.01F * sight.personalSquared;
    const float pushAtEdge = 1 / (sight.personalSquared + softening);
    std::uint32_t count = 0;

    // With fewer than eight lanes a chunk takes several vectors.
    const std::size_t perChunk = kernelLanes / lanes;
    const std::size_t vectors = chunks.size() * perChunk;
    std::size_t next = start * perChunk;
    for (std::size_t left = vectors; left > 0 && count < sight.most;
         --left, next = next + 1 == vectors ? 0 : next + 1) {
        const BoidRun chunk = chunks[next / perChunk];
        const auto skipped = static_cast<std::uint32_t>(next % perChunk) * lanes;
        const std::uint32_t first = chunk.first + skipped;
        const auto x = hn::LoadU(tag, flock.position[0] + first) - all(sight.position[0]);
        const auto y = hn::LoadU(tag, flock.position[1] + first) - all(sight.position[1]);
        const auto z = hn::LoadU(tag, flock.position[2] + first) - all(sight.position[2]);
        const auto squared = hn::MulAdd(x, x, hn::MulAdd(y, y, z * z));
        const auto ahead =
            hn::MulAdd(x, all(sight.forward[0]), hn::MulAdd(y, all(sight.forward[1]), z * all(sight.forward[2])));
        const auto near = hn::And(hn::Lt(squared, all(sight.radiusSquared)), hn::Gt(squared, zero));
        const auto seen = hn::And(near, ahead * hn::Abs(ahead) >= squared * all(sight.viewCosine));
        std::uint32_t usable = chunk.count - HWY_MIN(skipped, chunk.count);
        auto heeded = hn::And(seen, hn::FirstN(tag, usable));
        while (HWY_UNLIKELY(count + hn::CountTrue(tag, heeded) > sight.most)) {
            usable = HWY_MIN(usable, lanes) - 1;
            heeded = hn::And(seen, hn::FirstN(tag, usable));
        }
        count += static_cast<std::uint32_t>(hn::CountTrue(tag, heeded));

        const auto weight = hn::IfThenElseZero(heeded, all(1));
        const auto push = weight * hn::Max(all(1) / (squared + all(softening)) - all(pushAtEdge), zero);
        offsetX = hn::MulAdd(weight, x, offsetX);
        offsetY = hn::MulAdd(weight, y, offsetY);
        offsetZ = hn::MulAdd(weight, z, offsetZ);
        velocityX = hn::MulAdd(weight, hn::LoadU(tag, flock.velocity[0] + first), velocityX);
        velocityY = hn::MulAdd(weight, hn::LoadU(tag, flock.velocity[1] + first), velocityY);
        velocityZ = hn::MulAdd(weight, hn::LoadU(tag, flock.velocity[2] + first), velocityZ);
        pushX = hn::NegMulAdd(push, x, pushX);
        pushY = hn::NegMulAdd(push, y, pushY);
        pushZ = hn::NegMulAdd(push, z, pushZ);
    }
    const auto sum = [&](auto vector) HWY_ATTR { return hn::GetLane(hn::SumOfLanes(tag, vector)); };
    return {count,
            {sum(offsetX), sum(offsetY), sum(offsetZ)},
            {sum(velocityX), sum(velocityY), sum(velocityZ)},
            {sum(pushX), sum(pushY), sum(pushZ)}};
}

} // namespace marey::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace marey {

HWY_EXPORT(sumRuns);

NeighbourSums sumNeighbours(const FlockArrays& flock, std::span<const BoidRun> chunks, std::size_t start,
                            const Sight& sight) {
    return HWY_DYNAMIC_DISPATCH(sumRuns)(flock, chunks, start, sight);
}

} // namespace marey
#endif
