#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/evaluate.h"
#include "core/io/project/project.h"
#include "core/scene/kinds/swarm_presets.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

constexpr auto flockId = static_cast<ObjectId>(1);

Scene presetScene(const QString& preset, const Values& values = {}) {
    Object swarm = presetSwarm(preset);
    assignStaticValues(swarm, {{"count", 3}});
    assignStaticValues(swarm, values);
    return addObject({.settings = {.frames = 120}}, swarm);
}

CachedScene loneBoid(const Scene& scene, double speed) {
    return loneBoidScene(scene, {{{flockId, {.troupe = planCaches(scene).troupes.at(flockId)}}}}, flockId, speed);
}

Vec3 partAt(const CachedScene& scene, const QString& part, double time, int boid = 0) {
    for (const FrameNode& node : evaluate(scene.at(time), {.boidNodes = true}).nodes)
        if (node.ref == NodeRef{flockId, boid} && node.name == part)
            return node.world.translation();
    throw std::runtime_error("No such part");
}

TEST(BodyMotion, EachWaveformHasItsShapeAndTheBlendedFrequency) {
    const std::map<QString, std::function<double(double)>> shapes{
        {"sine", [](double phase) { return std::sin(2 * pi * phase); }},
        {"square", [](double phase) { return std::copysign(1.0, std::sin(2 * pi * phase)); }},
        {"sawtooth", [](double phase) { return 2 * std::fmod(phase, 1) - 1; }},
        {"triangle", [](double phase) { return std::asin(std::sin(2 * pi * phase)) * 2 / pi; }}};
    for (const auto& [waveform, shape] : shapes) {
        const Values channel{{"part", "tail"},
                             {"type", "translate"},
                             {"axes", "yz"},
                             {"waveform", waveform},
                             {"in_step", true},
                             {"phase_offset", 0.1},
                             {"minimum", Vec3(0, -1, -3)},
                             {"maximum", Vec3(0, 1, 3)},
                             {"duration", Vec3(0, 1, 0.25)}};
        // Halfway between the speeds, 1 Hz and 4 Hz blend to 2.5 Hz.
        const CachedScene scene =
            loneBoid(presetScene("birds", {{"min_speed", 2}, {"max_speed", 6}, {"motion", ValueList{channel}}}), 4);
        for (const double time : {0.03, 0.21, 0.33, 2.71})
            EXPECT_NEAR((partAt(scene, "tail", time) - partAt(scene, "body", time)).z(), 2 * shape(2.5 * time + 0.1),
                        1e-3)
                << waveform.toStdString();
    }
}

TEST(BodyMotion, WingsNeverJumpAndScrubbingEqualsPlaying) {
    const CachedScene scene = baked(presetScene("birds", {{"pre_roll", 0}, {"initial_speed", 3.5}}));
    std::vector<Vec3> played(2000);
    for (int step = 0; step < countOf(played); ++step)
        played[step] = partAt(scene, "left_hand_end", step / 500.0, 1);
    double widest = 0;
    for (std::size_t step = 1; step + 1 < played.size(); ++step) {
        ASSERT_LT((played[step + 1] - 2 * played[step] + played[step - 1]).norm(), 4e-3);
        widest = std::max(widest,
                          std::abs(played[step].y() - partAt(scene, "body", static_cast<double>(step) / 500, 1).y()));
    }
    EXPECT_GT(widest, 0.2);
    Dice dice(7);
    for (int round = 0; round < 30; ++round) {
        const int step = dice.integer(0, 1999);
        ASSERT_EQ(partAt(round % 2 == 0 ? scene : CachedScene{scene.scene, completeCaches(scene.scene, scene.caches)},
                         "left_hand_end", step / 500.0, 1),
                  played[step]);
    }
}

