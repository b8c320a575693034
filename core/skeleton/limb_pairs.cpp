#include "core/skeleton/limb_pairs.h"

namespace marey {

namespace {

/// What a person's limb is like.
struct LimbBuild {
    BodyPart upper;
    BodyPart middle;
    BodyPart end;
    /// The upper bone over the lower one.
    Limit ratio;
    /// The least share of both in the whole chain.
    double share;
    /// The least distance between the two limbs' tops, in lengths of a limb.
    double width;
};

LimbBuild buildOf(LimbKind kind) {
    return kind == LimbKind::Leg
               ? LimbBuild{BodyPart::Hip, BodyPart::Knee, BodyPart::Ankle, {0.8, 1.25}, 0.72, 0.05}
               : LimbBuild{BodyPart::Shoulder, BodyPart::Elbow, BodyPart::Wrist, {0.85, 1.6}, 0.52, 0.35};
}

/// The place in a chain of the first joint with that part's name, or -1.
int firstNamed(const JointTree& tree, std::span<const int> chain, BodyPart part) {
    const auto found = std::ranges::find_if(chain, [&](int joint) { return isNameOf(part, tree.names[joint].stem); });
    return found == chain.end() ? -1 : static_cast<int>(found - chain.begin());
}

/// Rates the ways of parting one chain. Costs are in the order of 1 for what is plainly wrong.
class ChainParter {
public:
    ChainParter(const JointTree& tree, const LimbPair& pair, int side, LimbKind kind)
        : tree_(tree), chain_(pair.chains[side]), other_(pair.chains[1 - side]), build_(buildOf(kind)),
          whole_(pair.length), namedUpper_(firstNamed(tree, chain_, build_.upper)),
          namedMiddle_(firstNamed(tree, chain_, build_.middle)), namedEnd_(firstNamed(tree, chain_, build_.end)) {
        for (const int joint : chain_)
            along_.push_back((along_.empty() ? 0 : along_.back()) + tree.lengthOf(joint));
    }

    /// The cost, and the three joints' places in the chain.
    std::pair<double, std::array<int, 3>> best() const {
        constexpr int mostLinks = 16;
        std::pair best(std::numeric_limits<double>::infinity(), std::array{0, 1, 2});
        for (int end = 2; end < std::min(countOf(chain_), mostLinks); ++end)
            for (int middle = 1; middle < end; ++middle)
                for (int upper = 0; upper < middle; ++upper)
                    if (const double cost = costOf(upper, middle, end); cost < best.first)
                        best = {cost, {upper, middle, end}};
        return best;
    }

private:
    /// A joint within a bone must be a twist bone, and those lie in line.
    double costWithin(int from, int to) const {
        double cost = 0;
        for (int link = from + 1; link < to; ++link) {
            const Vec3 before = tree_.places[chain_[link]] - tree_.places[chain_[from]];
            const Vec3 after = tree_.places[chain_[to]] - tree_.places[chain_[link]];
            const bool isAtAnEnd = std::min(before.norm(), after.norm()) < 1e-3 * whole_;
            cost += isAtAnEnd ? 0.01 : 0.2 + degreesBetween(before, after) / 40;
        }
        return cost;
    }

    double costOfEnd(int end) const {
        const std::vector<int>& below = tree_.children[chain_[end]];
        const auto digits = std::ranges::count_if(below, [&](int child) { return !tree_.children[child].empty(); });
        return (below.empty() ? 0.3 : 0) - (digits >= 3 ? 0.5 : 0) - (end == namedEnd_ ? 3 : 0);
    }

