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

/// Asks for what a camera file does not say, which is then read at `rate`. Empty if the user cancels.
std::optional<ReadOptions> askReadOptions(QWidget* parent, const QString& path, double rate);
/// Sets the options' skeleton if it has to ask for one. Empty if the user cancels.
std::optional<FileContents> readWithSkeleton(QWidget* parent, const QString& path, ReadOptions& options);
/// Lists what a model file or a take holds, and lets the user choose how it is read. Empty if the user cancels.
std::optional<Scene> askImport(QWidget* parent, const QString& path, const ReadOptions& options, FileContents contents);

} // namespace marey
