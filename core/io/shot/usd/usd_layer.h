#pragma once

#include "core/base/progress.h"
#include "core/base/time.h"
#include "core/base/unique_names.h"
#include "core/io/shot/usd/usd_values.h"
#include "core/io/text/files.h"
#include "core/io/text/spool.h"

#include <list>
#include <map>

namespace marey {

/// An attribute that is given a value for each frame, in order. It keeps only the ends of a hold, and one that never
/// changes becomes a plain value.
class UsdSamples {
public:
    UsdSamples(Spool& spool, const UsdType& type, const char* name, int depth)
        : spool_(&spool), type_(type), name_(name), depth_(depth) {}

    void add(int frame, const UsdNumbers& value);
    /// In place of add, for those that must have samples on the same frames as another.
    void addAlways(int frame, const UsdNumbers& value);

    void write(FileWriter& file);

private:
    Spool* spool_;
    UsdType type_;
    const char* name_;
    int depth_;
    Spool::Text samples_;
    /// What it has had on these frames, and is not spooled yet.
    UsdNumbers held_;
    std::optional<FrameRange> heldOn_;
};

/// A prim of a layer in the making. References to it and to its samples stay valid.
class UsdPrim {
public:
    UsdPrim(Spool& spool, std::string heading, std::string path, int depth)
        : spool_(&spool), heading_(std::move(heading)), path_(std::move(path)), depth_(depth) {}

    /// `kind` is such as "def Xform". Where the name has to change, the prim keeps it as its display name.
    UsdPrim& add(std::string_view kind, const QString& name);

    /// Of it or of one of its properties, in angle brackets.
    std::string target(std::string_view property = {}) const;

    /// Adds a line of metadata.
    void describe(std::string_view line);
    void apply(const char* schema);

    void reference(const UsdPrim& shared) { describe("prepend references = " + shared.target()); }

    /// Adds a property, as one line.
    void set(std::string_view line);
    /// `metadata` stands without its brackets.
    void set(const UsdType& type, std::string_view name, const UsdNumbers& value, std::string_view metadata = {});
    UsdSamples& sampled(const UsdType& type, const char* name);

    void write(FileWriter& file, const Progress& progress);

private:
    Spool* spool_;
    std::string heading_;
    std::string path_;
    int depth_;
    std::string metadata_;
    std::string schemas_;
    Spool::Text properties_;
    std::list<UsdSamples> samples_;
    std::list<UsdPrim> children_;
    UniqueNames names_;
};

/// A .usda file with one prim at its root. Its values wait on the disk, so that time can be gone through once although
/// the file lists it for each attribute.
class UsdLayer {
public:
    explicit UsdLayer(const QString& path);

    UsdPrim& root() { return root_; }

    /// Where prims lie that others reference; they are not part of the scene.
    UsdPrim& library() { return library_; }

    /// Returns the asset path of a picture, which will lie in a folder beside the file.
    std::string addTexture(const QByteArray& bytes);

    /// `metadata` are lines of the layer's own.
    void finish(std::span<const std::string> metadata, const Progress& progress);

private:
    QString textureFolder() const;

    QString path_;
    FileWriter file_;
    Spool spool_;
    UsdPrim root_;
    UsdPrim library_;
    std::map<QByteArray, QString> textures_;
};

} // namespace marey
