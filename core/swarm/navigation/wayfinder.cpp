#include "core/swarm/navigation/wayfinder.h"

#include <DetourNavMeshQuery.h>

namespace marey::solver {

namespace {

constexpr int mostPolygonsOnAWay = 4096;

const dtQueryFilter& openPolygons() {
    static const dtQueryFilter filter;
    return filter;
}

class PolygonVisitor : public dtPolyQuery {
public:
    explicit PolygonVisitor(std::function<void(dtPolyRef)> visit) : visit_(std::move(visit)) {}

    void process(const dtMeshTile* /*tile*/, dtPoly** /*polygons*/, dtPolyRef* references, int count) override {
        std::for_each_n(references, count, visit_);
    }

private:
    std::function<void(dtPolyRef)> visit_;
};

/// The parts of a segment, from 0 to 1, at which it enters and leaves a box. They are out of order if it misses.
std::pair<float, float> partsWithin(const Eigen::AlignedBox2f& box, const Segment& segment) {
    std::pair parts{0.0F, 1.0F};
    for (int axis = 0; axis < 2; ++axis) {
        const float way = segment.to[axis] - segment.from[axis];
        const float rate = 1 / std::copysign(std::max(std::abs(way), 1e-9F), way);
        const float near = (box.min()[axis] - segment.from[axis]) * rate;
        const float far = (box.max()[axis] - segment.from[axis]) * rate;
        parts = {std::max(parts.first, std::min(near, far)), std::min(parts.second, std::max(near, far))};
    }
    return parts;
}

} // namespace

Wayfinder::Wayfinder(const WalkableGround& ground)
    : ground_(ground), query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery) {
    if (ground.mesh() && dtStatusFailed(query_->init(ground.mesh(), 32'768)))
        throw std::bad_alloc();
}

bool Wayfinder::isInOpen(const Vec3f& place) const {
    return !ground_.mesh() || (ground_.order().floor && !ground_.extent().contains(flatOf(place)));
}

Wayfinder::Footing Wayfinder::nearest(const Vec3f& place, float drop, std::optional<int> island) const {
    const Vec3f within =
        raised(flatOf(place).cwiseMax(ground_.extent().min()).cwiseMin(ground_.extent().max()), place.y());
    Footing best;
    PolygonVisitor visitor([&](dtPolyRef polygon) {
        if (island && ground_.islandOf(polygon) != *island)
            return;
        Vec3f point;
        query_->closestPointOnPoly(polygon, within.data(), point.data(), nullptr);
        const float rise = point.y() - within.y();
        const float miss =
            flatOf(point - within).norm() + std::max(3 * (rise - ground_.order().climb), 0.0F) + drop * std::abs(rise);
        if (miss < best.miss)
            best = {polygon, point, miss};
    });
    float reach = ground_.order().radius;
    while (reach < 4 * ground_.extent().sizes().maxCoeff()) {
        query_->queryPolygons(within.data(), Vec3f(reach, 1e6F, reach).data(), &openPolygons(), &visitor);
        if (best.miss <= reach)
            break;
        reach *= 4;
    }
    return best;
}

Wayfinder::Footing Wayfinder::under(const Vec3f& place) const {
    return nearest(place, 0.5F);
}

Vec3f Wayfinder::footingNear(const Vec3f& place) const {
    const Footing footing = isInOpen(place) ? Footing{} : nearest(place, 1e-3F);
    const Vec3f found = footing.polygon == 0 ? place : footing.place;
    return raised(flatOf(found),
                  ground_.heightAt(flatOf(found), found.y() + ground_.order().height / 2).value_or(found.y()));
}

bool Wayfinder::sees(const Vec3f& from, const Vec3f& to) const {
    if (!ground_.mesh())
        return true;
    const Vec2f inset = Vec2f::Constant(ground_.order().radius / 10);
    const auto [enters, leaves] =
        partsWithin({ground_.extent().min() + inset, ground_.extent().max() - inset}, {flatOf(from), flatOf(to)});
    if (enters >= leaves)
        return true;
    const Footing start = under(raised(flatOf(from + enters * (to - from)), from.y()));
    // A corner lies on an edge, so the look stops just short of it.
    Vec3f end = from + leaves * (to - from);
    end += noLongerThan(start.place - end, inset.x());
    std::array<dtPolyRef, 512> passed;
    int count = 0;
    float part = 0;
    Vec3f normal;
    query_->raycast(start.polygon, start.place.data(), end.data(), &openPolygons(), &part, normal.data(), passed.data(),
                    &count, countOf(passed));
    if (part < 1 || count == 0)
        return false;
    // The ray keeps to one storey, which may not be the other place's.
    Vec3f reached;
    query_->closestPointOnPoly(passed[count - 1], end.data(), reached.data(), nullptr);
    return std::abs(reached.y() - to.y()) < ground_.order().height / 2;
}

Destination Wayfinder::destinationOf(const Region& target, bool isProp, const Vec3f& from) const {
    constexpr float drop = 0.05F;
    const float near = 2 * ground_.order().radius;
    if (!ground_.mesh())
        return {raised(flatOf(target.centre), from.y())};
    const Footing start = under(from);
    if (start.polygon == 0)
        return {from, false, true};
    const int island = ground_.islandOf(start.polygon);
    const float top = isProp ? target.axes.row(1).cwiseAbs().dot(target.halfSize) : 0;
    const Vec3f aim = target.centre + top * Vec3f::UnitY();
    const Footing reached = nearest(aim, drop, island);
    const bool isReached = reached.miss < nearest(aim, drop).miss + std::min(near / 4, drop * ground_.order().height);
    if (isInOpen(aim) && isReached)
        return {raised(flatOf(aim), ground_.order().floor.value_or(aim.y()))};
    if (!isProp || flatOf(reached.place - aim).norm() < near)
        return {reached.place, false, !isProp && !isReached};
    const Vec3f beside = nearest(raised(flatOf(target.nearestTo(from)), aim.y()), drop, island).place;
    return {beside, true, flatOf(target.nearestTo(beside) - beside).norm() > 2 * near};
}

std::vector<Vec3f> Wayfinder::cornersBetween(const Vec3f& from, const Vec3f& to) const {
    constexpr int mostCorners = 256;
    const Footing start = under(from);
    const Footing end = under(to);
    std::vector<dtPolyRef> polygons(mostPolygonsOnAWay);
    int passed = 0;
    query_->findPath(start.polygon, end.polygon, start.place.data(), end.place.data(), &openPolygons(), polygons.data(),
                     &passed, mostPolygonsOnAWay);
    std::vector<Vec3f> corners(mostCorners);
    int count = 0;
    if (passed > 0)
        query_->findStraightPath(start.place.data(), end.place.data(), polygons.data(), passed, corners.front().data(),
                                 nullptr, nullptr, &count, mostCorners);
    // Where an end lies in the open, the place at which the way meets the mesh is a corner too.
    const int first = isInOpen(from) ? 0 : 1;
    corners.resize(std::max(count - (isInOpen(to) ? 0 : 1), first));
    return {corners.rbegin(), corners.rend() - first};
}

} // namespace marey::solver
