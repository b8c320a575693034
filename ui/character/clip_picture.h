#pragma once

#include "core/skeleton/take.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace marey {

/// A few moments of a take side by side, for a list.
QPixmap clipThumbnail(const Take& take, QSize size, const QPalette& palette);

/// Plays a take over and over as a stick figure. Dragging turns the view.
class ClipPreview : public QWidget {
    Q_OBJECT

public:
    ClipPreview();

    void setTake(std::optional<Take> take);

    QSize sizeHint() const override { return {200, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

    void showEvent(QShowEvent* /*event*/) override { ticks_.start(33); }

    void hideEvent(QHideEvent* /*event*/) override { ticks_.stop(); }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::optional<Take> take_;
    /// Degrees.
    double yaw_ = 60;
    double lastX_ = 0;
    QElapsedTimer clock_;
    QTimer ticks_;
};

} // namespace marey
