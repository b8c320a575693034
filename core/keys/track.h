#pragma once

#include "core/base/time.h"
#include "core/math/euler.h"
#include "core/params/params.h"

#include <map>
#include <optional>
#include <tuple>

namespace marey {

enum class Interpolation : std::uint8_t { Step, Linear, CatmullRom, Bezier };
enum class RotationMode : std::uint8_t { Euler, Quaternion };

/// The names of Interpolation and of RotationMode, in their order.
const std::vector<Choice>& interpolationChoices();
const std::vector<Choice>& rotationModeChoices();

enum class HandleMode : std::uint8_t { Automatic, Aligned, Broken };

/// A Bézier key's slopes on one channel, in units a second. A handle reaches a third of the way to the
/// neighbouring key, so the curve is always a function of time. An automatic handle ignores its slopes.
struct Handle {
    HandleMode mode = HandleMode::Automatic;
    double in = 0;
    double out = 0;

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
    Interpolation interpolation = Interpolation::Linear;
    std::optional<RotationStyle> rotation{};
    /// Seconds on the owner's Clock, increasing.
    SharedArray<double> times{};
    /// `width` numbers a key.
    SharedArray<double> values{};
    /// `width` handles a key, or none while all are automatic.
    SharedArray<Handle> handles{};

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
