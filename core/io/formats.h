#pragma once

#include "core/base/progress.h"
#include "core/evaluate/caches.h"
#include "core/scene/scene.h"

namespace marey {

/// Overrides for what a file does not say, or says wrongly.
struct ReadOptions {
    /// The ASF of an AMC; otherwise it is looked for beside it.
    QString skeleton{};
    std::optional<double> rate{};
    std::optional<double> metresPerUnit{};
    std::optional<Axes> axes{};
    /// Of a .chan file.
    EulerOrder order = EulerOrder::ZXY;
    /// A name that Qt's decoder knows; without one, text is UTF-8.
    QString encoding{};
    /// Which of a model file's animations plays; without a name, the first that moves.
    QString animation{};
    /// Whether an FBX's keys are joined as it says, and not by straight lines.
    bool followsCurves = false;
    /// Whether a BVH root's position channels add to its OFFSET, and do not replace it.
    bool addsRootOffset = false;

    /// What holds for a further file too, such as one that is worn.
    ReadOptions forOtherFiles() const { return {.encoding = encoding}; }
};

/// The takes of an FBX.
enum class TakeSplit : std::uint8_t { Scene, Clips, Shots };

/// The names of TakeSplit, in its order.
const std::vector<Choice>& takeSplitChoices();

/// Whatever is left empty stays as the take or the scene has it.
struct WriteOptions {
    /// For a format that holds one object: which. Otherwise the first that fits.
    ObjectId object = ObjectId::None;
    /// In the frames of what is written: a take's own, or the scene's.
    std::optional<FrameRange> frames{};
    std::optional<double> rate{};
    std::optional<double> metresPerUnit{};
    std::optional<Axes> axes{};
    /// Whether an AMC may replace a different ASF.
    bool force = false;
    /// Of a .chan file.
    EulerOrder order = EulerOrder::ZXY;
    /// Whether a BVH begins with one more frame, at rest.
    bool addsRestFrame = false;
    /// For a format that holds whole scenes: these objects, beside `object`, and all below them.
    std::vector<ObjectId> selection{};
    /// A shot's name. Only its frames are written, and of the cameras only its own.
    QString shot{};
    TakeSplit takes = TakeSplit::Scene;
    /// Whether a whole scene gets a plane that stands for the endless ground.
    bool addsGround = false;
    /// What is baked already. writeScene completes it for the formats that need that.
    Caches caches{};
};

/// What a file of a format holds.
enum class Content : std::uint8_t { Project, Take, Camera, Swarm, WholeScene, Picture, Sound };

struct Format {
    /// Names it where formats share an extension.
    const char* key;
    /// In lower case, without the dot.
    const char* extension;
    const char* label;
    Content content;
    /// Either may be null.
    Scene (*read)(const QString& path, const ReadOptions& options, Warnings& warnings);
    void (*write)(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                  const Progress& progress);
    /// Whether it can be written in other axes and units.
    bool converts = true;
    /// What a whole scene is written in, unless another unit is asked for.
    double metresPerUnit = 1;
};

/// Every format; the project's comes first.
std::span<const Format> formats();

/// The first with the path's extension, in any case; null if there is none such.
const Format* findFormat(const QString& path);
bool isProjectPath(const QString& path);
/// An ASF that comes with an AMC is its skeleton, and not a second take.
QStringList withoutSkeletonsOfMotions(QStringList paths);

Scene readScene(const QString& path, const ReadOptions& options, Warnings& warnings);
void writeScene(const Scene& scene, const QString& path, const WriteOptions& options, Warnings& warnings,
                const Progress& progress = {});

/// The objects that a format of this content could hold one of.
std::vector<ObjectId> exportableObjects(const Scene& scene, Content content);

/// `wanted`, or the first object that fits, with a warning if others are left out. Throws if none fits.
const Object& chooseObject(const Scene& scene, Content content, ObjectId wanted, Warnings& warnings);

/// The take in a file; of a project, its first character's.
Take readTake(const QString& path, const ReadOptions& options, Warnings& warnings);
/// As readTake, but an AMC with no skeleton beside it is read onto `original`'s.
Take readKeyTake(const QString& path, const Take& original, const ReadOptions& options, Warnings& warnings);

/// The scene frames asked for, counted at the rate that is written. Throws if the scene does not have them.
FrameRange framesToWrite(const SceneSettings& settings, const WriteOptions& options);

} // namespace marey
