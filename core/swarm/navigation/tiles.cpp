#include "core/swarm/navigation/tiles.h"

#include "core/swarm/flight/boid.h"
#include "core/swarm/flight/plane.h"
#include "core/swarm/flight/scenery.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>
#include <oneapi/tbb/parallel_for.h>

namespace marey::solver {

namespace {

/// A polygon's reference has room for this many tiles along each side, of this many polygons.
constexpr int mostTilesAcross = 32;
constexpr int mostPolygons = 4096;

struct Face {
    Corners corners;
    bool bears;
};

std::vector<Face> facesIn(const GroundOrder& order) {
    std::vector<Face> faces;
    for (const std::vector<Region>* regions : {&order.props, &order.zones}) {
        for (const Region& region : *regions) {
            for (Corners corners : trianglesOf(region)) {
                for (Vec3f& corner : corners)
                    corner = region.centre + region.axes * corner;
                // Imported sets are often wound the wrong way, so either side of a face will do.
                const Vec3f normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
                faces.push_back(
                    {corners, regions == &order.props && std::abs(normal.y()) > order.slopeCosine * normal.norm()});
            }
        }
    }
    return faces;
}

void require(bool succeeded) {
    if (!succeeded)
        throw Error(Tr::tr(
            "The set is too intricate to find its walkable ground. Hide some props, or switch off “Heed every prop”."));
}

/// A tile's data, which a mesh takes over.
struct TileData {
    std::unique_ptr<unsigned char, void (*)(void*)> bytes{nullptr, dtFree};
    int size = 0;
};

class TileBuilder {
public:
    TileBuilder(const GroundOrder& order, std::vector<Face> faces) : order_(order), faces_(std::move(faces)) {
        Bounds all;
        for (const Face& face : faces_)
            all.extend(boundsOf(face.corners));
        // A strip of bare floor all round joins the mesh to the open ground beyond.
        const Vec2f strip = Vec2f::Constant(order.floor ? 8 * order.radius : 0);
        extent_ = {(flatOf(toVector(all.min)) - strip).cwiseMax(order.least),
                   (flatOf(toVector(all.max)) + strip).cwiseMin(order.most)};
        bottom_ = order.floor.value_or(all.min[1]) - order.climb;
        top_ = std::max(all.max[1], bottom_ + order.climb) + order.height;
        cellHeight_ = std::max(order.climb / 8, (top_ - bottom_) / 8000);
        chooseCells();
        sortFaces();
    }

    TiledMesh build() const {
        std::vector<TileData> tiles(facesByTile_.size());
        tbb::parallel_for(0, countOf(tiles), [&](int tile) {
            tiles[tile] = facesByTile_[tile].empty() ? bareTile(tile) : rasterizedTile(tile);
        });
        const std::shared_ptr<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
        const dtNavMeshParams params{{extent_.min().x(), bottom_, extent_.min().y()},
                                     tileSize(),
                                     tileSize(),
                                     mostTilesAcross * mostTilesAcross,
                                     mostPolygons};
        require(dtStatusSucceed(mesh->init(&params)));
        for (auto& [bytes, size] : tiles)
            require(!bytes || dtStatusSucceed(mesh->addTile(bytes.release(), size, DT_TILE_FREE_DATA, 0, nullptr)));
        return {mesh, {extent_.min(), extent_.min() + tileSize() * counts_.cast<float>()}};
    }

private:
    template <class Type>
    using Owned = std::unique_ptr<Type, void (*)(Type*)>;

    float tileSize() const { return cell_ * static_cast<float>(cellsPerTile_); }

    int radiusInCells() const { return static_cast<int>(std::ceil(order_.radius / cell_ - 0.01F)); }

    int border() const { return radiusInCells() + 3; }

    /// Four cells to a body's radius, unless the set is too large for that.
    void chooseCells() {
        constexpr float mostCells = 2e6F;
        constexpr float mostCellsAcross = 6000;
        float covered = 0;
        for (const Region& prop : order_.props)
            covered += extent_.intersection(outlineOf(prop)).sizes().cwiseMax(0).prod();
        const float width = extent_.sizes().maxCoeff();
        cell_ = std::max(
            {order_.radius / 4, std::sqrt(std::min(covered, extent_.volume()) / mostCells), width / mostCellsAcross});
        cellsPerTile_ = std::max(static_cast<int>(width / cell_) / mostTilesAcross + 1, 64);
        counts_ = (extent_.sizes() / tileSize()).cast<int>().cwiseMax(0) + Eigen::Vector2i::Ones();
    }

    void sortFaces() {
        facesByTile_.resize(counts_.prod());
        const auto tileAt = [&](const Triple& corner, int cells) -> Eigen::Array2i {
            const Eigen::Array2f place =
                (flatOf(toVector(corner)) - extent_.min()).array() + cell_ * static_cast<float>(cells);
            return (place / tileSize()).max(-1).min(mostTilesAcross + 1).floor().cast<int>();
        };
        for (int face = 0; face < countOf(faces_); ++face) {
            const Bounds bounds = boundsOf(faces_[face].corners);
            const Eigen::Array2i first = tileAt(bounds.min, -border()).max(0);
            const Eigen::Array2i last = tileAt(bounds.max, border()).min(counts_.array() - 1);
            for (int row = first[1]; row <= last[1]; ++row)
                for (int column = first[0]; column <= last[0]; ++column)
                    facesByTile_[row * counts_.x() + column].push_back(face);
        }
    }

