#pragma once

#include "ui/render/picture_view.h"

#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTimer>

namespace marey {

/// One boid of a swarm close up, flying straight. Dragging turns the view.
class BoidPreview : public PictureView {
    Q_OBJECT

public:
    BoidPreview();

    void setBoid(const Scene& scene, const Caches& caches, ObjectId swarm, double speed);
    Picture picture() const;

    QSize minimumSizeHint() const override { return {280, 170}; }

protected:
    void paintGL() override;

    void mousePressEvent(QMouseEvent* event) override { last_ = event->position(); }

    void mouseMoveEvent(QMouseEvent* event) override;

private:
    CachedScene lone_;
    Orbit orbit_{.yaw = 50, .pitch = 18};
    QPointF last_;
    QElapsedTimer clock_;
    QTimer ticks_;
};

} // namespace marey
