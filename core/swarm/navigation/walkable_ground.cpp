#include "core/swarm/navigation/walkable_ground.h"

#include "core/base/memo.h"
#include "core/swarm/flight/interiors.h"

#include <DetourNavMesh.h>

#include <set>

namespace marey::solver {

namespace {

Vec3f cornerOf(const dtMeshTile& tile, const dtPoly& polygon, int corner) {
    return Vec3f(tile.verts + 3L * polygon.verts[corner % polygon.vertCount]);
}

std::vector<dtLink> linksOf(const dtMeshTile& tile, const dtPoly& polygon) {
    std::vector<dtLink> links;
    for (unsigned link = polygon.firstLink; link != DT_NULL_LINK; link = tile.links[link].next)
        links.push_back(tile.links[link]);
    return links;
}

void addRelief(Mesh& surface, const dtMeshTile& tile, int index) {
    const dtPoly& polygon = tile.polys[index];
    const dtPolyDetail& relief = tile.detailMeshes[index];
    for (unsigned triangle = relief.triBase; triangle < relief.triBase + relief.triCount; ++triangle) {
        std::array<Vec3, 3> corners;
        for (unsigned corner = 0; corner < corners.size(); ++corner) {
            const int vertex = tile.detailTris[4 * triangle + corner];
            corners[corner] = (vertex < polygon.vertCount
                                   ? cornerOf(tile, polygon, vertex)
                                   : Vec3f(tile.detailVerts + 3L * (relief.vertBase + vertex - polygon.vertCount)))
                                  .cast<double>();
        }
        surface.addFace(corners);
    }
}

} // namespace

std::shared_ptr<const WalkableGround> WalkableGround::of(const GroundOrder& order) {
    static Memo<GroundOrder, WalkableGround> memo(4);
    return memo.get(order, [&] { return std::make_shared<const WalkableGround>(order); });
}

WalkableGround::WalkableGround(GroundOrder order)
    : order_(std::move(order)), tiles_(buildTiles(order_)), faces_(facesOf(order_)) {
    findIslands();
    dropBuriedPolygons();
    Mesh surface;
    forEachPolygon([&](const dtMeshTile& tile, int polygon) {
        addWalls(tile, polygon);
        addRelief(surface, tile, polygon);
    });
    surface_ = std::move(surface);
    wallIndex_.reset(countOf(walls_), longestWall());
    for (const Wall& wall : walls_)
        wallIndex_.add((wall.line.from + wall.line.to) / 2);
}

void WalkableGround::forEachPolygon(const std::function<void(const dtMeshTile&, int)>& visit) const {
    for (int index = 0; mesh() && index < mesh()->getMaxTiles(); ++index) {
        const dtMeshTile& tile = *mesh()->getTile(index);
        for (int polygon = 0; tile.header && polygon < tile.header->polyCount; ++polygon)
            if (tile.polys[polygon].flags != 0)
                visit(tile, polygon);
    }
}

void WalkableGround::dropBuriedPolygons() {
    std::vector<Region> solids = order_.props;
    solids.insert(solids.end(), order_.zones.begin(), order_.zones.end());
    Interiors interiors;
    interiors.place(solids);
    Worklists lists;
    // An island that is partly outside is a building with a door.
    std::set<int> exposed;
    const auto referenceTo = [&](const dtMeshTile& tile, int index) { return mesh()->getPolyRefBase(&tile) + index; };
    forEachPolygon([&](const dtMeshTile& tile, int index) {
        const dtPoly& polygon = tile.polys[index];
        Vec3f middle(0, order_.height / 2, 0);
        for (int corner = 0; corner < polygon.vertCount; ++corner)
            middle += cornerOf(tile, polygon, corner) / polygon.vertCount;
        if (const int island = islandOf(referenceTo(tile, index));
            !exposed.contains(island) && !interiors.holds(middle, lists))
            exposed.insert(island);
    });
    forEachPolygon([&](const dtMeshTile& tile, int index) {
        if (!exposed.contains(islandOf(referenceTo(tile, index))))
            tiles_.mesh->setPolyFlags(referenceTo(tile, index), 0);
    });
}

void WalkableGround::findIslands() {
    forEachPolygon([&](const dtMeshTile& first, int index) {
        const int island = countOf(islands_);
        for (std::vector left{mesh()->getPolyRefBase(&first) + index}; !left.empty();) {
            const dtPolyRef next = left.back();
            left.pop_back();
            if (!islands_.try_emplace(next, island).second)
                continue;
            const dtMeshTile* tile = nullptr;
            const dtPoly* polygon = nullptr;
            mesh()->getTileAndPolyByRefUnsafe(next, &tile, &polygon);
            std::ranges::transform(linksOf(*tile, *polygon), std::back_inserter(left), &dtLink::ref);
        }
    });
}

void WalkableGround::addWalls(const dtMeshTile& tile, int index) {
    // Where two tiles meet, a link says which part of an edge it spans, in 255ths.
    constexpr int whole = 255;
    const dtPoly& polygon = tile.polys[index];
    std::vector<dtLink> links = linksOf(tile, polygon);
    std::ranges::sort(links, {}, &dtLink::bmin);
    for (int edge = 0; edge < polygon.vertCount; ++edge) {
        const Vec3f from = cornerOf(tile, polygon, edge);
        const Vec3f way = cornerOf(tile, polygon, edge + 1) - from;
        const auto closeOff = [&](int first, int last) {
            if (last > first + 1)
                addWall(from + static_cast<float>(first) / whole * way, from + static_cast<float>(last) / whole * way);
        };
        int reached = 0;
        for (const dtLink& link : links) {
            if (link.edge != edge)
                continue;
            closeOff(reached, link.bmin);
            reached = link.side == 0xff ? whole : std::max<int>(reached, link.bmax);
        }
        closeOff(reached, whole);
    }
}

void WalkableGround::addWall(const Vec3f& from, const Vec3f& to) {
    const Vec2f middle = flatOf(from + to) / 2;
    const bool isOnRim = (middle - extent().min()).cwiseMin(extent().max() - middle).minCoeff() < order_.radius / 20;
    const float pieces = isOnRim && order_.floor ? 0 : std::ceil(flatOf(to - from).norm() / longestWall());
    for (int piece = 0; piece < static_cast<int>(pieces); ++piece) {
        const Vec3f start = from + static_cast<float>(piece) / pieces * (to - from);
        const Vec3f end = from + static_cast<float>(piece + 1) / pieces * (to - from);
        walls_.push_back({{flatOf(end), flatOf(start)}, {end.y(), start.y()}});
    }
}

std::optional<float> WalkableGround::heightAt(const Vec2f& place, float ceiling) const {
    const std::optional<double> face =
        mesh() && extent().contains(place) ? faces_.heightAt(raised(place).cast<double>(), ceiling) : std::nullopt;
    return std::max(face ? std::optional(static_cast<float>(*face)) : std::nullopt, order_.floor);
}

} // namespace marey::solver
