#include "tests/support/crowds.h"

#include "core/evaluate/baking.h"
#include "tests/benchmarks/ratios.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

namespace marey {

namespace {

constexpr int steps = 450;

/// Two blocks whose fronts are 6 m apart, so that most of the steps are spent in each other.
Scene opposedBlocks(int count) {
    Scene scene = sceneLasting(steps / 30.0);
    for (const int side : {-1, 1})
        putMarchers(scene, {side * (3 + 0.7 * std::ceil(std::sqrt(count / 2))), 0, 0}, count / 2, 2 + side);
    return scene;
}

std::function<void()> solving(const Scene& scene) {
    return [inputs = planCaches(scene).orders.front().inputs] { solveGroup(inputs); };
}

/// One square polygon, 400 m wide.
std::shared_ptr<dtNavMesh> openFloor() {
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, 400, 400, 0, 400, 400, 0, 0};
    const std::array<unsigned short, 8> polygon{0, 1, 2, 3, 0xffff, 0xffff, 0xffff, 0xffff};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams params{};
    std::tie(params.verts, params.vertCount) = std::pair(corners.data(), 4);
    std::tie(params.polys, params.polyCount, params.nvp) = std::tuple(polygon.data(), 1, 4);
    std::tie(params.polyFlags, params.polyAreas) = std::pair(&flags, &area);
    std::ranges::copy(std::array{-200.0F, 0.0F, -200.0F}, params.bmin);
    std::ranges::copy(std::array{200.0F, 2.0F, 200.0F}, params.bmax);
    params.cs = params.ch = params.walkableHeight = 1;
    unsigned char* data = nullptr;
    int size = 0;
    dtCreateNavMeshData(&params, &data, &size);
    std::shared_ptr<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
    mesh->init(data, size, DT_TILE_FREE_DATA);
    return mesh;
}

/// The same walkers, with Detour's own default avoidance. Returns how far the first has come.
float walkWithDetour(std::span<const BoidKey> starts, float across) {
    const std::shared_ptr<dtNavMesh> floor = openFloor();
    const std::shared_ptr<dtCrowd> crowd(dtAllocCrowd(), dtFreeCrowd);
    crowd->init(countOf(starts), 0.224F, floor.get());
    dtCrowdAgentParams agent{};
    std::tie(agent.radius, agent.height, agent.maxAcceleration, agent.maxSpeed) = std::tuple(0.224F, 1.72F, 4.0F, 1.3F);
    agent.collisionQueryRange = 12 * agent.radius;
    agent.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_ANTICIPATE_TURNS;
    const dtPolyRef polygon = floor->getPolyRefBase(std::as_const(*floor).getTile(0));
    for (const BoidKey& key : starts) {
        const Vec3f goal = key.position - std::copysign(across, key.position.x()) * Vec3f::UnitX();
        crowd->requestMoveTarget(crowd->addAgent(key.position.data(), &agent), polygon, goal.data());
    }
    for (int step = 0; step < steps; ++step)
        crowd->update(1.0F / 30, nullptr);
    return std::abs(crowd->getAgent(0)->npos[0] - starts.front().position.x());
}

void walkBesideDetourCrowd(benchmark::State& state) {
    const Scene scene = opposedBlocks(1000);
    const std::vector<BoidKey> starts = boidsOn(baked(scene), 0);
    const auto across = static_cast<float>(2 * scene.objects.back()->placement.position.x());
    float walked = 0;
    compare(state, "detour", [&] { walked = walkWithDetour(starts, across); }, "marey", solving(scene));
    state.counters["detour_metres"] = walked;
}

void walkTenTimesAsMany(benchmark::State& state) {
    compare(state, "many", solving(opposedBlocks(10'000)), "usual", solving(opposedBlocks(1000)));
}

BENCHMARK(walkBesideDetourCrowd)->Iterations(3);
BENCHMARK(walkTenTimesAsMany)->Iterations(3);

} // namespace

} // namespace marey
