#pragma once

#include "core/io/model_files.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>

namespace marey {

#define SKIP_WITHOUT_CHARACTERS()                                                                                      \
    if (!QFileInfo::exists(marey::characterPath("README.md")))                                                         \
    GTEST_SKIP() << "The real characters in " MAREY_SHARED_DIR "/characters are absent."

inline QString characterPath(const QString& name) {
    return MAREY_SHARED_DIR "/characters/" + name;
}

inline QString assimpModel(const QString& name) {
    return "/usr/share/assimp/models/" + name;
}

/// A model file's scene, and what reading it warned of, in one text.
struct Imported {
    explicit Imported(const QString& path, const ReadOptions& options = {});

    /// An object's or a joint's place; a joint is "Object/joint".
    Vec3 placeOf(const QString& name, double frame) const;
    /// Of all that shows, skinned as the renderer does it.
    std::vector<Vec3> verticesOn(double frame) const;
    Box boundsOn(double frame) const;
    /// "kind:name" for each object.
    QString objects() const;
    /// The first part of the first prop or character.
    const Mesh& firstMesh() const;

    Scene scene;
    std::vector<ListedAnimation> animations;
    QString warnings;
};

/// Writes small glTF files by hand. It starts with mesh 0: the triangle (0, 0, 0), (1, 0, 0), (0, 1, 0).
class GltfSketch {
public:
    /// `json` is the file's top object, without accessors and buffers.
    explicit GltfSketch(const QByteArray& json);

    /// Returns the accessor's index. Whole numbers, for a `type` other than 5126, are stored as they are given.
    int addAccessor(const std::vector<double>& numbers, const char* shape, int type = 5126, bool normalised = false);
    /// An animation is added when its name first comes.
    GltfSketch& key(const QString& animation, int node, const char* path, const std::vector<double>& times, int values,
                    const char* interpolation = "LINEAR");
    GltfSketch& key(const QString& animation, int node, const char* path, const std::vector<double>& times,
                    const std::vector<double>& values, const char* interpolation = "LINEAR");
    /// Sets an attribute, or with `isAttribute` false a field, of mesh 0's primitive.
    GltfSketch& set(const QString& name, const QJsonValue& value, bool isAttribute = true);

    QJsonObject& json() { return json_; }

    /// Returns the path.
    QString writeTo(const Scratch& scratch, const QString& name = "a.gltf") const;

private:
    QJsonObject json_;
    QJsonObject primitive_;
    QJsonArray accessors_;
    QJsonArray views_;
    std::vector<std::pair<QString, QJsonObject>> animations_;
    QByteArray bytes_;
};

/// The take with each joint renamed as `rename` says.
Take renamedTake(Take take, const std::function<QString(int joint, const QString& name)>& rename);
/// The take with its joints called Bone001, Bone002 and so on.
Take numberedTake(const Take& take);
/// Writes our walker with numbered joints, at rest or walking, with a skin that no mannequin could be taken for: one
/// triangle on its head. Returns the path.
QString writeMaskedWalker(const QString& path, bool walks);

} // namespace marey
