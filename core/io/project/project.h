#pragma once

#include "core/scene/scene.h"

namespace marey {

/// The version that this program writes, and the newest that it reads.
constexpr int projectVersion = 2;

QByteArray projectText(const Scene& scene);

/// Reads a project, and refuses one that breaks any rule that the editor keeps; `file` is for messages.
Scene parseProject(const QByteArray& text, const QString& file, Warnings* warnings = nullptr);

} // namespace marey