    double costOf(int upper, int middle, int end) const {
        const double ratio = (along_[middle] - along_[upper]) / (along_[end] - along_[middle]);
        if (!(ratio > 1e-3 && ratio < 1e3))
            return std::numeric_limits<double>::infinity();
        const double length = along_[end] - along_[upper];
        const double width = tree_.distance(chain_[upper], other_[std::min(upper, countOf(other_) - 1)]);
        // A hand or a foot is shorter than the bone above it.
        const double overhang = std::clamp((whole_ - along_[end]) / (along_[end] - along_[middle]) - 0.75, 0.0, 0.3);
        return overhang + 2 * std::abs(std::log(ratio / std::clamp(ratio, build_.ratio.min, build_.ratio.max))) +
               6 * std::max(build_.share - length / whole_, 0.0) + (width < build_.width * length ? 0.6 : 0) +
               costWithin(upper, middle) + costWithin(middle, end) + costOfEnd(end) - (middle == namedMiddle_ ? 3 : 0) -
               (upper == namedUpper_ ? 1.5 : 0);
    }

    const JointTree& tree_;
    std::span<const int> chain_;
    std::span<const int> other_;
    LimbBuild build_;
    double whole_;
    int namedUpper_;
    int namedMiddle_;
    int namedEnd_;
    /// The way from the junction to each joint.
    std::vector<double> along_;
};

bool mirrorEachOther(const JointTree& tree, const LimbPair& pair) {
    const auto& [one, other] = pair.chains;
    const std::size_t links = std::min({one.size(), other.size(), std::size_t{5}});
    if (links < 3 || !(pair.length > 0))
        return false;
    double mismatch = 0;
    double apart = 0;
    for (std::size_t link = 0; link < links; ++link) {
        if (const int twin = tree.names[one[link]].twin; twin != one[link])
            return std::ranges::count(other, twin) > 0;
        mismatch += std::abs(tree.lengthOf(one[link]) - tree.lengthOf(other[link]));
        apart = std::max(apart, tree.distance(one[link], other[link]));
    }
    return mismatch < 0.12 * pair.length && apart > 0.05 * pair.length;
}

/// Parents' pairs come first, and hide those within their limbs, such as fingers.
std::vector<LimbPair> mirroredPairs(const JointTree& tree) {
    constexpr int mostBranches = 12;
    constexpr std::size_t mostPairs = 200;
    std::vector<LimbPair> pairs;
    for (int junction = 0; junction < tree.skeleton.size() && pairs.size() < mostPairs; ++junction) {
        const auto holdsJunction = [&](const LimbPair& pair) {
            return std::ranges::any_of(pair.chains, [&](const std::vector<int>& chain) {
                return isAtOrBelow(tree.skeleton, junction, chain.front());
            });
        };
        const std::vector<int>& branches = tree.children[junction];
        if (branches.size() < 2 || std::ranges::any_of(pairs, holdsJunction))
            continue;
        for (int second = 1; second < std::min(countOf(branches), mostBranches); ++second) {
            for (const int first : std::span(branches).first(second)) {
                const auto [a, b] = std::minmax(first, branches[second]);
                LimbPair pair{
                    junction, {tree.chainFrom(a), tree.chainFrom(b)}, std::min(tree.reaches[a], tree.reaches[b])};
                if (mirrorEachOther(tree, pair))
                    pairs.push_back(std::move(pair));
            }
        }
    }
    return pairs;
}

bool isNamedAs(const JointTree& tree, const LimbPair& pair, LimbKind kind) {
    const LimbBuild build = buildOf(kind);
    return firstNamed(tree, pair.chains[0], build.end) >= 0 || firstNamed(tree, pair.chains[0], build.middle) >= 0;
}

/// How much a pair is like legs or arms: about 1 for a person's without names. And the length of its two bones.
struct RatedLimbs {
    double rating;
    double length;
};

RatedLimbs ratedAs(const JointTree& tree, const LimbPair& pair, LimbKind kind) {
    const auto [cost, links] = ChainParter(tree, pair, 0, kind).best();
    const std::vector<int>& chain = pair.chains[0];
    const double length =
        tree.distance(chain[links[0]], chain[links[1]]) + tree.distance(chain[links[1]], chain[links[2]]);
    // Limbs begin close to the trunk, unlike the controls of an IK rig.
    const double lead = tree.distance(pair.junction, chain[links[0]]) / std::max(length, 1e-12);
    const bool isNamedOtherwise =
        !isNamedAs(tree, pair, kind) && isNamedAs(tree, pair, kind == LimbKind::Leg ? LimbKind::Arm : LimbKind::Leg);
    return {isNamedOtherwise ? 0 : std::exp(-cost - 2 * std::max(lead - 0.7, 0.0)), length};
}

double wayFromRoot(const JointTree& tree, int joint) {
    double way = 0;
    for (; joint >= 0; joint = tree.parentOf(joint))
        way += tree.lengthOf(joint);
    return way;
}

/// From 0 to 1, how well two pairs suit each other as one figure's legs and arms. Hair, wings and capes mostly suit
/// less than the arms do.
double fitTogether(const JointTree& tree, const LimbPair& legs, double legLength, const LimbPair& arms,
                   double armLength) {
    const bool areNamed = isNamedAs(tree, legs, LimbKind::Leg) && isNamedAs(tree, arms, LimbKind::Arm);
    if (&legs == &arms || (!areNamed && (legs.junction == arms.junction ||
                                         wayFromRoot(tree, legs.junction) > wayFromRoot(tree, arms.junction))))
        return 0;
    const auto misfit = [&](double length, double usual) {
        return std::abs(std::log(std::max(length / legLength, 1e-3) / usual));
    };
    const double trunk = tree.distance(legs.chains[0].front(), arms.chains[0].front());
    const bool leavesHead = tree.children[arms.junction].size() > 2;
    return std::exp(-1.5 * misfit(armLength, 0.66) - std::min(misfit(trunk, 0.6), 1.0) - (leavesHead ? 0 : 0.7));
}

/// For a figure with a single pair: whether that hangs down, or away from the trunk.
bool hangsAsLegs(const JointTree& tree, const LimbPair& pair) {
    const Vec3 down = (tree.places[pair.chains[0].back()] - tree.places[pair.chains[0].front()]).normalized();
    const bool hasNoSpineBelow =
        wayFromRoot(tree, pair.junction) - tree.lengthOf(0) < 0.25 * pair.length || tree.parentOf(pair.junction) <= 0;
    return std::min(down.y(), down.z()) < -0.8 && hasNoSpineBelow;
}

} // namespace

LegsAndArms findLimbPairs(const JointTree& tree) {
    const std::vector<LimbPair> pairs = mirroredPairs(tree);
    std::pair<double, LegsAndArms> best;
    const auto offer = [&](double rating, const LimbPair* legs, const LimbPair* arms) {
        if (rating > best.first)
            best = {rating, {legs ? std::optional(*legs) : std::nullopt, arms ? std::optional(*arms) : std::nullopt}};
    };
    std::vector<RatedLimbs> asArms;
    std::ranges::transform(pairs, std::back_inserter(asArms),
                           [&](const LimbPair& pair) { return ratedAs(tree, pair, LimbKind::Arm); });
    for (std::size_t first = 0; first < pairs.size(); ++first) {
        const RatedLimbs legs = ratedAs(tree, pairs[first], LimbKind::Leg);
        if (isNamedAs(tree, pairs[first], LimbKind::Leg) || hangsAsLegs(tree, pairs[first]))
            offer(0.05 * legs.rating * legs.length, &pairs[first], nullptr);
        else if (isNamedAs(tree, pairs[first], LimbKind::Arm))
            offer(0.01 * asArms[first].rating * asArms[first].length, nullptr, &pairs[first]);
        for (std::size_t second = 0; second < pairs.size(); ++second)
            offer(legs.rating * legs.length * asArms[second].rating *
                      fitTogether(tree, pairs[first], legs.length, pairs[second], asArms[second].length),
                  &pairs[first], &pairs[second]);
    }
    return best.second;
}

std::array<int, 3> limbJointsOf(const JointTree& tree, const LimbPair& pair, int chain, LimbKind kind) {
    auto best = ChainParter(tree, pair, chain, kind).best();
    // Chains that are built alike are parted alike, though their lengths may differ a little.
    if (pair.chains[0].size() == pair.chains[1].size())
        best = std::min(best, ChainParter(tree, pair, 1 - chain, kind).best());
    for (int& link : best.second)
        link = pair.chains[chain][link];
    return best.second;
}

} // namespace marey
