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
void visitArrays(const TrackSet& tracks, const ArrayVisitor& visit);

struct Object;
struct Scene;

/// A row of an object has just been set.
struct RowChange {
    /// The scene, and the object, as they were.
    const Scene& scene;
    const Object& before;
    /// These two may be changed further. The object then takes its place in the scene.
    Object& object;
    Scene& edited;
    /// The playhead, in scene seconds.
    double time;
    /// Set it if the placement now counts from something else, and is to be recomputed so that the object stays put.
    bool keepsPose = false;
};

struct RowEffects {
    /// May throw to refuse the change.
    void (*changed)(RowChange& change) = nullptr;
    /// The value in force, where that may differ from the stored one.
    Value (*shown)(const Scene& scene, const Object& object) = nullptr;
};

} // namespace marey
