#include "core/route/walk/foot_path.h"

#include "core/cleanup/feet.h"
#include "core/cleanup/samples.h"
#include "core/math/curve_fit.h"
#include "core/math/splines.h"

namespace marey {

namespace {

/// The correction that takes back each frame's slip while the foot is held, and is least during the stances. A swing
/// goes from one to the next as smoothly as can be.
template <class Slip>
auto heldCorrections(const FootPath& path, const Slip& slipAfter) {
    // Frames: over so many a held foot would creep to where it is carried, and over so few it comes to be held.
    constexpr double creep = 1.5 * gaitRate;
    constexpr double grip = 1;
    using Point = decltype(slipAfter(0));
    CurveFit<Point> fit(countOf(path), std::pow(creep * grip, 2));
    double stood = 0;
    for (int frame = 0; frame + 1 < countOf(path); ++frame) {
        const double held = (path[frame].hold.held + path[frame + 1].hold.held) / 2;
        const Point slip = slipAfter(frame);
        // At rest, any creep would show.
        const double firmness = 1 + 1000 * std::pow(held * path[frame].resting, 4);
        fit.pullStep(frame, -held * slip, firmness * creep * creep * (0.002 + held * held));
        // A long stand must not count for more than a short one.
        stood = path[frame].resting > 0.9 ? stood + 1 : 0;
        fit.pull(frame, 0 * slip, stood == 0 ? 0.01 + held : stood < 10 ? 15 : 0);
    }
    return fit.solve();
}

std::vector<FrameRange> runsWhereHeld(const FootPath& path, bool held) {
    std::vector<bool> frames;
    for (const FootFrame& foot : path)
        frames.push_back((foot.hold.held > 0.5) == held);
    return runsOf(frames);
}

/// From the ankle, along the ground: the back of the heel, the ball and the tip of the toes.
std::array<Vec3, 3> solePoints(const Rig& rig, const FootFrame& foot) {
    const Vec3 toBall = rig.level(foot.toBall);
    const Vec3 forward = toBall / std::max(foot.toBall.norm(), 1e-9) * rig.legLength();
    return {foot.ankle - 0.06 * forward, foot.ankle + toBall, foot.ankle + toBall + 0.09 * forward};
}

/// A foot that climbs goes up before it goes on.
void delayClimbs(const Rig& rig, FootPath& path) {
    // As a share of the swing, at its middle.
    constexpr double mostLag = 0.12;
    const FootPath before = path;
    for (const auto [first, last] : runsWhereHeld(path, false)) {
        const double climb = std::clamp((path[last].level - path[first].level) / (0.2 * rig.legLength()), 0.0, 1.0);
        for (int frame = first + 1; frame < last && climb > 0; ++frame) {
            const double phase = pi * (frame - first) / (last - first);
            const double earlier = frame - climb * mostLag * (last - first) * std::pow(std::sin(phase), 2);
            const auto whole = static_cast<int>(earlier);
            const Vec3 place =
                before[whole].ankle + (earlier - whole) * (before[whole + 1].ankle - before[whole].ankle);
            path[frame].ankle += rig.level(place - path[frame].ankle);
        }
    }
}

void clearGround(const Rig& rig, FootPath& path, const HeightSource& heightAt, std::span<const double> lifts) {
    constexpr int reach = 4;
    std::vector<double> needs(path.size());
    for (int frame = 0; frame < countOf(path); ++frame) {
        const FootFrame& foot = path[frame];
        if (foot.hold.held > 0.5)
            continue;
        for (const Vec3& point : solePoints(rig, foot))
            needs[frame] = std::max(needs[frame], heightAt(point, frame) - foot.level - lifts[frame] / 2);
    }
    const std::vector<double> raised = smoothCover(needs, reach);
    for (const FrameRange swing : runsWhereHeld(path, false)) {
        for (int frame = swing.first; frame <= swing.last; ++frame) {
            const double lift =
                raised[frame] * easeInOut(std::min(frame - swing.first, swing.last - frame) / (1.5 * reach));
            path[frame].ankle += lift * rig.up();
            path[frame].level += lift;
        }
    }
}

} // namespace

Foothold footholdFor(const Rig& rig, const FootFrame& foot, const std::function<double(const Vec3&)>& heightAt) {
    constexpr int tries = 10;
    const auto [heel, ball, tip] = solePoints(rig, foot);
    const Vec3 forward = (tip - heel).normalized();
    const double length = std::max((tip - heel).norm(), 1e-9);
    const Vec3 centre = rig.level(heel + tip) / 2;
    std::pair<double, Foothold> best{limits::magnitude, {}};
    for (int attempt = 0; attempt <= 2 * tries && best.first > 0; ++attempt) {
        const double moved = (attempt % 2 == 0 ? attempt : -attempt - 1) / (2.0 * tries);
        const Vec3 shift = 0.2 * rig.legLength() * moved * forward;
        const std::array heights{heightAt(heel + shift), heightAt(centre + shift), heightAt(tip + shift)};
        const double edge = std::abs(heights[0] + heights[2] - 2 * heights[1]) / rig.legLength();
        const bool even = edge < 0.02 && std::abs(heights[2] - heights[0]) < 0.7 * length;
        // On a short tread the heel may hang over, but the toes need room before the riser.
        const double beyond = heightAt(tip + shift + 0.045 * rig.legLength() * forward);
        const bool stubs =
            beyond > heights[2] + 0.05 * rig.legLength() || (!even && heights[2] > heights[1] + 0.02 * rig.legLength());
        const double cost = std::abs(moved) + (stubs ? 4 : even ? 0 : 0.8);
        const double top = even ? heights[1] : std::ranges::max(heights);
        const double slope = even ? std::atan2(heights[2] - heights[0], length) : 0;
        if (const double total = cost + (top > heights[1] + 0.02 * rig.legLength() ? 4 : 0); total < best.first)
            best = {total, {shift + top * rig.up(), slope * forward.cross(rig.up()), centre}};
    }
    return best.second;
}

void holdInFootprints(const Rig& rig, FootPath& path) {
    const std::vector<double> yaws = heldCorrections(path, [&](int frame) {
        const FootFrame& foot = path[frame];
        const FootFrame& next = path[frame + 1];
        // A foot may pivot as its clip does, but not while it lies flat.
        return std::lerp(next.turned - foot.turned,
                         std::remainder(rig.bearingOf(next.toBall) - rig.bearingOf(foot.toBall), 2 * pi),
                         foot.hold.flat);
    });
    for (std::size_t frame = 0; frame < path.size(); ++frame) {
        path[frame].turn = Eigen::AngleAxisd(yaws[frame], rig.up());
        path[frame].toBall = path[frame].turn * path[frame].toBall;
    }
    const std::vector<Vec3> shifts = heldCorrections(path, [&](int frame) -> Vec3 {
        const FootFrame& foot = path[frame];
        const FootFrame& next = path[frame + 1];
        const double onBall = (foot.hold.onBall + next.hold.onBall) / 2;
        return rig.level(next.ankle - foot.ankle + easeInOut(onBall) * (next.toBall - foot.toBall));
    });
    for (std::size_t frame = 0; frame < path.size(); ++frame)
        path[frame].ankle += shifts[frame];
}

std::vector<FrameRange> stancesOf(const FootPath& path) {
    return runsWhereHeld(path, true);
}

int flattestFrame(const FootPath& path, FrameRange stance) {
    double sum = 0;
    double total = 0;
    for (int frame = stance.first; frame <= stance.last; ++frame) {
        sum += (path[frame].hold.flat + 1e-3) * frame;
        total += path[frame].hold.flat + 1e-3;
    }
    return roundToInt(sum / total);
}

void putOnGround(const Rig& rig, FootPath& path, const HeightSource& heightAt) {
    constexpr double firmly = 1e4;
    CurveFit<Vec3> shifts(countOf(path), 1);
    CurveFit<Vec3> tilts(countOf(path), 1);
    CurveFit<double> levels(countOf(path), 1);
    for (int frame = 0; frame + 1 < countOf(path); ++frame) {
        shifts.pullStep(frame, Vec3::Zero(), 0.02);
        tilts.pullStep(frame, Vec3::Zero(), 0.02);
        levels.pullStep(frame, 0, 0.02);
    }
    std::vector<FrameRange> stances = stancesOf(path);
    if (stances.empty())
        stances.push_back({0, 0});
    for (const FrameRange stance : stances) {
        const int flattest = flattestFrame(path, stance);
        const Foothold hold =
            footholdFor(rig, path[flattest], [&](const Vec3& place) { return heightAt(place, flattest); });
        for (int frame = stance.first; frame <= stance.last; ++frame) {
            const Vec3 lever = path[frame].ankle - hold.centre;
            shifts.pull(frame, hold.shift + fromRotationVector(hold.tilt) * lever - lever, firmly);
            tilts.pull(frame, hold.tilt, firmly);
            levels.pull(frame, rig.up().dot(hold.shift), firmly);
        }
    }
    const std::array solved{shifts.solve(), tilts.solve()};
    const std::vector<double> heights = levels.solve();
    std::vector<double> lifts;
    for (std::size_t frame = 0; frame < path.size(); ++frame) {
        FootFrame& foot = path[frame];
        lifts.push_back(std::max(rig.up().dot(foot.ankle + foot.toBall), 0.0));
        const Quat tilt = fromRotationVector(solved[1][frame]);
        foot.ankle += solved[0][frame];
        foot.toBall = tilt * foot.toBall;
        foot.turn = tilt * foot.turn;
        foot.level = heights[frame];
    }
    delayClimbs(rig, path);
    clearGround(rig, path, heightAt, lifts);
}

} // namespace marey