TEST(BodyMotion, WheelsRollWithoutSlippingAndSteerIntoTheTurn) {
    const CachedScene scene = baked(presetScene("cars"));
    double leftness = 0;
    for (int step = 1; step < 40; ++step) {
        const double time = step / 10.0;
        const auto spoke = [&](double at) -> Vec3 {
            return partAt(scene, "rear_left_wheel_end", at) - partAt(scene, "rear_left_wheel", at);
        };
        const double hubWay =
            (partAt(scene, "rear_left_wheel", time + 0.004) - partAt(scene, "rear_left_wheel", time)).norm();
        // In a bend, the hub goes a little further than the middle of the car, or less far.
        EXPECT_NEAR((spoke(time + 0.004) - spoke(time)).norm() / hubWay, 1, 0.08);
        const Frame frame = evaluate(scene.at(time), {.boidNodes = true});
        const auto axle = [&](const char* part) -> Vec3 {
            return std::ranges::find(frame.nodes, QString(part), &FrameNode::name)->world.linear().col(2).normalized();
        };
        const double turn = scene.at(time + 0.1).flockOf(flockId).value()[0].heading -
                            scene.at(time - 0.1).flockOf(flockId).value()[0].heading;
        leftness += turn * axle("body").cross(axle("front_left_wheel")).y();
    }
    EXPECT_GT(leftness, 1);
}

TEST(BodyMotion, ATailRestsWithItsFishAndAFrozenChannelKeepsToItsKeys) {
    const CachedScene resting = loneBoid(presetScene("fish"), 0);
    EXPECT_EQ(partAt(resting, "tail_end", 0.3), partAt(resting, "tail_end", 1.1));

    const Values channel{{"part", "tail"},     {"type", "translate"},      {"axes", "x"},
                         {"keyframe_rate", 2}, {"minimum", Vec3(0, 0, 0)}, {"maximum", Vec3(0, -1, -1)}};
    const CachedScene live = baked(presetScene("birds", {{"motion", ValueList{channel}}}));
    const CachedScene frozen{parseProject(projectText(frozenScene(live.scene, flockId)), {})};
    const auto reach = [](const CachedScene& scene, double time) {
        return (partAt(scene, "tail", time) - partAt(scene, "body", time)).norm();
    };
    EXPECT_NEAR(reach(frozen, 1.25), (reach(live, 1) + reach(live, 1.5)) / 2, 1e-4);
}

TEST(BodyMotion, ClimbDrivesTheStrokeAndSmallBoidsCycleFaster) {
    const MotionChannel wing = std::get<Swarm>(presetSwarm("birds").data).motion.front();
    const auto stroke = [&](float climb) {
        const Travel travel({.speed = 5}, {.position = {5, climb, 0}, .speed = 5}, 1);
        return wing.valueAt(0.25, travel, {3.5, 7}) - wing.valueAt(0.75, travel, {3.5, 7});
    };
    EXPECT_TRUE(stroke(2) > 1.3 * stroke(0) && stroke(-2.5F) < 0.1 * stroke(0));

    const CycleSettings cycling{.channels = {{}}, .wheels = {Vec2::Ones()}, .sizeVariation = 0.5};
    const Flight flight{std::vector{0.0, 1.0}, {2, std::vector(8, BoidKey{.speed = 1})}};
    const std::vector<float> phases = PhaseLog().at(flight, cycling, 0.1);
    for (int boid = 0; boid < 8; ++boid)
        EXPECT_NEAR(std::fmod(phases[boid] - cycling.headStartOf(boid) + 1, 1), 0.2 / std::sqrt(cycling.sizeOf(boid)),
                    1e-5);
}

TEST(BodyMotion, EveryPresetMovesPartsThatExistInOneDrawEach) {
    for (const char* preset : {"birds", "fish", "insects", "cars", "helicopters", "vtol", "crowd"}) {
        const CachedScene scene = baked(presetScene(preset, {{"count", 12}}));
        EXPECT_TRUE(missingParts(scene.caches, scene.scene.at(flockId)).isEmpty()) << preset;
        const FlockBodies early(scene.at(1), scene.scene.at(flockId), false);
        std::vector<FlockBodies::Transform> first(early.model()->skeleton.size());
        std::vector<FlockBodies::Transform> second(first.size());
        early.localPose(0, first);
        FlockBodies(scene.at(2.37), scene.scene.at(flockId), false).localPose(0, second);
        EXPECT_FALSE(std::ranges::equal(first, second, [](const auto& a, const auto& b) { return a.isApprox(b); }))
            << preset;
        EXPECT_EQ(evaluate(scene.at(1)).batches.size(), early.model()->parts.size()) << preset;
    }
}

