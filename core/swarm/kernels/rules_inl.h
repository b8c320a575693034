// The rules, each of which gives an acceleration.

/// Three numbers from −1 to 1 that depend on nothing but the arguments, which are whole.
HWY_INLINE Vectors noiseAt(std::uint32_t seed, Floats id, Floats draw) {
    const WordTag words;
    Vectors noise;
    MAREY_EACH_PART {
        const auto wordsOf = [&](Floats values)
                                 HWY_ATTR { return hn::BitCast(words, hn::ConvertTo(IntTag(), values.parts[part])); };
        // Rounds of multiplying by an odd number and folding the high bits down spread every input bit over the result.
        auto bits = hn::Add(hn::Mul(wordsOf(id), hn::Set(words, 0x9e37'79b1U)), hn::Set(words, seed));
        for (const auto added : {wordsOf(draw), hn::Zero(words)}) {
            bits = hn::Mul(hn::Add(hn::Xor(bits, hn::ShiftRight<15>(bits)), added), hn::Set(words, 0x6659'fd93U));
            bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<14>(bits)), hn::Set(words, 0x7f4a'7c15U));
        }
        const auto tenBitsFrom = [&](int shift) HWY_ATTR {
            return hn::ConvertTo(FloatTag(),
                                 hn::BitCast(IntTag(), hn::And(hn::ShiftRightSame(bits, shift), hn::Set(words, 1023))));
        };
        noise.x.parts[part] = tenBitsFrom(22);
        noise.y.parts[part] = tenBitsFrom(12);
        noise.z.parts[part] = tenBitsFrom(2);
    }
    return 1 / 511.5F * noise - Vectors{1, 1, 1};
}

/// Smooth noise, with a new direction about once a second and a beat of its own for each boid.
HWY_INLINE Vectors wanderOf(const Rules& rules, Floats id) {
    const Floats turn = id * (1.0F / 64);
    const Floats beat = 0.8F * rules.time + (turn - floor(turn));
    const Floats draw = floor(beat);
    const Floats part = beat - draw;
    const Vectors from = noiseAt(rules.seed, id, draw);
    return (from + part * part * (3 - 2 * part) * (noiseAt(rules.seed, id, draw + 1) - from)) * Vectors{1, 0.5F, 1};
}

HWY_INLINE Vectors pullOn(const Vectors& position, const PullPoints& pull) {
    Vectors offset{1e18F, 0, 0};
    for (const Triple& point : pull.points) {
        const Vectors other = inAllLanes(point) - position;
        offset = choose(dot(other, other) < dot(offset, offset), other, offset);
    }
    // It fades over the outer half of its radius, so that entering gives no jolt.
    const Floats distance = lengthOf(offset);
    return pull.strength * clamp(2 - 2 / pull.radius * distance, 0, 1) * (inverseOf(distance) * offset);
}

HWY_INLINE Vectors sumOfRules(const Step& step, const BoidColumns& boids, const Columns<Scratch>& sums,
                              const Motion& motion) {
    const Rules& rules = step.rules;
    const auto weight = [&](float Behaviour::* rule) HWY_ATTR { return ofState(step, boids, rule); };
    const Vectors position = loadVectors(boids, Column::X);
    const Floats neighbours = load(sums[Scratch::Neighbours]);
    const Floats share = 1 / max(neighbours, 1);
    const Vectors toCentre =
        rules.centre ? inAllLanes(*rules.centre) - position : share * loadVectors(sums, Scratch::OffsetX);
    const Vectors matching =
        rules.meanVelocity ? inAllLanes(*rules.meanVelocity)
                           : choose(neighbours > 0, share * loadVectors(sums, Scratch::VelocityX), motion.velocity);
    Vectors sum = weight(&Behaviour::separation) * loadVectors(sums, Scratch::PushX) +
                  weight(&Behaviour::alignment) * (matching - motion.velocity) +
                  weight(&Behaviour::cohesion) / max(lengthOf(toCentre), rules.sight.radius) * toCentre +
                  weight(&Behaviour::cruise) * (weight(&Behaviour::cruiseSpeed) * motion.forward - motion.velocity);
    if (const Floats wander = weight(&Behaviour::wander); any(abs(wander) > 0))
        sum = sum + wander * wanderOf(rules, load(boids[Column::Id]));
    for (const PullPoints& pull : rules.pulls)
        sum = sum + pullOn(position, pull);
    return rules.hasUrges ? sum + loadVectors(sums, Scratch::UrgeX) : sum;
}

inline void steerInLanes(const Step& step, const Block& block) {
    for (int first = 0; first < block.count; first += laneCount) {
        const BoidColumns boids = block.boids.from(first);
        const Columns<Scratch> scratch = block.scratch.from(first);
        const Motion motion = motionOf(boids);
        Vectors wish = loadVectors(boids, Column::WishX);
        wish = wish + step.rules.reaction * (sumOfRules(step, boids, scratch, motion) - wish);
        storeVectors(wish, boids, Column::WishX);

        Avoidance avoidance(step, loadVectors(boids, Column::X), motion);
        for (const Scenery* scenery : {step.still, step.moving})
            avoidance.consider(*scenery, ofState(step, boids, &Behaviour::staysHome), block.lists);
        if (step.ground)
            avoidance.considerGround(*step.ground, ofState(step, boids, &Behaviour::flies) > 0);
        storeVectors(motion.velocity + step.limits.seconds * avoidance.over(wish, load(boids[Column::Side])), scratch,
                     Scratch::IntentX);
        store(1, scratch[Scratch::Poise]);
    }
}
