#include "core/edit/values.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/skeleton/stature.h"
#include "core/skeleton/walker.h"
#include "core/view/picking.h"
#include "core/view/stage.h"
#include "tests/support/crowds.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace marey {

namespace {

Viewpoint anyEye(Dice& dice, double fov) {
    return {dice.vector(30), fromEuler(dice.vector(180), Placement::order), fov};
}

TEST(SunSlices, EachHoldsItsPartOfTheViewAndMovesInWholeTexels) {
    Dice dice(1);
    for (int round = 0; round < 300; ++round) {
        const Vec3 sun = round == 0 ? Vec3(0, -1, 0) : dice.vector(1).normalized();
        const double fov = dice.real(3, 130);
        const Projection view(anyEye(dice, fov), {dice.real(300, 2000), 720});
        const Ray ray = view.rayThrough(view.size().cwiseProduct(Vec2(dice.integer(0, 2), dice.integer(0, 2)) / 2));
        const double depth = std::exp(dice.real(-3, 6.5));
        const Vec3 point = ray.pointAt(depth / ray.direction().dot(view.viewpoint().forward()));
        const SunSlices slices(view, sun);
        const int slice = slices.sliceAt(depth);
        const Eigen::Vector4d place = slices.clipMatrix(slice) * point.homogeneous();
        ASSERT_LT(place.head<3>().cwiseAbs().maxCoeff(), 1 - 8.0 / shadowMapSide) << round;
        const Eigen::Vector4d moved =
            SunSlices({anyEye(dice, fov), view.size()}, sun).clipMatrix(slice) * point.homogeneous();
        const Vec3 texels = (moved - place).head<3>() * shadowMapSide / 2;
        ASSERT_TRUE(isNear(texels, texels.array().round(), 1e-6)) << round;
    }
}

bool overlap(const DepthRange& a, const DepthRange& b) {
    return !a.empty() && a.near <= b.far && b.near <= a.far;
}

TEST(Sight, HeedsWhatShowsOrShadesWhatShows) {
    Dice dice(2);
    int spared = 0;
    for (int round = 0; round < 2000; ++round) {
        const Projection view(anyEye(dice, dice.real(10, 90)), {1280, 720});
        const Vec3 sun = Vec3(dice.real(-1, 1), dice.real(-1, -0.05), dice.real(-1, 1)).normalized();
        const Sight sight(view, sun, {}, -1000);
        const Vec3 seen = view.rayThrough({dice.real(0, 1280), dice.real(0, 720)}).pointAt(dice.real(0.1, 80));
        const double depth = view.viewpoint().forward().dot(seen - view.viewpoint().position);
        const Box tiny(seen, seen + Vec3::Constant(0.01));
        ASSERT_TRUE(overlap(sight.depthsOf(tiny), {depth - 1e-9, depth + 1e-9})) << round;
        ASSERT_TRUE(
            overlap(sight.shadowDepthsOf(tiny.translated(-dice.real(0, 200) * sun)), {depth - 1e-6, depth + 1e-6}))
            << round;
        spared += sight.heeds(tiny.translated(dice.vector(300))) ? 0 : 1;
    }
    EXPECT_GT(spared, 1000);
}

TEST(MeshLevels, OfASphereLieWithinTheirErrorAndHaveEverFewerTriangles) {
    const Shared<Mesh>& sphere = shapeMesh(Shape::Sphere);
    const auto deepest = [](std::span<const Vertex> vertices, std::span<const std::uint32_t> indices) {
        float depth = 0;
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const Eigen::Vector3f middle = (vertices[indices[first]].position + vertices[indices[first + 1]].position +
                                            vertices[indices[first + 2]].position) /
                                           3;
            depth = std::max(depth, 0.5F - middle.norm());
        }
        return depth;
    };
    std::size_t before = sphere->indices.size();
    const auto levels = levelsOf(sphere);
    for (const MeshLevel& level : *levels) {
        EXPECT_LT(level.indices.size(), std::exchange(before, level.indices.size()));
        EXPECT_LT(deepest(level.vertices, level.indices) - deepest(sphere->vertices, sphere->indices),
                  2.25 * level.error);
    }
    EXPECT_LT(before, sphere->indices.size() / 8);
}

TEST(Stage, ACrowdThatIsOutOfViewIsNotPosedAndAFarOneHasFewTriangles) {
    Scene scene;
    put(scene, presetSwarm("crowd"));
    ViewSnapshot snapshot{.scene = scene, .view = {.overlays = false}, .caches = completeCaches(scene)};
    const auto counts = [&](const Orbit& orbit) {
        snapshot.view.orbit = orbit;
        const Picture picture = Composer().compose(snapshot, 1, {{1280, 720}});
        const Projection view(picture.viewpoint, {1280, 720});
        Stager stager;
        const Stage stage = stager.stage(picture, view, {view, daylightOf(picture.frame).direction});
        std::size_t indices = 0;
        for (const Stage::Run& run : stage.runs)
            indices += run.count * (run.level ? run.level->indices : run.batch->mesh->indices).size();
        return std::pair(picture.frame.batches.empty() ? 0 : picture.frame.batches.front().instances.size(), indices);
    };
    EXPECT_EQ(counts({{0, 1, -100}, 0, 10, 5}).first, 0);
    const auto [walkers, indices] = counts({Vec3::Zero(), 0, 30, 90});
    EXPECT_EQ(walkers, scene.objects[0]->as<Swarm>()->flight.count);
    EXPECT_TRUE(indices > walkers * 3 * 50 && indices < walkers * 3 * 400) << indices / walkers / 3;
}

