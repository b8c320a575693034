#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

/// An empty object: a place to aim at or follow.
struct Marker {
    static constexpr Kind kind{"marker", QT_TRANSLATE_NOOP("Marey", "Marker")};
    static const ParamTable<Marker>& params();

    bool operator==(const Marker&) const = default;
};

} // namespace marey
