#include "core/edit/camera_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/edits.h"
#include "core/edit/marker_edits.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/shot_edits.h"
#include "core/edit/time_edits.h"
#include "core/io/project/project.h"
#include "core/library/catalogue.h"
#include "tests/support/performance.h"
#include "tests/support/routes.h"

#include <QJsonDocument>

namespace marey {

namespace {

/// The way to the first field in which two projects differ by more than rounding; empty if there is none.
QString firstDifference(const QJsonValue& a, const QJsonValue& b) {
    if (a.isDouble() && b.isDouble())
        return std::abs(a.toDouble() - b.toDouble()) < 1e-9 ? QString()
                                                            : QString(": %1, %2").arg(a.toDouble()).arg(b.toDouble());
    const QJsonArray items = a.toArray();
    for (int index = 0; index < items.size() && items.size() == b.toArray().size(); ++index)
        if (const QString way = firstDifference(items[index], b[index]); !way.isEmpty())
            return QString("/%1").arg(index) + way;
    // A point that is not timed keeps a time for when it is, which does nothing.
    for (const QString& key : a.toObject().keys())
        if (const QString way = firstDifference(a[key], b[key]);
            !way.isEmpty() && !(key == "time" && a["timed"] == false))
            return '/' + key + way;
    const bool alike = a.isArray()    ? items.size() == b.toArray().size()
                       : a.isObject() ? a.toObject().keys() == b.toObject().keys()
                                      : a == b;
    return alike ? QString() : QString(" differs");
}

QJsonValue jsonOf(const Scene& scene) {
    return QJsonDocument::fromJson(projectText(scene)).object();
}

Route anyRoute(Dice& dice) {
    Route route = routeThrough({{0, 0}, {dice.real(-1, 1), 2}, {1, 4}, {dice.real(2, 3), 5}, {5, 5}});
    route.points[dice.integer(1, 3)].wait = dice.integer(0, 1) * dice.real(0.5, 1.5);
    route.points[4].timed = dice.integer(0, 1) == 1;
    route.points[4].time = route.points[4].timed ? 9 : 0;
    return route;
}

/// It has every kind of lane.
Scene anyProject(Dice& dice) {
    Scene scene =
        addRouteStrip(scenePlaying({ownWalkClip(2), {"Stand", standingTake()}}), hero, anyRoute(dice), ownGaits(), 6)
            .scene;
    scene.settings.rate = dice.pick(std::array{24.0, 30000.0 / 1001});
    scene.settings.frames = 400;
    const auto anyTime = [&] { return scene.settings.timeOf(dice.integer(0, 299)); };
    scene = keyValue(addLayer(scene, hero, {.name = "Wave"}), heroJoint(scene, "LeftArm"), keys::rotation,
                     Vec3(-60, 0, 0), anyTime());
    Take take = *ownWalkClip(3).take;
    take.contacts = {{FootPoint::LeftHeel, {0.25, 0.5}}};
    put(scene, withStart(characterObject("Plain", take), anyTime()));
    const NodeRef box = put(scene, {.name = "Box", .attachments = {{{hero}, 1, 2 + anyTime()}}, .data = Prop{}});
    const NodeRef camera = put(scene, {.name = "Camera", .route = anyRoute(dice), .data = Camera{}});
    put(scene,
        {.name = "Music", .data = Sound{.start = dice.real(0, 9), .trimStart = 0.5, .bytes = "x", .duration = 4}});
    Object birds = fewBirds();
    auto& swarm = std::get<Swarm>(birds.data);
    std::tie(swarm.flight.spansScene, swarm.flight.startTime, swarm.flight.endTime) = std::tuple(false, 2, 3);
    scene = frozenScene(scene, put(scene, birds).object);
    swarm.directions.states = {{.name = "Calm"}, {.name = "Wild"}};
    swarm.directions.transitions = {{.from = "Calm", .to = "Wild", .cue = Cue::At, .frame = 60}};
    put(scene, birds);
    for (int item = 0; item < 4; ++item) {
        scene = keyValue(scene, box, keys::position, dice.vector(3), anyTime());
        scene = addTimeMarker(addCut(scene, camera.object, anyTime()).scene, {anyTime()}).scene;
    }
    return withShotRepeated(scene, shotsOf(scene)[1]);
}

TEST(TimeEdits, InsertingAndRemovingAgainGivesTheSameProject) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        Dice dice(seed);
        const Scene scene = anyProject(dice);
        std::set<LaneKind> kinds;
        for (const Lane& lane : lanesIn(scene, {}))
            kinds.insert(lane.address.kind);
        ASSERT_EQ(kinds.size(), static_cast<std::size_t>(LaneKind::Cuts) + 1);
        for (int round = 0; round < 8; ++round) {
            const int frame = round == 0 ? 0 : dice.integer(1, 330);
            const int count = dice.integer(1, 60);
            const Scene longer = withTimeInserted(scene, frame, count);
            ASSERT_EQ(longer.settings.frames, 400 + count);
            EXPECT_EQ(firstDifference(jsonOf(withTimeRemoved(longer, frame, count)), jsonOf(scene)), "")
                << seed << " " << frame << " " << count;
        }
    }
}

