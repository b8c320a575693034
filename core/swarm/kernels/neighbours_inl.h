// Finding neighbours. A group is up to `laneCount` boids that lie close together in one row of cells. They share one
// list of candidates, each of which is tested against all of them at once, so no sum crosses lanes.

inline BlockSummary locateInLanes(const CellLayout& layout, const Block& block, std::uint32_t* cells) {
    Vectors least = loadVectors(block.boids, Column::X);
    Vectors most = least;
    Vectors positions{0, 0, 0};
    Vectors velocities{0, 0, 0};
    for (int first = 0; first < block.count; first += laneCount) {
        const Vectors position = loadVectors(block.boids.from(first), Column::X);
        const Flags real = firstLanes(block.count - first);
        least = min(least, position);
        most = max(most, position);
        positions = positions + only(real, position);
        velocities = velocities + only(real, loadVectors(block.boids.from(first), Column::VelocityX));
        const std::array scaled{layout.cellsPerMetre * CellLayout::slices * position.x,
                                layout.cellsPerMetre * position.y, layout.cellsPerMetre * position.z};
        const auto along = [&](int axis, int part) HWY_ATTR {
            const auto whole = hn::ConvertTo(IntTag(), floor(clamp(scaled[axis], -1e9F, 1e9F)).parts[part]);
            return hn::And(hn::BitCast(WordTag(), whole), hn::Set(WordTag(), layout.side(axis) - 1));
        };
        MAREY_EACH_PART {
            const auto row = hn::Or(along(1, part), hn::ShiftLeftSame(along(2, part), layout.bits[1]));
            hn::StoreU(hn::Or(along(0, part), hn::ShiftLeftSame(row, layout.bits[0])), WordTag(),
                       cells + first + part * partLanes);
        }
    }
    return {boundsOf(least, most),
            {sumOf(positions.x), sumOf(positions.y), sumOf(positions.z)},
            {sumOf(velocities.x), sumOf(velocities.y), sumOf(velocities.z)}};
}

/// Boids that follow each other in the sorted flock.
struct Run {
    std::uint32_t first;
    std::uint32_t end;
};

/// Those in the cells around a group: nine rows, each in two runs where it passes the grid's side.
struct Runs {
    std::array<Run, 18> runs;
    int count = 0;
    std::uint32_t boids = 0;
};

HWY_INLINE int groupSizeAt(const SortedFlock& flock, int first, int most) {
    const std::uint32_t cell = flock.cells[first];
    const std::uint32_t last = std::min(cell + 2 * CellLayout::slices, cell | (flock.layout.side(0) - 1));
    int size = 1;
    for (int next = 1; next < most; ++next)
        size += flock.cells[first + next] <= last ? 1 : 0;
    return size;
}

HWY_INLINE Runs runsAround(const SortedFlock& flock, std::uint32_t firstCell, std::uint32_t lastCell) {
    const CellLayout& layout = flock.layout;
    const std::uint32_t width = layout.side(0);
    const std::uint32_t from = (firstCell - CellLayout::slices) & (width - 1);
    const std::uint32_t to = from + lastCell - firstCell + 2 * CellLayout::slices + 1;
    const std::uint32_t row = firstCell >> layout.bits[0];
    const int layers = layout.bits[1] == 0 ? 0 : 1;
    Runs around;
    for (int across = -1; across <= 1; ++across) {
        for (int up = -layers; up <= layers; ++up) {
            const std::uint32_t y = (row + up) & (layout.side(1) - 1);
            const std::uint32_t z = ((row >> layout.bits[1]) + across) & (layout.side(2) - 1);
            const std::uint32_t* starts = flock.starts + ((z << layout.bits[1] | y) << layout.bits[0]);
            around.runs[around.count++] = {starts[from], starts[std::min(to, width)]};
            if (to > width)
                around.runs[around.count++] = {starts[0], starts[to - width]};
        }
    }
    for (const Run& run : std::span(around.runs).first(around.count))
        around.boids += run.end - run.first;
    return around;
}

/// A number below `limit`, from the high bits of a random one.
HWY_INLINE std::uint32_t drawBelow(std::uint32_t limit, std::uint32_t random) {
    return static_cast<std::uint32_t>(std::uint64_t{random} * limit >> 32);
}

/// About one of this many candidates is a neighbour.
constexpr std::uint32_t candidatesPerNeighbour = 9;

