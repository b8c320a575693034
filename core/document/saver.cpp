#include "core/document/saver.h"

#include <QCoreApplication>

namespace marey {

void Saver::save(const QString& path, bool force) {
    requests_.push_back({path, force});
    if (!isSaving())
        startFirst();
}

void Saver::startFirst() {
    struct Outcome {
        ProjectOrigin origin;
        QString conflict;
    };

    const QString path = requests_.front().path;
    const bool force = requests_.front().force;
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
            requests_.pop_front();
            if (!failure.isEmpty()) {
                Q_EMIT failed(failure);
            } else if (!outcome->conflict.isEmpty()) {
                Q_EMIT conflicted(path, outcome->conflict);
            } else {
                document_.markSaved(scene, outcome->origin);
                Q_EMIT saved(path);
            }
            // Whoever was told may have begun the next save already.
            if (!requests_.empty() && !isSaving())
                startFirst();
        },
        Qt::QueuedConnection);
}

void Saver::wait() {
    while (isSaving())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

} // namespace marey
