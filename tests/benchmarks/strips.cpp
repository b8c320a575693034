#include "core/edit/character/in_turn.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/layer_keys.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/evaluate/baking.h"
#include "core/skeleton/walker.h"
#include "tests/benchmarks/ratios.h"

namespace marey {

namespace {

constexpr ObjectId performer{1};

/// Marey's own walk with a key on every frame at 120 fps, as a capture has.
Clip walkClip(int strides) {
    return {QString("Walk %1").arg(strides), denseTake(walkingTake(strides, 8, 120))};
}

/// Two walks in turn.
Scene sceneOfStrips(int count) {
    const std::array walks{walkClip(4), walkClip(3)};
    std::vector<Turn> turns(count);
    for (int index = 0; index < count; ++index)
        turns[index].clip = walks[index % 2];
    Warnings warnings;
    return sceneOfTurns(characterObject("Hero", *walks[0].take), turns, {}, warnings);
}

/// Poses on frames all over the scene, each from an Evaluator of its own, as the viewport asks for them.
std::function<void()> posing(const Scene& scene) {
    return [cached = CachedScene{scene, completeCaches(scene)}] {
        constexpr int poses = 2000;
        for (int pose = 0; pose < poses; ++pose) {
            const int frame = pose * (cached.scene.settings.frames - 1) / poses;
            benchmark::DoNotOptimize(cached.at(cached.scene.settings.timeOf(frame)).poseOf(performer));
        }
    };
}

void poseAmongManyStrips(benchmark::State& state) {
    compare(state, "hundred", posing(sceneOfStrips(100)), "two", posing(sceneOfStrips(2)));
}

/// An upper body from another clip throughout, under keys on an arm or, with an argument of 1, on every joint.
void poseUnderTwoLayers(benchmark::State& state) {
    const Scene plain = sceneOfTake("Hero", *walkClip(4).take);
    Scene scene =
        addLayer(plain, performer, {.name = "Wave", .mode = LayerMode::Override, .mask = JointMask::UpperBody});
    scene = addStrip(scene, {performer, LayerId{1}}, walkClip(5), 0).scene;
    scene = addLayer(scene, performer,
                     {.name = "Keys", .mask = state.range(0) == 0 ? JointMask::LeftArm : JointMask::WholeBody});
    for (int second = 0; second <= 4; ++second)
        scene = keyZero(scene, {performer}, second);
    scene = editObject(scene, performer, [](Object& object) {
        for (auto& [id, track] : object.tracks)
            if (id.layer == LayerId{2})
                track = offsetKeys(track, {0, 2, 4}, Vec3(3, 4, 5));
    });
    compare(state, "layered", posing(scene), "plain", posing(plain));
}

BENCHMARK(poseAmongManyStrips)->Iterations(20);
BENCHMARK(poseUnderTwoLayers)->Arg(0)->Arg(1)->Iterations(20);

} // namespace

} // namespace marey
