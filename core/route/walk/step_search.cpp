#include "core/route/walk/step_search.h"

#include <numeric>

namespace marey {

namespace {

// What each kind of change costs. Those of stride and cadence are for the squared logarithm of their factors, and per
// leg length. Being alike, they share a change of speed about evenly, as people do.
constexpr double shorterStride = 7;
constexpr double longerStride = 11;
constexpr double otherCadence = 7;
/// Per radian, and per squared radian.
constexpr double addedTurn = 2.5;
constexpr double sharpTurn = 2;
/// For any join, and per unit of the gap between its sides.
constexpr float anyJoin = 0.05F;
constexpr float roughJoin = 1.2F;
constexpr double madeUpRest = 1.2;
constexpr double footOnEdge = 2;
/// Per leg length that is run, and for the logarithm of how much slower that is than people run.
constexpr double slowRun = 25;
/// For a step that climbs a fifth of a leg; it grows with the fourth power.
constexpr double usualRise = 0.7;

constexpr float unreached = std::numeric_limits<float>::infinity();

/// A walk always has a foot on the ground, and at times two.
bool isRun(const GaitClip& clip, const GaitPiece& piece) {
    double feet = 0;
    for (int frame = piece.frames.first; frame <= piece.frames.last; ++frame)
        feet += clip.frames[frame].feet[0].held + clip.frames[frame].feet[1].held;
    return feet < piece.frames.count();
}

/// Dynamic programming over the waypoints: for each, the cheapest way of ending each piece there.
class StepSearch {
public:
    StepSearch(const GaitSet& gaits, const Rig& rig, std::span<const Waypoint> waypoints, double spacing, RunEnd start,
               RunEnd end)
        : gaits_(gaits), waypoints_(waypoints), spacing_(spacing), legs_(spacing / rig.legLength()),
          logRunning_(std::log(breakingSpeed(rig) / (spacing * rig.figure().metresPerUnit))), end_(end),
          count_(countOf(gaits.pieces())), last_(countOf(waypoints) - 1), ways_(waypoints.size() * count_) {
        for (const GaitPiece& piece : gaits.pieces()) {
            wholes_.push_back(shapeOf(piece, 0));
            firsts_.push_back(endShapeOf(piece, start, true));
            lasts_.push_back(endShapeOf(piece, end, false));
            longest_ = std::max({longest_, wholes_.back().lengths.last, firsts_.back().lengths.last});
        }
    }

    std::vector<ChosenStep> run() {
        for (int from = 0; from < last_; ++from) {
            logSeconds_.assign(1, 0);
            for (int length = 1; length <= std::min(longest_, last_ - from); ++length)
                logSeconds_.push_back(std::log(std::max(waypoints_[from + length].time - waypoints_[from].time, 1e-6)));
            const std::vector<Way> ready = from == 0 ? std::vector(count_, Way{0}) : waysOnFrom(from);
            const float least = std::ranges::min(ready, {}, &Way::cost).cost;
            for (int piece = 0; piece < count_; ++piece)
                if (ready[piece].cost < least + hopeless)
                    extend(from, piece, ready[piece]);
        }
        return traceBack();
    }

private:
    /// A piece whose start costs this much more than the best one's is not tried.
    static constexpr float hopeless = 6;

    /// A piece, or the part of it that begins or ends a run.
    struct Shape {
        GaitPiece piece;
        double cost = 0;
        /// Logarithms of its way in waypoints, and of its seconds.
        double logWay = 0;
        double logSeconds = 0;
        /// Radians in the first half of its way, and in the second.
        std::array<double, 2> turns{};
        /// How many waypoints it may advance; none if it cannot be used.
        FrameRange lengths{1, 0};
        bool runs = false;
    };

    struct Way {
        float cost = unreached;
        std::int16_t length = 0;
        std::int16_t before = -1;
    };

    Way& wayTo(int waypoint, int piece) { return ways_[static_cast<std::size_t>(waypoint) * count_ + piece]; }

    Shape shapeOf(const GaitPiece& piece, int extraFrames) const {
        const GaitClip& clip = gaits_.clipAt(piece.clip);
        const auto [first, last] = piece.frames;
        const double way = std::max(clip.wayOf(piece.frames) / spacing_, 0.5);
        const int middle = static_cast<int>(
            std::ranges::lower_bound(clip.frames, clip.frames[first].way + clip.wayOf(piece.frames) / 2, {},
                                     &GaitFrame::way) -
            clip.frames.begin());
        // On a very short run, steps may shrink to nothing.
        return {piece,
                0,
                std::log(way),
                std::log((last - first + extraFrames) / gaitRate),
                {clip.frames[middle].bearing - clip.frames[first].bearing,
                 clip.frames[last].bearing - clip.frames[middle].bearing},
                {std::max(std::min(roundToInt(0.3 * way), last_ / 4), 1), std::min(roundToInt(1.4 * way + 0.5), last_)},
                isRun(clip, piece)};
    }

    Shape endShapeOf(GaitPiece piece, RunEnd end, bool begins) const {
        const bool rests = (begins ? piece.from : piece.to) == Support::Both;
        if (rests && !end.atRest)
            return {piece};
        double cost = end.atRest && !rests ? madeUpRest : 0;
        if (end.features) {
            // It is cut where it is most like the neighbouring strip.
            constexpr int kept = 4;
            const int first = piece.frames.first + (begins ? 0 : kept);
            Eigen::Index best = 0;
            cost = 3 * roughJoin *
                   (gaits_.clipAt(piece.clip).features.middleCols(first, piece.frames.count() - kept).colwise() -
                    *end.features)
                       .colwise()
                       .norm()
                       .minCoeff(&best);
            (begins ? piece.frames.first : piece.frames.last) = first + static_cast<int>(best);
        }
        Shape shape = shapeOf(piece, end.atRest && !rests ? settlingFrames : 0);
        shape.cost = cost;
        return shape;
    }