    Bounds boundsOfTile(int tile, int more) const {
        const Vec2f corner =
            extent_.min() + tileSize() * Eigen::Vector2i(tile % counts_.x(), tile / counts_.x()).cast<float>();
        const Vec2f margin = Vec2f::Constant(cell_ * static_cast<float>(more));
        return {toTriple(raised(corner - margin, bottom_)),
                toTriple(raised(corner + Vec2f::Constant(tileSize()) + margin, top_))};
    }

    int heightInCells(float metres) const { return static_cast<int>(std::ceil(metres / cellHeight_)); }

    /// `params` has the polygons.
    TileData finished(int tile, dtNavMeshCreateParams params) const {
        require(params.polyCount <= mostPolygons);
        const std::vector<unsigned short> flags(params.polyCount, 1);
        const std::vector<unsigned char> areas(params.polyCount);
        const Bounds bounds = boundsOfTile(tile, 0);
        std::ranges::copy(bounds.min, params.bmin);
        std::ranges::copy(bounds.max, params.bmax);
        params.polyFlags = flags.data();
        params.polyAreas = areas.data();
        params.tileX = tile % counts_.x();
        params.tileY = tile / counts_.x();
        params.walkableHeight = order_.height;
        params.walkableRadius = order_.radius;
        params.walkableClimb = order_.climb + cellHeight_;
        params.cs = cell_;
        params.ch = cellHeight_;
        unsigned char* bytes = nullptr;
        int size = 0;
        require(dtCreateNavMeshData(&params, &bytes, &size));
        return {{bytes, dtFree}, size};
    }

    /// One square, each side of which leads to the next tile.
    TileData bareTile(int tile) const {
        if (!order_.floor)
            return {};
        const auto side = static_cast<unsigned short>(cellsPerTile_);
        const auto level = static_cast<unsigned short>(heightInCells(order_.climb));
        const std::array<unsigned short, 12> corners{0, level, 0, 0, level, side, side, level, side, side, level, 0};
        constexpr std::array<unsigned short, 8> square{0, 1, 2, 3, 0x8000, 0x8001, 0x8002, 0x8003};
        dtNavMeshCreateParams params{};
        params.verts = corners.data();
        params.polys = square.data();
        params.vertCount = params.nvp = 4;
        params.polyCount = 1;
        return finished(tile, params);
    }

    /// The room over each cell in which a body fits, without a rim as wide as its radius.
    Owned<rcCompactHeightfield> roomIn(rcContext& context, int tile) const {
        const int side = cellsPerTile_ + 2 * border();
        const int height = heightInCells(0.95F * order_.height);
        const int climb = heightInCells(order_.climb);
        const Bounds bounds = boundsOfTile(tile, border());
        const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
        require(rcCreateHeightfield(&context, *field, side, side, bounds.min.data(), bounds.max.data(), cell_,
                                    cellHeight_));
        for (int cell = 0; order_.floor && cell < side * side; ++cell)
            require(rcAddSpan(&context, *field, cell % side, cell / side, 0, static_cast<unsigned short>(climb),
                              RC_WALKABLE_AREA, climb));
        for (const int face : facesByTile_[tile]) {
            const auto& [corners, bears] = faces_[face];
            require(rcRasterizeTriangle(&context, corners[0].data(), corners[1].data(), corners[2].data(),
                                        bears ? RC_WALKABLE_AREA : RC_NULL_AREA, *field, climb));
        }
        rcFilterWalkableLowHeightSpans(&context, height, *field);
        Owned<rcCompactHeightfield> room(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        require(rcBuildCompactHeightfield(&context, height, climb, *field, *room) &&
                rcErodeWalkableArea(&context, radiusInCells(), *room));
        return room;
    }

    TileData rasterizedTile(int tile) const {
        // In cells.
        constexpr float outlineError = 0.9F;
        constexpr int smallestIsland = 16;
        constexpr int smallestRegion = 400;
        rcContext context(false);
        const Owned<rcCompactHeightfield> room = roomIn(context, tile);
        const Owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
        const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
        const Owned<rcPolyMeshDetail> relief(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        require(rcBuildDistanceField(&context, *room) &&
                rcBuildRegions(&context, *room, border(), smallestIsland, smallestRegion) &&
                rcBuildContours(&context, *room, outlineError, 8 * radiusInCells(), *outlines));
        if (outlines->nconts == 0)
            return {};
        require(rcBuildPolyMesh(&context, *outlines, DT_VERTS_PER_POLYGON, *polygons));
        if (polygons->npolys == 0)
            return {};
        require(rcBuildPolyMeshDetail(&context, *polygons, *room, 12 * cell_, order_.climb / 2, *relief));
        dtNavMeshCreateParams params{};
        params.verts = polygons->verts;
        params.vertCount = polygons->nverts;
        params.polys = polygons->polys;
        params.polyCount = polygons->npolys;
        params.nvp = polygons->nvp;
        params.detailMeshes = relief->meshes;
        params.detailVerts = relief->verts;
        params.detailVertsCount = relief->nverts;
        params.detailTris = relief->tris;
        params.detailTriCount = relief->ntris;
        return finished(tile, params);
    }

    const GroundOrder& order_;
    std::vector<Face> faces_;
    Eigen::AlignedBox2f extent_;
    float bottom_;
    float top_;
    float cell_ = 1;
    float cellHeight_;
    int cellsPerTile_ = 1;
    /// Tiles along X and along Z.
    Eigen::Vector2i counts_;
    std::vector<std::vector<int>> facesByTile_;
};

} // namespace

TiledMesh buildTiles(const GroundOrder& order) {
    std::vector<Face> faces = facesIn(order);
    return faces.empty() ? TiledMesh{} : TileBuilder(order, std::move(faces)).build();
}

} // namespace marey::solver