TEST(Mannequin, OnEveryRealRigAndInEveryBuildItHoldsItsBonesAndIsAsTallAsThey) {
    SKIP_WITHOUT_MOCAP();
    int people = 0;
    for (const QFileInfo& file :
         QDir(mocapPath("bvh")).entryInfoList({"*.bvh"}) + QDir(mocapPath("acclaim")).entryInfoList({"*.amc"})) {
        Warnings warnings;
        Scene scene = readScene(file.filePath(), {}, warnings);
        const ObjectId id = scene.objects[0]->id;
        std::map<QString, double> girths;
        for (const char* build : {"slim", "average", "broad", "curved", "heavy"}) {
            SCOPED_TRACE(file.fileName().toStdString() + " " + build);
            scene = setValue({scene, 0}, {{id}, "build", QString(build)});
            const Frame frame = evaluate({scene, 0.5});
            Mesh body;
            for (const Batch& batch : frame.batches)
                if (batch.pass == DrawPass::Solid)
                    body.append(batch.posed(0), Affine::Identity());
            const double height = sceneHeight(scene.at(id));
            const std::vector<bool> isBody = bodyJointsOf(scene.at(id).skeleton());
            Box bones;
            for (const FrameNode& node : frame.nodes)
                if (node.ref.node != objectNode && isBody[node.ref.node])
                    bones.extend(node.world.translation());
            const Box flesh = body.bounds();
            EXPECT_LT(std::max((bones.min() - flesh.min()).maxCoeff(), (flesh.max() - bones.max()).maxCoeff()),
                      0.17 * height);
            EXPECT_GT(std::min((bones.min() - flesh.min()).minCoeff(), (flesh.max() - bones.max()).minCoeff()),
                      -0.07 * height);
            for (std::size_t first = 0; first < body.indices.size(); first += 3) {
                const auto corner = [&](int which) { return body.vertices[body.indices[first + which]].position; };
                girths[build] += (corner(1) - corner(0)).cross(corner(2) - corner(0)).norm();
            }
        }
        people += girths["slim"] < girths["average"] && girths["average"] < girths["heavy"] ? 1 : 0;
    }
    // The other two are no people, and get rods.
    EXPECT_EQ(people, 13);
}

TEST(Mannequin, ItsColourDressesItAndLeavesItsFaceAlone) {
    const auto colourOnTop = [](const Vec3& colour, double share) {
        Object figure = characterObject("A", standingTake());
        std::get<Character>(figure.data).colour = colour;
        const Frame frame = evaluate({addObject({}, figure), 0});
        const Ray ray({0.02, share * sceneHeight(figure), 5}, -Vec3::UnitZ());
        const auto distanceTo = [&](const Batch& batch) {
            return batch.pass == DrawPass::Solid ? batch.posed(0).intersect(ray).value_or(99) : 99;
        };
        return Vec3(
            std::ranges::min_element(frame.batches, {}, distanceTo)->instances[0].colour.head<3>().cast<double>());
    };
    EXPECT_EQ(colourOnTop({1, 0, 0}, 0.7), Vec3(1, 0, 0));
    EXPECT_EQ(colourOnTop({1, 0, 0}, 0.92), Vec3::Ones());
}

TEST(Picking, ABoxRoundWalkersSelectsTheirCrowd) {
    Scene scene = sceneLasting(1);
    const ObjectId crowd = putSwarm(scene, "crowd", {{"count", 5}});
    const Projection projection(Orbit{Vec3::Zero(), 0, 40, 80}.viewpoint(), {800, 600});
    EXPECT_EQ(pickInBox(scene, evaluate({scene, 0, completeCaches(scene)}), projection, {Vec2(0, 0), Vec2(800, 600)}),
              std::vector{crowd});
}

TEST(Composer, AGhostBesideACameraTakesItsLinesAlong) {
    const Scene scene = addObject({}, blankObject("camera"));
    const auto lastPoint = [&](bool beside) {
        const Picture picture = Composer().compose(
            {.scene = scene, .previews = {{{}, Vec3::Ones(), scene, scene.objects[0]->id, beside}}}, 0);
        return picture.frame.lines.back()->points.back();
    };
    EXPECT_NEAR((lastPoint(true) - lastPoint(false)).norm(), 1, 1e-5);
}

} // namespace

} // namespace marey