TEST(TimeEdits, RemovingAnyFramesLeavesAProjectThatOpens) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        Dice dice(seed);
        const Scene scene = anyProject(dice);
        for (int round = 0; round < 8; ++round) {
            const int frame = dice.integer(0, 290);
            const Scene shorter = withTimeRemoved(scene, frame, dice.integer(1, 100));
            EXPECT_EQ(parseProject(projectText(shorter), {}), shorter) << seed << " " << frame;
        }
    }
}

TEST(TimeEdits, AllThatFollowsMovesButWhatIsLocked) {
    Dice dice(3);
    const Scene free = anyProject(dice);
    const Scene scene = withLocks(free, {free.findNamed("Box")->id}, true);
    const double at = scene.settings.timeOf(40);
    const Scene longer = withTimeInserted(scene, 40, 30);
    for (const Lane& lane : lanesIn(scene, {})) {
        const Lane moved = laneAt(longer, lane.address);
        const bool isTake = lane.address.track.isOfTake() || lane.address.kind == LaneKind::Contacts;
        for (int item = 0; item < lane.size() && !(isTake && takeStart(scene.at(lane.address.object)) < at); ++item) {
            const double start = lane.spanOf(item).start;
            const bool moves = start > at - timeTolerance && !scene.isLocked(lane.address.object);
            // A route eases its pace into a slower leg.
            EXPECT_NEAR(moved.spanOf(item).start, start + (moves ? scene.settings.timeOf(30) : 0),
                        1e-6 +
                            (lane.address.kind == LaneKind::Arrivals || lane.address.kind == LaneKind::Waits ? 0.1 : 0))
                << static_cast<int>(lane.address.kind);
        }
    }
    EXPECT_EQ(longer.at(longer.swarms().back()).as<Swarm>()->directions.transitions[0].frame, 90);
}

TEST(TimeEdits, AWalkAndARouteAcrossTheGapNeverStand) {
    const Scene walk = exampleScene("walk");
    const Scene route = addRouteStrip(scenePlaying({{"Stand", standingTake()}}), hero,
                                      routeThrough({{0, 0}, {0, 5}, {0, 12}}), ownGaits(), 0)
                            .scene;
    for (const Scene& scene : {walk, route}) {
        const double end = takeSpan(scene.at(hero)).value().end;
        const Scene longer = withTimeInserted(scene, scene.settings.frameAt(end - 3), scene.settings.frameAt(2));
        EXPECT_NEAR(takeSpan(longer.at(hero)).value().end, end + 2, 0.05);
        for (int step = 0; step < 16; ++step) {
            const double time = end - 3.5 + 0.25 * step;
            EXPECT_GT(
                (Evaluator(longer, time + 0.25).positionOf({hero, 0}) - Evaluator(longer, time).positionOf({hero, 0}))
                    .norm(),
                0.15)
                << time;
        }
    }
    EXPECT_EQ(stripsOf(withTimeInserted(walk, 100, 48).at(hero), LayerId::Base)[0].speed, 1);
}

QString editText(const Scene& scene) {
    QStringList parts;
    for (const Shot& shot : editOf(scene))
        parts << QString("%1 %2 %3-%4")
                     .arg(shot.slate.name, scene.at(shot.camera).name)
                     .arg(shot.frames.first)
                     .arg(shot.frames.last);
    return parts.join(", ");
}

TEST(ShotEdits, NamesKeepTheirShotsThroughSplitsRollsRepeatsAndMoves) {
    Scene scene;
    const ObjectId a = put(scene, {.name = "A", .data = Camera{}}).object;
    const ObjectId b = put(scene, {.name = "B", .data = Camera{}}).object;
    scene = addCut(addCut(scene, a, 0).scene, b, 5).scene;
    const auto shot = [&](const char* name) { return shotNamed(scene, name); };
    scene = withShotSplit(scene, shot("010"), 50);
    EXPECT_EQ(editText(scene), "010 A 0-49, 015 A 50-119, 020 B 120-239");
    scene = withShotValue(scene, shot("015"), "last", 500);
    EXPECT_EQ(editText(scene), "010 A 0-49, 015 A 50-238, 020 B 239-239");
    scene = withShotValue(scene, shot("020"), "first", 100);
    scene = withShotRepeated(scene, shot("015"));
    scene = withShotValue(scene, shot("017"), "first", 40);
    scene = withShotMoved(scene, shot("020"), 0);
    scene = withShotValue(scene, shot("010"), "omitted", true);
    EXPECT_EQ(editText(scene), "020 B 100-239, 015 A 50-99, 017 B 40-99");
    scene = addCut(addCut(scene, a, 7.5).scene, b, 50 / 24.0).scene;
    EXPECT_EQ(editText(scene), "020 B 100-179, 030 A 180-239, 015 B 50-99, 017 B 40-99");
    EXPECT_EQ(parseProject(projectText(scene), {}), scene);
    EXPECT_EQ(editText(withTimeRemoved(scene, 90, 20)), "020 B 90-159, 030 A 160-219, 015 B 50-89, 017 B 40-89");
    EXPECT_EQ(editText(removeObjects({scene, 0}, {b})), "030 A 180-239");
    EXPECT_TRUE(mentions(errorOf([&] { withShotValue(scene, shot("017"), "name", QString("020")); }), "no other has"));
    EXPECT_TRUE(mentions(errorOf([&] { withShotSplit(scene, shot("020"), 100); }), "after the first"));
}

} // namespace

} // namespace marey
