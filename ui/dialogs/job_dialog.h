#pragma once

#include "core/document/job.h"

#include <QWidget>

namespace marey {

/// Runs work in the background, with a progress dialog that can cancel it, while editing goes on.
/// A failure is shown; `succeeded` runs on the main thread if there was none.
void runInBackground(QWidget* parent, const QString& label, Job::Work work, std::function<void()> succeeded);

} // namespace marey
