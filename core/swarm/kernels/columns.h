#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace marey::solver {

/// The kernels take this many boids at once, whatever the processor's own vectors hold.
constexpr int laneCount = 8;
/// A thread takes this many through all of a step's passes.
constexpr int boidsPerBlock = 256;

constexpr int inWholeLanes(int count) {
    return (count + laneCount - 1) / laneCount * laneCount;
}

using Triple = std::array<float, 3>;

/// How much a boid's escape keeps it clear of. It only ever rises, but for a boid that strays into an obstacle.
enum class Safety : std::int8_t { Buried = -1, None, OfObstacles, OfEverything, WithBerth };

/// What the solver keeps of each boid. Angles are in radians. Whole numbers stay below 2²⁴, where a float is exact.
enum class Column : std::uint8_t {
    X,
    Y,
    Z,
    VelocityX,
    VelocityY,
    VelocityZ,
    /// The smoothed sum of the rules, in m/s².
    WishX,
    WishY,
    WishZ,
    /// The unit direction of travel over the ground; held while there is no ground speed.
    CourseX,
    CourseZ,
    Heading,
    Pitch,
    Bank,
    /// Its escape: the axis of a turn, times the tangent of half a step's angle; or zero for braking. While it is
    /// buried, the way out.
    EscapeX,
    EscapeY,
    EscapeZ,
    /// 1 if it would rather turn left, and −1 for right.
    Side,
    Safety,
    /// Its place among the step's Behaviours.
    State,
    Phase,
    Id,
    Count
};

/// What one pass over a block leaves for the next.
enum class Scratch : std::uint8_t {
    /// How many neighbours it heeds, and the sums of their offsets and of their velocities.
    Neighbours,
    OffsetX,
    OffsetY,
    OffsetZ,
    VelocityX,
    VelocityY,
    VelocityZ,
    /// Away from those within its personal space, in 1/m, and stronger the nearer they are.
    PushX,
    PushY,
    PushZ,
    /// Its unit direction of travel.
    ForwardX,
    ForwardY,
    ForwardZ,
    /// Toward its goal, in m/s², if the rules say that it has one.
    UrgeX,
    UrgeY,
    UrgeZ,
    /// The velocity that it wants.
    IntentX,
    IntentY,
    IntentZ,
    /// Fades its bank and pitch to level, from 1 to 0.
    Poise,
    Count
};

/// A view of one array of floats for each of `Name`'s values.
template <class Name>
struct Columns {
    float* data = nullptr;
    std::ptrdiff_t stride = 0;

    float* operator[](Name name) const { return data + static_cast<int>(name) * stride; }

    /// The same, beginning at a later row.
    Columns from(int row) const { return {data + row, stride}; }
};

/// Owns the first `Width` such columns. Each has room for two sets of lanes past its last row.
template <class Name, Name Width = Name::Count>
class ColumnStore {
public:
    /// An odd number of cache lines, so that the columns do not compete for the same ones.
    explicit ColumnStore(int rows)
        : stride_(((rows + 2 * laneCount + 15) / 16 | 1) * std::ptrdiff_t{16}),
          numbers_(stride_ * static_cast<int>(Width)) {}

    Columns<Name> columns() { return {numbers_.data(), stride_}; }

    const float* operator[](Name name) const { return numbers_.data() + static_cast<int>(name) * stride_; }

private:
    std::ptrdiff_t stride_;
    std::vector<float> numbers_;
};

using BoidColumns = Columns<Column>;

} // namespace marey::solver
