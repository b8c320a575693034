#include "core/swarm/flight/random.h"

namespace marey {

Vec3f randomVector(int seed, std::uint32_t id, std::uint32_t draw) {
    // Rounds of multiplying by odd numbers and folding the high bits down spread every input bit over the result.
    std::uint64_t bits =
        (std::uint64_t{id} << 32 | draw) + 0x9e3779b97f4a7c15U * (static_cast<std::uint64_t>(seed) + 1);
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    bits ^= bits >> 32;
    const auto part = [&](int shift) {
        return static_cast<float>(static_cast<int>(bits >> shift & 0x1fffff)) / 0x100000 - 1;
    };
    return {part(0), part(21), part(42)};
}

} // namespace marey
