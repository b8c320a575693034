#pragma once

#include "core/document/job.h"

#include <QWidget>

namespace marey {

/// Runs work in the background, with a progress dialog that can cancel it, while editing goes on.
/// A failure is shown. Then `succeeded` or `failed` runs on the main thread; neither does if it was cancelled.
void runInBackground(QWidget* parent, const QString& label, Job::Work work, std::function<void()> succeeded,
                     std::function<void()> failed = {});

} // namespace marey
