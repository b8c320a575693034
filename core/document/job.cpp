#include "core/document/job.h"

namespace marey {

Job::Job(Work work, QObject* parent)
    : QObject(parent), thread_(QThread::create([this, work = std::move(work)] { run(work); })) {
    connect(thread_.get(), &QThread::finished, this, &Job::finished);
    thread_->start();
}

Job::~Job() {
    cancel();
    thread_->wait();
}

void Job::run(const Work& work) {
    try {
        work(Progress(stop_.get_token(), [this](double fraction) { progress_ = fraction; }));
    } catch (const Cancelled&) {
        cancelled_ = true;
    } catch (...) {
        failure_ = currentFailure();
    }
}

} // namespace marey
