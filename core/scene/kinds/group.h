#pragma once

#include "core/scene/kinds/kind.h"

namespace marey {

/// Holds other objects together, as their parent. It has no looks of its own.
struct Group {
    static constexpr Kind kind{"group", QT_TRANSLATE_NOOP("Marey", "Group")};

    static const ParamTable<Group>& params() {
        static const ParamTable<Group> none;
        return none;
    }

    bool operator==(const Group&) const = default;
};

} // namespace marey
