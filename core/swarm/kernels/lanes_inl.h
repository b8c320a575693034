// kernels.cpp includes the _inl.h files in order, once for each instruction set.
//
// Numbers in exactly `laneCount` lanes, held in as many of the processor's vectors as that takes. Everything here is an
// operation that IEEE 754 defines to the last bit: no fused multiply-add, no estimate and no call to libm. So whatever
// is written with them gives the same bits on every instruction set.

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, laneCount>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
using IntTag = hn::RebindToSigned<FloatTag>;

constexpr int partLanes = static_cast<int>(hn::MaxLanes(FloatTag()));
constexpr int partCount = laneCount / partLanes;

#ifndef MAREY_EACH_PART
#define MAREY_EACH_PART _Pragma("GCC unroll 2") for (int part = 0; part < partCount; ++part)
/// A function's body, in which `expression` gives each part of the result.
#define MAREY_BY_PART(Result, expression)                                                                              \
    Result result;                                                                                                     \
    MAREY_EACH_PART result.parts[part] = expression;                                                                   \
    return result
#endif

struct Floats {
    hn::Vec<FloatTag> parts[partCount];

    Floats() = default;

    HWY_INLINE Floats(float value) { MAREY_EACH_PART parts[part] = hn::Set(FloatTag(), value); }
};

struct Flags {
    hn::Mask<FloatTag> parts[partCount];
};

HWY_INLINE Floats load(const float* from) {
    MAREY_BY_PART(Floats, hn::LoadU(FloatTag(), from + part * partLanes));
}

HWY_INLINE void store(Floats values, float* to) {
    MAREY_EACH_PART hn::StoreU(values.parts[part], FloatTag(), to + part * partLanes);
}

HWY_INLINE Floats operator+(Floats a, Floats b) {
    MAREY_BY_PART(Floats, hn::Add(a.parts[part], b.parts[part]));
}

HWY_INLINE Floats operator-(Floats a, Floats b) {
    MAREY_BY_PART(Floats, hn::Sub(a.parts[part], b.parts[part]));
}

HWY_INLINE Floats operator*(Floats a, Floats b) {
    MAREY_BY_PART(Floats, hn::Mul(a.parts[part], b.parts[part]));
}

HWY_INLINE Floats operator/(Floats a, Floats b) {
    MAREY_BY_PART(Floats, hn::Div(a.parts[part], b.parts[part]));
}

HWY_INLINE Floats operator-(Floats a) {
    MAREY_BY_PART(Floats, hn::Neg(a.parts[part]));
}

HWY_INLINE Floats min(Floats a, Floats b) {
    MAREY_BY_PART(Floats, hn::Min(a.parts[part], b.parts[part]));
}

HWY_INLINE Floats max(Floats a, Floats b) {
    MAREY_BY_PART(Floats, hn::Max(a.parts[part], b.parts[part]));
}

HWY_INLINE Floats abs(Floats a) {
    MAREY_BY_PART(Floats, hn::AndNot(hn::SignBit(FloatTag()), a.parts[part]));
}

HWY_INLINE Floats sqrt(Floats a) {
    MAREY_BY_PART(Floats, hn::Sqrt(a.parts[part]));
}

HWY_INLINE Floats floor(Floats a) {
    MAREY_BY_PART(Floats, hn::Floor(a.parts[part]));
}

HWY_INLINE Flags operator<(Floats a, Floats b) {
    MAREY_BY_PART(Flags, hn::Lt(a.parts[part], b.parts[part]));
}

HWY_INLINE Flags operator<=(Floats a, Floats b) {
    MAREY_BY_PART(Flags, hn::Le(a.parts[part], b.parts[part]));
}

HWY_INLINE Flags operator>(Floats a, Floats b) {
    return b < a;
}

HWY_INLINE Flags operator>=(Floats a, Floats b) {
    return b <= a;
}

HWY_INLINE Flags operator&(Flags a, Flags b) {
    MAREY_BY_PART(Flags, hn::And(a.parts[part], b.parts[part]));
}

HWY_INLINE Flags operator|(Flags a, Flags b) {
    MAREY_BY_PART(Flags, hn::Or(a.parts[part], b.parts[part]));
}

