#include "core/swarm/navigation/fences.h"

#include "core/swarm/flight/boid.h"

namespace marey::solver {

namespace {

Region shrunkRegion(const Piece& piece, float margin) {
    Region region{.shape = piece.shape == PieceShape::Box        ? Shape::Box
                           : piece.shape == PieceShape::Cylinder ? Shape::Cylinder
                                                                 : Shape::Sphere,
                  .centre = toVector(piece.centre),
                  .halfSize = (toVector(piece.halfSize).array() - margin).max(1e-3F)};
    region.axes << toVector(piece.axes[0]), toVector(piece.axes[1]), toVector(piece.axes[2]);
    return region;
}

/// Toward the corners of an upright box, or else all round; to the right by turns.
std::vector<Vec2f> spokesOf(const Region& region) {
    constexpr int count = 32;
    std::vector<Vec2f> spokes;
    if (region.shape == Shape::Box && std::abs(region.axes(1, 1)) > 0.99F) {
        const Vec2f along = flatOf(region.axes.col(0)).normalized();
        for (const auto& [x, z] : {std::pair{1.0F, 1.0F}, {1.0F, -1.0F}, {-1.0F, -1.0F}, {-1.0F, 1.0F}})
            spokes.emplace_back(
                (x * region.halfSize.x() * along + z * region.halfSize.z() * leftOf(along)).normalized());
        return spokes;
    }
    for (int spoke = 0; spoke < count; ++spoke)
        spokes.emplace_back(portableDirection(360.0 * spoke / count).cast<float>());
    return spokes;
}

Vec2f rimAlong(const Region& region, const Vec3f& middle, const Vec2f& spoke) {
    float inside = 0;
    float outside = region.halfSize.norm();
    for (int halving = 0; halving < 30; ++halving) {
        const float between = (inside + outside) / 2;
        (region.holds(middle + between * raised(spoke), false) ? inside : outside) = between;
    }
    return flatOf(middle) + inside * spoke;
}

} // namespace

bool Fence::holds(const Vec2f& place) const {
    return std::ranges::all_of(walls, [&](const Wall& wall) {
        return leftOf(wall.line.to - wall.line.from).dot(place - wall.line.from) <= 0;
    });
}

std::vector<Fence> fencesOf(std::span<const Piece> enclosures, float level, float margin) {
    std::vector<Fence> fences;
    for (const Piece& piece : enclosures) {
        const Region region = shrunkRegion(piece, margin);
        const Vec3f middle = raised(flatOf(region.centre), level);
        if (!region.holds(middle, false))
            continue;
        const std::vector<Vec2f> spokes = spokesOf(region);
        Fence& fence = fences.emplace_back(Fence{{}, piece.isHome});
        for (std::size_t spoke = 0; spoke < spokes.size(); ++spoke)
            fence.walls.push_back({{rimAlong(region, middle, spokes[spoke]),
                                    rimAlong(region, middle, spokes[(spoke + 1) % spokes.size()])}});
    }
    return fences;
}

} // namespace marey::solver