/// Lists the boids of the runs that are within sight of the group's bounds. In a crush it takes only every so many sets
/// of lanes, which still hold enough neighbours, and that bounds the cost.
HWY_INLINE std::span<const std::uint32_t> candidatesOf(const Step& step, const Runs& around, const Bounds& group,
                                                       std::uint32_t random, std::vector<std::uint32_t>& list) {
    const std::uint32_t enough = candidatesPerNeighbour * step.rules.sight.mostNeighbours + 4 * laneCount;
    const std::uint32_t stride = laneCount * std::max(around.boids / enough, 1U);
    if (const std::size_t room = 2 * enough + laneCount * (around.runs.size() + 2); list.size() < room)
        list.resize(room);
    const BoidColumns boids = step.flock.boids;
    const Vectors least = inAllLanes(group.min);
    const Vectors most = inAllLanes(group.max);
    const Floats radiusSquared = step.rules.sight.radius * step.rules.sight.radius;
    std::uint32_t* end = list.data();
    std::uint32_t skipped = laneCount * drawBelow(stride / laneCount, random);
    for (const Run& run : std::span(around.runs).first(around.count)) {
        std::uint32_t first = run.first + skipped;
        for (; first < run.end; first += stride) {
            const Vectors position = loadVectors(boids.from(static_cast<int>(first)), Column::X);
            const Vectors beyond = position - min(max(position, least), most);
            end = appendLanes((dot(beyond, beyond) < radiusSquared) & firstLanes(static_cast<int>(run.end - first)),
                              first, end);
        }
        skipped = (first - run.end) / laneCount * laneCount;
    }
    return {list.data(), end};
}

/// A step through a list that comes to every item, and spreads any first few over all of it.
HWY_INLINE std::uint32_t strideThrough(std::uint32_t count) {
    for (const std::uint32_t prime : {37U, 41U, 43U})
        if (count % prime != 0)
            return prime % count;
    return 47;
}

/// Candidates on their way through a group's three passes. As one pass, the work would need more registers than AVX2
/// has, and each candidate's long chain of results would hold up the next one's.
struct Meetings {
    static constexpr int most = 32;

    int count = 0;
    /// Where each candidate's X is.
    std::array<const float*, most> others;
    std::array<Flags, most> heeded;
    /// First the squares of the distances, and then the pushes for each metre.
    std::array<Floats, most> numbers;
};

/// The sums over the neighbours of a group's boids.
class GroupSums {
public:
    HWY_INLINE GroupSums(const Step& step, const BoidColumns& group, int size, const Vectors& forward)
        : flock_(step.flock.boids), sight_(step.rules.sight), position_(loadVectors(group, Column::X)),
          forward_(forward), radiusSquared_(only(firstLanes(size), sight_.radius * sight_.radius)) {}

    HWY_INLINE Floats count() const { return count_; }

    /// Meets so many of the candidates that `next` gives. With `Limited`, a boid that has enough heeds no more.
    template <bool Limited, class Next>
    HWY_INLINE void meet(int count, const Next& next) {
        Meetings meetings;
        meetings.count = count;
        look<Limited>(meetings, next);
        weighPushes(meetings);
        addUp(meetings);
    }

    HWY_INLINE void storeIn(const Columns<Scratch>& scratch) const {
        store(count_, scratch[Scratch::Neighbours]);
        storeVectors(offsets_, scratch, Scratch::OffsetX);
        storeVectors(velocities_, scratch, Scratch::VelocityX);
        storeVectors(pushes_, scratch, Scratch::PushX);
    }

private:
    HWY_INLINE Vectors awayFrom(const float* other) const {
        return position_ - Vectors{other[0], other[flock_.stride], other[2 * flock_.stride]};
    }

    template <bool Limited, class Next>
    HWY_INLINE void look(Meetings& meetings, const Next& next) {
        const Floats viewCosine = -sight_.viewCosine;
        const Floats limit = static_cast<float>(sight_.mostNeighbours);
        for (int index = 0; index < meetings.count; ++index) {
            const Vectors away = awayFrom(meetings.others[index] = flock_.data + next());
            const Floats squared = meetings.numbers[index] = dot(away, away);
            const Floats behind = dot(away, forward_);
            // No boid sees itself, as zero is not below zero.
            const Flags seen = (squared < radiusSquared_) & (behind * abs(behind) < squared * viewCosine);
            meetings.heeded[index] = Limited ? seen & (count_ < limit) : seen;
            count_ = plusWhere(meetings.heeded[index], count_, 1);
        }
    }

