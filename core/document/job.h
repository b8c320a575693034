#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <QObject>
#include <QThread>

#include <atomic>
#include <memory>

namespace marey {

/// Runs one piece of long work on its own thread. The work owns a snapshot, and never touches the document.
class Job : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const Progress&)>;

    explicit Job(Work work, QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~Job() override;

    void cancel() { stop_.request_stop(); }

    /// From 0 to 1.
    double progress() const { return progress_; }

    /// These hold once `finished` has been emitted.

    /// Empty unless the work failed.
    const QString& failure() const { return failure_; }

    bool succeeded() const { return !cancelled_ && failure_.isEmpty(); }

Q_SIGNALS:
    /// Emitted on the thread that made the job.
    void finished();

private:
    void run(const Work& work);

    std::stop_source stop_;
    std::atomic<double> progress_ = 0;
    bool cancelled_ = false;
    QString failure_;
    std::unique_ptr<QThread> thread_;
};

} // namespace marey
