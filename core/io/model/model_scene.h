#pragma once

#include "core/io/model/model_reading.h"
#include "core/io/model/source_scene.h"
#include "core/scene/scene.h"

namespace marey {

struct ListedAnimation {
    QString name;
    double seconds = 0;
    /// Whether the scene plays it.
    bool plays = false;
};

/// A file of models as a scene.
struct ModelScene {
    /// Where it has several objects without a parent, its last is a group that holds them. Its clips are the
    /// characters' animations.
    Scene scene{};
    /// In the file's order, with names of their own.
    std::vector<ListedAnimation> animations{};
};

/// It plays the animation called `chosen`, or without a name the first that moves, and with that every other that moves
/// different objects. Throws if there is no such animation, or nothing to show.
ModelScene sceneOfSource(SourceScene source, const QString& chosen, ModelReading& reading);

} // namespace marey
