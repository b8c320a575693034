// Turning away in good time from zones, obstacles and the ground. This only steers; escapes_inl.h keeps the promise.

class Avoidance {
public:
    /// Boids look as far ahead as they need to turn within their limits.
    HWY_INLINE Avoidance(const Step& step, const Vectors& position, const Motion& motion)
        : limits_(step.limits), berth_(step.berth.aside), position_(position), motion_(motion),
          reach_(reachAt(max(motion.speed, 0.3F * limits_.maxSpeed)) + step.berth.ahead), perReach_(1 / reach_) {}

    HWY_INLINE void consider(const Scenery& scenery, Floats staysHome, Worklists& lists) {
        for (const Piece& enclosure : scenery.enclosures)
            considerEnclosure(enclosure, enclosure.strength * (enclosure.isHome ? staysHome : 1));
        if (scenery.solids.empty())
            return;
        const Vectors end = position_ + reach_ * motion_.forward;
        const Vectors margin = (usualMargin() + berth_) * Vectors{1, 1, 1};
        for (const std::uint32_t solid : boxesMeetingInLanes(
                 scenery.tree, boundsOf(min(position_, end) - margin, max(position_, end) + margin), lists))
            considerSolid(scenery.solids[solid]);
    }

    HWY_INLINE void considerGround(float level, Flags heeded) {
        const Floats lowest = position_.y + reach_ * min(motion_.forward.y, 0) - level;
        steer({0, 1, 0}, only(heeded, clamp(1 - 5 * lowest * perReach_, 0, 1)));
    }

    /// The acceleration in which avoiding has taken over from `wish` as far as it is urgent. `side` is the way that
    /// each boid would rather turn.
    HWY_INLINE Vectors over(const Vectors& wish, Floats side) const {
        if (!any(urgency_ > 0))
            return wish;
        const float most =
            std::min(limits_.maxChange, std::max(1.5F * limits_.maxTurn, 2 * limits_.seconds) * limits_.maxSpeed) /
            limits_.seconds;
        // Between two walls, whose pushes cancel, there is nothing to do.
        const Floats share = min(min(urgency_, 2 * lengthOf(sum_)), 1);
        const Vectors own = min(2 * most * inverseOf(lengthOf(wish)), 1) * wish;
        return choose(urgency_ > 0, (1 - share) * own + share * most * wayOut(side), wish);
    }

private:
    HWY_INLINE Floats reachAt(Floats speed) const {
        const Floats turningRadius =
            speed * limits_.seconds *
            max(speed * (1 / std::max(limits_.maxChange, 1e-6F)), 1 / std::max(limits_.maxTurn, 1e-6F));
        return max(1.6F * turningRadius + speed * (0.2F + limits_.seconds), 1e-3F);
    }

    /// The room that a boid likes to leave.
    HWY_INLINE Floats usualMargin() const { return 0.25F * reach_; }

    /// From 0 to 1, for a clearance, in margins, that lies some way ahead.
    HWY_INLINE Floats needAt(Floats clearance, Floats ahead) const {
        return clamp(1 - clearance, 0, 1) * clamp(2.2F * (1 - ahead * perReach_), 0, 1);
    }

    HWY_INLINE void steer(const Vectors& away, Floats urgency) {
        sum_ = sum_ + urgency * away;
        urgency_ = max(urgency_, urgency);
    }

    HWY_INLINE void considerEnclosure(const Piece& piece, Floats strength) {
        const Vectors start = toOwnAxes(piece, position_ - inAllLanes(piece.centre));
        const Vectors along = toOwnAxes(piece, motion_.forward);
        const Floats margin = min(usualMargin(), 0.3F * std::ranges::min(piece.halfSize));
        const Floats perMargin = 1 / margin;
        // A lean toward the middle settles which way to turn in a corner.
        const Vectors inward = fromOwnAxes(piece, -0.8F * unit(start * inverseHalfSizeOf(piece)));
        // Each pair of flat walls counts by itself, or a near ceiling would hide the wall ahead.
        const auto considerWalls = [&](int axis, Floats from, Floats way) HWY_ATTR {
            const Floats ahead = from + reach_ * way;
            const Floats farthest = choose((abs(ahead) > abs(from)) | (ahead * from < 0), ahead, 0.5F * (ahead + from));
            const Floats need = clamp(1 - (piece.halfSize[axis] - berth_ - abs(farthest)) * perMargin, 0, 1);
            const Vectors away = -signOf(farthest) * inAllLanes(piece.axes[axis]);
            steer(axis == 1 ? away : unit(away + inward), strength * need);
        };
        if (piece.shape != PieceShape::Ellipsoid)
            considerWalls(1, start.y, along.y);
        if (piece.shape == PieceShape::Box) {
            considerWalls(0, start.x, along.x);
            return considerWalls(2, start.z, along.z);
        }
        constexpr int probes = 6;
        Vectors away{0, 0, 0};
        Floats urgency = 0;
        Flags inside = allLanesAre(true);
        for (int probe = 0; probe < probes; ++probe) {
            const Floats ahead = static_cast<float>(probe) / probes * reach_;
            const Vectors point = start + ahead * along;
            const Surface wall = ellipsoidSurface(piece, piece.shape == PieceShape::Cylinder ? levelOf(point) : point);
            const Floats need = only(inside, needAt((-wall.distance - berth_) * perMargin, ahead));
            urgency = max(urgency, need);
            away = away - need * wall.normal;
            inside = inside & (wall.distance <= 0);
        }
        steer(unit(fromOwnAxes(piece, unit(away)) + inward), strength * urgency);
    }

