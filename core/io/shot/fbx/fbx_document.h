#pragma once

#include "core/io/shot/fbx/fbx_binary.h"
#include "core/io/shot/footage.h"

namespace marey {

/// An object of an FBX.
enum class FbxId : std::int64_t { Root = 0 }; // NOLINT(performance-enum-size): any positive number is an id

/// The Properties70 of an object. Those that can have keys are "keyable".
class FbxProperties {
public:
    FbxProperties& flag(const char* key, bool value) { return add(key, "bool", "", "", value ? 1 : 0); }

    FbxProperties& integer(const char* key, int value) { return add(key, "int", "Integer", "", value); }

    FbxProperties& choice(const char* key, int value) { return add(key, "enum", "", "", value); }

    FbxProperties& number(const char* key, double value) { return add(key, "double", "Number", "", value); }

    FbxProperties& text(const char* key, const std::string& value) { return add(key, "KString", "", "", value); }

    FbxProperties& time(const char* key, double seconds);

    FbxProperties& keyable(const char* key, double value, const char* type = "Number") {
        return add(key, type, "", "A", value);
    }

    FbxProperties& keyable(const char* key, const Vec3& value, const char* type) {
        return add(key, type, "", "A", value.x(), value.y(), value.z());
    }

    /// Its key, type, label and flags, and then its values.
    template <class... Fields>
    FbxProperties& add(const Fields&... fields) {
        element_.add("P", fields...);
        return *this;
    }

    const FbxElement& element() const { return element_; }

private:
    FbxElement element_{"Properties70"};
};

std::int64_t fbxTicksOf(double seconds);
/// Column by column.
std::vector<double> fbxMatrixOf(const Affine& transform);
/// Without what an FBX uses to part a name from its class.
QString fbxNameOf(QString name);

/// An FBX in the making: its objects, how they are connected, and its takes.
class FbxDocument {
public:
    /// Such as "Model", a name and "LimbNode". `body` holds its records.
    FbxId add(const char* type, const QString& name, const char* subtype, const FbxElement& body);
    /// Makes `source` a part of `owner`, or of one of its properties.
    void connect(FbxId source, FbxId owner, const char* property = nullptr);
    /// Returns the layer for its keys. The first take is the one that plays.
    FbxId addTake(const QString& name, TimeSpan span);

    /// With the footage's rate, axes and unit.
    void write(const QString& path, const Footage& footage) &&;

private:
    FbxElement definitions() const;

    FbxElement objects_{"Objects"};
    FbxElement connections_{"Connections"};
    FbxElement takes_;
    std::string firstTake_;
    std::map<std::string, int> counts_{{"GlobalSettings", 1}};
    std::int64_t nextId_ = 1'000'000;
};

} // namespace marey
