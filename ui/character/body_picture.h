#pragma once

#include "core/skeleton/anatomy.h"

#include <QWidget>

namespace marey {

/// The colour of a place in a body map: one for the middle, and one for each side.
QColor bodyPartColour(int place);

/// A figure at rest, seen from the front, with its body parts in colour. Dragging turns it, and a click picks a joint.
class BodyPicture : public QWidget {
    Q_OBJECT

public:
    explicit BodyPicture(const Take& figure);

    /// `current` is the place in the map that is ringed and named.
    void setBody(const BodyMap& body, int current);
    QPointF pixelOf(int joint) const;

    QSize sizeHint() const override { return {380, 460}; }

    QSize minimumSizeHint() const override { return {260, 300}; }

Q_SIGNALS:
    void jointClicked(int joint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// -1 if none is near.
    int jointAt(QPointF pixel) const;
    void paintLabel(QPainter& painter, int joint, const QString& text) const;

    Shared<Skeleton> skeleton_;
    /// In sizes of the figure, from its middle: X is its left, Y up and Z forward.
    std::vector<Vec3> places_;
    BodyMap body_;
    /// For each joint, the colour of the bone that leads to it; invalid for one outside the body.
    std::vector<QColor> boneColours_;
    int current_ = 0;
    int hovered_ = -1;
    /// Degrees.
    double yaw_ = 0;
    QPointF pressed_;
    double yawAtPress_ = 0;
};

} // namespace marey
