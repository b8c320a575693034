#include "core/route/walk/relief.h"

namespace marey {

Relief::Relief(const Route& route, const RouteLine& line, const Ground& ground, double step)
    : line_(line), map_(GroundMap::of(ground)), step_(step) {
    const auto groundUnder = [&](const Vec3& point) {
        return std::max(map_->heightAt(point, point.y() + step / 2).value_or(-limits::magnitude),
                        point.y() > ground.floor - step / 2 ? ground.floor : -limits::magnitude);
    };
    std::vector<double> floors;
    for (const RoutePoint& point : route.points) {
        const double under = groundUnder(point.position);
        const bool stands = under > point.position.y() - step / 2;
        floors.push_back(stands ? std::min(ground.floor, under) : point.position.y());
        airs_.push_back(stands ? 0
                               : std::abs(point.position.y() - (under > -limits::magnitude ? under : ground.floor)));
    }
    double level = std::max(floors.front(), groundUnder(route.points.front().position));
    for (const RouteLine::Station& station : line.stations()) {
        const int next = std::min(station.leg + 1, route.size() - 1);
        const double floor = std::lerp(floors[station.leg], floors[next], station.part);
        // A point that the way has not climbed to is still reached.
        level = station.part == 1 ? std::max(level, groundUnder(route.points[next].position) - step / 2) : level;
        level = std::max(floor, map_->heightAt(line.placeOf(station), std::max(level, floor) + step).value_or(floor));
        levels_.push_back({level, floor});
    }
}

int Relief::stationAt(double distance) const {
    const std::span<const RouteLine::Station> stations = line_.stations();
    auto next =
        std::ranges::lower_bound(stations.begin() + 1, stations.end() - 1, distance, {}, &RouteLine::Station::distance);
    next -= distance - (next - 1)->distance < next->distance - distance ? 1 : 0;
    return static_cast<int>(next - stations.begin());
}

double Relief::heightAt(const Vec3& place, double distance) const {
    const auto [ground, floor] = levels_[stationAt(distance)];
    const double height = std::max(floor, map_->heightAt(place, ground + 1.2 * step_).value_or(floor));
    return height < ground - 1.5 * step_ ? ground : height;
}

double Relief::ledgeBefore(int point) const {
    double most = 0;
    for (int station = line_.stationOf(point - 1); station < line_.stationOf(point); ++station)
        most = std::max(most, std::abs(levels_[station + 1].ground - levels_[station].ground));
    return most;
}

std::optional<QString> Relief::blockerBefore(int point) const {
    for (int station = line_.stationOf(point - 1); station < line_.stationOf(point); ++station) {
        const Vec3 lift =
            (std::max(levels_[station].ground, levels_[station + 1].ground) + 1.05 * step_) * Vec3::UnitY();
        if (std::optional<QString> name = map_->blocker(line_.placeOf(line_.stations()[station]) + lift,
                                                        line_.placeOf(line_.stations()[station + 1]) + lift))
            return name;
    }
    return std::nullopt;
}

} // namespace marey
