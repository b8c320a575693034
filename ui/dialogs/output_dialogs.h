#pragma once

#include "core/io/formats.h"
#include "ui/record/recorder.h"

#include <QWidget>

namespace marey {

/// Tells the user, without interrupting, that background work is done.
using Announce = std::function<void(const QString&)>;

struct ExportTask {
    Scene scene;
    QString path;
    WriteOptions options;
    /// Warnings that the user has seen already.
    Warnings known{};
};

/// Writes in the background, and asks before it replaces a different skeleton.
void startExport(QWidget* parent, const ExportTask& task, const Announce& announce);

/// Asks what to export and where, then writes it in the background. The last of `selected` is offered first.
void showExportDialog(QWidget* parent, const CachedScene& scene, const std::vector<ObjectId>& selected,
                      const QString& project, const Announce& announce);

/// Runs work that draws into `path`, and then shows its warnings.
void drawInBackground(QWidget* parent, const QString& path,
                      const std::function<Warnings(QOffscreenSurface&, const Progress&)>& draw,
                      const Announce& announce);
/// Records in the background.
void startRecording(QWidget* parent, const ViewSnapshot& snapshot, const Recording& recording,
                    const Announce& announce);

/// Asks how to record the snapshot, then records it in the background. `project` is its file, if it has one.
void showRecordDialog(QWidget* parent, const ViewSnapshot& snapshot, const QString& project, const Announce& announce);

/// Rows that the export dialog and the question about a .chan file share.
ParamSpec chanOrderSpec();
ParamSpec fileAxesSpec(const std::vector<Choice>& axes);
ParamSpec fileUnitSpec();

} // namespace marey
