#pragma once

#include "core/io/formats.h"
#include "core/io/model/model_scene.h"

namespace marey {

/// Whether the path is a glTF's, an FBX's or an OBJ's.
bool isModelPath(const QString& path);

/// Such a file as what it is, in metres with Y up: characters, keyed objects, cameras, lights, and one prop of all that
/// never moves. It warns of whatever it leaves out.
ModelScene readModelScene(const QString& path, const ReadOptions& options, Warnings& warnings);
/// Any file that can be read. Only a model file lists animations.
ModelScene readListedScene(const QString& path, const ReadOptions& options, Warnings& warnings);

/// The whole file at rest, as one model. Each part keeps its own axes, and scale goes into the meshes.
Shared<Model> readModel(const QString& path, Warnings& warnings, const ReadOptions& options = {});

} // namespace marey
