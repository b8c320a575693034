// An escape is a manoeuvre within a boid's limits that stays clear of all that is still, for ever: a circle to the left
// or to the right, or a stop straight ahead. A boid takes a velocity only if that leaves it one, and otherwise follows
// the escape that it has. Each test may refuse a way that is clear, but never passes one that is not.

HWY_INLINE Floats lanesOf(Safety safety) {
    return static_cast<float>(safety);
}

struct Escape {
    /// As in the columns of these names.
    Floats safety;
    Vectors spin;
    Floats side;
};

HWY_INLINE Escape choose(Flags which, const Escape& yes, const Escape& no) {
    return {choose(which, yes.safety, no.safety), choose(which, yes.spin, no.spin), choose(which, yes.side, no.side)};
}

/// One flag for each manoeuvre.
struct Ways {
    Flags left;
    Flags right;
    Flags stop;
};

HWY_INLINE Ways operator&(const Ways& a, const Ways& b) {
    return {a.left & b.left, a.right & b.right, a.stop & b.stop};
}

HWY_INLINE Ways operator|(const Ways& a, const Ways& b) {
    return {a.left | b.left, a.right | b.right, a.stop | b.stop};
}

HWY_INLINE Flags isAny(const Ways& ways) {
    return ways.left | ways.right | ways.stop;
}

/// The manoeuvres that boids have once they have made a step. A circle is the polygon of a steady turn, of which that
/// step is one side. It leans as steeply as the boid climbs, so it keeps the speed and never climbs more.
class Manoeuvres {
public:
    HWY_INLINE Manoeuvres(const Step& step, const Vectors& from, const Motion& motion, Flags mayStop, Berth berth)
        : step_(step), from_(from), forward_(motion.forward), left_(leftOf(motion.course)),
          axis_(cross(forward_, left_)) {
        const Floats length = motion.speed * step.limits.seconds;
        // On a leaning circle, the heading changes fastest where it is steepest.
        halfTurn_ = min(min(0.5F * step.escape.change * inverseOf(motion.speed), step.escape.halfTurn * axis_.y), 1);
        const Flags turns = (halfTurn_ > 1e-5F) & (motion.speed > 1e-4F);
        open_ = {turns, turns, mayStop};
        middle_ = from + 0.5F * length * forward_;
        radius_ = only(turns, 0.5F * length * inverseOf(halfTurn_));
        // For the rounding of positions, and the polygon's corners.
        const Floats rounding =
            1e-3F * std::min(step.rules.sight.radius, 1.0F) + 4e-6F * (abs(from.x) + abs(from.y) + abs(from.z));
        margin_ = berth.aside + rounding;
        startMargin_ = berth.aside + 0.5F * rounding;
        thickness_ = margin_ + 0.25F * length * halfTurn_ + 0.002F * radius_;
        braking_ =
            only(mayStop, berth.ahead + length + length * motion.speed * (0.5F / std::max(step.escape.change, 1e-6F)));
    }

    /// Those that stay out of every solid, and off the ground. Where boids land, they may stop on it.
    HWY_INLINE Ways clearOfSolids(Worklists& lists) const {
        Ways clear = open_;
        if (const std::optional<float> ground = step_.escape.ground) {
            const Flags above = middle_.y - radius_ * abs(forward_.y) - thickness_ > *ground;
            clear = clear & Ways{above, above, allLanesAre(step_.escape.lands) | (stopPoint().y > *ground)};
        }
        const Scenery& scenery = *step_.still;
        if (scenery.solids.empty())
            return clear;
        const Vectors reach = radius_ * (abs(forward_) + 2 * abs(left_)) + Vectors{thickness_, thickness_, thickness_};
        const Vectors around{margin_, margin_, margin_};
        const Bounds bounds = boundsOf(min(middle_ - reach, min(from_, stopPoint()) - around),
                                       max(middle_ + reach, max(from_, stopPoint()) + around));
        const bool stops = any(open_.stop);
        for (const std::uint32_t solid : boxesMeetingInLanes(scenery.tree, bounds, lists)) {
            const Piece& piece = scenery.solids[solid];
            clear = clear & (piece.shape == PieceShape::Ball ? clearOfBall(piece, stops) : clearOf(piece, clear));
        }
        return clear;
    }

