#include "core/swarm/kernels/kernels.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <utility>

// The first two would only lengthen the build. The others' vectors have no size, so no struct can hold them.
#define HWY_DISABLED_TARGETS (HWY_AVX3_DL | HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/swarm/kernels/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace marey::solver::HWY_NAMESPACE {

/// For each set of lanes, as bits: their numbers, in order.
constexpr auto lanesOfSets = [] {
    std::array<std::array<std::uint32_t, laneCount>, 1 << laneCount> lists{};
    for (std::size_t set = 0; set < lists.size(); ++set)
        for (int lane = 0, listed = 0; lane < laneCount; ++lane)
            if ((set >> lane & 1) != 0)
                lists[set][listed++] = lane;
    return lists;
}();

// Each builds on those before it.
// clang-format off
#include "core/swarm/kernels/lanes_inl.h"
#include "core/swarm/kernels/neighbours_inl.h"
#include "core/swarm/kernels/pieces_inl.h"
#include "core/swarm/kernels/avoidance_inl.h"
#include "core/swarm/kernels/rules_inl.h"
#include "core/swarm/kernels/escapes_inl.h"
#include "core/swarm/kernels/moving_inl.h"
// clang-format on

} // namespace marey::solver::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace marey::solver {

HWY_EXPORT(sumNeighboursInLanes);
HWY_EXPORT(steerInLanes);
HWY_EXPORT(moveInLanes);
HWY_EXPORT(placeInLanes);
HWY_EXPORT(findEscapesInLanes);
HWY_EXPORT(locateInLanes);
HWY_EXPORT(boxesMeetingInLanes);

int sumNeighbours(const Step& step, const Block& block) {
    return HWY_DYNAMIC_DISPATCH(sumNeighboursInLanes)(step, block);
}

void steerBoids(const Step& step, const Block& block) {
    HWY_DYNAMIC_DISPATCH(steerInLanes)(step, block);
}

void moveBoids(const Step& step, const Block& block) {
    HWY_DYNAMIC_DISPATCH(moveInLanes)(step, block);
}

void placeBoids(const Step& step, const Block& block) {
    HWY_DYNAMIC_DISPATCH(placeInLanes)(step, block);
}

void findEscapes(const Step& step, const Block& block) {
    HWY_DYNAMIC_DISPATCH(findEscapesInLanes)(step, block);
}

BlockSummary locateBoids(const CellLayout& layout, const Block& block, std::uint32_t* cells) {
    return HWY_DYNAMIC_DISPATCH(locateInLanes)(layout, block, cells);
}

std::span<const std::uint32_t> boxesMeeting(const BoxTree& tree, const Bounds& box, Worklists& lists) {
    return HWY_DYNAMIC_DISPATCH(boxesMeetingInLanes)(tree, box, lists);
}

std::vector<std::int64_t> kernelTargets() {
    return hwy::SupportedAndGeneratedTargets();
}

void useKernelTarget(std::int64_t target) {
    hwy::SetSupportedTargetsForTest(target);
}

} // namespace marey::solver
#endif
