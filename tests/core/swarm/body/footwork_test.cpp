#include "core/edit/edits.h"
#include "core/edit/swarm_edits.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/export_source.h"
#include "core/figure/rig.h"
#include "core/route/own_gaits.h"
#include "core/skeleton/walker.h"
#include "core/swarm/body/gait.h"
#include "tests/support/crowds.h"

namespace marey {

namespace {

constexpr auto crowdId = ObjectId{1};

/// Of one walker, from the places of its joints at 30 frames a second.
struct Stride {
    double plantedSpeed = 0;
    double kneeBend = 0;
    double kneeJolt = 0;
    double meanSpeed = 0;
};

/// Hip, knee, heel and ball; left, then right.
using Legs = std::array<Vec3, 8>;

Legs legsOf(const Rig& rig, const std::function<Vec3(int)>& placeOf) {
    Legs legs;
    for (std::size_t side = 0; side < 2; ++side) {
        const auto& [limb, ball, hinge] = rig.legs()[side];
        std::ranges::transform(std::array{limb.upper, limb.middle, limb.end, ball}, legs.begin() + 4 * side, placeOf);
    }
    return legs;
}

Stride strideOf(std::span<const Legs> frames) {
    Stride stride;
    const double share = 1.0 / (countOf(frames) - 2);
    for (std::size_t frame = 2; frame < frames.size(); ++frame) {
        const Legs& now = frames[frame];
        const auto speedOf = [&](int point) {
            return 30 * masked(now[point] - frames[frame - 1][point], 0b101).norm();
        };
        stride.plantedSpeed += share * std::min({speedOf(2), speedOf(3), speedOf(6), speedOf(7)});
        stride.meanSpeed += share * speedOf(0);
        for (const int knee : {1, 5}) {
            stride.kneeBend +=
                share / 2 *
                toDegrees(std::acos(std::min(
                    (now[knee] - now[knee - 1]).normalized().dot((now[knee + 1] - now[knee]).normalized()), 1.0)));
            stride.kneeJolt = std::max(
                stride.kneeJolt, 900 * (now[knee] - 2 * frames[frame - 1][knee] + frames[frame - 2][knee]).norm());
        }
    }
    return stride;
}

std::vector<std::vector<Legs>> walkersIn(const CachedScene& solved) {
    const Rig& rig = *solved.caches.find(crowdId)->troupe->cast.front()->rig;
    std::vector<std::vector<Legs>> walkers(nodeCount(solved.scene.at(crowdId)));
    for (int frame = 0; frame < solved.scene.settings.frames; ++frame) {
        const Frame shown = evaluate(solved.at(frame / 30.0), {.boidNodes = true, .only = crowdId});
        const auto first = std::ranges::find(shown.nodes, NodeRef{crowdId, 0}, &FrameNode::ref);
        for (int boid = 0; boid < countOf(walkers); ++boid)
            walkers[boid].push_back(legsOf(
                rig, [&](int joint) { return Vec3(first[boid * rig.skeleton().size() + joint].world.translation()); }));
    }
    return walkers;
}

double kneeBendOf(const Take& take) {
    std::vector<Legs> frames;
    for (int frame = 1; frame < 30 * take.duration(); ++frame)
        frames.push_back(legsOf(*Rig::of(figureOf(take)), [&](int joint) {
            return Vec3(take.sampler().jointWorldAt(joint, frame / 30.0).translation());
        }));
    return strideOf(frames).kneeBend;
}

void checkMilling(const Take& walk, bool isOwn) {
    Scene scene = sceneLasting(12);
    putSwarm(scene, "crowd",
             {{"count", 24},
              {"bounds_size", Vec3(14, 2, 14)},
              {"start_size", Vec3(10, 0, 10)},
              {"walk", isOwn ? NodeRef{} : NodeRef{ObjectId{2}}}});
    Object take = characterObject("Take", walk);
    take.visible = false;
    put(scene, take);
    Stride worst;
    double bend = 0;
    for (const std::vector<Legs>& walker : walkersIn(baked(scene))) {
        const Stride stride = strideOf(walker);
        worst = {std::max(worst.plantedSpeed, stride.plantedSpeed), 0, std::max(worst.kneeJolt, stride.kneeJolt)};
        bend += stride.kneeBend / 24;
    }
    testing::Test::RecordProperty(QString("walk_%1").arg(walk.frameCount()).toStdString(),
                                  QString("planted %1, bend %2 of %3, jolt %4")
                                      .arg(worst.plantedSpeed)
                                      .arg(bend)
                                      .arg(kneeBendOf(walk))
                                      .arg(worst.kneeJolt)
                                      .toStdString());
    EXPECT_LT(worst.plantedSpeed, 0.04);
    EXPECT_NEAR(bend, kneeBendOf(walk), 3);
}

TEST(Footwork, MillingWalkersKeepTheirFeetPlantedAndTheTakesKnees) {
    checkMilling(*ownWalk(), true);
    SKIP_WITHOUT_MOCAP();
    checkMilling(loadTake(mocapPath("acclaim/07_05-walk.amc")), false);
    for (const char* name : {"16_15-walk", "16_21-walk-fast", "16_47-walk-brisk"})
        checkMilling(loadTake(QString(MAREY_SHARED_DIR "/locomotion/%1.amc").arg(name)), false);
}

TEST(Footwork, FeetHoldInAQueueOnStairsAndOnARampAndStandOnThem) {
    for (const Shape way : {Shape::Stairs, Shape::Ramp}) {
        Scene scene = sceneLasting(20);
        putSwarm(scene, "crowd",
                 {{"count", 10},
                  {"position", Vec3(2, 0, -6)},
                  {"start_size", Vec3(3, 0, 3)},
                  {"goal", NodeRef{ObjectId{2}}}});
        putMarker(scene, {0, 1.02, 3});
        putBlock(scene, {0, 3}, {6, 1.02, 6});
        put(scene, {.name = "Way",
                    .placement = {{0, 0.51, -1}, {0, 180, 0}},
                    .data = Prop{.shape = way, .size = {1.2, 1.02, 2}}});
        const CachedScene solved = baked(scene);
        const GroundMap& ground = *solved.caches.find(crowdId)->troupe->ground;
        for (const std::vector<Legs>& walker : walkersIn(solved)) {
            EXPECT_LT(strideOf(walker).plantedSpeed, 0.04);
            EXPECT_NEAR(walker.back()[3].y(), 1.03, 0.02);
            int astray = 0;
            for (const Legs& legs : walker) {
                const auto heightOf = [&](int point) {
                    return legs[point].y() - ground.heightAt(legs[point], 9).value_or(0);
                };
                const double lowest = std::min({heightOf(2) - 0.06, heightOf(3), heightOf(6) - 0.06, heightOf(7)});
                astray += lowest < -0.03 || lowest > 0.07 ? 1 : 0;
            }
            EXPECT_LT(astray, 15) << static_cast<int>(way);
        }
    }
}

TEST(Footwork, APartOfABakeAndAnyOrderOfFramesGiveTheSamePoses) {
    Scene scene = sceneLasting(12);
    putSwarm(scene, "street", {{"pre_roll", 15}});
    const auto placesIn = [&](const Caches& caches) {
        std::vector<Vec3> places;
        for (const FrameNode& node : evaluate({scene, 7, caches}, {.boidNodes = true}).nodes)
            places.emplace_back(node.world.translation());
        return places;
    };
    const Caches whole = completeCaches(scene);
    const std::vector<Vec3> first = placesIn(whole);
    evaluate({scene, 11, whole});
    EXPECT_TRUE(first.size() > 500 && placesIn(whole) == first && placesIn(cachesFor({7, 7}, scene)) == first);
}

TEST(Footwork, AnAudienceFacesItsTargetEachInItsOwnPhase) {
    Scene scene = sceneLasting(8);
    putSwarm(scene, "audience");
    const CachedScene solved = baked(scene);
    for (const BoidKey& key : boidsOn(solved, 30))
        EXPECT_GT(key.rotation().col(0).dot((Vec3f(0, 0, 9) - key.position).normalized()), 0.99);
    const FlockBodies bodies(solved.at(1), scene.at(crowdId), false);
    std::set<float> leans;
    std::vector<FlockBodies::Transform> joints(bodies.model()->skeleton.size());
    for (const int boid : bodies.boids()) {
        bodies.localPose(boid, joints);
        leans.insert(std::round(1000 * joints[0].translation().z()));
    }
    EXPECT_GT(leans.size(), 15U);
}

TEST(SingleBoids, ChangesOutlastABakeAndDisturbNoOther) {
    Scene scene = sceneLasting(3);
    putSwarm(scene, "crowd", {{"count", 6}});
    const CachedScene before = baked(scene);
    for (const BoidEdit& edit : {BoidEdit{.boid = 1, .hidden = true},
                                 {.boid = 2, .recoloured = true, .colour = {1, 0, 0}},
                                 {.boid = 3, .offset = {1, 0, 0}}})
        scene = setValue({scene, 0}, boidEditOf(scene, {crowdId, edit.boid}, [&](BoidEdit& own) { own = edit; }));
    const CachedScene after = baked(withBoidAsCharacter({scene, 0, before.caches}, {crowdId, 4}));
    EXPECT_TRUE(after.caches.bakeOf(crowdId)->flight == before.caches.bakeOf(crowdId)->flight);
    const FlockBodies bodies(after.at(2), after.scene.at(crowdId), false);
    EXPECT_TRUE(bodies.isShown(0) && !bodies.isShown(1) && !bodies.isShown(4) && bodies.colourOf(2) == Vec3(1, 0, 0));
    EXPECT_TRUE(isNear(after.at(2).positionOf({crowdId, 3}) - before.at(2).positionOf({crowdId, 3}), {1, 0, 0}, 1e-5));
    std::vector<bool> visible;
    ExportSource(after.at(0), after.scene.at(crowdId)).poseAt(1, [&](int /*item*/, const ExportPose& pose) {
        visible.push_back(pose.visible);
    });
    EXPECT_EQ(visible, (std::vector{true, false, true, true, false, true}));
}

TEST(SingleBoids, ACharacterMadeOfOneMovesAsItDid) {
    for (const char* preset : {"crowd", "pigeons", "cars"}) {
        Scene scene = sceneLasting(2);
        putSwarm(scene, preset, {{"count", 5}});
        const CachedScene before = baked(scene);
        const Scene after = withBoidAsCharacter(before.at(0), {crowdId, 2});
        EXPECT_EQ(after.clips.size(), 1U);
        int joint = 0;
        for (const FrameNode& node : evaluate(before.at(1.5), {.boidNodes = true}).nodes) {
            if (node.ref == NodeRef{crowdId, 2}) {
                EXPECT_TRUE(isNear(Evaluator(after, 1.5).positionOf({after.objects.back()->id, joint++}),
                                   node.world.translation(), 1e-3))
                    << preset;
            }
        }
        EXPECT_GT(joint, 4);
    }
}

TEST(BodyMotion, LandedBirdsFoldTheirWingsAndStandOnTheGround) {
    for (const char* preset : {"birds", "pigeons"}) {
        Scene scene = sceneLasting(2);
        putSwarm(scene, preset,
                 {{"count", 1}, {"size_variation", 0}, {"size", 1}, {"start_landed", true}, {"min_ground_time", 3}});
        const CachedScene solved = baked(scene);
        const BoidKey key = boidsOn(solved, 30).front();
        Box box;
        for (const Batch& batch : evaluate(solved.at(1), {.only = crowdId}).batches)
            for (const Vertex& vertex : batch.mesh->vertices)
                box.extend(
                    key.rotation().cast<double>().transpose() *
                    (batch.instances.front().world() * vertex.position.cast<double>() - key.position.cast<double>()));
        EXPECT_NEAR(box.min().y(), 0, 0.03) << preset;
        EXPECT_LT(box.sizes().z(), 0.4) << preset;
    }
}

TEST(Gaits, AWornIdleDoesNotLoopTheRestPoseThatItBeginsWith) {
    const Take standing = standingTake();
    const auto arm = static_cast<std::size_t>(standing.skeleton->names().indexOf("LeftArm"));
    const Pose stance = standing.sampler().poseAt(0);
    const Take idle = takeOfPoses(figureOf(standing), 30, 90, [&](int frame) {
        Pose pose = stance;
        pose[arm].rotation = axisRotation(2, frame == 0 ? 80 : 0.02 * frame) * pose[arm].rotation;
        return pose;
    });
    GaitTakes takes{.walk = walkingTake(4, 30, 30)};
    std::tie(takes.idle, takes.figure, takes.skin) = std::tuple(idle, figureOf(standing), mannequinOf(standing));
    const Shared<Gaits> gaits = gaitsOf(takes);
    for (const Pose& pose : gaits->idle.poses)
        EXPECT_LT(toDegrees(pose[arm].rotation.angularDistance(gaits->idle.poses.front()[arm].rotation)), 5);
}

} // namespace

} // namespace marey