HWY_INLINE Flags operator~(Flags a) {
    MAREY_BY_PART(Flags, hn::Not(a.parts[part]));
}

HWY_INLINE Floats choose(Flags which, Floats yes, Floats no) {
    MAREY_BY_PART(Floats, hn::IfThenElse(which.parts[part], yes.parts[part], no.parts[part]));
}

/// Zero in the other lanes.
HWY_INLINE Floats only(Flags which, Floats values) {
    MAREY_BY_PART(Floats, hn::IfThenElseZero(which.parts[part], values.parts[part]));
}

/// For a sum that is never −0, so that adding nothing and adding zero are the same. Each is the quicker somewhere.
HWY_INLINE Floats plusWhere(Flags which, Floats sum, Floats more) {
    return HWY_TARGET == HWY_AVX3 ? choose(which, sum + more, sum) : sum + only(which, more);
}

HWY_INLINE Flags allLanesAre(bool value) {
    return Floats(value ? 1.0F : 0.0F) > 0;
}

HWY_INLINE Flags firstLanes(int count) {
    static constexpr std::array<float, laneCount> numbers{0, 1, 2, 3, 4, 5, 6, 7};
    return load(numbers.data()) < static_cast<float>(count);
}

HWY_INLINE bool any(Flags flags) {
    bool found = false;
    MAREY_EACH_PART found = found || !hn::AllFalse(FloatTag(), flags.parts[part]);
    return found;
}

HWY_INLINE Floats clamp(Floats value, Floats least, Floats most) {
    return min(max(value, least), most);
}

/// −1 or 1. Zero of either sign is positive.
HWY_INLINE Floats signOf(Floats value) {
    return choose(value < 0, -1, 1);
}

HWY_INLINE float leastOf(Floats values) {
    auto least = values.parts[0];
    MAREY_EACH_PART least = hn::Min(least, values.parts[part]);
    return hn::GetLane(hn::MinOfLanes(FloatTag(), least));
}

HWY_INLINE float greatestOf(Floats values) {
    return -leastOf(-values);
}

/// Lane after lane, which is the same order everywhere.
HWY_INLINE double sumOf(Floats values) {
    std::array<float, laneCount> numbers{};
    store(values, numbers.data());
    double sum = 0;
    for (const float number : numbers)
        sum += number;
    return sum;
}

/// Writes `first` plus the number of each chosen lane to `list`, which needs room for all lanes. Returns its new end.
/// Highway 1.0's own Compress copies its table on every call under GCC.
HWY_INLINE std::uint32_t* appendLanes(Flags chosen, std::uint32_t first, std::uint32_t* list) {
    unsigned set = 0;
    MAREY_EACH_PART {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(FloatTag(), chosen.parts[part], bits.data());
        set |= unsigned{bits[0]} << part * partLanes;
    }
    MAREY_EACH_PART hn::StoreU(
        hn::Add(hn::LoadU(WordTag(), lanesOfSets[set].data() + part * partLanes), hn::Set(WordTag(), first)), WordTag(),
        list + part * partLanes);
    return list + std::popcount(set);
}

struct Vectors {
    Floats x;
    Floats y;
    Floats z;
};

HWY_INLINE Vectors inAllLanes(const Triple& vector) {
    return {vector[0], vector[1], vector[2]};
}

/// Of the column `x` and the two after it.
template <class Name>
HWY_INLINE Vectors loadVectors(const Columns<Name>& columns, Name x) {
    return {load(columns[x]), load(columns[x] + columns.stride), load(columns[x] + 2 * columns.stride)};
}

template <class Name>
HWY_INLINE void storeVectors(const Vectors& vectors, const Columns<Name>& columns, Name x) {
    store(vectors.x, columns[x]);
    store(vectors.y, columns[x] + columns.stride);
    store(vectors.z, columns[x] + 2 * columns.stride);
}

