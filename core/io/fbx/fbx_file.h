#pragma once

#include "core/io/fbx/fbx_tree.h"
#include "core/io/model/model_reading.h"

#include <unordered_map>

namespace marey {

/// One of an FBX's objects: a model, a mesh, a material, a curve and so on.
struct FbxObject {
    /// An object that is connected to this one, or to one of its properties.
    struct Link {
        const FbxObject* object;
        QByteArray property;
    };

    const FbxRecord* record = nullptr;
    /// The properties of its class, for those that it does not state.
    const FbxRecord* defaults = nullptr;
    QString name{};
    /// In the file's order.
    std::vector<Link> sources{};
    std::vector<Link> destinations{};

    /// Such as "Model", and "LimbNode".
    const QByteArray& type() const { return record->name; }

    QByteArray subtype() const { return record->text(2); }

    /// A property's record, whose values begin at field 4; blank if there is none.
    const FbxRecord& property(const char* key) const;
    double number(const char* key, double standard) const;
    Vec3 vector(const char* key, const Vec3& standard = Vec3::Zero()) const;

    std::vector<const FbxObject*> sourcesOf(const char* wanted) const;
    /// The first, or null.
    const FbxObject* sourceOf(const char* wanted) const;
};

/// An FBX 7 file's objects, with their connections.
class FbxFile {
public:
    /// Throws for an older version.
    FbxFile(FbxTree tree, const ModelReading& reading);
    /// The objects point into it.
    FbxFile(const FbxFile&) = delete;
    FbxFile& operator=(const FbxFile&) = delete;

    const FbxTree& tree() const { return tree_; }

    const std::vector<FbxObject>& objects() const { return objects_; }

    const FbxObject* find(std::int64_t id) const;

    double ticksPerSecond() const;
    std::optional<double> rate() const;
    /// From its unit and axes to metres with Y up.
    Affine toScene() const;

private:
    void connect(const FbxRecord& connection);

    FbxTree tree_;
    FbxObject settings_;
    std::vector<FbxObject> objects_;
    std::unordered_map<std::int64_t, std::size_t> indices_;
};

/// Of a record with 16 numbers, column by column; empty for any other.
std::optional<Affine> matrixIn(const FbxRecord& record);

} // namespace marey
