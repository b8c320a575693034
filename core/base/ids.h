#pragma once

#include <QString>

#include <compare>
#include <cstdint>

namespace marey {

/// Names an object for the life of a project; never reused.
enum class ObjectId : std::int32_t { None = 0 }; // NOLINT(performance-enum-size): any positive number is an id

/// Names a layer within its character. The base is what the layers lie on.
enum class LayerId : std::int32_t { Base = 0 }; // NOLINT(performance-enum-size): any positive number is an id

/// The node index of an object itself; its joints or parts count from 0.
constexpr int objectNode = -1;

/// An object, or one of its joints.
struct NodeRef {
    ObjectId object = ObjectId::None;
    int node = objectNode;

    explicit operator bool() const { return object != ObjectId::None; }

    auto operator<=>(const NodeRef&) const = default;
};

/// A character's layer, or a strip on a layer or on its base.
struct PartRef {
    ObjectId object = ObjectId::None;
    LayerId layer = LayerId::Base;
    /// Its place among those strips; -1 for the layer itself.
    int strip = -1;

    explicit operator bool() const { return object != ObjectId::None; }

    bool isStrip() const { return strip >= 0; }

    auto operator<=>(const PartRef&) const = default;
};

} // namespace marey
