#include "ui/dialogs/boid_preview.h"

#include "core/evaluate/bodies.h"

#include <QPainter>

namespace marey {

BoidPreview::BoidPreview() {
    setObjectName("boidPreview");
    setAccessibleName(Tr::tr("Preview"));
    clock_.start();
    connect(&ticks_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    ticks_.start(33);
}

void BoidPreview::setBoid(const Scene& scene, const Caches& caches, ObjectId swarm, double speed) {
    lone_ = loneBoidScene(scene, caches, swarm, speed);
}

Picture BoidPreview::picture() const {
    Frame frame = evaluate(lone_.at(std::fmod(static_cast<double>(clock_.elapsed()) / 1000, 60)));
    if (frame.batches.empty())
        return {{}, orbit_.viewpoint()};
    const Impostor boid = frame.batches.front().impostors->front();
    Orbit orbit = orbit_;
    orbit.target = boid.centre.cast<double>();
    orbit.distance = 2.1 * boid.length.norm();
    return {std::move(frame), orbit.viewpoint()};
}

void BoidPreview::paintGL() {
    QPainter painter(this);

    drawPicture(painter, picture(), true);
}

void BoidPreview::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(last_, event->position());
    orbit_ = orbit_.turned(-moved.x() / 2, moved.y() / 2);
}

} // namespace marey
