#pragma once

#include "core/swarm/flight/flight.h"

namespace marey {

/// Three numbers from −1 to 1 that depend on nothing but the arguments, so on no thread or order.
Vec3f randomVector(int seed, std::uint32_t id, std::uint32_t draw);

/// One such number, from 0 to below 1.
inline float chanceOf(int seed, std::uint32_t id, std::uint32_t draw) {
    return (randomVector(seed, id, draw).x() + 1) / 2;
}

} // namespace marey
