#pragma once

#include "core/document/job.h"
#include "ui/render/renderer.h"

#include <QImage>
#include <QOffscreenSurface>
#include <QTimer>

namespace marey {

/// Draws a view that stands still at Best, on a thread of its own, so that the window never waits for it.
class Refiner : public QObject {
    Q_OBJECT

public:
    struct Task {
        ViewSnapshot snapshot;
        double time;
        Canvas canvas;
        RenderOptions options;
    };

    /// `ask` is called once nothing has changed for a moment. It gives no task if there is nothing to refine.
    explicit Refiner(std::function<std::optional<Task>()> ask);

    /// Drops the picture and the work on it, without waiting.
    void restart();

    /// Null until it is better than a single draw.
    const QImage& image() const { return image_; }

    int draws() const { return draws_; }

    /// Why the last attempt failed; otherwise empty.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void changed();

private:
    void begin();
    /// On the job's thread.
    void refine(const Task& task, int round, const Progress& progress);

    std::function<std::optional<Task>()> ask_;
    QTimer rest_;
    /// Counts the restarts, so that a late picture is known for one.
    int round_ = 0;
    QImage image_;
    int draws_ = 0;
    QString failure_;
    std::unique_ptr<QOffscreenSurface> surface_;
    /// The last member, so that it ends before those that it uses.
    std::unique_ptr<Job> job_;
};

} // namespace marey
