#include "core/edit/route/route_edits.h"

#include "core/edit/character/clip_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/character/strip_row.h"
#include "core/edit/edits.h"
#include "core/edit/placing.h"
#include "core/evaluate/evaluate.h"
#include "core/route/own_gaits.h"

namespace marey {

namespace {

Takes takesOfClips(std::span<const Clip> clips) {
    Takes takes;
    std::ranges::transform(clips, std::back_inserter(takes), &Clip::take);
    return takes;
}

Strip withTakes(Strip strip, const Takes& takes) {
    if (takes.empty())
        failWithoutSteps();
    strip.take = takes.front();
    strip.moreTakes.assign(takes.begin() + 1, takes.end());
    return strip;
}

/// With its joined ends where they are now, so that its times go by the real way.
ShownRoute shownRouteAt(const Evaluator& now, PartRef owner) {
    routeAt(now.scene(), owner);
    const std::vector<ShownRoute> routes = shownRoutes(now, now.scene().at(owner.object));
    return *std::ranges::find(routes, owner, [](const ShownRoute& route) { return route.owned.owner; });
}

/// Metres a second: a walk, or two lengths for what is as long as a vehicle.
double usualSpeedOf(const Evaluator& now, ObjectId id) {
    Box box;
    for (const ObjectId part : now.scene().withDescendants(std::array{id}))
        if (const Object& object = now.scene().at(part); object.as<Prop>() || isCharacter(object))
            box.extend(evaluate(now, {.only = part}).bounds({part}));
    const double length = box.isEmpty() ? 0 : std::max(box.sizes().x(), box.sizes().z());
    return length < 2 ? Route{}.speed : std::min(std::round(2 * length), 25.0);
}

/// Ends what plays at a scene time there, and returns the place of the first strip after it.
int makeWayAt(StripRow& row, double time) {
    // Seconds. Less of a strip than this is not worth keeping.
    constexpr double least = 0.5;
    Strips& strips = row.strips;
    int index = 0;
    while (index < countOf(strips) && strips[index].start < time - least)
        ++index;
    if (index > 0 && strips[index - 1].end() > time + timeTolerance) {
        const double end = std::max(time, index > 1 ? strips[index - 2].end() : time);
        strips[index - 1] = partedStrip(strips[index - 1], end, end)[0];
    } else if (index < countOf(strips) && strips[index].start < time + timeTolerance && !strips[index].pinned) {
        strips.erase(strips.begin() + index);
        row.forgetOrigins();
    }
    return index;
}

} // namespace

bool hasRoute(const Scene& scene, PartRef owner) {
    const Object* object = scene.find(owner.object);
    if (!object || !owner.isStrip())
        return object && !object->route.empty();
    return owner.layer == LayerId::Base && isCharacter(*object) &&
           owner.strip < countOf(*characterOf(*object).strips) && (*characterOf(*object).strips)[owner.strip].isRoute();
}

OwnedRoute routeAt(const Scene& scene, PartRef owner) {
    for (OwnedRoute& owned : routesOf(scene.at(owner.object)))
        if (owned.owner == owner)
            return std::move(owned);
    throw Error(Tr::tr("“%1” has no such route.").arg(scene.at(owner.object).name));
}

PartRef routeNear(const Scene& scene, ObjectId id, double time) {
    const Object& object = scene.at(id);
    const PartRef owner = isCharacter(object) ? stripNear(object, time) : PartRef{id};
    if (!hasRoute(scene, owner) || !owner.isStrip())
        return hasRoute(scene, owner) ? owner : PartRef{};
    const TimeSpan span = stripAt(scene, owner).span();
    const double frame = scene.settings.timeOf(1);
    return TimeSpan{span.start - frame, span.end + frame}.contains(time) ? owner : PartRef{};
}

Scene withRoute(const Scene& scene, PartRef owner, Route route) {
    checkRoute(route);
    if (!owner.isStrip()) {
        Object object = scene.at(owner.object);
        // Without its route, it stays where that began.
        if (route.empty() && !object.route.empty() && !object.tracks.contains({objectNode, keys::position})) {
            const Affine start = Journey::of(object.route, Transport::Free)->frameAt(0, frontOf(object), false);
            object.placement.position = start * object.placement.position;
            object.placement.rotation.y() += toDegrees(std::atan2(start(0, 2), start(2, 2)));
        }
        object.route = std::move(route);
        checkOwnRoute(object);
        const double end = object.route.empty() ? 0 : Journey::of(object.route, Transport::Free)->duration();
        Scene result = withObject(scene, std::move(object));
        result.settings.growToHold(end);
        return result;
    }
    StripRow row(scene, owner);
    const Strip before = row.strips[owner.strip];
    if (!before.isRoute())
        throw Error(Tr::tr("“%1” has no such route.").arg(scene.at(owner.object).name));
    if (route.empty()) {
        row.strips.erase(row.strips.begin() + owner.strip);
        return withStripsMoved(scene, owner, row.strips, {});
    }
    row.change(owner.strip, routeStrip(before, std::move(route)), false);
    return row.finished(owner.strip + 1);
}

std::vector<Clip> ownGaits() {
    return {{Tr::tr("Marey's walk"), ownWalk()}, {Tr::tr("Marey's run"), ownRun()}};
}

std::vector<Clip> usualGaits(const Scene& scene, ObjectId character) {
    const Object& object = scene.at(character);
    const std::shared_ptr<const Rig> rig = rigOf(object);
    std::vector<Clip> clips;
    for (const Strip& strip : stripsOf(object, LayerId::Base)) {
        if (strip.isRoute())
            clips.clear();
        for (const Shared<Take>& take : strip.takes()) {
            // The walk that Marey's own figure comes with has few keys, to learn from, and the others look better.
            const bool isLesson = !strip.isRoute() && take->skeleton->hasBonesOf(*ownWalk()->skeleton) &&
                                  take->tracks.begin()->second.size() < take->frameCount();
            if (!isLesson && std::ranges::count(clips, take, &Clip::take) == 0 && GaitSet::hasSteps(rig, take))
                clips.push_back({strip.name, take});
        }
    }
    if (clips.empty() && !rig->skeleton().hasBonesOf(*ownWalk()->skeleton))
        std::ranges::copy_if(scene.clips, std::back_inserter(clips), [&](const Clip& clip) {
            return clip.take->skeleton->hasBonesOf(rig->skeleton()) && GaitSet::hasSteps(rig, clip.take);
        });
    clips = clips.empty() ? ownGaits() : clips;
    GaitSet::of(rig, takesOfClips(clips));
    return clips;
}

PointEdit addRouteStrip(const Scene& scene, ObjectId character, Route route, std::span<const Clip> gaits, double time) {
    const Scene kept = addClips(scene, gaits);
    const Takes takes = takesOfClips(gaits);
    Strip strip = withTakes({.name = Tr::tr("Route"), .start = time}, takes);
    route.speed = route.speed > 0
                      ? route.speed
                      : std::round(100 * GaitSet::of(rigOf(scene.at(character)), takes)->usualSpeed()) / 100;
    strip = routeStrip(strip, route);
    StripRow row(kept, {character});
    const int index = makeWayAt(row, time);
    const bool wasJoined = index < countOf(row.strips) && row.strips[index].start < strip.end() + 1;
    row.forgetOrigins();
    row.strips.insert(row.strips.begin() + index, strip);
    if (wasJoined)
        shiftStrips(row.strips, index + 1, strip.end() - row.strips[index + 1].start);
    if (row.overlapOf(index))
        row.join(index, {});
    if (wasJoined)
        row.join(index + 1, {});
    return {row.finished(), {{character, LayerId::Base, index}, route.size() - 1}};
}

Scene withOwnRoute(const Scene& scene, ObjectId id, Route route) {
    Object object = scene.at(id);
    if (object.tracks.contains({objectNode, keys::position}))
        throw Error(Tr::tr("The position of “%1” is keyed, and would count from the route. Delete those keys first.")
                        .arg(object.name));
    if (object.route.empty()) {
        object.placement.position = (object.placement.position - route.points.front().position).y() * Vec3::UnitY();
        object.placement.rotation.y() = 0;
    }
    return withRoute(withObject(scene, std::move(object)), {id}, std::move(route));
}

Scene withRouteInScene(const Evaluator& now, ObjectId id, Route route, Warnings& warnings) {
    const Object& object = now.scene().at(id);
    const Affine toOwn = (isCharacter(object) ? now.worldOf({id}) : now.routeSpaceOf(id)).inverse();
    for (RoutePoint& point : route.points)
        point.position = toOwn * point.position;
    if (!isCharacter(object))
        return withOwnRoute(now.scene(), id, route);
    route.speed = 0;
    const std::vector<Clip> gaits = usualGaits(now.scene(), id);
    PointEdit edit = addRouteStrip(now.scene(), id, route, gaits, now.time());
    // After another strip, a route sets off from where that ends, which must not cost the table its first point.
    const Vec3 start = routeAt(edit.scene, edit.point.owner).route.points.front().position;
    if (RoutePoint& first = route.points.front(); (start - first.position).norm() > 0.3) {
        first.timed = first.timed && first.time > 0;
        route.points.insert(route.points.begin(), RoutePoint{start});
        warnings << Tr::tr("“%1” walks to the table's first point from where it stands, so that is point 2.")
                        .arg(object.name);
        edit = addRouteStrip(now.scene(), id, route, gaits, now.time());
    }
    warnings << routeNotes({edit.scene, now.time()}, edit.point.owner);
    return edit.scene;
}

PointEdit beginRoute(const Evaluator& now, ObjectId id, const Vec3& place) {
    const Scene& scene = now.scene();
    const Object& object = scene.at(id);
    const double time = scene.settings.onFrame(now.time());
    if (!isCharacter(object)) {
        const Vec3 to = now.routeSpaceOf(id).inverse() * place;
        const Vec3 from(object.placement.position.x(), to.y(), object.placement.position.z());
        return {withOwnRoute(scene, id,
                             {{{.position = from, .timed = time > 0, .time = time}, {to}}, usualSpeedOf(now, id)}),
                {{id}, 1}};
    }
    const Affine toOwn = now.worldOf({id}).inverse();
    return addRouteStrip(scene, id, {.points = {{toOwn * pivotOf(now, id)}, {toOwn * place}}, .speed = 0},
                         usualGaits(scene, id), time);
}

PointEdit addPoint(const Evaluator& now, PointRef at, const Vec3& place, bool corner) {
    const ShownRoute shown = shownRouteAt(now, at.owner);
    Route route = shown.owned.route;
    // A tied end stays the end.
    at.point = std::clamp(at.point, 1, route.size() - (shown.joined[1] ? 1 : 0));
    route.points.insert(route.points.begin() + at.point, {shown.toScene.inverse() * place, corner});
    return {withRoute(now.scene(), at.owner, std::move(route)), at};
}

Scene movePoint(const Evaluator& now, PointRef point, const Vec3& place) {
    const ShownRoute shown = shownRouteAt(now, point.owner);
    Route route = shown.owned.route;
    route.points[point.point].position = shown.toScene.inverse() * place;
    return withRoute(now.scene(), point.owner, std::move(route));
}

ParamSpecs pointSpecs() {
    ParamSpecs specs = specsOf<RoutePoint>();
    std::ranges::find(specs, SceneTime::Moment, &ParamSpec::sceneTime)->help =
        QT_TRANSLATE_NOOP("Marey", "The frame on which it is reached. Typing one makes it timed.");
    return specs;
}

Values pointValues(const Evaluator& now, PointRef point) {
    const ShownRoute shown = shownRouteAt(now, point.owner);
    RoutePoint own = shown.owned.route.points[point.point];
    own.position = shown.toScene * own.position;
    own.time = shown.owned.start + shown.owned.journey()->stayAt(point.point).start;
    return valuesOf(own);
}

Scene setPointValue(const Evaluator& now, PointRef point, const QString& key, const Value& value) {
    const Scene& scene = now.scene();
    OwnedRoute owned = routeAt(scene, point.owner);
    RoutePoint& own = owned.route.points[point.point];
    if (key == "time" || (key == "timed" && value.toBool())) {
        const double arrival = pointValues(now, point)["time"].toDouble();
        own.timed = true;
        own.time = std::max((key == "time" ? value.toDouble() : scene.settings.onFrame(arrival)) - owned.start, 0.0);
    } else {
        assignValues(own, {{key, value}});
    }
    return withRoute(scene, point.owner, std::move(owned.route));
}

Scene withRouteReversed(const Evaluator& now, PartRef owner) {
    if (const std::array<bool, 2> joined = shownRouteAt(now, owner).joined; joined[0] || joined[1])
        throw Error(Tr::tr("This route is joined to another strip, which decides where it begins or ends."));
    const Scene& scene = now.scene();
    Route route = routeAt(scene, owner).route;
    std::swap(route.startsAtRest, route.endsAtRest);
    const RoutePoint first = route.points.front();
    std::ranges::reverse(route.points);
    for (RoutePoint& point : route.points)
        std::tie(point.timed, point.time) = std::pair(false, 0.0);
    std::tie(route.points.front().timed, route.points.front().time) = std::pair(first.timed, first.time);
    return withRoute(scene, owner, std::move(route));
}

Scene withRouteTakes(const Scene& scene, PartRef strip, const Takes& takes) {
    StripRow row(scene, strip);
    row.strips[strip.strip] = withTakes(row.strips[strip.strip], takes);
    return row.finished();
}

Scene withGaitsAdded(Scene scene, PartRef strip, std::span<const Clip> clips) {
    Takes takes = stripAt(scene, strip).takes();
    if (takes == takesOfClips(ownGaits()))
        takes.clear();
    for (const Clip& clip : clips) {
        scene = addClip(std::move(scene), clip);
        if (std::ranges::count(takes, clip.take) == 0)
            takes.push_back(clip.take);
    }
    return withRouteTakes(scene, strip, takes);
}

Warnings routeNotes(const Evaluator& now, PartRef strip) {
    const WalkPlan* plan = shownRouteAt(now, strip).plan;
    if (!plan)
        return {};
    Warnings notes;
    for (const LegProblem& problem : plan->problems)
        notes << problem.text;
    const Takes takes = stripAt(now.scene(), strip).takes();
    QStringList unused;
    for (const int take : plan->gaits->unusedTakes())
        for (const Clip& clip : now.scene().clips)
            if (take < countOf(takes) && clip.take == takes[take])
                unused << clip.name;
    if (!unused.isEmpty())
        notes << Tr::tr("These clips have no steps on level ground, and are not used: %1.").arg(shortList(unused));
    return notes;
}

} // namespace marey
