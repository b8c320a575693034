#include "core/swarm/solver/neighbour_kernel.h"

// AVX-512 would gain nothing on eight lanes, and only lengthen the build.
#define HWY_DISABLED_TARGETS (HWY_AVX3 | HWY_AVX3_DL | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/swarm/solver/neighbour_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace marey::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// For each set of lanes, an order that puts those first. Highway 1.0's own Compress copies its table
/// on every call under GCC, which takes longer than all the rest of the loop.
constexpr auto packingOrders = [] {
    std::array<std::array<std::int32_t, kernelLanes>, 1 << kernelLanes> orders{};
    for (std::size_t set = 0; set < orders.size(); ++set)
        for (int lane = 0, packed = 0; lane < kernelLanes; ++lane)
            if ((set >> lane & 1) != 0)
                orders[set][packed++] = lane;
    return orders;
}();

std::uint32_t gatherInLanes(const FlockArrays& flock, std::span<const BoidRun> runs, const Vicinity& vicinity,
                            const FlockArrays& near) {
    const hn::CappedTag<float, kernelLanes> tag;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(tag));
    // Local copies, which the compiler knows that the stores below cannot change.
    const FlockArrays from = flock;
    const FlockArrays to = near;
    const Vicinity box = vicinity;
    std::size_t count = 0;
    for (const BoidRun run : runs) {
        for (std::uint32_t done = 0; done < run.count; done += lanes) {
            const std::uint32_t first = run.first + done;
            const auto outside = [&](int axis) HWY_ATTR {
                const auto coordinate = hn::LoadU(tag, from[axis] + first);
                const auto beyond =
                    coordinate - hn::Clamp(coordinate, hn::Set(tag, box.min[axis]), hn::Set(tag, box.max[axis]));
                return beyond * beyond;
            };
            const auto kept = hn::And(hn::Lt(outside(0) + outside(1) + outside(2), hn::Set(tag, box.radiusSquared)),
                                      hn::FirstN(tag, run.count - done));
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(tag, kept, bits.data());
            const auto order = hn::SetTableIndices(tag, packingOrders[bits[0]].data());
#pragma GCC unroll 6
            for (std::size_t array = 0; array < from.size(); ++array)
                hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, from[array] + first), order), tag, to[array] + count);
            count += hn::CountTrue(tag, kept);
        }
    }
    for (float* array : to)
        hn::StoreU(hn::Set(tag, 1e15F), tag, array + count);
    return static_cast<std::uint32_t>(count);
}

NeighbourSums sumInLanes(const FlockArrays& near, std::uint32_t candidates, std::uint32_t start, const Sight& sight) {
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

    std::uint32_t first = start / lanes * lanes;
    for (std::uint32_t done = 0; done < candidates && count < sight.most;
         done += lanes, first = first + lanes >= candidates ? 0 : first + lanes) {
        const auto x = hn::LoadU(tag, near[0] + first) - all(sight.position[0]);
        const auto y = hn::LoadU(tag, near[1] + first) - all(sight.position[1]);
        const auto z = hn::LoadU(tag, near[2] + first) - all(sight.position[2]);
        const auto squared = hn::MulAdd(x, x, hn::MulAdd(y, y, z * z));
        const auto ahead =
            hn::MulAdd(x, all(sight.forward[0]), hn::MulAdd(y, all(sight.forward[1]), z * all(sight.forward[2])));
        const auto close = hn::And(hn::Lt(squared, all(sight.radiusSquared)), hn::Gt(squared, zero));
        auto heeded = hn::And(close, ahead * hn::Abs(ahead) >= squared * all(sight.viewCosine));
        for (std::uint32_t usable = lanes; HWY_UNLIKELY(count + hn::CountTrue(tag, heeded) > sight.most);)
            heeded = hn::And(heeded, hn::FirstN(tag, --usable));
        count += static_cast<std::uint32_t>(hn::CountTrue(tag, heeded));

        const auto weight = hn::IfThenElseZero(heeded, all(1));
        const auto push = weight * hn::Max(all(1) / (squared + all(softening)) - all(pushAtEdge), zero);
        offsetX = hn::MulAdd(weight, x, offsetX);
        offsetY = hn::MulAdd(weight, y, offsetY);
        offsetZ = hn::MulAdd(weight, z, offsetZ);
        velocityX = hn::MulAdd(weight, hn::LoadU(tag, near[3] + first), velocityX);
        velocityY = hn::MulAdd(weight, hn::LoadU(tag, near[4] + first), velocityY);
        velocityZ = hn::MulAdd(weight, hn::LoadU(tag, near[5] + first), velocityZ);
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

HWY_EXPORT(gatherInLanes);
HWY_EXPORT(sumInLanes);

std::uint32_t gatherNear(const FlockArrays& flock, std::span<const BoidRun> runs, const Vicinity& vicinity,
                         const FlockArrays& near) {
    return HWY_DYNAMIC_DISPATCH(gatherInLanes)(flock, runs, vicinity, near);
}

NeighbourSums sumNeighbours(const FlockArrays& near, std::uint32_t candidates, std::uint32_t start,
                            const Sight& sight) {
    return HWY_DYNAMIC_DISPATCH(sumInLanes)(near, candidates, start, sight);
}

} // namespace marey
#endif
