#include "core/swarm/flight/scenery.h"

#include "core/swarm/flight/boid.h"
#include "core/swarm/flight/step_settings.h"

#include <algorithm>
#include <numeric>

namespace marey::solver {

namespace {

Bounds boundsAround(const Vec3f& centre, const Vec3f& reach) {
    return {toTriple(centre - reach), toTriple(centre + reach)};
}

Piece ballAt(const Vec3f& centre, float radius) {
    return {.shape = PieceShape::Ball, .centre = toTriple(centre), .radius = radius};
}

Piece triangleOf(const Corners& corners) {
    const Bounds bounds = boundsOf(corners);
    const Vec3f centre(bounds.middle(0), bounds.middle(1), bounds.middle(2));
    Piece piece{
        .shape = PieceShape::Triangle, .centre = toTriple(centre), .radius = (toVector(bounds.max) - centre).norm()};
    for (int corner = 0; corner < 3; ++corner)
        piece.axes[corner] = toTriple(corners[corner] - centre);
    if (const Vec3f area = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        area.norm() > 1e-5F * piece.radius * piece.radius)
        piece.halfSize = toTriple(area.normalized());
    return piece;
}

Corners cornersOf(const Piece& triangle) {
    const auto corner = [&](int index) -> Vec3f { return toVector(triangle.centre) + toVector(triangle.axes[index]); };
    return {corner(0), corner(1), corner(2)};
}

Piece pieceOf(const Region& region) {
    const PieceShape shape = region.shape == Shape::Sphere     ? PieceShape::Ellipsoid
                             : region.shape == Shape::Cylinder ? PieceShape::Cylinder
                                                               : PieceShape::Box;
    return {shape,
            toTriple(region.centre),
            shape == PieceShape::Ellipsoid ? region.halfSize.maxCoeff() : region.halfSize.norm(),
            region.strength,
            {toTriple(region.axes.col(0)), toTriple(region.axes.col(1)), toTriple(region.axes.col(2))},
            toTriple(region.halfSize)};
}

Bounds boundsOfPiece(const Piece& piece) {
    if (piece.shape == PieceShape::Triangle)
        return boundsOf(cornersOf(piece));
    Vec3f reach = Vec3f::Zero();
    for (int axis = 0; axis < 3; ++axis)
        reach += piece.halfSize[axis] * toVector(piece.axes[axis]).cwiseAbs();
    return boundsAround(toVector(piece.centre),
                        piece.shape == PieceShape::Ball ? Vec3f::Constant(piece.radius) : reach);
}

/// Adds the triangles, or one ball for each cluster of them that is small enough. So a boid meets a bounded number of
/// pieces, however fine a model is.
void addClustered(std::span<std::uint32_t> indices, std::span<const Corners> triangles, std::span<const Bounds> boxes,
                  float smallest, std::vector<Piece>& pieces) {
    Bounds all;
    for (const std::uint32_t index : indices)
        all.extend(boxes[index]);
    const Vec3f half = (toVector(all.max) - toVector(all.min)) / 2;
    if (half.norm() <= smallest) {
        pieces.push_back(ballAt(toVector(all.min) + half, half.norm()));
    } else if (indices.size() == 1) {
        pieces.push_back(triangleOf(triangles[indices.front()]));
    } else {
        splitBoxes(indices, boxes, indices.size() / 2);
        addClustered(indices.first(indices.size() / 2), triangles, boxes, smallest, pieces);
        addClustered(indices.subspan(indices.size() / 2), triangles, boxes, smallest, pieces);
    }
}

/// The part of a convex polygon that lies above a height, or with a `side` of −1 below it.
std::vector<Vec3f> clippedAt(const std::vector<Vec3f>& polygon, float height, float side) {
    std::vector<Vec3f> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec3f& from = polygon[index];
        const Vec3f& to = polygon[(index + 1) % polygon.size()];
        const bool keepsFrom = side * (from.y() - height) >= 0;
        if (keepsFrom)
            kept.push_back(from);
        if (keepsFrom != (side * (to.y() - height) >= 0))
            kept.emplace_back(from + (height - from.y()) / (to.y() - from.y()) * (to - from));
    }
    return kept;
}

/// Adds what the band holds of a ball or a triangle, pressed flat onto a level.
void addFlattened(const Piece& piece, HeightBand band, float level, std::vector<Piece>& pieces) {
    const auto flat = [&](const Vec3f& point) { return Vec3f(point.x(), level, point.z()); };
    if (piece.shape == PieceShape::Ball) {
        if (piece.centre[1] >= band.bottom && piece.centre[1] <= band.top)
            pieces.push_back(ballAt(flat(toVector(piece.centre)), piece.radius));
        return;
    }
    const Corners corners = cornersOf(piece);
    const std::vector<Vec3f> polygon =
        clippedAt(clippedAt({corners.begin(), corners.end()}, band.bottom, 1), band.top, -1);
    for (std::size_t last = 2; last < polygon.size(); ++last)
        pieces.push_back(triangleOf({flat(polygon[0]), flat(polygon[last - 1]), flat(polygon[last])}));
}

bool isUpright(const Region& region) {
    return std::abs(region.axes(1, 1)) > 1 - 1e-6F;
}

} // namespace

