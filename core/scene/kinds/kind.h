#pragma once

#include "core/mesh/model.h"
#include "core/params/params.h"

namespace marey {

/// What the program knows of a kind of object without looking inside it.
struct Kind {
    /// Names the kind in project files, and its icon.
    const char* key;
    const char* label;
};

/// Gets the address and the size in bytes of an array.
using ArrayVisitor = std::function<void(const void*, std::size_t)>;

void visitArrays(const Model& model, const ArrayVisitor& visit);

struct Object;
class Evaluation;

} // namespace marey
