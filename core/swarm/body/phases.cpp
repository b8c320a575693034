#include "core/swarm/body/phases.h"

#include "core/keys/interpolate.h"
#include "core/swarm/flight/parallel.h"
#include "core/swarm/flight/random.h"

namespace marey {

namespace {

/// Draws that no flight lasts long enough to reach.
constexpr std::uint32_t bodyDraw = 0xB0D1'0000;

void addCycles(std::span<float> cycles, const CycleSettings& cycling, const Travel& travel, double size,
               double nominal) {
    const double quickness = 1 / std::sqrt(size);
    for (std::size_t index = 0; index < cycling.channels.size(); ++index) {
        const MotionChannel& channel = cycling.channels[index];
        const Vec2 wheel = size * nominal * cycling.wheels[index];
        // In a turn, the outer wheels go further.
        cycles[index] = static_cast<float>(
            channel.rolls
                ? (travel.distance + wheel.y() * toRadians(travel.drivers[0] * travel.seconds)) / (2 * pi * wheel.x())
                : channel.frequencyAt(travel, cycling.states) * travel.seconds * quickness);
    }
}

} // namespace

double CycleSettings::sizeOf(int boid) const {
    return 1 + sizeVariation * randomVector(seed, boid, bodyDraw).x();
}

double CycleSettings::nominalAfter(const Flight& flight, int key) const {
    return std::max(
        size.size() == 1 ? size.value(0).x() : valueAt(size, (flight.time(key) + flight.time(key + 1)) / 2).x(), 1e-3);
}

float CycleSettings::stridesAfter(const Flight& flight, int key, int boid, double nominal) const {
    const BoidStatus status = flight.status(key, boid);
    const bool isThere = status.isPresent() && flight.status(key + 1, boid).isPresent();
    const Travel travel((*flight.poses[key])[boid], (*flight.poses[isThere ? key + 1 : key])[boid],
                        static_cast<float>(flight.time(key + 1) - flight.time(key)));
    const Gaits& gaits = troupe->gaitsOf(boid);
    const double scale = sizeOf(boid) * nominal / gaits.height;
    return static_cast<float>(troupe->plantsFeet
                                  ? travel.seconds * troupe->roleOf(boid, status.state()).cadenceOf(travel, scale)
                                  : travel.distance / scale / gaits.strideAt(travel.speed / scale));
}

double CycleSettings::headStartOf(int boid) const {
    return (randomVector(seed, boid, bodyDraw).y() + 1) / 2;
}

void PhaseLog::adopt(const Flight& flight, const CycleSettings& cycling) {
    // Whatever changes a flight gives it new times, so the same ones save going through all of its keys.
    if (!checkpoints_.empty() && flight.times.get() == flight_.times.get() && !flight.poses.empty() &&
        flight.poses.back().get() == flight_.poses.back().get() && cycling == cycling_)
        return;
    // A bake that has come further begins as it did before, so its checkpoints hold.
    const auto begins = [](const auto& whole, const auto& start, auto same) {
        return whole.size() >= start.size() && std::equal(start.begin(), start.end(), whole.begin(), same);
    };
    const bool holds =
        !checkpoints_.empty() && cycling == cycling_ && begins(*flight.times, *flight_.times, std::equal_to()) &&
        begins(flight.poses, flight_.poses, [](const auto& a, const auto& b) { return a.get() == b.get(); });
    flight_ = flight;
    if (holds)
        return;
    cycling_ = cycling;
    Phases start;
    for (int boid = 0; boid < flight.boidCount(); ++boid)
        for (int index = 0; index < cycling.width(); ++index)
            start.push_back(index < countOf(cycling.channels) && cycling.channels[index].inStep
                                ? 0
                                : static_cast<float>(cycling.headStartOf(boid)));
    checkpoints_ = {{0, std::move(start)}};
    cursor_.first = -1;
}

void PhaseLog::advance(Phases& phases, int key, float part) const {
    const std::vector<BoidKey>& from = *flight_.poses[key];
    const std::vector<BoidKey>& to = *flight_.poses[key + 1];
    const auto seconds = static_cast<float>(flight_.time(key + 1) - flight_.time(key));
    const double nominal = cycling_.nominalAfter(flight_, key);
    Eigen::MatrixXf cycles(cycling_.width(), countOf(from));
    forEachRange(from.size(), [&](std::size_t first, std::size_t end) {
        for (auto boid = static_cast<int>(first); boid < static_cast<int>(end); ++boid) {
            if (cycling_.walks())
                cycles(cycles.rows() - 1, boid) = cycling_.stridesAfter(flight_, key, boid, nominal);
            addCycles({cycles.col(boid).data(), static_cast<std::size_t>(cycles.rows())}, cycling_,
                      {from[boid], to[boid], seconds}, cycling_.sizeOf(boid), nominal);
        }
    });
    for (int index = 0; index < countOf(cycling_.channels); ++index)
        if (cycling_.channels[index].inStep && !cycling_.channels[index].rolls)
            cycles.row(index).setConstant(cycles.row(index).mean());
    Eigen::Map<Eigen::ArrayXf> all(phases.data(), countOf(phases));
    all += part * cycles.reshaped().array();
    all -= all.floor();
}

void PhaseLog::passOver(const Flight& flight, const CycleSettings& cycling, int keys) {
    Phases phases = at(flight, cycling, flight.time(keys));
    const std::scoped_lock lock(mutex_);
    flight_ = flight.withoutFirstKeys(keys);
    checkpoints_ = {{0, std::move(phases)}};
    cursor_.first = -1;
}

std::vector<float> PhaseLog::at(const Flight& flight, const CycleSettings& cycling, double time) {
    if (cycling.width() == 0)
        return {};
    const std::scoped_lock lock(mutex_);
    adopt(flight, cycling);

    const int wanted = flight.keyHeldAt(time);
    if (const auto& nearest = *std::prev(checkpoints_.upper_bound(wanted));
        cursor_.first < nearest.first || cursor_.first > wanted)
        cursor_ = nearest;
    int& key = cursor_.first;
    Phases& phases = cursor_.second;
    while (key < wanted) {
        advance(phases, key++, 1);
        if (flight.time(key) >= flight.time(checkpoints_.rbegin()->first) + 1)
            checkpoints_[key] = phases;
    }
    Phases result = phases;
    if (key + 1 < countOf(flight.poses) && time > flight.time(key))
        advance(result, key, static_cast<float>((time - flight.time(key)) / (flight.time(key + 1) - flight.time(key))));
    return result;
}

} // namespace marey