const Shared<Model>& modelOfShape(Shape shape) {
    static const std::array models{modelOfMesh({}, shapeMesh(Shape::Box)), modelOfMesh({}, shapeMesh(Shape::Sphere)),
                                   modelOfMesh({}, shapeMesh(Shape::Cylinder))};
    return models[shape == Shape::Plane ? 0 : static_cast<std::size_t>(shape)];
}

std::vector<Corners> trianglesOf(const Region& region) {
    const Mesh mesh = region.model->flattened();
    const Box box = region.model->bounds();
    const Vec3 scale = 2 * region.halfSize.cast<double>().cwiseQuotient(box.sizes().cwiseMax(1e-3));
    std::vector<Corners> triangles(mesh.indices.size() / 3);
    for (std::size_t index = 0; index < 3 * triangles.size(); ++index)
        triangles[index / 3][index % 3] =
            withoutLastBits(
                scale.cwiseProduct(mesh.vertices[mesh.indices[index]].position.cast<double>() - box.center()))
                .cast<float>();
    return triangles;
}

Bounds boundsOf(const Corners& corners) {
    Bounds bounds;
    for (const Vec3f& corner : corners)
        bounds.extend({toTriple(corner), toTriple(corner)});
    return bounds;
}

std::vector<Bounds> boundsOfEach(std::span<const Corners> triangles) {
    std::vector<Bounds> boxes(triangles.size());
    std::ranges::transform(triangles, boxes.begin(), [](const Corners& corners) { return boundsOf(corners); });
    return boxes;
}

Bounds boundsOf(const Region& region) {
    return boundsAround(region.centre, region.axes.cwiseAbs() * region.halfSize);
}

std::optional<HeightBand> heightBandOf(const FlightInputs& inputs) {
    if (!inputs.fixed().planar)
        return std::nullopt;
    const auto level = static_cast<float>(inputs.fixed().groundLevel);
    return inputs.terrain.model->empty()
               ? HeightBand{level + 0.03F * inputs.body.height, level + 0.9F * inputs.body.height}
               : HeightBand{-Bounds::far, Bounds::far};
}

std::optional<float> floorOf(const FlightInputs& inputs) {
    const std::optional<float> ground = inputs.lands() ? steadyGroundOf(inputs.params) : std::nullopt;
    return ground ? std::optional(*ground + 0.02F) : std::nullopt;
}

SceneryBuilder::SceneryBuilder(const FlightInputs& inputs)
    : band_(heightBandOf(inputs)), floor_(floorOf(inputs)), level_(static_cast<float>(inputs.fixed().groundLevel)) {
    const FlightParams& params = inputs.fixed();
    const double turningRadius = params.maxSpeed * std::max(params.maxSpeed / std::max(params.maxAcceleration, 1e-6),
                                                            1 / std::max(toRadians(params.maxTurning), 1e-6));
    smallest_ = static_cast<float>(std::min(0.15 * turningRadius, 0.25 * params.neighbourRadius));
    // So that the band has a closed ring of any wall's balls.
    if (band_)
        smallest_ = std::min(smallest_, 0.3F * inputs.body.height);
}