    double costOf(const Shape& shape, int from, int length) const {
        const Waypoint& start = waypoints_[from];
        const Waypoint& end = waypoints_[from + length];
        const double middle = waypoints_[from + length / 2].bearing;
        const double stride = logLengths_[length] - shape.logWay;
        const double cadence = shape.logSeconds - logSeconds_[length];
        const double turn =
            std::abs(middle - start.bearing - shape.turns[0]) + std::abs(end.bearing - middle - shape.turns[1]);
        const double rise = 25 * (end.height - start.height) * (end.height - start.height);
        const double tooSlow = shape.runs ? std::max(logRunning_ + logSeconds_[length] - logLengths_[length], 0.0) : 0;
        return shape.cost + slowRun * length * legs_ * tooSlow +
               std::max(length * legs_, 0.3) *
                   ((stride > 0 ? longerStride : shorterStride) * stride * stride + otherCadence * cadence * cadence) +
               turn * (addedTurn + sharpTurn * turn) + usualRise * rise * rise + (end.onEdge ? footOnEdge : 0);
    }

    /// For each piece, the cheapest way to begin it at a waypoint: as captured, or by a join from one of the best few.
    std::vector<Way> waysOnFrom(int waypoint) {
        constexpr int few = 12;
        std::vector<int> order(count_);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](int piece) { return wayTo(waypoint, piece).cost; });
        std::vector<Way> ready(count_);
        const auto offer = [&](int piece, int next) {
            const float gap = gaits_.gapBetween(piece, next);
            if (const float cost = wayTo(waypoint, piece).cost + (gap > 0 ? anyJoin + roughJoin * gap : 0);
                cost < ready[next].cost)
                ready[next] = {cost, 0, static_cast<std::int16_t>(piece)};
        };
        std::array<int, 3> joined{};
        for (const int piece : order) {
            if (piece + 1 < count_)
                offer(piece, piece + 1);
            if (++joined[static_cast<std::size_t>(gaits_.pieces()[piece].to)] <= few / 2)
                for (int next = 0; next < count_; ++next)
                    offer(piece, next);
        }
        return ready;
    }

    void extend(int from, int piece, Way ready) {
        const auto relax = [&](const Shape& shape, int length) {
            if (const auto cost = static_cast<float>(ready.cost + costOf(shape, from, length));
                cost < wayTo(from + length, piece).cost)
                wayTo(from + length, piece) = {cost, static_cast<std::int16_t>(length), ready.before};
        };
        const Shape& shape = from == 0 ? firsts_[piece] : wholes_[piece];
        if (shape.piece.to != Support::Both)
            for (int length = shape.lengths.first; length <= std::min(shape.lengths.last, last_ - from - 1); ++length)
                relax(shape, length);
        // A piece that is the whole run is cut for its start.
        if (from > 0 ? lasts_[piece].lengths.contains(last_ - from)
                     : !end_.features && shape.lengths.contains(last_) && lasts_[piece].lengths.contains(last_))
            relax(from > 0 ? lasts_[piece] : withCost(shape, lasts_[piece].cost), last_ - from);
    }

    static Shape withCost(Shape shape, double more) {
        shape.cost += more;
        return shape;
    }

    std::vector<ChosenStep> traceBack() {
        const std::span<const Way> ends(&wayTo(last_, 0), count_);
        int piece = static_cast<int>(std::ranges::min_element(ends, {}, &Way::cost) - ends.begin());
        if (ends[piece].cost == unreached)
            failWithoutSteps();
        std::vector<ChosenStep> steps;
        for (int to = last_; to > 0;) {
            const Way way = wayTo(to, piece);
            const int from = to - way.length;
            steps.push_back({(from == 0 ? firsts_ : to == last_ ? lasts_ : wholes_)[piece].piece, {from, to}});
            piece = way.before;
            to = from;
        }
        std::ranges::reverse(steps);
        return steps;
    }

    static std::vector<double> logsUpTo(int most) {
        std::vector<double> logs(most + 1);
        for (int number = 1; number <= most; ++number)
            logs[number] = std::log(number);
        return logs;
    }

    const GaitSet& gaits_;
    std::span<const Waypoint> waypoints_;
    double spacing_;
    /// The same in leg lengths.
    double legs_;
    /// Of the speed at which people break into a run, in waypoints a second.
    double logRunning_;
    RunEnd end_;
    int count_;
    int last_;
    int longest_ = 1;
    std::vector<Way> ways_;
    /// For each piece: as it is, as it would begin the run, and as it would end it.
    std::vector<Shape> wholes_;
    std::vector<Shape> firsts_;
    std::vector<Shape> lasts_;
    std::vector<double> logLengths_ = logsUpTo(last_);
    /// From the present waypoint, for each length.
    std::vector<double> logSeconds_;
};

} // namespace

std::vector<ChosenStep> bestSteps(const GaitSet& gaits, const Rig& rig, std::span<const Waypoint> waypoints,
                                  double spacing, RunEnd start, RunEnd end) {
    return StepSearch(gaits, rig, waypoints, spacing, start, end).run();
}

} // namespace marey
