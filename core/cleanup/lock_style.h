#pragma once

#include <cstdint>

namespace marey {

/// How legs are brought to their locked feet.
enum class LockStyle : std::uint8_t {
    /// The feet roll and the hips shift, so that the knees bend as they did.
    RollFeet,
    /// The hips sink until each held leg is 13° bent. Crowds from version 1 projects walk so.
    SinkHips
};

} // namespace marey