Scenery SceneryBuilder::build(std::span<const Region> regions) {
    earlierModels_ = std::exchange(models_, {});
    Scenery scenery;
    std::vector<Piece> solids;
    for (Region region : regions) {
        if (region.strength <= 0)
            continue;
        if (band_ && !region.inside && region.model->empty() && !isUpright(region))
            region.model = modelOfShape(region.shape);
        if (region.inside)
            scenery.enclosures.push_back(enclosureOf(region));
        else if (region.model->empty())
            addShape(region, solids);
        else
            addModel(region, solids);
    }
    std::erase_if(solids, [&](const Piece& piece) {
        return floor_ && (piece.shape == PieceShape::Ball ? piece.centre[1] : boundsOfPiece(piece).max[1]) < *floor_;
    });
    std::vector<Bounds> boxes(solids.size());
    std::ranges::transform(solids, boxes.begin(), boundsOfPiece);
    scenery.tree = BoxTree(boxes);
    for (const std::uint32_t solid : scenery.tree.order())
        scenery.solids.push_back(solids[solid]);
    return scenery;
}

Piece SceneryBuilder::enclosureOf(const Region& region) const {
    Piece piece = pieceOf(region);
    piece.isHome = region.isHome;
    // A planar swarm cannot leave its plane, so what it must stay in counts at any height, unless that leans.
    Eigen::Index upright = 0;
    if (band_ && region.axes.row(1).cwiseAbs().maxCoeff(&upright) > 0.99F)
        piece.halfSize[upright] = 100 * (std::abs(level_ - region.centre.y()) + region.halfSize.maxCoeff());
    return piece;
}

void SceneryBuilder::addShape(const Region& region, std::vector<Piece>& solids) const {
    Piece piece = pieceOf(region);
    if (band_) {
        // The shape's widest cut within the band, as a tall prism.
        const float height = std::abs(std::clamp(region.centre.y(), band_->bottom, band_->top) - region.centre.y()) /
                             region.halfSize.y();
        if (height >= 1)
            return;
        const bool isBox = piece.shape == PieceShape::Box;
        const float width = piece.shape == PieceShape::Ellipsoid ? std::sqrt(1 - height * height) : 1;
        const Eigen::Vector2f half = width * Eigen::Vector2f(piece.halfSize[0], piece.halfSize[2]);
        piece.shape = isBox ? PieceShape::Box : PieceShape::Cylinder;
        piece.centre[1] = level_;
        piece.radius = isBox ? half.norm() : half.maxCoeff();
        piece.halfSize = {half.x(), 2 * piece.radius, half.y()};
    }
    if (piece.radius <= smallest_)
        piece.shape = PieceShape::Ball;
    solids.push_back(piece);
}

void SceneryBuilder::addModel(const Region& region, std::vector<Piece>& solids) {
    const std::size_t first = solids.size();
    const SharedArray<Piece> pieces = piecesOf(region);
    for (Piece piece : *pieces) {
        piece.centre = toTriple(region.centre + region.axes * toVector(piece.centre));
        piece.halfSize = toTriple(region.axes * toVector(piece.halfSize));
        for (Triple& corner : piece.axes)
            corner = toTriple(region.axes * toVector(corner));
        if (band_)
            addFlattened(piece, *band_, level_, solids);
        else
            solids.push_back(piece);
    }
    for (Piece& piece : std::span(solids).subspan(first))
        piece.strength = region.strength;
}

SharedArray<Piece> SceneryBuilder::piecesOf(const Region& region) {
    const auto isOwn = [&](const ModelPieces& known) {
        return known.model.get() == region.model.get() && known.halfSize == region.halfSize;
    };
    if (const auto known = std::ranges::find_if(models_, isOwn); known != models_.end())
        return known->pieces;
    if (const auto known = std::ranges::find_if(earlierModels_, isOwn); known != earlierModels_.end())
        return models_.emplace_back(*known).pieces;
    const std::vector<Corners> triangles = trianglesOf(region);
    const std::vector<Bounds> boxes = boundsOfEach(triangles);
    std::vector<std::uint32_t> indices(triangles.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<Piece> pieces;
    if (!triangles.empty())
        addClustered(indices, triangles, boxes, smallest_, pieces);
    models_.push_back({region.model, region.halfSize, std::move(pieces)});
    return models_.back().pieces;
}

} // namespace marey::solver
