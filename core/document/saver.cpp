#include "core/document/saver.h"

#include <QCoreApplication>

namespace marey {

void Saver::save(const QString& path, bool force) {
    if (isSaving()) {
        next_ = {path, force};
        return;
    }

    struct Outcome {
        ProjectOrigin origin;
        QString conflict;
    };

    const auto outcome = std::make_shared<Outcome>();
    const Scene scene = document_.sceneBeforeGesture();
    job_ = std::make_unique<Job>([=, known = document_.origin()](const Progress& /*progress*/) {
        try {
            outcome->origin = saveProject(scene, path, known, force);
        } catch (const ChangedOnDisk& error) {
            outcome->conflict = error.message();
        }
    });
    connect(
        job_.get(), &Job::finished, this,
        [=, this] {
            const QString failure = std::exchange(job_, nullptr)->failure();
            const std::optional<Request> next = std::exchange(next_, std::nullopt);
            if (!failure.isEmpty()) {
                Q_EMIT failed(failure);
            } else if (!outcome->conflict.isEmpty()) {
                Q_EMIT conflicted(path, outcome->conflict);
            } else {
                document_.markSaved(scene, outcome->origin);
                Q_EMIT saved(path);
            }
            if (next)
                save(next->path, next->force);
        },
        Qt::QueuedConnection);
}

void Saver::wait() {
    while (isSaving())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

} // namespace marey
