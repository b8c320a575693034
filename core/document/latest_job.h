#pragma once

#include "core/document/job.h"

namespace marey {

/// Background work of which only the newest run matters, such as a preview. Starting one cancels the one before.
template <class Result>
class LatestJob {
public:
    /// `deliver` runs on the calling thread, with the result or with why there is none, unless the run is cancelled.
    void start(std::function<Result(const Progress&)> work,
               std::function<void(std::optional<Result>, const QString&)> deliver) {
        const auto result = std::make_shared<std::optional<Result>>();
        job_ = std::make_unique<Job>(
            [result, work = std::move(work)](const Progress& progress) { *result = work(progress); });
        QObject::connect(
            job_.get(), &Job::finished, job_.get(),
            [result, job = job_.get(), deliver = std::move(deliver)] { deliver(std::move(*result), job->failure()); });
    }

    void cancel() { job_.reset(); }

private:
    std::unique_ptr<Job> job_;
};

} // namespace marey
