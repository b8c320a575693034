#include "ui/viewport/refiner.h"

#include "ui/render/average.h"

#include <bit>

namespace marey {

Refiner::Refiner(std::function<std::optional<Task>()> ask) : ask_(std::move(ask)) {
    rest_.setSingleShot(true);
    rest_.setInterval(250);
    connect(&rest_, &QTimer::timeout, this, &Refiner::begin);
}

void Refiner::restart() {
    ++round_;
    image_ = {};
    draws_ = 0;
    failure_.clear();
    if (job_)
        job_->cancel();
    rest_.start();
}

void Refiner::begin() {
    // The last job is still on the draw in which it was cancelled.
    if (job_)
        return rest_.start();
    const std::optional<Task> task = ask_();
    if (!task)
        return;
    if (!surface_)
        surface_ = makeOffscreenSurface();
    job_ = std::make_unique<Job>(
        [this, task = *task, round = round_](const Progress& progress) { refine(task, round, progress); });
    connect(
        job_.get(), &Job::finished, this,
        [this] {
            failure_ = job_->failure();
            job_.reset();
            if (!failure_.isEmpty())
                Q_EMIT changed();
        },
        Qt::QueuedConnection);
}

void Refiner::refine(const Task& task, int round, const Progress& progress) {
    constexpr int leastShown = 4;
    OffscreenRenderer renderer(*surface_, task.options);
    Composer composer;
    const ViewSettings& view = task.snapshot.view;
    // A blur would part a figure from its handles.
    const bool blurs = !view.overlays || cameraOf(view, task.snapshot.scene, task.time) != ObjectId::None;
    const auto compose = [&](const Variation& variation) {
        progress.check();
        Canvas canvas = task.canvas;
        canvas.variation = variation;
        canvas.variation.moment *= blurs ? 1 : 0;
        return composer.compose(task.snapshot, task.time, canvas);
    };
    averageOfDraws(renderer, usualDraws, compose, [&](const Average& sum) {
        progress.check();
        if (sum.count() < leastShown || !std::has_single_bit(static_cast<unsigned>(sum.count())))
            return;
        QMetaObject::invokeMethod(this, [this, round, image = sum.image(), draws = sum.count()] {
            if (round != round_)
                return;
            image_ = image;
            draws_ = draws;
            Q_EMIT changed();
        });
    });
}

} // namespace marey
