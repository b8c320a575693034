// One step of travel within the limits, and the attitude that goes with it.

class Mover {
public:
    HWY_INLINE Mover(const Step& step, const BoidColumns& boids, Worklists& lists)
        : step_(step), limits_(step.limits), boids_(boids), lists_(lists), position_(loadVectors(boids, Column::X)),
          present_(motionOf(boids)),
          escape_{load(boids[Column::Safety]), loadVectors(boids, Column::EscapeX), load(boids[Column::Side])},
          flies_(ofState(step, boids, &Behaviour::flies) > 0), minSpeed_(ofState(step, boids, &Behaviour::minSpeed)),
          // One that has been allowed to stop, as when it takes off, may do so until it has room to circle.
          mayStop_(allLanesAre(step.escape.mayStop) | ~flies_ |
                   (isBraking() & (escape_.safety > lanesOf(Safety::None)))) {}

    HWY_INLINE void findEscape() {
        const Vectors from = position_ - limits_.seconds * present_.velocity;
        keep(escapeAfter(step_, from, present_, {mayStop_, ~flies_, escape_.side}, escape_.safety, lists_));
    }

    HWY_INLINE void move(const Vectors& intent, Floats poise) {
        Motion next = withinLimits(intent, minSpeed_);
        if (step_.escape.ground || !step_.still->solids.empty() || !step_.still->enclosures.empty())
            next = safeMotion(next, intent);
        else
            store(sideOf(next), boids_[Column::Side]);
        take(next, poise);
    }

    HWY_INLINE void take(const Motion& next, Floats poise) {
        storeVectors(position_ + limits_.seconds * next.velocity, boids_, Column::X);
        storeVectors(next.velocity, boids_, Column::VelocityX);
        store(next.course.x, boids_[Column::CourseX]);
        store(next.course.z, boids_[Column::CourseZ]);
        turnBody(next, poise);
    }

private:
    HWY_INLINE Flags isBraking() const { return dot(escape_.spin, escape_.spin) <= 0; }

    HWY_INLINE Floats sideOf(const Motion& next) const { return signOf(dot(next.course, leftOf(present_.course))); }

    HWY_INLINE Motion withCourse(const Vectors& velocity) const {
        const Floats ground = lengthOf(levelOf(velocity));
        return motionOf(velocity, choose(ground > 1e-6F, inverseOf(ground) * levelOf(velocity), present_.course));
    }

    HWY_INLINE Vectors withinReach(const Vectors& wanted) const {
        const Vectors change = (limits_.planar ? levelOf(wanted) : wanted) - present_.velocity;
        return present_.velocity + min(0.9999F * limits_.maxChange * inverseOf(lengthOf(change)), 1) * change;
    }

    /// The course after a step's full turn to one side.
    HWY_INLINE Vectors sharpestCourse(Floats side) const {
        return limits_.cosMaxTurn * present_.course + side * limits_.sinMaxTurn * leftOf(present_.course);
    }

    HWY_INLINE Vectors withinTurn(const Vectors& wanted) const {
        const Floats ground = lengthOf(levelOf(wanted));
        const Vectors edge = sharpestCourse(signOf(dot(wanted, leftOf(present_.course))));
        // Some way must stay on, or a boid that wants to go back would stop, and could then never turn.
        const Floats speed = max(dot(wanted, edge), 0.25F * ground);
        return choose(dot(wanted, present_.course) >= limits_.cosMaxTurn * ground, wanted,
                      {speed * edge.x, wanted.y, speed * edge.z});
    }

    /// Also keeps a flying boid from climbing or diving too steeply.
    HWY_INLINE Vectors withinSpeed(Vectors wanted, Floats minSpeed) const {
        const Floats slope = ofState(step_, boids_, &Behaviour::maxSlope);
        const Floats steepest = choose(slope < 1e6F, slope * lengthOf(levelOf(wanted)), 1e18F);
        wanted.y = clamp(wanted.y, -steepest, steepest);
        const Floats speed = lengthOf(wanted);
        return clamp(speed, minSpeed, ofState(step_, boids_, &Behaviour::maxSpeed)) *
               choose(speed > 1e-9F, inverseOf(speed) * wanted, present_.course);
    }

    /// The velocity part of the way from the present one to `goal`, with its speed part of the way too, that is within
    /// one step's acceleration. Its course lies between theirs.
    HWY_INLINE Vectors withinAcceleration(const Vectors& goal) const {
        Vectors velocity = goal;
        Floats part = 1;
        for (int attempt = 0;; ++attempt) {
            const Floats change = lengthOf(velocity - present_.velocity);
            const Flags tooFar = change > limits_.maxChange;
            if (!any(tooFar) || attempt == 8)
                return choose(tooFar, present_.velocity, velocity);
            part = choose(tooFar, part * (attempt < 3 ? 0.999F : 0.7F) * limits_.maxChange * inverseOf(change), part);
            const Floats speed = present_.speed + part * (lengthOf(goal) - present_.speed);
            velocity = choose(tooFar, speed * unit(present_.velocity + part * (goal - present_.velocity)), velocity);
        }
    }

