#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/io/project/project.h"
#include "core/math/portable.h"
#include "core/scene/kinds/swarm_presets.h"
#include "core/swarm/flight/boid.h"
#include "core/swarm/kernels/kernels.h"
#include "core/swarm/solver/grid.h"
#include "tests/core/swarm/solver/flights.h"

#include <QScopeGuard>
#include <QStandardPaths>

#include <bit>

namespace marey::solver {

namespace {

/// What the kernels sum for a boid that faces +X.
struct Heeded {
    Vec3f position;
    float count;
    Vec3f offsets;
};

std::vector<Heeded> neighboursAmong(std::span<const Vec3f> positions, Sight sight, bool planar) {
    const int count = countOf(positions);
    ColumnStore<Column> boids(count);
    ColumnStore<Column> sorted(count);
    ColumnStore<Scratch> scratch(count);
    Worklists lists;
    for (int index = 0; index < count; ++index) {
        Boid(boids.columns(), index).setVector(Column::X, positions[index]);
        boids.columns()[Column::CourseX][index] = 1;
        boids.columns()[Column::Id][index] = static_cast<float>(index);
    }
    FlockGrid grid(count);
    const CellLayout layout = layoutFor({{-4, -4, -4}, {4, 4, 4}}, count, sight.radius, planar);
    locateBoids(layout, {0, count, boids.columns(), {}, lists}, grid.unsortedCells());
    Step step{};
    step.flock = grid.sort(layout, boids.columns(), count);
    step.rules.sight = sight;
    grid.copyBlock(boids.columns(), 0, count, sorted.columns());
    sumNeighbours(step, {0, count, sorted.columns(), scratch.columns(), lists});
    std::vector<Heeded> heeded(count);
    for (int index = 0; index < count; ++index)
        heeded[index] = {Boid(sorted.columns(), index).position(), scratch[Scratch::Neighbours][index],
                         vectorIn(scratch.columns().from(index), Scratch::OffsetX)};
    return heeded;
}

TEST(Kernels, FindTheNeighboursThatBruteForceFinds) {
    Dice dice(9);
    for (const auto& [reach, planar] : {std::pair{4.0, false}, {11.0, false}, {15.0, true}}) {
        std::vector<Vec3f> positions(1501);
        for (int index = 0; index < countOf(positions); ++index)
            positions[index] = masked(dice.vector(index < 20 ? 3000 : reach), planar ? 0b101 : 0b111).cast<float>();
        for (const auto& [at, count, offsets] : neighboursAmong(positions, {1, 0.5F, 0, 999}, planar)) {
            float seen = 0;
            Vec3f sum = Vec3f::Zero();
            for (const Vec3f& other : positions) {
                if ((other - at).norm() < 1 && other.x() > at.x()) {
                    ++seen;
                    sum += other - at;
                }
            }
            ASSERT_EQ(count, seen);
            ASSERT_LT((offsets - sum).norm(), 1e-4);
        }
    }
}

TEST(Kernels, InACrushHeedTheirLimitAndFavourNoSide) {
    Dice dice(3);
    std::vector<Vec3f> positions(30'000);
    for (Vec3f& position : positions)
        position = dice.vector(3).cast<float>();
    Vec3f lean = Vec3f::Zero();
    float heeded = 0;
    float inner = 0;
    for (const auto& [at, count, offsets] : neighboursAmong(positions, {1, 0.5F, -2, 12}, false)) {
        ASSERT_LE(count, 12);
        if (at.cwiseAbs().maxCoeff() < 2) {
            lean += offsets;
            heeded += count;
            ++inner;
        }
    }
    EXPECT_GT(heeded / inner, 11.5);
    EXPECT_LT(lean.norm() / heeded, 0.03);
}

TEST(Kernels, FindTheBoxesThatBruteForceFinds) {
    Dice dice(4);
    const auto anyBox = [&] {
        const Vec3f corner = dice.vector(10).cast<float>();
        return Bounds{toTriple(corner), toTriple(corner + dice.vector(4).cwiseAbs().cast<float>())};
    };
    const auto asBox = [](const Bounds& box) { return Eigen::AlignedBox3f(toVector(box.min), toVector(box.max)); };
    Worklists lists;
    for (const int count : {0, 1, 8, 9, 65, 700}) {
        std::vector<Bounds> boxes(count);
        std::ranges::generate(boxes, anyBox);
        const BoxTree tree(boxes);
        for (int trial = 0; trial < 50; ++trial) {
            const Bounds box = anyBox();
            const auto meets = [&](const Bounds& other) { return asBox(box).intersects(asBox(other)); };
            const std::span found = boxesMeeting(tree, box, lists);
            ASSERT_EQ(countOf(found), std::ranges::count_if(boxes, meets));
            ASSERT_TRUE(
                std::ranges::all_of(found, [&](std::uint32_t place) { return meets(boxes[tree.order()[place]]); }));
        }
    }
}

TEST(Kernels, OurOwnTrigonometryIsTheLibrarys) {
    Dice dice(5);
    for (int trial = 0; trial < 2000; ++trial) {
        const double degrees = dice.real(-800, 800);
        const Vec2 wanted(std::cos(toRadians(degrees)), std::sin(toRadians(degrees)));
        ASSERT_LT((portableDirection(degrees) - wanted).norm(), 1e-14);
        ASSERT_NEAR(portableAngle(3 * wanted.y(), 3 * wanted.x()), unwrapDegrees(degrees, 0), 1e-12);
    }
    EXPECT_EQ(portableDirection(-270), Vec2(0, 1));
}

/// A preset with every shape in its way, a zone around it, a turning obstacle and an attractor, all to its own scale.
Scene busyScene(const char* preset, Values settings) {
    for (const auto& [key, value] : {std::pair{"pre_roll", Value(1)}, {"spans_scene", false}, {"end_time", 4}})
        settings.set(key, value);
    Scene scene = swarmScene(settings, preset);
    const Vec3 centre = scene.at(swarmId).placement.position;
    const Vec3 volume = flightParamsOf(scene, scene.at(swarmId)).homeVolume();
    Dice dice(6);
    NodeRef prop;
    for (int index = 0; index < 14; ++index)
        prop = put(scene, {.name = "Prop",
                           .placement = {centre + dice.vector(0.3).cwiseProduct(volume), index % 2 * dice.vector(90)},
                           .data = Prop{.shape = static_cast<Shape>(index % 7),
                                        .size = Vec3::Constant(dice.real(0.01, 0.2) * volume.x()),
                                        .obstacle = true}});
    scene =
        keyValue(keyValue(scene, prop, keys::rotation, Vec3(0, 0, 0), 0), prop, keys::rotation, Vec3(20, 200, 0), 4);
    put(scene,
        {.name = "Cage", .placement = {centre}, .data = Zone{Shape::Sphere, ZoneRule::StayInside, 1.2 * volume}});
    put(scene, {.name = "Bait", .placement = {centre}, .data = Attractor{.radius = volume.x() / 3}});
    return scene;
}

bool haveSameBits(const Flight& a, const Flight& b) {
    return std::ranges::equal(a.poses, b.poses, [](const SharedArray<BoidKey>& one, const SharedArray<BoidKey>& other) {
        return std::ranges::equal(std::as_bytes(std::span(*one)), std::as_bytes(std::span(*other)));
    });
}

TEST(Kernels, EveryInstructionSetGivesTheSameBits) {
    const std::vector<std::int64_t> targets = kernelTargets();
    ASSERT_GE(targets.size(), 2U);
    const QScopeGuard restore([] { useKernelTarget(0); });
    for (const Scene& scene :
         {busyScene("birds", {{"count", 1203}}), busyScene("birds", {{"landing", true}, {"flight_time", 0.5}}),
          busyScene("benchmark", {{"count", 900}}), busyScene("crowd", {}), busyScene("cars", {}),
          busyScene("insects", {{"min_speed", 0}, {"global_alignment", true}})}) {
        useKernelTarget(0);
        const Flight best = flightOf(scene);
        for (const std::int64_t target : targets) {
            useKernelTarget(target);
            EXPECT_TRUE(haveSameBits(flightOf(scene), best))
                << "target bit " << std::countr_zero(static_cast<std::uint64_t>(target));
        }
    }
}

TEST(Kernels, AProcessorWithoutFusedArithmeticFliesTheSameWay) {
    const QString emulator = QStandardPaths::findExecutable("qemu-x86_64");
    if (emulator.isEmpty() || QSysInfo::currentCpuArchitecture() != "x86_64")
        GTEST_SKIP() << "This needs qemu-user on x86-64.";
    const marey::Scratch scratch;
    const QStringList listing{"positions", scratch.write("birds.marey", projectText(busyScene("birds", {}))),
                              "--frames", "90:90"};
    const ProgramRun emulated = runProgram(emulator, QStringList{"-cpu", "Westmere", MAREY_PROGRAM} + listing);
    ASSERT_GT(emulated.out.count('\n'), 160) << emulated.err.toStdString();
    EXPECT_TRUE(emulated.out == runMarey(listing).out);
}

} // namespace

} // namespace marey::solver