    /// Those of the given ones that also stay in every enclosure.
    HWY_INLINE Ways enclosed(Ways ways) const {
        for (const Piece& piece : step_.still->enclosures) {
            const Vectors middle = toOwnAxes(piece, middle_ - inAllLanes(piece.centre));
            const Vectors ahead = radius_ * toOwnAxes(piece, forward_);
            const Vectors aside = radius_ * toOwnAxes(piece, left_);
            ways.left = ways.left & holdsCircle(piece, middle + aside, ahead, aside);
            ways.right = ways.right & holdsCircle(piece, middle - aside, ahead, aside);
            if (any(ways.stop))
                ways.stop =
                    ways.stop & holdsPoint(piece, from_, startMargin_) & holdsPoint(piece, stopPoint(), margin_);
        }
        return ways;
    }

    /// The axis and the rate of the circle to the left.
    HWY_INLINE Vectors leftSpin() const { return halfTurn_ * axis_; }

private:
    HWY_INLINE Vectors stopPoint() const { return from_ + braking_ * forward_; }

    HWY_INLINE Ways clearOfBall(const Piece& piece, bool stops) const {
        const Vectors offset = inAllLanes(piece.centre) - middle_;
        const Floats above = dot(offset, axis_);
        const Floats room = (piece.radius + thickness_) * (piece.radius + thickness_) - above * above;
        // Seen along the axis, the ball is a disc, which must lie wholly outside the circle or wholly within it.
        const Floats ahead = dot(offset, forward_);
        const Floats aside = dot(offset, left_);
        const Floats level = ahead * ahead + aside * aside - room;
        const Floats across = 2 * radius_ * aside;
        const Floats reach = 4 * radius_ * radius_ * room;
        const auto isApart = [&](Floats power)
                                 HWY_ATTR { return (power * power > reach) & (power > -2 * radius_ * radius_); };
        Ways clear{isApart(level - across), isApart(level + across), open_.stop};
        if (stops) {
            const Vectors start = from_ - inAllLanes(piece.centre);
            const Floats nearest = clamp(-dot(start, forward_), 0, braking_);
            const Vectors miss = start + nearest * forward_;
            const Floats wanted = piece.radius + choose(nearest > 0, margin_, startMargin_);
            clear.stop = dot(miss, miss) > wanted * wanted;
        }
        return clear;
    }

    /// A convex shape is clear of whatever lies apart from it along some direction. This tries the likely ones, until
    /// the `wanted` ways are all shown to be clear.
    HWY_NOINLINE Ways clearOf(const Piece& piece, const Ways& wanted) const {
        const Vectors centre = inAllLanes(piece.centre);
        Ways clear = Ways{~wanted.left, ~wanted.right, ~wanted.stop} |
                     apartAlong(piece, surfaceOf(piece, from_ - centre).normal);
        if (any(~clear.left))
            clear = clear | apartAlong(piece, surfaceOf(piece, middle_ + radius_ * left_ - centre).normal);
        if (any(~clear.right))
            clear = clear | apartAlong(piece, surfaceOf(piece, middle_ - radius_ * left_ - centre).normal);
        if (any(~clear.stop))
            clear = clear | apartAlong(piece, surfaceOf(piece, stopPoint() - centre).normal) | apartAlong(piece, left_);
        if (!step_.limits.planar && any(~(clear.left & clear.right & clear.stop)))
            clear = clear | apartAlong(piece, axis_);
        return clear;
    }

    HWY_NOINLINE Ways apartAlong(const Piece& piece, const Vectors& direction) const {
        const Extent solid = extentOf(piece, direction);
        const Floats ahead = dot(forward_, direction);
        const Floats aside = dot(left_, direction);
        const Floats middle = dot(middle_ - inAllLanes(piece.centre), direction);
        const Floats reach = radius_ * sqrt(ahead * ahead + aside * aside) + thickness_;
        const auto isApart = [&](Floats centre)
                                 HWY_ATTR { return (centre - reach > solid.most) | (centre + reach < solid.least); };
        const Floats start = dot(from_ - inAllLanes(piece.centre), direction);
        const Floats end = start + braking_ * ahead;
        return {isApart(middle + radius_ * aside), isApart(middle - radius_ * aside),
                (min(start - startMargin_, end - margin_) > solid.most) |
                    (max(start + startMargin_, end + margin_) < solid.least)};
    }

