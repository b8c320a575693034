#pragma once

#include "core/base/time.h"
#include "core/math/euler.h"
#include "core/params/params.h"

#include <array>
#include <map>
#include <optional>
#include <tuple>

namespace marey {

enum class Interpolation : std::uint8_t { Step, Linear, CatmullRom, Bezier };
enum class RotationMode : std::uint8_t { Euler, Quaternion };

/// The names of Interpolation and of RotationMode, in their order.
const std::vector<Choice>& interpolationChoices();
const std::vector<Choice>& rotationModeChoices();

/// What a channel does before its first key, or after its last.
enum class Extension : std::uint8_t { Hold, Straight, Repeat, RepeatWithOffset };

/// One for each channel. A lone number's three are alike, and so are those of a rotation by quaternions.
using Extensions = std::array<Extension, 3>;

const std::vector<Choice>& extensionChoices();

constexpr Extensions allAs(Extension extension) {
    return {extension, extension, extension};
}

/// Automatic and Clamped find their own slopes. The first runs through its key as smoothly as it can; the second never
/// overshoots, and is level at a peak and at the ends.
enum class HandleMode : std::uint8_t { Automatic, Aligned, Broken, Clamped };

/// All that a key has on one channel, besides its value.
struct Handle {
    static constexpr double usualReach = 1.0 / 3;
    static constexpr double leastReach = 0.01;

    HandleMode mode = HandleMode::Automatic;
    /// A manual handle's slopes, in units a second.
    double in = 0;
    double out = 0;
    /// Its lengths in time, as shares of the way to the neighbouring keys. Up to 1, a curve is a function of time.
    double inReach = usualReach;
    double outReach = usualReach;
    /// How the channel goes on to its next key, if not as the track does.
    std::optional<Interpolation> onward{};
    /// The key is only other channels'. This one passes through it, and has the value there that it plays.
    bool absent = false;

    bool isManual() const { return mode == HandleMode::Aligned || mode == HandleMode::Broken; }

    bool operator==(const Handle&) const = default;
};

/// What makes a track's three channels one rotation: Euler angles in degrees.
struct RotationStyle {
    EulerOrder order = EulerOrder::XYZ;
    RotationMode mode = RotationMode::Euler;
    /// The angles came from a file, where a jump of over 180° is a wrap and not a spin.
    bool wraps = false;

    bool operator==(const RotationStyle&) const = default;
};

/// The keys of one number or one vector, dense or sparse. Copies share their arrays.
struct Track {
    /// Numbers in a key: 1 or 3. A single number is the X of the Vec3s below.
    int width = 3;
    /// The channels that may move; the others are zero in every key.
    AxisSet free = allAxes;
    /// Of the keys that do not say otherwise.
    Interpolation interpolation = Interpolation::Linear;
    std::optional<RotationStyle> rotation{};
    /// Seconds on the owner's Clock, increasing.
    SharedArray<double> times{};
    /// `width` numbers a key.
    SharedArray<double> values{};
    /// `width` handles a key, or none while all are the default.
    SharedArray<Handle> handles{};
    Extensions before{};
    Extensions after{};

    int size() const { return countOf(*times); }

    bool empty() const { return times->empty(); }

    double time(int key) const { return (*times)[key]; }

    Vec3 value(int key) const {
        const double* first = &(*values)[key * width];
        return width == 3 ? Vec3(first[0], first[1], first[2]) : Vec3(first[0], 0, 0);
    }

    Handle handle(int key, int channel) const {
        return handles->empty() ? Handle{} : (*handles)[key * width + channel];
    }

    bool hasChannel(int channel) const { return channel < width && free[channel]; }

    Interpolation interpolationAfter(int key, int channel) const {
        return handle(key, channel).onward.value_or(interpolation);
    }

    /// Whether a key is one of this channel's.
    bool hasKey(int key, int channel) const { return handles->empty() || !(*handles)[key * width + channel].absent; }

    /// All that have it; for a lone number, all three.
    AxisSet channelsWith(int key) const;

    /// The channel's nearest key after another (`direction` 1) or before it (-1); -1 if there is none.
    int neighbour(int key, int channel, int direction) const;

    /// Whether some of it is no straight line or step.
    bool isCurved() const;

    bool isExtended() const { return before != Extensions{} || after != Extensions{}; }

    /// Whether all channels do the same before their keys, and the same after them.
    bool isExtendedAlike() const { return before == allAs(before[0]) && after == allAs(after[0]); }

    bool usesQuaternions() const { return rotation && rotation->mode == RotationMode::Quaternion; }

    bool wraps() const { return rotation && rotation->wraps; }

    EulerOrder order() const { return rotation ? rotation->order : EulerOrder::XYZ; }

    /// The first key at or after `seconds`, or size().
    int firstKeyFrom(double seconds) const;
    /// The first key later than `seconds`, or size().
    int firstKeyAfter(double seconds) const;
    std::optional<int> keyAt(double seconds) const;

    bool operator==(const Track&) const = default;
};

/// Which parameter of which node of its object a track moves.
struct TrackId {
    int node = objectNode;
    QString key;
    /// A character's layer has tracks of its own: for its weight, and for joints.
    LayerId layer = LayerId::Base;

    /// Whether it is part of a character's own take.
    bool isOfTake() const { return node != objectNode && layer == LayerId::Base; }

    bool operator==(const TrackId&) const = default;

    bool operator<(const TrackId& other) const {
        return std::tie(layer, node, key) < std::tie(other.layer, other.node, other.key);
    }
};

/// Holds no empty track.
using TrackSet = std::map<TrackId, Track>;

/// The parameter keys that joints and placements share.
namespace keys {
constexpr const char* position = "position";
constexpr const char* rotation = "rotation";
constexpr const char* scale = "scale";
constexpr const char* length = "length";
constexpr const char* weight = "weight";
} // namespace keys

const Track* findTrack(const TrackSet& tracks, const TrackId& id);

/// The times of `count` frames from 0.
SharedArray<double> frameTimes(int count, double rate);

} // namespace marey