HWY_INLINE Vectors operator+(const Vectors& a, const Vectors& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Vectors operator-(const Vectors& a, const Vectors& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Vectors operator*(Floats factor, const Vectors& a) {
    return {factor * a.x, factor * a.y, factor * a.z};
}

/// Axis by axis.
HWY_INLINE Vectors operator*(const Vectors& a, const Vectors& b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

HWY_INLINE Vectors abs(const Vectors& a) {
    return {abs(a.x), abs(a.y), abs(a.z)};
}

HWY_INLINE Vectors min(const Vectors& a, const Vectors& b) {
    return {min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)};
}

HWY_INLINE Vectors max(const Vectors& a, const Vectors& b) {
    return {max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)};
}

HWY_INLINE Vectors choose(Flags which, const Vectors& yes, const Vectors& no) {
    return {choose(which, yes.x, no.x), choose(which, yes.y, no.y), choose(which, yes.z, no.z)};
}

HWY_INLINE Vectors only(Flags which, const Vectors& a) {
    return {only(which, a.x), only(which, a.y), only(which, a.z)};
}

HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE Vectors cross(const Vectors& a, const Vectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

HWY_INLINE Floats lengthOf(const Vectors& a) {
    return sqrt(dot(a, a));
}

/// Large for zero, but never infinite.
HWY_INLINE Floats inverseOf(Floats positive) {
    return 1 / max(positive, 1e-18F);
}

/// Zero stays zero.
HWY_INLINE Vectors unit(const Vectors& a) {
    return inverseOf(lengthOf(a)) * a;
}

HWY_INLINE Vectors levelOf(const Vectors& a) {
    return {a.x, 0, a.z};
}

/// For a level vector: the same, turned a quarter to the left.
HWY_INLINE Vectors leftOf(const Vectors& a) {
    return {a.z, 0, -a.x};
}

/// Over all lanes.
HWY_INLINE Bounds boundsOf(const Vectors& least, const Vectors& most) {
    return {{leastOf(least.x), leastOf(least.y), leastOf(least.z)},
            {greatestOf(most.x), greatestOf(most.y), greatestOf(most.z)}};
}

/// As std::atan2, to within 3e-7.
HWY_INLINE Floats arcTangent(Floats y, Floats x) {
    constexpr float halfTurn = std::numbers::pi_v<float>;
    const Floats small = min(abs(y), abs(x));
    const Floats large = max(abs(y), abs(x));
    // Past 22.5° the angle is measured from 45°, where the series converges as fast again.
    const Flags steep = small > 0.41421356F * large;
    const Floats ratio = (small - only(steep, large)) / (large + only(steep, small) + 1e-30F);
    const Floats square = ratio * ratio;
    const Floats tail = 1.0F / 9 + square * (-1.0F / 11 + square * (1.0F / 13));
    Floats angle = only(steep, halfTurn / 4) +
                   ratio * (1 + square * (-1.0F / 3 + square * (1.0F / 5 + square * (-1.0F / 7 + square * tail))));
    angle = choose(abs(y) > abs(x), halfTurn / 2 - angle, angle);
    return signOf(y) * choose(x < 0, halfTurn - angle, angle);
}

/// One of the numbers of each boid's Behaviour.
HWY_INLINE Floats ofState(const Step& step, const BoidColumns& boids, float Behaviour::* number) {
    Floats values = step.behaviours.front().*number;
    for (std::size_t state = 1; state < step.behaviours.size(); ++state)
        values =
            choose(load(boids[Column::State]) >= static_cast<float>(state), step.behaviours[state].*number, values);
    return values;
}

/// How boids move, with what follows from their velocities.
struct Motion {
    Vectors velocity;
    Floats speed;
    /// Of unit length, as the course is, which is level.
    Vectors forward;
    Vectors course;
};

HWY_INLINE Motion motionOf(const Vectors& velocity, const Vectors& course) {
    const Floats speed = lengthOf(velocity);
    return {velocity, speed, choose(speed > 1e-6F, inverseOf(speed) * velocity, course), course};
}

HWY_INLINE Motion motionOf(const BoidColumns& boids) {
    return motionOf(loadVectors(boids, Column::VelocityX),
                    {load(boids[Column::CourseX]), 0, load(boids[Column::CourseZ])});
}

HWY_INLINE Motion choose(Flags which, const Motion& yes, const Motion& no) {
    return {choose(which, yes.velocity, no.velocity), choose(which, yes.speed, no.speed),
            choose(which, yes.forward, no.forward), choose(which, yes.course, no.course)};
}
