#include "core/swarm/flight/interiors.h"

#include <algorithm>

namespace marey::solver {

void Interiors::place(std::span<const Region> regions) {
    solids_.clear();
    std::vector<Bounds> boxes;
    for (const Region& region : regions) {
        if (region.inside || region.strength <= 0)
            continue;
        solids_.push_back({region, region.model->empty() ? nullptr : &hullOf(region.model)});
        boxes.push_back(boundsOf(region));
    }
    tree_ = BoxTree(boxes);
}

const Interiors::Hull& Interiors::hullOf(const Shared<Model>& model) {
    const auto [entry, isNew] = hulls_.try_emplace(model.get());
    Hull& hull = entry->second;
    if (isNew) {
        hull.triangles = trianglesOf({.model = model});
        hull.tree = BoxTree(boundsOfEach(hull.triangles));
    }
    return hull;
}

void Interiors::check(const Block& block, bool all) const {
    for (int index = 0; index < block.count && !solids_.empty(); ++index) {
        const Boid boid(block.boids, index);
        if (!all && boid.safety() > Safety::None)
            continue;
        const bool wasBuried = boid.safety() == Safety::Buried;
        if (holds(boid.position(), block.lists) == wasBuried)
            continue;
        boid.setSafety(wasBuried ? Safety::None : Safety::Buried);
        boid.setVector(Column::EscapeX, wayOutOf(boid, block.lists).value_or(Vec3f::Zero()));
    }
}

bool Interiors::holds(const Vec3f& point, Worklists& lists) const {
    const float own = std::max(point.y(), floor_.value_or(point.y()));
    const HeightBand heights = band_.value_or(HeightBand{own, own});
    const std::span found =
        boxesMeeting(tree_, {{point.x(), heights.bottom, point.z()}, {point.x(), heights.top, point.z()}}, lists);
    // A copy, because a model's own search takes the lists.
    return std::ranges::any_of(std::vector(found.begin(), found.end()), [&](std::uint32_t place) {
        const Solid& solid = solids_[tree_.order()[place]];
        const Region& region = solid.region;
        // A planar swarm meets a solid at its middle, where most are widest, or near its foot, as stairs are.
        return std::ranges::any_of(std::array{0.0F, 0.9F}, [&](float depth) {
            const float height =
                std::clamp(region.centre.y() - depth * region.halfSize.y(), heights.bottom, heights.top);
            return holds(solid, {point.x(), height, point.z()}, lists);
        });
    });
}

bool Interiors::holds(const Solid& solid, const Vec3f& point, Worklists& lists) {
    const Region& region = solid.region;
    return region.holds(point, false) &&
           (!solid.hull ||
            solid.hull->holds((region.axes.transpose() * (point - region.centre)).cwiseQuotient(region.halfSize),
                              lists));
}

bool Interiors::Hull::holds(const Vec3f& point, Worklists& lists) const {
    // From inside, a ray goes out through more faces than it comes in by. Three must agree, so a building needs no
    // floor, and a mere roof or wall holds nothing. They start a little aside, to miss the edges of regular meshes.
    const Vec3 origin = point.cast<double>() + 1e-8 * Vec3(0.31, 0.57, 0.83);
    return std::ranges::all_of(std::array<Vec3, 3>{Vec3::UnitX(), -Vec3::UnitX(), Vec3::UnitY()}, [&](const Vec3& way) {
        int leaves = 0;
        for (const std::uint32_t place :
             boxesMeeting(tree, boundsOf(Corners{point, point, point + 2 * way.cast<float>()}), lists)) {
            const auto corner = [&](int index) -> Vec3 { return triangles[tree.order()[place]][index].cast<double>(); };
            if (intersectTriangle(Ray(origin, way), corner(0), corner(1), corner(2)))
                leaves += (corner(1) - corner(0)).cross(corner(2) - corner(0)).dot(way) > 0 ? 1 : -1;
        }
        return leaves > 0;
    });
}

std::optional<Vec3f> Interiors::wayOutOf(const Boid& boid, Worklists& lists) const {
    if (empty() || !holds(boid.position(), lists))
        return std::nullopt;
    const Vec3f course = boid.course();
    const Vec3f left(course.z(), 0, -course.x());
    std::vector<Vec3f> ways{course, (course + left).normalized(), (course - left).normalized(), left, -left, -course};
    // No boid climbs straight up.
    if (!band_)
        ways.emplace_back((course + 2 * Vec3f::UnitY()).normalized());
    float distance = 0.01F;
    for (int tries = 0; tries < 50; ++tries, distance *= 1.5F)
        for (const Vec3f& way : ways)
            if (!holds(boid.position() + distance * way, lists))
                return way;
    return ways.front();
}

} // namespace marey::solver