    HWY_INLINE void considerSolid(const Piece& piece) {
        const bool isBall = piece.shape == PieceShape::Ball;
        const Vectors start = position_ - inAllLanes(piece.centre);
        const Floats ahead = clamp(-dot(start, motion_.forward), 0, reach_);
        const Vectors miss = start + ahead * motion_.forward;
        // A small thing needs no wide berth.
        const Floats margin = min(usualMargin(), 1.5F * piece.radius + 0.1F * usualMargin());
        const float radius = piece.radius + berth_;
        if (!any(dot(miss, miss) < (margin + radius) * (margin + radius)))
            return;
        if (!isBall)
            return probe(piece, start, margin);
        // Partly back, so that a wall of balls adds up to a wall.
        const Vectors away = unit(miss - min(ahead, 0.5F * piece.radius) * motion_.forward);
        steer(away, piece.strength * needAt((lengthOf(miss) - radius) / margin, ahead));
    }

    /// Looks for where the way ahead comes nearest. Newton's steps toward a convex shape never pass through it, however
    /// thin it is; past the nearest point, it halves back.
    HWY_NOINLINE void probe(const Piece& piece, const Vectors& start, Floats margin) {
        constexpr int probes = 4;
        const Floats perMargin = 1 / margin;
        Extent range{0, reach_};
        Floats ahead = 0;
        Vectors away{0, 0, 0};
        Floats urgency = 0;
        for (int done = 0; done < probes; ++done) {
            const Surface surface = surfaceOf(piece, start + ahead * motion_.forward);
            const Floats clearance = surface.distance - berth_;
            const Floats need = needAt(clearance * perMargin, ahead);
            urgency = max(urgency, need);
            away = away + need * surface.normal;
            const Floats closing = -dot(surface.normal, motion_.forward);
            if (done == 0 && !any(clearance - max(closing, 0) * reach_ < margin))
                return;
            range = {choose(closing > 0, ahead, range.least), choose(closing > 0, range.most, ahead)};
            const Floats next = ahead + max(clearance - 0.1F * margin, 0) * inverseOf(closing);
            ahead = choose((closing > 0) & (next < range.most), next, 0.3F * range.least + 0.7F * range.most);
        }
        steer(unit(away), piece.strength * urgency);
    }

    HWY_INLINE Vectors wayOut(Floats side) const {
        // A push from ahead would only brake, so it becomes a turn. Where the push favours neither side much, or the
        // boid has been held up, it keeps to its own side, or it would waver in a corner.
        const Vectors left = leftOf(motion_.course);
        const Floats against = max(-dot(sum_, motion_.course), 0);
        const Floats sideways = dot(sum_, left);
        const Floats heldUp = max(1 - motion_.speed * inverseOf(limits_.minSpeed), 0);
        const Floats turn = signOf(sideways + (0.3F + 10 * heldUp) * against * side);
        const Floats across = turn * max(turn * sideways + 0.8F * against, 0.5F * against);
        const Vectors way = sum_ + 0.85F * against * motion_.course + (across - sideways) * left;
        return unit(limits_.planar ? levelOf(way) : way);
    }

    const StepLimits& limits_;
    float berth_;
    Vectors position_;
    Motion motion_;
    Floats reach_;
    Floats perReach_;
    Vectors sum_{0, 0, 0};
    Floats urgency_ = 0;
};