    /// In the piece's own axes: the circle's centre, and two of its radii at right angles.
    HWY_INLINE Flags holdsCircle(const Piece& piece, const Vectors& centre, const Vectors& ahead,
                                 const Vectors& aside) const {
        const Vectors gap = inAllLanes(piece.halfSize) - abs(centre) - Vectors{thickness_, thickness_, thickness_};
        const Vectors spare = gap * abs(gap) - ahead * ahead - aside * aside;
        if (piece.shape == PieceShape::Box)
            return min(min(spare.x, spare.y), spare.z) > 0;
        // Where the shape is the unit sphere or circle, ours is an ellipse.
        const Vectors scale = roundScaleOf(piece);
        const Vectors c = centre * scale;
        const Vectors a = ahead * scale;
        const Vectors b = aside * scale;
        const Floats longest =
            0.5F * (dot(a, a) + dot(b, b)) + lengthOf({0.5F * (dot(a, a) - dot(b, b)), dot(a, b), 0});
        const Floats farthest = sqrt(dot(c, c) + 2 * lengthOf({dot(c, a), dot(c, b), 0}) + longest);
        return (spare.y > 0) & (farthest + thickness_ * (1 / std::ranges::min(piece.halfSize)) < 1);
    }

    HWY_INLINE Flags holdsPoint(const Piece& piece, const Vectors& point, Floats margin) const {
        Vectors offset = point - inAllLanes(piece.centre);
        if (step_.escape.lands)
            offset.y = max(offset.y, 0);
        const Vectors own = toOwnAxes(piece, offset);
        const Vectors gap = inAllLanes(piece.halfSize) - abs(own);
        const Flags inBox = min(min(gap.x, gap.y), gap.z) > margin;
        return piece.shape == PieceShape::Box
                   ? inBox
                   : inBox &
                         (lengthOf(own * roundScaleOf(piece)) + margin * (1 / std::ranges::min(piece.halfSize)) < 1);
    }

    HWY_INLINE static Vectors roundScaleOf(const Piece& piece) {
        return piece.shape == PieceShape::Cylinder ? levelOf(inverseHalfSizeOf(piece)) : inverseHalfSizeOf(piece);
    }

    const Step& step_;
    /// Where the step began, and its middle.
    Vectors from_;
    Vectors middle_;
    Vectors forward_;
    Vectors left_;
    Vectors axis_;
    /// Those that the limits allow.
    Ways open_;
    /// Of the circles: the tangent of half a step's turn, and the distance from their centres to the step's middle.
    Floats halfTurn_;
    Floats radius_;
    /// What a stop keeps clear, and what a circle does.
    Floats margin_;
    Floats thickness_;
    /// A boid may set off from a little nearer than it may stop, or one that has stopped at the margin could not leave.
    Floats startMargin_;
    /// From where the step began to where the boid would stand.
    Floats braking_;
};

/// Which boids may stop, which would rather do so than circle, and to which side they would rather turn.
struct Leanings {
    Flags mayStop;
    Flags ratherStops;
    Floats side;
};

HWY_NOINLINE static Escape escapeWith(Berth berth, const Step& step, const Vectors& from, const Motion& motion,
                                      const Leanings& leanings, Worklists& lists) {
    const Manoeuvres manoeuvres(step, from, motion, leanings.mayStop, berth);
    const Ways clear = manoeuvres.clearOfSolids(lists);
    const Ways enclosed = manoeuvres.enclosed(clear);
    const Flags isSafe = isAny(enclosed);
    const Ways best = enclosed | (clear & Ways{~isSafe, ~isSafe, ~isSafe});
    const Floats side = choose(best.left & ~best.right, 1, choose(best.right & ~best.left, -1, leanings.side));
    const Flags circles = (best.left | best.right) & ~(best.stop & leanings.ratherStops);
    return {choose(isSafe, lanesOf(Safety::OfEverything), only(isAny(clear), lanesOf(Safety::OfObstacles))),
            only(circles, side * manoeuvres.leftSpin()), side};
}

/// The best escape after a step from `from`. It leaves room for the body if it can; but for a boid that has had that
/// much `safety`, nothing less is worth finding.
HWY_INLINE Escape escapeAfter(const Step& step, const Vectors& from, const Motion& motion, const Leanings& leanings,
                              Floats safety, Worklists& lists) {
    if (step.berth.aside == 0)
        return escapeWith({}, step, from, motion, leanings, lists);
    Escape roomy = escapeWith(step.berth, step, from, motion, leanings, lists);
    const Flags hasBerth = roomy.safety >= lanesOf(Safety::OfEverything);
    roomy.safety = only(hasBerth, lanesOf(Safety::WithBerth));
    return any(~hasBerth & (safety < lanesOf(Safety::WithBerth)))
               ? choose(hasBerth, roomy, escapeWith({}, step, from, motion, leanings, lists))
               : roomy;
}
