#include "tests/support/routes.h"

#include "core/io/formats.h"

#include <QDir>

#include <random>

namespace marey {

namespace {

/// Four metres wide, through these values of z and y.
Ground groundOfProfile(const std::vector<Vec2>& profile) {
    Mesh mesh;
    for (std::size_t index = 1; index < profile.size(); ++index) {
        const auto corner = [&](std::size_t at, double x) { return Vec3(x, profile[at][1], profile[at][0]); };
        mesh.addFace(std::array{corner(index - 1, -2), corner(index, -2), corner(index, 2), corner(index - 1, 2)});
    }
    return {{{modelOfMesh("Set", mesh), Mat4::Identity()}}};
}

} // namespace

Route routeThrough(const std::vector<Vec2>& places, double speed) {
    Route route{.speed = speed};
    for (const Vec2& place : places)
        route.points.push_back({Vec3(place[0], 0, place[1])});
    return route;
}

Route randomRoute(unsigned seed, double speed, double seconds) {
    constexpr double apart = 1.1;
    std::mt19937 engine(seed);
    const auto between = [&](double min, double max) { return std::uniform_real_distribution(min, max)(engine); };
    Route route = routeThrough({Vec2::Zero()}, speed);
    double heading = between(-pi, pi);
    double curvature = 0;
    for (int point = 1; point * apart < speed * seconds; ++point) {
        // Some arcs are as tight as can be, and some are straight.
        if (point % 3 == 0)
            curvature = between(0, 1) < 0.25 ? 0 : std::clamp(between(-1.3, 1.3), -1.0, 1.0);
        const double half = std::asin(curvature * apart / 2);
        route.points.push_back(
            {route.points.back().position + apart * Vec3(std::sin(heading + half), 0, std::cos(heading + half))});
        heading += 2 * half;
    }
    double time = 0.6;
    for (int point = 5; point + 2 < route.size(); point += 5) {
        time += 5 * apart / (speed * between(0.88, 1.12));
        route.points[point].timed = true;
        route.points[point].time = std::round(30 * time) / 30;
    }
    return route;
}

Route cornerCourse(double speed) {
    Route route = routeThrough({{0, 0}, {0, 4}, {4, 4}, {4, 8}, {8, 8}, {8, 4}, {12, 4}, {12, 0}, {16, 0}}, speed);
    for (RoutePoint& point : route.points)
        point.corner = true;
    return route;
}

Takes locomotionTakes(const QStringList& names) {
    const QDir folder(MAREY_SHARED_DIR "/locomotion");
    QStringList files;
    for (const QString& name : names.isEmpty() ? QStringList{"walk"} : names)
        files << folder.entryList({"16_\?\?-" + name + ".amc"});
    if (names.isEmpty())
        files << folder.entryList({"*.amc"});
    files.removeDuplicates();
    Takes takes;
    Warnings warnings;
    for (const QString& file : files)
        takes.emplace_back(readTake(folder.filePath(file), {}, warnings));
    return takes;
}

WalkOrder walkOrderOf(const Route& route, const Takes& takes) {
    return {Rig::of(figureOf(*takes.front())), route, Journey(route, Transport::OnFoot).duration(), takes};
}

Take takeOfWalk(const WalkOrder& order, const Walk& walk) {
    return takeOfPoses(order.rig->figure(), gaitRate, countOf(walk.poses.poses),
                       [&](int frame) { return walk.poses.poses[frame]; });
}

Ground stairsFrom(double start, int steps) {
    std::vector<Vec2> profile;
    for (int step = 0; step < steps; ++step)
        profile.insert(profile.end(), {{start + 0.29 * step, 0.17 * step}, {start + 0.29 * step, 0.17 * (step + 1)}});
    const Vec2 landing = profile.back() + Vec2(5, 0);
    profile.push_back(landing);
    return groundOfProfile(profile);
}

Ground rampFrom(double start, double height) {
    return groundOfProfile({{start, 0}, {start + 6, height}, {start + 11, height}});
}

} // namespace marey
