#pragma once

#include "core/io/model/model_reading.h"
#include "core/io/text/json_fields.h"

#include <QJsonArray>

#include <tiny_gltf.h>

namespace marey {

/// An accessor's elements, as numbers.
struct GltfNumbers {
    std::vector<double> values{};
    int width = 1;

    int count() const { return countOf(values) / width; }

    /// The first four of an element, and `filler` for those that it lacks.
    Eigen::Vector4d at(int element, double filler = 0) const;
};

/// A glTF 2 file that TinyGLTF has loaded, with checked access to what it points at.
class GltfFile {
public:
    /// Empty for glTF 1.0. Throws with TinyGLTF's reason.
    static std::optional<GltfFile> load(const ModelReading& reading);

    const tinygltf::Model& model() const { return model_; }

    /// Of any component type, normalised or sparse.
    GltfNumbers numbers(int accessor) const;
    std::span<const unsigned char> bytesOf(int view) const;
    /// An image's file name or title, and its bytes if they are embedded.
    std::pair<QString, QByteArray> image(int index) const;

private:
    GltfNumbers storedNumbers(int view, std::size_t offset, std::size_t count, int componentType, int width) const;

    tinygltf::Model model_;
    QJsonArray images_;
};

/// Throws if there is no such item.
template <class Item>
const Item& gltfItem(const std::vector<Item>& items, int index, const char* what) {
    JsonFields::require(index >= 0 && index < countOf(items), what);
    return items[index];
}

/// A member of an extension's object; a null value if either is missing.
const tinygltf::Value& extensionMember(const tinygltf::ExtensionMap& extensions, const char* extension,
                                       const char* member);

/// What a normalised whole number is divided by; 1 for an accessor that has none.
double normaliserOf(const tinygltf::Accessor& accessor);

} // namespace marey