    /// A push is 1/(d² + softening) less its value at the edge of the personal space.
    HWY_INLINE void weighPushes(Meetings& meetings) const {
        const float personal = std::max(sight_.personalSpace * sight_.personalSpace, 1e-20F);
        const Floats softening = 0.01F * personal;
        const Floats atEdge = 1 / (1.01F * personal);
        for (int index = 0; index < meetings.count; ++index)
            meetings.numbers[index] = max(1 / (meetings.numbers[index] + softening) - atEdge, 0);
    }

    HWY_INLINE void addUp(const Meetings& meetings) {
        for (int index = 0; index < meetings.count; ++index) {
            const Flags heeded = meetings.heeded[index];
            const Vectors away = only(heeded, awayFrom(meetings.others[index]));
            const float* velocity = meetings.others[index] + 3 * flock_.stride;
            offsets_ = offsets_ - away;
            pushes_ = pushes_ + meetings.numbers[index] * away;
            velocities_ = {plusWhere(heeded, velocities_.x, velocity[0]),
                           plusWhere(heeded, velocities_.y, velocity[flock_.stride]),
                           plusWhere(heeded, velocities_.z, velocity[2 * flock_.stride])};
        }
    }

    BoidColumns flock_;
    Sight sight_;
    Vectors position_;
    Vectors forward_;
    Floats radiusSquared_;
    Floats count_ = 0;
    Vectors offsets_{0, 0, 0};
    Vectors velocities_{0, 0, 0};
    Vectors pushes_{0, 0, 0};
};

/// Goes through the candidates until each boid has all the neighbours that it heeds.
HWY_NOINLINE static void sumGroup(const Step& step, const BoidColumns& group, int size,
                                  std::span<const std::uint32_t> candidates, std::uint32_t random,
                                  const Columns<Scratch>& scratch) {
    GroupSums sums(step, group, size, loadVectors(scratch, Scratch::ForwardX));
    const auto count = static_cast<std::uint32_t>(candidates.size());
    const std::uint32_t stride = count == 0 ? 0 : strideThrough(count);
    std::uint32_t place = drawBelow(count, random);
    const auto next = [&] {
        return candidates[std::exchange(place, std::min(place + stride, place + stride - count))];
    };
    const int most = step.rules.sight.mostNeighbours;
    int left = static_cast<int>(count);
    // The first few cannot take any boid past its limit.
    const int free = std::min({left, most, Meetings::most});
    sums.meet<false>(free, next);
    for (left -= free; left > 0 && any(firstLanes(size) & (sums.count() < static_cast<float>(most)));
         left -= Meetings::most)
        sums.meet<true>(std::min(left, Meetings::most), next);
    sums.storeIn(scratch);
}

inline int sumNeighboursInLanes(const Step& step, const Block& block) {
    // A group's lanes may reach past the block, into what another thread is writing. So it reads only copies.
    for (int first = 0; first < block.count; first += laneCount)
        storeVectors(motionOf(block.boids.from(first)).forward, block.scratch.from(first), Scratch::ForwardX);
    Floats heeded = 0;
    for (int first = 0; first < block.count;) {
        const int inFlock = block.first + first;
        const int size = groupSizeAt(step.flock, inFlock, std::min(block.count - first, laneCount));
        const BoidColumns group = step.flock.boids.from(inFlock);
        const Vectors own = choose(firstLanes(size), loadVectors(group, Column::X),
                                   Vectors{*group[Column::X], *group[Column::Y], *group[Column::Z]});
        // Each group begins at a place of its own, so that where the limit cuts the search short no side is favoured.
        const std::uint32_t random =
            (static_cast<std::uint32_t>(block.boids[Column::Id][first]) + 0x2545'f491U * step.rules.step) *
            0x9e37'79b1U;
        const Runs around = runsAround(step.flock, step.flock.cells[inFlock], step.flock.cells[inFlock + size - 1]);
        // Its lanes past the group's own are written too, and again by the next group.
        const Columns<Scratch> sums = block.scratch.from(first);
        const std::span candidates = candidatesOf(step, around, boundsOf(own, own), random, block.lists.found);
        sumGroup(step, group, size, candidates, random * 0x9e37'79b1U, sums);
        heeded = heeded + load(sums[Scratch::Neighbours]);
        first += size;
    }
    // The copies that fill the last lanes must not find what another block left.
    for (int column = 0; column < static_cast<int>(Scratch::ForwardX); ++column)
        store(0, block.scratch[static_cast<Scratch>(column)] + block.count);
    return static_cast<int>(sumOf(heeded));
}
