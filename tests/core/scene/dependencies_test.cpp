#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/values.h"
#include "core/scene/references.h"
#include "tests/support/fixtures.h"

namespace marey {

namespace {

QString refusalOf(const Scene& scene, const ValueEdit& edit) {
    return errorOf([&] { setValue({scene, 0}, edit); });
}

TEST(Dependencies, ACircleOfAnyLinksIsRefusedWithItsMembers) {
    Scene scene;
    const NodeRef a = put(scene, {.name = "A", .data = Marker{}});
    const NodeRef b = put(scene, {.name = "B", .parent = a, .data = Marker{}});
    const NodeRef aimed = put(scene, {.name = "Aimed", .data = Camera{.aim = b}});
    const NodeRef tracking = put(scene, {.name = "Tracking", .data = Camera{.follow = b}});
    put(scene, {.name = "Bystander", .parent = b, .data = Marker{}});
    EXPECT_TRUE(
        mentions(refusalOf(scene, {a, keys::parent, a}), "circle, in which each depends on the next: “A” → “A”."));
    EXPECT_TRUE(mentions(refusalOf(scene, {a, keys::parent, b}), ": “A” → “B” → “A”."));
    EXPECT_TRUE(mentions(refusalOf(scene, {a, keys::parent, aimed}), ": “A” → “Aimed” → “B” → “A”."));
    EXPECT_TRUE(
        mentions(errorOf([&] { attach(scene, a.object, tracking, {1, 2}); }), ": “A” → “Tracking” → “B” → “A”."));
}

TEST(Dependencies, BoidsCannotSteerByWhatTheyMove) {
    Scene scene;
    const NodeRef birds = put(scene, fewBirds());
    const NodeRef letter = put(scene, {.name = "Letter", .parent = {birds.object, 1}, .data = Prop{}});
    const NodeRef camera = put(scene, {.name = "Camera", .data = Camera{.aim = birds}});
    put(scene, {.name = "Lure", .data = Attractor{camera}});
    // A camera's place does not hang on what it aims at.
    EXPECT_EQ(errorOf([&] { completeCaches(scene); }), "");
    EXPECT_TRUE(mentions(refusalOf(scene, {letter, "obstacle", true}), "“Letter” → “Birds” → “Letter”. Boids cannot"));
    EXPECT_TRUE(mentions(refusalOf(scene, {camera, "follow", birds}), "“Birds” → “Camera” → “Birds”"));
    EXPECT_EQ(refusalOf(frozenScene(scene, birds.object), {letter, "obstacle", true}), "");
}

TEST(Dependencies, AChainPastTheLimitIsRefusedFromEitherEnd) {
    for (const int step : {-1, 1}) {
        const auto chainOf = [&](int length) {
            Scene scene{.nextId = length + 1};
            for (int id = 1; id <= length; ++id)
                scene.objects.emplace_back(
                    Object{.id = ObjectId{id}, .parent = {ObjectId{(id + step) % (length + 1)}}, .data = Marker{}});
            return scene;
        };
        EXPECT_EQ(errorOf([&] { checkReferences(chainOf(limits::chain)); }), "");
        for (const int length : {limits::chain + 1, limits::objects})
            EXPECT_TRUE(mentions(errorOf([&] { checkReferences(chainOf(length)); }), "chain of more than 64"));
    }
}

} // namespace

} // namespace marey
