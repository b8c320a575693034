#include "core/animation/strip.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/math/splines.h"
#include "core/route/journey.h"

#include <numeric>

namespace marey {

namespace {

constexpr double usualFade = 0.3;

ParamSpec clipSeconds(const char* key, const char* label, const char* help, bool hidden = false) {
    return {.key = key,
            .label = label,
            .help = help,
            .unit = "s",
            .min = -limits::time,
            .max = limits::time,
            .hidden = hidden};
}

ParamTable<Strip> timingRows() {
    return {
        param(&Strip::name, {.key = "name",
                             .label = QT_TRANSLATE_NOOP("Marey", "Name"),
                             .help = QT_TRANSLATE_NOOP("Marey", "What the timeline calls it.")}),
        param(&Strip::start, {.key = "start",
                              .label = QT_TRANSLATE_NOOP("Marey", "Start"),
                              .help = QT_TRANSLATE_NOOP("Marey", "When the strip begins in the scene."),
                              .unit = "s",
                              .sceneTime = SceneTime::Moment,
                              .min = -limits::time,
                              .max = limits::time}),
        param(&Strip::length, {.key = "length",
                               .label = QT_TRANSLATE_NOOP("Marey", "Length"),
                               .help = QT_TRANSLATE_NOOP(
                                   "Marey", "How long it lasts. Past the clip's end, it loops the clip's best cycle."),
                               .unit = "s",
                               .sceneTime = SceneTime::Duration,
                               .min = Strip::shortest,
                               .max = Strip::longest}),
        param(
            &Strip::offset,
            clipSeconds("offset", QT_TRANSLATE_NOOP("Marey", "From"),
                        QT_TRANSLATE_NOOP(
                            "Marey", "The second of the clip at which it begins. Typing one turns Match frames off."))),
        param(&Strip::slip,
              clipSeconds("slip", QT_TRANSLATE_NOOP("Marey", "Slip"),
                          QT_TRANSLATE_NOOP("Marey", "How far Marey has moved that second to match the feet."), true)),
        param(&Strip::cut,
              clipSeconds("cut", QT_TRANSLATE_NOOP("Marey", "Cut short"),
                          QT_TRANSLATE_NOOP("Marey", "How much Marey has taken off its end to match the feet."), true)),
        param(&Strip::speed, {.key = "speed",
                              .label = QT_TRANSLATE_NOOP("Marey", "Speed"),
                              .help = QT_TRANSLATE_NOOP("Marey", "2 plays the same frames in half the time."),
                              .unit = "×",
                              .min = Strip::slowest,
                              .max = Strip::fastest}),
        param(&Strip::reversed, {.key = "reverse",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Reverse"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "Play backwards.")}),
        param(&Strip::mirrored, {.key = "mirror",
                                 .label = QT_TRANSLATE_NOOP("Marey", "Mirror"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "Swap left and right.")}),
        param(&Strip::looping,
              {.key = "loop",
               .label = QT_TRANSLATE_NOOP("Marey", "Loop"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "Toward which ends it repeats the clip's best cycle. Otherwise it holds the pose beyond the clip."),
               .choices = {{"none", QT_TRANSLATE_NOOP("Marey", "None")},
                           {"start", QT_TRANSLATE_NOOP("Marey", "At the start")},
                           {"end", QT_TRANSLATE_NOOP("Marey", "At the end")},
                           {"both", QT_TRANSLATE_NOOP("Marey", "At both ends")}}}),
        param(&Strip::warp,
              {.key = "warp",
               .label = QT_TRANSLATE_NOOP("Marey", "Time curve"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey",
                   "Click to add a point, drag it up to hurry and down to linger, and double-click to remove it."),
               .hidden = true})};
}

ParamTable<Strip> joinRows() {
    return {
        param(&Strip::matchesFrames,
              {.key = "match_frames",
               .label = QT_TRANSLATE_NOOP("Marey", "Match frames"),
               .help = QT_TRANSLATE_NOOP(
                   "Marey", "Marey chooses the frames at which it goes on in step with the strip before.")}),
        param(&Strip::fade,
              {.key = "fade",
               .label = QT_TRANSLATE_NOOP("Marey", "Cross-fade"),
               .help = QT_TRANSLATE_NOOP("Marey", "How long it overlaps the strip before. Type 0 to let Marey choose."),
               .unit = "s",
               .sceneTime = SceneTime::Duration,
               .min = 0,
               .max = Strip::longestFade,
               .step = 0.05}),
        param(&Strip::lineUp,
              {.key = "line_up",
               .label = QT_TRANSLATE_NOOP("Marey", "Line up on"),
               .help = QT_TRANSLATE_NOOP("Marey", "What is in the same place in both strips during the cross-fade."),
               .choices = {{"planted-foot", QT_TRANSLATE_NOOP("Marey", "Planted foot")},
                           {"left-foot", QT_TRANSLATE_NOOP("Marey", "Left foot")},
                           {"right-foot", QT_TRANSLATE_NOOP("Marey", "Right foot")},
                           {"hips", QT_TRANSLATE_NOOP("Marey", "Hips")}}}),
        param(&Strip::easesSpeed,
              {.key = "ease_speed",
               .label = QT_TRANSLATE_NOOP("Marey", "Ease speed"),
               .help = QT_TRANSLATE_NOOP("Marey", "The hips go smoothly from one strip's speed to the other's.")}),
        param(&Strip::holdsFeet,
              {.key = "hold_feet",
               .label = QT_TRANSLATE_NOOP("Marey", "Hold feet"),
               .help = QT_TRANSLATE_NOOP("Marey", "Planted feet stay put through the cross-fade.")})};
}

ParamTable<Strip> pinRows() {
    return {param(&Strip::pinned, {.key = "pinned",
                                   .label = QT_TRANSLATE_NOOP("Marey", "Pinned"),
                                   .help = QT_TRANSLATE_NOOP(
                                       "Marey", "It stays in its place, whatever happens to the strips before it.")}),
            param(&Strip::pinTime,
                  clipSeconds("pin_time", QT_TRANSLATE_NOOP("Marey", "Pinned moment"),
                              QT_TRANSLATE_NOOP("Marey", "The second of the clip that the pin holds."), true)),
            param(&Strip::position,
                  {.key = keys::position,
                   .label = QT_TRANSLATE_NOOP("Marey", "Pin"),
                   .help = QT_TRANSLATE_NOOP(
                       "Marey", "The floor below the hips at the pinned moment, from the character's own position."),
                   .unit = "m",
                   .min = -1e7,
                   .max = 1e7}),
            param(&Strip::heading, {.key = "heading",
                                    .label = QT_TRANSLATE_NOOP("Marey", "Heading"),
                                    .help = QT_TRANSLATE_NOOP("Marey", "Where the hips face at the pinned moment."),
                                    .unit = "°",
                                    .step = 1})};
}

ParamTable<Strip> routeRows() {
    ParamTable<Strip> rows;
    for (const Param<Route>& row : Route::params())
        rows.push_back(liftedRow<Strip>(row, [](auto& strip) -> auto& { return strip.route; }));
    rows.push_back(param(&Strip::tied,
                         {.key = "tied",
                          .label = QT_TRANSLATE_NOOP("Marey", "Tie the end"),
                          .help = QT_TRANSLATE_NOOP("Marey", "If a strip after it is pinned, it ends where that needs "
                                                             "it: in its place, facing its way, and on its foot."),
                          .hidden = true}));
    return rows;
}

/// The route's timed points stay on their frames, as far as they can.
Strip retimedRoute(Strip strip, TimeSpan ends) {
    Route route = strip.route;
    for (int index = 0; index < route.size(); ++index)
        route.points[index].time =
            std::max(route.points[index].time + strip.start - ends.start, roomForArrival(route, index).start);
    strip.start = ends.start;
    return routeStrip(
        strip, routeLasting(route, Transport::OnFoot, std::clamp(ends.length(), Strip::shortest, Strip::longest)));
}

Strip partOfRouteStrip(Strip strip, TimeSpan span) {
    const Route whole = routeLasting(strip.route, Transport::OnFoot, strip.length);
    const Route part = partOfRoute(whole, Transport::OnFoot, {span.start - strip.start, span.end - strip.start});
    strip.start = span.start;
    return routeStrip(strip, routeLasting(part, Transport::OnFoot, std::max(span.length(), Strip::shortest)));
}

void checkRouteStrip(const Strip& strip) {
    checkRoute(strip.route);
    if (strip.offset != 0 || strip.speed != 1 || strip.reversed || strip.mirrored || strip.looping != Looping::None ||
        !strip.warp.empty() || strip.pinned)
        throw Error(Tr::tr("“%1” is a route, which cannot be reversed, mirrored, looped, warped or pinned. Change its "
                           "points instead.")
                        .arg(strip.name));
}

/// The harmonic mean of the slopes on either side, with which the curve never turns back. Beyond its ends, time runs as
/// usual.
double warpSlope(std::span<const WarpPoint> warp, int point) {
    const auto after = [&](int from) {
        return from < 0 || from + 1 >= countOf(warp)
                   ? 1
                   : (warp[from + 1].shows - warp[from].shows) / (warp[from + 1].at - warp[from].at);
    };
    if (point == 0 || point + 1 == countOf(warp))
        return std::min({1.0, 3 * after(point - 1), 3 * after(point)});
    return 2 * after(point - 1) * after(point) / std::max(after(point - 1) + after(point), 1e-12);
}

} // namespace

const ParamTable<WarpPoint>& WarpPoint::params() {
    static const ParamTable<WarpPoint> table{
        param(&WarpPoint::at,
              clipSeconds("at", QT_TRANSLATE_NOOP("Marey", "At"),
                          QT_TRANSLATE_NOOP("Marey", "The second of the clip that would play without the curve."))),
        param(&WarpPoint::shows,
              clipSeconds("shows", QT_TRANSLATE_NOOP("Marey", "Shows"),
                          QT_TRANSLATE_NOOP("Marey", "The second of the clip that plays instead.")))};
    return table;
}

const ParamTable<Strip>& Strip::params() {
    static const ParamTable<Strip> table = [] {
        ParamTable<Strip> rows;
        for (const ParamTable<Strip>& group : {timingRows(), joinRows(), pinRows(), routeRows()})
            rows.insert(rows.end(), group.begin(), group.end());
        return rows;
    }();
    return table;
}

ParamSpecs Strip::shownRows(Rows rows) {
    ParamSpecs specs;
    if (rows == Rows::Route) {
        for (const char* key : {"name", "start", "length", "route_speed", "route_from_rest", "route_to_rest", "tied"})
            specs.push_back(*findSpec(specsOf<Strip>(), key));
        specs[2].help =
            QT_TRANSLATE_NOOP("Marey", "How long it lasts. More or less time changes the steps, and never the ends.");
        return specs;
    }
    for (const Param<Strip>& row : rows == Rows::Timing ? timingRows() : rows == Rows::Join ? joinRows() : pinRows())
        if (!row.spec.hidden)
            specs.push_back(row.spec);
    return specs;
}

double Strip::warped(double seconds) const {
    if (warp.empty())
        return seconds;
    const auto next = static_cast<int>(std::ranges::upper_bound(warp, seconds, {}, &WarpPoint::at) - warp.begin());
    const WarpPoint& from = warp[std::max(next - 1, 0)];
    if (next == 0 || next == countOf(warp))
        return from.shows + seconds - from.at;
    const double interval = warp[next].at - from.at;
    const auto number = [](double value) { return Vec3(value, 0, 0); };
    return cubicSegment(number(from.shows), number(interval * warpSlope(warp, next - 1)), number(warp[next].shows),
                        number(interval * warpSlope(warp, next)), (seconds - from.at) / interval)
        .x();
}

double Strip::sceneTimeOf(double clipTime) const {
    TimeSpan around{clipTime, clipTime};
    for (const auto& [at, shows] : warp)
        around = {std::min(around.start, std::min(at, clipTime + at - shows)),
                  std::max(around.end, std::max(at, clipTime + at - shows))};
    for (int round = 0; round < 60 && !warp.empty(); ++round) {
        const double middle = std::midpoint(around.start, around.end);
        (warped(middle) < clipTime ? around.start : around.end) = middle;
    }
    return start + (around.end - offset) / speed;
}

bool Strip::isPlain() const {
    return std::abs(offset) < timeTolerance &&
           std::abs(length - std::max(take->duration(), shortest)) < timeTolerance && speed == 1 && !reversed &&
           !mirrored && looping == Looping::None && warp.empty() && !pinned && !isRoute();
}

std::vector<Shared<Take>> Strip::takes() const {
    std::vector all{take};
    all.insert(all.end(), moreTakes.begin(), moreTakes.end());
    return all;
}

Strip routeStrip(Strip strip, Route route) {
    checkRoute(route);
    strip.length = std::max(Journey::of(route, Transport::OnFoot)->duration(), Strip::shortest);
    if (strip.length > Strip::longest)
        throw Error(Tr::tr("This route would take %1 s to walk, and a strip can last at most %2 s.")
                        .arg(strip.length, 0, 'f', 0)
                        .arg(Strip::longest));
    strip.route = std::move(route);
    return strip;
}

Strip plainStrip(const Clip& clip, double start) {
    return {.name = clip.name,
            .take = clip.take,
            .start = start,
            .length = std::clamp(clip.take->duration(), Strip::shortest, Strip::longest)};
}

Strip trimmedStrip(Strip strip, TimeSpan ends) {
    if (strip.isRoute())
        return retimedRoute(std::move(strip), ends);
    const TimeSpan clip = strip.clipSpan();
    const bool movesStart = std::abs(ends.start - strip.start) > timeTolerance;
    const bool movesEnd = std::abs(ends.end - strip.end()) > timeTolerance;
    strip.looping = loopingOf(movesStart ? ends.start < clip.start - timeTolerance : strip.loopsAt(Looping::Start),
                              movesEnd ? ends.end > clip.end + timeTolerance : strip.loopsAt(Looping::End));
    strip.slip = movesStart ? 0 : strip.slip;
    strip.cut = movesEnd ? 0 : strip.cut;
    strip.offset = strip.unwarpedAt(ends.start);
    strip.start = ends.start;
    strip.length = std::clamp(ends.length(), Strip::shortest, Strip::longest);
    return strip;
}

Strip spedStrip(Strip strip, double speed) {
    if (strip.isRoute())
        return routeStrip(strip, slowedRoute(strip.route, 1 / std::clamp(speed, Strip::slowest, Strip::fastest)));
    const double before = std::exchange(strip.speed, std::clamp(speed, Strip::slowest, Strip::fastest));
    strip.length = std::clamp(strip.length * before / strip.speed, Strip::shortest, Strip::longest);
    return strip;
}

Strip unmatchedStrip(Strip strip) {
    strip.offset -= strip.slip;
    strip.length = std::clamp(strip.length + (strip.slip + strip.cut) / strip.speed, Strip::shortest, Strip::longest);
    strip.slip = strip.cut = 0;
    return strip;
}

Strip reversedStrip(Strip strip) {
    const double duration = strip.take->duration();
    strip.reversed = !strip.reversed;
    strip.offset = duration - strip.unwarpedAt(strip.end());
    strip.slip = strip.cut = 0;
    strip.pinTime = duration - strip.pinTime;
    strip.looping = loopingOf(strip.loopsAt(Looping::End), strip.loopsAt(Looping::Start));
    std::ranges::reverse(strip.warp);
    for (WarpPoint& point : strip.warp)
        point = {duration - point.at, duration - point.shows};
    return strip;
}

std::pair<std::vector<WarpPoint>, std::optional<int>> withWarpPoint(const Strip& strip, double at) {
    constexpr double apart = 1e-3;
    std::vector<WarpPoint> points = strip.warp;
    const auto onCurve = [&](double seconds) { return WarpPoint{seconds, strip.warped(seconds)}; };
    if (points.empty() || strip.offset < points.front().at - apart)
        points.insert(points.begin(), onCurve(strip.offset));
    if (const double end = strip.unwarpedAt(strip.end()); end > points.back().at + apart)
        points.push_back(onCurve(end));
    const auto next = std::ranges::upper_bound(points, at, {}, &WarpPoint::at);
    if (next == points.begin() || next == points.end() || std::min(next->at - at, at - (next - 1)->at) < apart)
        return {strip.warp, std::nullopt};
    const auto place = static_cast<int>(next - points.begin());
    points.insert(next, onCurve(at));
    return {points, place};
}

std::array<Strip, 2> partedStrip(const Strip& strip, double until, double from) {
    if (strip.isRoute())
        return {partOfRouteStrip(strip, {strip.start, until}), partOfRouteStrip(strip, {from, strip.end()})};
    std::array parts{trimmedStrip(strip, {strip.start, until}), trimmedStrip(strip, {from, strip.end()})};
    parts[0].looping = parts[1].looping = strip.looping;
    parts[strip.pinTime > strip.clipTimeAt(std::midpoint(until, from)) ? 0 : 1].pinned = false;
    parts[1].fade = 0;
    return parts;
}

void layOver(Strips& strips, const Strip& strip) {
    const double fade = std::min(usualFade, strip.length / 3);
    const auto isCovered = [&](const Strip& other) {
        return other.start > strip.start - timeTolerance && other.end() < strip.end() + timeTolerance;
    };
    if (const auto covered = std::ranges::find_if(strips, isCovered); covered != strips.end())
        shiftStrips(strips, static_cast<int>(covered - strips.begin()),
                    strip.end() - std::min(fade, covered->length / 3) - covered->start);
    Strips result{strip};
    for (const Strip& other : strips) {
        if (other.start > strip.start + timeTolerance || other.end() < strip.end() - timeTolerance) {
            result.push_back(other);
            continue;
        }
        std::array parts = partedStrip(other, strip.start + fade, strip.end() - fade);
        if (other.start < strip.start - timeTolerance)
            result.push_back(std::move(parts[0]));
        if (other.end() > strip.end() + timeTolerance)
            result.push_back(std::move(parts[1]));
    }
    std::ranges::sort(result, {}, &Strip::start);
    // Within a fade, parting both of its strips can leave one around a part of the other.
    for (int index = countOf(result) - 1; index > 0; --index)
        if (Strip& before = result[index - 1]; before.end() > result[index].end())
            before = partedStrip(before, result[index].end(), result[index].end())[0];
    strips = std::move(result);
}

void shiftStrips(Strips& strips, int first, double seconds) {
    for (Strip& strip : std::span(strips).subspan(first))
        strip.start += seconds;
}

TimeSpan fadeBetween(const Strip& first, const Strip& next) {
    if (next.start < first.end() + timeTolerance)
        return {next.start, std::max(first.end(), next.start)};
    return {next.start, next.start + std::min(1.5 * usualFade, next.length / 2)};
}

void checkStrips(const Strips& strips) {
    if (countOf(strips) > limits::strips)
        throw Error(Tr::tr("A character's base, or a layer, holds at most %1 strips.").arg(limits::strips));
    const auto turnsBack = [](const WarpPoint& a, const WarpPoint& b) {
        return b.at - a.at < timeTolerance || b.shows < a.shows;
    };
    for (const Strip& strip : strips) {
        for (const Param<Strip>& row : Strip::params())
            validate(row.spec, row.get(strip));
        if (strip.isRoute())
            checkRouteStrip(strip);
        if (strip.take->tracks.empty())
            throw Error(Tr::tr("“%1” has no frames.").arg(strip.name));
        if (std::ranges::adjacent_find(strip.warp, turnsBack) != strip.warp.end())
            throw Error(Tr::tr("The time curve of “%1” must not turn back.").arg(strip.name));
    }
    const auto misplaced = std::ranges::adjacent_find(strips, [](const Strip& a, const Strip& b) {
        return b.start < a.start - timeTolerance || b.end() < a.end() - timeTolerance;
    });
    if (misplaced != strips.end())
        throw Error(Tr::tr("“%1” and “%2” would lie within each other.").arg(misplaced->name, (misplaced + 1)->name));
}

} // namespace marey
