#include "core/cleanup/feet.h"
#include "core/cleanup/retarget.h"
#include "core/edit/addresses.h"
#include "core/edit/character/dressing.h"
#include "core/edit/edits.h"
#include "core/io/text/files.h"
#include "tests/support/locomotion.h"
#include "tests/support/models.h"
#include "tests/support/sightings.h"

#include <QJsonDocument>
#include <QStandardPaths>

namespace marey {

namespace {

struct RealFile {
    const char* name;
    /// Five frames are spread over each clip; but between sparse keys Blender blends rotations and cubics in ways of
    /// its own,
    /// so such files have frames that avoid that.
    std::vector<int> keyFrames{};
    std::optional<double> rate{};
};

// NOLINTNEXTLINE(readability-identifier-naming): the name is GoogleTest's
void PrintTo(const RealFile& file, std::ostream* out) {
    *out << file.name;
}

class RealCharacter : public testing::TestWithParam<RealFile> {
protected:
    static QJsonObject requestFor(const Imported& clip) {
        QJsonArray names;
        for (const ListedAnimation& animation : clip.animations)
            if (animation.plays)
                names << animation.name;
        QJsonArray frames;
        std::ranges::copy(GetParam().keyFrames, std::back_inserter(frames));
        for (int step = 0; step < 5 && GetParam().keyFrames.empty(); ++step)
            frames << (clip.scene.settings.frames - 1) * step * step / 16;
        return {{"animations", names}, {"frames", frames}};
    }

    void compare(const Imported& clip, int frame, const QJsonObject& theirs) {
        const QJsonObject bones = theirs["bones"].toObject();
        for (const QString& bone : bones.keys()) {
            // Blender has other names for nodes without one.
            const QString name = bone.startsWith("Node_") ? QString("nodes[%1]").arg(bone.mid(5)) : bone;
            const Vec3 place(bones[bone][0].toDouble(), bones[bone][1].toDouble(), bones[bone][2].toDouble());
            worstJoint = std::max(worstJoint,
                                  (clip.placeOf(clip.scene.objects.front()->name + '/' + name, frame) - place).norm());
        }
        const QJsonArray numbers = theirs["vertices"].toArray();
        std::vector<Vec3> vertices;
        for (int first = 0; first < numbers.size(); first += 3)
            vertices.emplace_back(numbers[first].toDouble(), numbers[first + 1].toDouble(),
                                  numbers[first + 2].toDouble());
        const std::vector<Vec3> ours = clip.verticesOn(frame);
        worstVertex = std::max({worstVertex, farthestFrom(ours, vertices), farthestFrom(vertices, ours)});
        compared += bones.size() + countOf(vertices);
    }

    double worstJoint = 0;
    double worstVertex = 0;
    qsizetype compared = 0;
};

TEST_P(RealCharacter, AgreesWithBlenderClipByClip) {
    SKIP_WITHOUT_CHARACTERS();
    if (QStandardPaths::findExecutable("blender").isEmpty())
        GTEST_SKIP() << "Blender is absent.";
    const QString path = characterPath(GetParam().name);
    std::vector clips{Imported(path, {.rate = GetParam().rate})};
    for (const ListedAnimation& animation : std::vector(clips.front().animations))
        if (!animation.plays)
            clips.emplace_back(path, ReadOptions{.animation = animation.name});
    QJsonArray request;
    std::ranges::transform(clips, std::back_inserter(request), requestFor);
    const Scratch scratch;
    const ProgramRun blender =
        runProgram("blender",
                   {"-b", "--factory-startup", "-P", QString(MAREY_SOURCE_DIR) + "/tests/data/blender_character.py",
                    "--", path, QString::number(clips.front().scene.settings.rate),
                    scratch.write("request.json", QJsonDocument(request).toJson()), scratch.path("answer.json")},
                   {"PATH=/usr/bin:/bin"});
    ASSERT_TRUE(QFileInfo::exists(scratch.path("answer.json"))) << blender.err.toStdString();
    const QJsonArray answers = QJsonDocument::fromJson(readTextFile(scratch.path("answer.json"))).array();
    for (int clip = 0; clip < countOf(clips); ++clip)
        for (int sample = 0; sample < answers[clip].toArray().size(); ++sample)
            compare(clips[clip], request[clip].toObject()["frames"].toArray()[sample].toInt(),
                    answers[clip].toArray()[sample].toObject());
    std::cout << "clips " << clips.size() << ", joints " << 1000 * worstJoint << " mm, vertices " << 1000 * worstVertex
              << " mm\n";
    EXPECT_GT(compared, 0);
    EXPECT_LT(worstJoint, 1e-3);
    EXPECT_LT(worstVertex, 1e-3);
}

INSTANTIATE_TEST_SUITE_P(Shared, RealCharacter,
                         testing::Values(RealFile{"Capoeira24.fbx"}, RealFile{"maya_human_ik_7400_binary.fbx"},
                                         RealFile{"maya_kenney_character_7700_binary.fbx"},
                                         RealFile{"max_transformed_skin_7500_binary.fbx", {0, 24}},
                                         RealFile{"maya_anim_interpolation_7700_binary.fbx"},
                                         RealFile{"maya_transform_animation_7500_binary.fbx"},
                                         RealFile{"RobotExpressive.glb"}, RealFile{"Fox.glb"},
                                         RealFile{"cesium_man.gltf"},
                                         RealFile{"box_animated.gltf", {0, 20, 37, 75, 90, 111}},
                                         RealFile{"interpolation_test.gltf", {0, 10, 30, 41}, 24}),
                         [](const testing::TestParamInfo<RealFile>& file) {
                             return QFileInfo(file.param.name).baseName().toStdString();
                         });

} // namespace

} // namespace marey