    HWY_NOINLINE Motion withinLimits(const Vectors& intent, Floats minSpeed) const {
        return withCourse(withinAcceleration(withinSpeed(withinTurn(withinReach(intent)), minSpeed)));
    }

    /// What a boid tries where its own motion would leave it no escape: the same course, but slower and more level,
    /// which needs less room. One that lands or takes off only levels out, and so gets past a roof.
    HWY_INLINE Motion easedMotion(const Motion& wanted) const {
        const Floats slower = max(present_.speed - only(flies_, 0.7F * limits_.maxChange), 0);
        const Floats climb = only(flies_, 0.9F * present_.forward.y);
        const Vectors way = sqrt(1 - climb * climb) * wanted.course + Vectors{0, climb, 0};
        return withinLimits(choose(flies_, slower * way, wanted.speed * wanted.course), only(~mayStop_, minSpeed_));
    }

    /// One step of the escape. A boid that stands, and wants to go on, turns on the spot.
    HWY_INLINE Motion escapingMotion(const Vectors& intent) const {
        const Vectors across = cross(escape_.spin, present_.velocity);
        const Vectors turned =
            present_.velocity + 2 / (1 + dot(escape_.spin, escape_.spin)) * (across + cross(escape_.spin, across));
        const Vectors braked = max(present_.speed - step_.escape.change, 0) * present_.forward;
        Motion next = withCourse(choose(isBraking(), braked, turned));
        next.course =
            choose((present_.speed <= 0) & (dot(intent, intent) > 0), unit(sharpestCourse(escape_.side)), next.course);
        return next;
    }

    HWY_INLINE Motion safeMotion(Motion next, const Vectors& intent) {
        Escape found = escapeAfter(step_, position_, next, {mayStop_, ~flies_, sideOf(next)}, escape_.safety, lists_);
        Flags refused = found.safety < escape_.safety;
        if (any(refused)) {
            const Motion eased = easedMotion(next);
            found = choose(
                refused,
                escapeAfter(step_, position_, eased, {mayStop_, ~flies_, escape_.side}, escape_.safety, lists_), found);
            next = choose(refused, eased, next);
            // Easing to a standstill gets nowhere.
            refused = refused & ((found.safety < escape_.safety) | (eased.speed <= 1e-4F));
            found = choose(refused, escape_, found);
            next = choose(refused, escapingMotion(intent), next);
        }
        keep(found);
        return next;
    }

    /// A buried boid has none, and keeps its way out.
    HWY_INLINE void keep(const Escape& found) {
        const Escape kept = choose(escape_.safety <= lanesOf(Safety::Buried), escape_, found);
        store(kept.safety, boids_[Column::Safety]);
        storeVectors(kept.spin, boids_, Column::EscapeX);
        store(kept.side, boids_[Column::Side]);
    }

    HWY_INLINE void turnBody(const Motion& next, Floats poise) {
        constexpr float gravity = 9.80665F;
        const Floats ground = dot(next.velocity, next.course);
        const Floats turn = arcTangent(dot(next.course, leftOf(present_.course)), dot(next.course, present_.course));
        store(load(boids_[Column::Heading]) + turn, boids_[Column::Heading]);
        const auto approach = [&](Column angle, Floats wanted, float mostChange) HWY_ATTR {
            const Floats now = load(boids_[angle]);
            store(clamp(poise * wanted, now - mostChange, now + mostChange), boids_[angle]);
        };
        const Floats lean = limits_.bankingFactor * arcTangent(ground * turn, gravity * limits_.seconds);
        approach(Column::Bank, clamp(lean, -limits_.maxBank, limits_.maxBank), limits_.maxBankChange);
        const Floats slope = limits_.pitchingFactor * arcTangent(next.velocity.y, abs(ground));
        approach(Column::Pitch, clamp(slope, limits_.minPitch, limits_.maxPitch), limits_.maxPitchChange);
    }

    const Step& step_;
    const StepLimits& limits_;
    BoidColumns boids_;
    Worklists& lists_;
    Vectors position_;
    Motion present_;
    Escape escape_;
    Flags flies_;
    Floats minSpeed_;
    Flags mayStop_;
};

inline void moveInLanes(const Step& step, const Block& block) {
    for (int first = 0; first < block.count; first += laneCount) {
        const Columns<Scratch> scratch = block.scratch.from(first);
        Mover(step, block.boids.from(first), block.lists)
            .move(loadVectors(scratch, Scratch::IntentX), load(scratch[Scratch::Poise]));
    }
}

inline void placeInLanes(const Step& step, const Block& block) {
    for (int first = 0; first < block.count; first += laneCount) {
        const Columns<Scratch> scratch = block.scratch.from(first);
        Mover(step, block.boids.from(first), block.lists)
            .take(motionOf(loadVectors(scratch, Scratch::IntentX), loadVectors(scratch, Scratch::ForwardX)), 1);
    }
}

inline void findEscapesInLanes(const Step& step, const Block& block) {
    for (int first = 0; first < block.count; first += laneCount)
        Mover(step, block.boids.from(first), block.lists).findEscape();
}
