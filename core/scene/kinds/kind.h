#pragma once

#include "core/params/params.h"

namespace marey {

/// What the program knows of a kind of object without looking inside it.
struct Kind {
    /// Names the kind in project files, and its icon.
    const char* key;
    const char* label;
};

struct Object;
class Evaluation;

} // namespace marey
