// The geometry of Pieces. Points count from the piece's centre.

inline std::span<const std::uint32_t> boxesMeetingInLanes(const BoxTree& tree, const Bounds& box, Worklists& lists) {
    for (std::vector<std::uint32_t>* list : {&lists.found, &lists.above})
        if (list->size() < tree.order().size() + laneCount)
            list->resize(tree.order().size() + laneCount);
    const Vectors least = inAllLanes(box.min);
    const Vectors most = inAllLanes(box.max);
    std::uint32_t* found = lists.found.data();
    std::uint32_t* above = lists.above.data();
    std::uint32_t* end = found + (tree.levels().empty() ? 0 : 1);
    *found = 0;
    for (const std::vector<BoxTree::Node>& level : tree.levels()) {
        const std::span parents(found, end);
        std::swap(found, above);
        end = found;
        for (const std::uint32_t parent : parents) {
            const auto& [low, high] = level[parent];
            end = appendLanes((load(low[0].data()) <= most.x) & (load(high[0].data()) >= least.x) &
                                  (load(low[1].data()) <= most.y) & (load(high[1].data()) >= least.y) &
                                  (load(low[2].data()) <= most.z) & (load(high[2].data()) >= least.z),
                              parent * laneCount, end);
        }
    }
    return {found, end};
}

HWY_INLINE Vectors toOwnAxes(const Piece& piece, const Vectors& vector) {
    return {dot(inAllLanes(piece.axes[0]), vector), dot(inAllLanes(piece.axes[1]), vector),
            dot(inAllLanes(piece.axes[2]), vector)};
}

HWY_INLINE Vectors fromOwnAxes(const Piece& piece, const Vectors& own) {
    return own.x * inAllLanes(piece.axes[0]) + own.y * inAllLanes(piece.axes[1]) + own.z * inAllLanes(piece.axes[2]);
}

HWY_INLINE Vectors inverseHalfSizeOf(const Piece& piece) {
    return {1 / piece.halfSize[0], 1 / piece.halfSize[1], 1 / piece.halfSize[2]};
}

/// The way out of a shape from a point.
struct Surface {
    /// Negative inside.
    Floats distance;
    Vectors normal;
};

/// Exact for a sphere, and near any other ellipsoid's surface.
HWY_INLINE Surface ellipsoidSurface(const Piece& piece, const Vectors& own) {
    const Vectors inverse = inverseHalfSizeOf(piece);
    // Never quite the centre, which has no way out.
    const Vectors scaled{own.x * inverse.x + 1e-9F, own.y * inverse.y, own.z * inverse.z};
    const Vectors gradient = scaled * inverse;
    const Floats size = lengthOf(scaled);
    const Floats gentleness = inverseOf(lengthOf(gradient));
    return {size * (size - 1) * gentleness, gentleness * gradient};
}

/// From how far a point is past each of up to three pairs of faces, and on which sides.
HWY_INLINE Surface boxSurface(const Vectors& past, const Vectors& sides) {
    const Vectors outside = max(past, {0, 0, 0});
    const Floats distance = lengthOf(outside);
    const Floats nearest = max(max(past.x, past.y), past.z);
    const Flags byX = past.x >= nearest;
    const Flags byZ = ~byX & (past.z >= nearest);
    const Vectors face{only(byX, 1), only(~(byX | byZ), 1), only(byZ, 1)};
    return {distance + min(nearest, 0), choose(distance > 1e-9F, inverseOf(distance) * outside, face) * sides};
}

HWY_INLINE Surface cylinderSurface(const Piece& piece, const Vectors& own) {
    // Cut through its axis, a cylinder is a box's corner: one side is the wall, the other the cap.
    const Surface wall = ellipsoidSurface(piece, levelOf(own));
    const Surface cut = boxSurface({wall.distance, abs(own.y) - piece.halfSize[1], -1e18F}, {1, signOf(own.y), 0});
    return {cut.distance, {cut.normal.x * wall.normal.x, cut.normal.y, cut.normal.x * wall.normal.z}};
}

/// A triangle has no inside.
HWY_INLINE Surface triangleSurface(const Piece& piece, const Vectors& point) {
    const Vectors normal = inAllLanes(piece.halfSize);
    Vectors way{1e18F, 0, 0};
    Flags over = allLanesAre(true);
    for (int corner = 0; corner < 3; ++corner) {
        const Vectors from = point - inAllLanes(piece.axes[corner]);
        const Vectors edge = inAllLanes(piece.axes[(corner + 1) % 3]) - inAllLanes(piece.axes[corner]);
        const Vectors fromEdge = from - clamp(dot(from, edge) * inverseOf(dot(edge, edge)), 0, 1) * edge;
        way = choose(dot(fromEdge, fromEdge) < dot(way, way), fromEdge, way);
        over = over & (dot(cross(edge, from), normal) > 0);
    }
    way = choose(over, dot(point - inAllLanes(piece.axes[0]), normal) * normal, way);
    const Floats distance = lengthOf(way);
    return {distance, inverseOf(distance) * way};
}

/// For any shape but a Ball.
HWY_NOINLINE static Surface surfaceOf(const Piece& piece, const Vectors& point) {
    if (piece.shape == PieceShape::Triangle)
        return triangleSurface(piece, point);
    const Vectors own = toOwnAxes(piece, point);
    const Surface surface = piece.shape == PieceShape::Box        ? boxSurface(abs(own) - inAllLanes(piece.halfSize),
                                                                               {signOf(own.x), signOf(own.y), signOf(own.z)})
                            : piece.shape == PieceShape::Cylinder ? cylinderSurface(piece, own)
                                                                  : ellipsoidSurface(piece, own);
    return {surface.distance, fromOwnAxes(piece, surface.normal)};
}

/// Along a direction.
struct Extent {
    Floats least;
    Floats most;
};

/// For any shape but a Ball.
HWY_NOINLINE static Extent extentOf(const Piece& piece, const Vectors& direction) {
    const Vectors own = toOwnAxes(piece, direction);
    if (piece.shape == PieceShape::Triangle)
        return {min(min(own.x, own.y), own.z), max(max(own.x, own.y), own.z)};
    const Vectors sizes = abs(own) * inAllLanes(piece.halfSize);
    const Floats reach = piece.shape == PieceShape::Box        ? sizes.x + sizes.y + sizes.z
                         : piece.shape == PieceShape::Cylinder ? lengthOf(levelOf(sizes)) + sizes.y
                                                               : lengthOf(sizes);
    return {-reach, reach};
}