/// The mean speed of the slower of heel and ball while the ball is down, as a share of the walker's.
double footSlip(const Scene& crowd, double speed, const char* heel, const char* ball) {
    const CachedScene scene = loneBoid(crowd, speed);
    std::vector<std::array<Vec3, 2>> path(600);
    double lowest = 1;
    for (int step = 0; step < countOf(path); ++step) {
        path[step] = {partAt(scene, heel, step / 200.0), partAt(scene, ball, step / 200.0)};
        lowest = std::min(lowest, path[step][1].y());
    }
    std::vector<double> slips;
    for (std::size_t step = 1; step < path.size(); ++step)
        if (path[step][1].y() < lowest + 0.004)
            slips.push_back(
                200 * std::min((path[step][0] - path[step - 1][0]).norm(), (path[step][1] - path[step - 1][1]).norm()) /
                speed);
    EXPECT_GT(slips.size(), 60U);
    return std::reduce(slips.begin(), slips.end()) / countOf(slips);
}

TEST(Crowds, PlantedFeetDoNotSkateAtAnySpeedOrSize) {
    EXPECT_LT(footSlip(presetScene("crowd"), 1.2, "LeftFoot", "LeftToe"), 0.05);
    EXPECT_LT(footSlip(keyValue(presetScene("crowd"), {flockId}, "size", 1.1, 0), 1.2, "LeftFoot", "LeftToe"), 0.05);
    SKIP_WITHOUT_MOCAP();
    for (const auto& [speed, size] :
         {std::pair{0.7, 1.7}, std::pair{1.3, 1.2}, std::pair{1.2, 1.9}, std::pair{4.0, 1.7}}) {
        Scene scene = presetScene("crowd", {{"size", size},
                                            {"walk", NodeRef{ObjectId{2}}},
                                            {"run", NodeRef{ObjectId{3}}},
                                            {"idle", NodeRef{ObjectId{4}}}});
        for (const char* take : {"acclaim/07_05-walk.amc", "acclaim/09_06-run.amc", "bvh/xsens_pybvh_test2.bvh"})
            scene = addObject(scene, characterObject("Take", loadTake(mocapPath(take))));
        const double slip = footSlip(scene, speed, "lfoot", "ltoes");
        RecordProperty("slip_at_" + std::to_string(speed), std::to_string(slip));
        EXPECT_LT(slip, 0.05) << speed;
    }
}

TEST(Crowds, WalkersStayUprightAndApartAndKeepToTerrain) {
    const Scene crowd = presetScene("crowd", {{"count", 40}, {"terrain", NodeRef{ObjectId{2}}}});
    const CachedScene scene = baked(addObject(
        crowd, {.name = "Slope", .placement = {.rotation = {0, 0, 10}}, .data = Prop{Shape::Plane, {200, 1, 200}}}));
    for (const double time : {1.0, 2.5, 4.0}) {
        const FlockPose flock = scene.at(time).flockOf(flockId).value();
        for (int boid = 0; boid < flock.size(); ++boid) {
            EXPECT_NEAR(flock[boid].position.y(), flock[boid].position.x() * std::tan(toRadians(10)), 1e-3);
            EXPECT_TRUE(flock[boid].pitch == 0 && flock[boid].bank == 0);
            for (int other = 0; other < boid; ++other)
                EXPECT_GT((flock[boid].position - flock[other].position).norm(), 0.4);
        }
    }
    const CachedScene cars = baked(addObject(
        presetScene("cars", {{"terrain", NodeRef{ObjectId{2}}}, {"banking_factor", 0}}), *scene.scene.objects[1]));
    EXPECT_TRUE(isNear(cars.at(1).flockOf(flockId).value()[0].rotation().col(1).cast<double>(),
                       axisRotation(2, 10) * Vec3::UnitY(), 5e-3));
}

} // namespace

} // namespace marey
