#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/library/catalogue.h"
#include "tests/support/models.h"
#include "tests/support/sightings.h"

#include <QDir>
#include <QStandardPaths>

namespace marey {

namespace {

/// Scenes, each written as an FBX, and what three readers make of them.
class FbxHandover : public testing::Test {
protected:
    void SetUp() override {
        if (QStandardPaths::findExecutable("blender").isEmpty())
            GTEST_SKIP() << "Blender is absent.";
    }

    void add(const QString& name, const Scene& scene, std::vector<int> frames, WriteOptions options = {}) {
        options.frames = {frames.front(), frames.back()};
        scenes_.push_back(baked(scene));
        requests_.push_back({exported(scene, scratch_.path(name + ".fbx"), options), std::move(frames)});
    }

    /// `sightings` are a reader's of one of the files.
    void compare(const char* reader, std::size_t file, std::span<const Sighting> sightings, bool turns = true) const {
        Disagreement found;
        for (std::size_t index = 0; index < sightings.size(); ++index)
            found.add(sightingOf(scenes_[file].at(timeOf(file, index))), sightings[index], turns);
        std::cout << reader << ", " << QFileInfo(requests_[file].path).fileName().toStdString() << ": ";
        EXPECT_TRUE(agrees(found));
    }

    void expectBlenderAgrees(bool turns = true) const {
        const std::vector<std::vector<Sighting>> all = blendersSightings(requests_);
        ASSERT_EQ(all.size(), requests_.size());
        for (std::size_t file = 0; file < all.size(); ++file)
            compare("Blender", file, all[file], turns);
    }

    void expectAssimpAgrees() const {
        for (std::size_t file = 0; file < requests_.size(); ++file)
            compare("Assimp", file, assimpsSightings(requests_[file]));
    }

    /// An import gives characters other names and joints other axes, so joints are compared as points.
    void expectMareyAgrees() const {
        const auto withJointsAsPoints = [](Sighting seen) {
            std::erase_if(seen.nodes, [&](const auto& node) {
                if (node.first.contains(':') && !node.first.contains('.'))
                    seen.joints.push_back(node.second.translation());
                return node.first.contains(':');
            });
            return seen;
        };
        for (std::size_t file = 0; file < requests_.size(); ++file) {
            const Imported back(requests_[file].path);
            Disagreement found;
            for (std::size_t index = 0; index < requests_[file].frames.size(); ++index)
                found.add(withJointsAsPoints(sightingOf(scenes_[file].at(timeOf(file, index)))),
                          withJointsAsPoints(sightingOf({back.scene, timeOf(file, index) - timeOf(file, 0)})));
            std::cout << "Marey, " << QFileInfo(requests_[file].path).fileName().toStdString() << ": ";
            EXPECT_TRUE(agrees(found)) << back.warnings.toStdString();
        }
    }

    void expectAllAgree() const {
        expectBlenderAgrees();
        expectAssimpAgrees();
        expectMareyAgrees();
    }

    static Scene thinned(Scene scene) {
        for (const ObjectId swarm : scene.swarms())
            scene = editObject(scene, swarm, [](Object& object) { assignStaticValues(object, {{"count", 6}}); });
        return scene;
    }

private:
    double timeOf(std::size_t file, std::size_t index) const {
        return scenes_[file].scene.settings.timeOf(requests_[file].frames[index]);
    }

    Scratch scratch_;
    std::vector<CachedScene> scenes_;
    std::vector<SightingRequest> requests_;
};

TEST_F(FbxHandover, EveryExampleArrives) {
    for (const Example& example : examples())
        add(example.key, &example == examples().data() ? thinned(example.make()) : example.make(), {60, 63});
    expectAllAgree();
}

TEST_F(FbxHandover, SoDoAZoomATextureAndAllThatRides) {
    Scene scene = thinned(busyScene());
    addPassengers(scene);
    add("busy", scene, {0, 77, 239});
    expectAllAgree();
}

TEST_F(FbxHandover, InAnyUnitAndAxes) {
    Scene scene = thinned(busyScene());
    addPassengers(scene);
    add("z-up-metres", scene, {30, 50}, {.metresPerUnit = 1, .axes = Axes::ZUp});
    add("inches", scene, {30, 50}, {.metresPerUnit = 0.0254});
    expectBlenderAgrees(false);
    // Blender reads no left-handed file.
    add("y-up-left", scene, {30, 50}, {.axes = Axes::YUpLeft});
    add("z-up-left", scene, {30, 50}, {.axes = Axes::ZUpLeft});
    expectMareyAgrees();
}

TEST_F(FbxHandover, EverySharedCharacterArrives) {
    SKIP_WITHOUT_CHARACTERS();
    for (const QFileInfo& file : QDir(characterPath({})).entryInfoList({"*.fbx", "*.gl*"})) {
        const Scene scene = Imported(file.filePath()).scene;
        const int last = std::min(scene.settings.frames - 1, 100);
        add(file.completeBaseName(), scene, {0, last / 3, last});
    }
    expectAllAgree();
}

} // namespace

} // namespace marey
