#pragma once

#include "core/base/error.h"
#include "core/mesh/model.h"
#include "core/scene/scene.h"

namespace marey {

/// Reads glTF, FBX or OBJ through Assimp, in metres with Y up. Each part keeps its own axes, and scale goes
/// into the meshes. Throws with Assimp's reason.
Shared<Model> readModel(const QString& path, Warnings& warnings);
/// A file with an animation as a character, with its mesh if it has one; any other as a prop.
/// `rate` overrides the one that its keys suggest.
Scene readModelScene(const QString& path, std::optional<double> rate, Warnings& warnings);

} // namespace marey
