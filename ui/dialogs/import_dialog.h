#pragma once

#include "core/io/model_files.h"

class QWidget;

namespace marey {

/// A file as it was read with some options.
struct FileContents {
    /// Reads it; a failure becomes `problem`, but for a missing skeleton, which is thrown.
    static FileContents read(const QString& path, const ReadOptions& options);

    /// Whether there is something to choose, or an option that would mend it.
    bool needsDialog(const QString& path) const;

    ModelScene content{};
    Warnings warnings{};
    QString problem{};
};

/// Lists what a model file or a take holds, and lets the user choose how it is read. Empty if the user cancels.
std::optional<Scene> askImport(QWidget* parent, const QString& path, const ReadOptions& options, FileContents contents);

} // namespace marey
