#pragma once

#include "core/swarm/body/troupe.h"

#include <mutex>

namespace marey {

/// All that decides how fast a swarm's bodies cycle.
struct CycleSettings {
    std::vector<MotionChannel> channels{};
    /// For each channel: a wheel's radius, and how far it stands to the right, for a size of 1.
    std::vector<Vec2> wheels{};
    SpeedStates states{};
    int seed = 0;
    double sizeVariation = 0;
    Shared<Troupe> troupe{};
    /// The nominal size in metres, with at least one key.
    Track size{.width = 1, .times = std::vector{0.0}, .values = std::vector{1.0}};

    bool walks() const { return !troupe->cast.empty(); }

    /// Phases a boid: one for each channel, and a walker's stride last.
    int width() const { return countOf(channels) + (walks() ? 1 : 0); }

    /// Times the nominal size.
    double sizeOf(int boid) const;
    /// The nominal size between a key and the next.
    double nominalAfter(const Flight& flight, int key) const;
    /// How many strides a walker takes between them. Coming and going count as standing.
    float stridesAfter(const Flight& flight, int key, int boid, double nominal) const;
    /// Where in its cycles a boid starts, from 0 to 1.
    double headStartOf(int boid) const;
    bool operator==(const CycleSettings&) const = default;
};

/// Adds up cycles along a flight, so that a change of speed never makes a part jump. It keeps checkpoints
/// about a second apart; they only save time, and a result is the same whatever was asked before. Thread-safe.
class PhaseLog {
public:
    /// `cycling.width()` phases for each boid, each from 0 to 1.
    std::vector<float> at(const Flight& flight, const CycleSettings& cycling, double time);

    /// Adds up the cycles over a flight's first keys, and from then on takes it to begin after them.
    void passOver(const Flight& flight, const CycleSettings& cycling, int keys);

private:
    using Phases = std::vector<float>;

    /// Forgets what does not hold for this flight and these settings.
    void adopt(const Flight& flight, const CycleSettings& cycling);

    /// Adds `part` of the cycles between a key and the next.
    void advance(Phases& phases, int key, float part) const;

    std::mutex mutex_;
    Flight flight_;
    CycleSettings cycling_;
    /// By key. The cursor is the key that was last asked for, which makes playing cost one step a key.
    std::map<int, Phases> checkpoints_;
    std::pair<int, Phases> cursor_{-1, {}};
};

} // namespace marey
