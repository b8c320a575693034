#include "ui/record/storyboard.h"

#include "core/base/timecode.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/text/files.h"
#include "ui/record/burn_ins.h"
#include "ui/widgets/colours.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace marey {

namespace {

double middleOf(const Scene& scene, const Shot& shot) {
    return scene.settings.timeOf(std::midpoint(shot.frames.first, shot.frames.last));
}

/// All that is written beside a shot's picture, but its name.
QString captionOf(const ViewSnapshot& snapshot, const Shot& shot) {
    const Scene& scene = snapshot.scene;
    QStringList lenses;
    for (const int frame : {shot.frames.first, shot.frames.last})
        lenses << lensText(snapshot.at(scene.settings.timeOf(frame)), shot.camera);
    lenses.removeDuplicates();
    QStringList lines{scene.at(shot.camera).name + ", " + lenses.join(" → "),
                      Tr::tr("%1 s, %2 frames (%3 to %4)")
                          .arg(scene.settings.timeOf(shot.frames.count()), 0, 'f', 1)
                          .arg(shot.frames.count())
                          .arg(shot.frames.first)
                          .arg(shot.frames.last),
                      "", shot.slate.notes};
    for (const TimeMarker& marker : scene.markers)
        if (const int frame = scene.settings.frameAt(marker.time);
            !marker.notes.isEmpty() && shot.frames.contains(frame))
            lines << QString("%1 (%2): %3").arg(marker.name, QString::number(frame), marker.notes);
    return lines.join('\n').trimmed();
}

/// Fills pages from the top down. Its unit is a hundredth of an inch.
class Pages {
public:
    Pages(QIODevice& out, const QString& title) : pdf_(&out), title_(title) {
        pdf_.setTitle(title);
        pdf_.setCreator("Marey");
        pdf_.setResolution(100);
        pdf_.setPageLayout(
            {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 15}, QPageLayout::Millimeter});
        painter_.begin(&pdf_);
        writeTitle();
    }

    void addShot(const QImage& picture, const QString& name, const QString& caption) {
        const QSize size = picture.size().scaled(pdf_.width() / 2, pdf_.height() / 4, Qt::KeepAspectRatio);
        const QRect column(size.width() + gap, 0, pdf_.width() - size.width() - gap, pdf_.height());
        setType(10, false);
        const QRect row =
            take(std::max(size.height(), heading + painter_.boundingRect(column, Qt::TextWordWrap, caption).height()));
        painter_.drawImage(QRect(row.topLeft(), size), picture);
        painter_.drawText(column.translated(0, row.top() + heading), Qt::TextWordWrap, caption);
        setType(13, true);
        painter_.drawText(column.translated(0, row.top()), name);
    }

    /// It comes last. The painter then works in the plan's own pixels.
    QPainter& addPlan(const QImage& plan) {
        const QSize size = plan.size().scaled(pdf_.width(), pdf_.height() * 3 / 4, Qt::KeepAspectRatio);
        const QRect row = take(heading + size.height());
        setType(13, true);
        painter_.drawText(row, Tr::tr("Plan of the cameras"));
        painter_.translate(row.topLeft() + QPoint(0, heading));
        painter_.scale(1.0 * size.width() / plan.width(), 1.0 * size.width() / plan.width());
        painter_.setClipRect(plan.rect());
        painter_.drawImage(0, 0, plan);
        return painter_;
    }

private:
    static constexpr int gap = 18;
    static constexpr int heading = 28;

    void setType(int points, bool bold) {
        QFont font = painter_.font();
        font.setPointSize(points);
        font.setBold(bold);
        painter_.setFont(font);
    }

    void writeTitle() {
        painter_.save();
        setType(16, true);
        painter_.drawText(QRect(0, 0, pdf_.width(), heading + gap), title_);
        painter_.restore();
        top_ = heading + gap;
    }

    /// A row, on a new page if this one is full.
    QRect take(int height) {
        if (top_ + height > pdf_.height() && top_ > heading + gap) {
            pdf_.newPage();
            writeTitle();
        }
        return {0, std::exchange(top_, top_ + height + gap), pdf_.width(), height};
    }

    QPdfWriter pdf_;
    QPainter painter_;
    QString title_;
    int top_ = 0;
};

/// From above, with every shot's camera and every character in it.
Picture planOf(ViewSnapshot snapshot, std::span<const Shot> shots, QSize size) {
    const Scene& scene = snapshot.scene;
    Box box;
    for (const Shot& shot : shots) {
        for (const int frame : {shot.frames.first, shot.frames.last}) {
            const Evaluator now = snapshot.at(scene.settings.timeOf(frame));
            const Viewpoint eye = now.viewpointOf(shot.camera);
            box.extend(eye.position).extend(eye.position + 4 * eye.forward());
            for (const ObjectId id : scene.characters())
                box.extend(now.positionOf({id, 0}));
        }
    }
    snapshot.view = {.orbit = Orbit().alongAxis(1).framing(box), .overlays = false};
    Picture plan = Composer().compose(snapshot, middleOf(scene, shots.front()));
    plan.viewpoint.flatHeight = 1.3 * std::max({box.sizes().z(), box.sizes().x() * size.height() / size.width(), 2.0});
    plan.frame.environment.outlines = true;
    return plan;
}

/// Its way during the shot, and a wedge as wide as its view on the middle frame.
void paintCamera(QPainter& painter, const Projection& plan, const ViewSnapshot& snapshot, const Shot& shot) {
    constexpr int steps = 24;
    const SceneSettings& settings = snapshot.scene.settings;
    const auto pixelOf = [&](const Vec3& point) { return toPoint(plan.toPixel(point).value_or(Vec2::Zero())); };
    QPolygonF way;
    for (int step = 0; step <= steps; ++step)
        way << pixelOf(snapshot.at((shot.frames.first + (shot.frames.count() - 1.0) * step / steps) / settings.rate)
                           .positionOf({shot.camera}));
    const Projection view(snapshot.at(middleOf(snapshot.scene, shot)).viewpointOf(shot.camera),
                          Vec2(settings.width, settings.height));
    const double reach = 0.14 * plan.viewpoint().flatHeight;
    const QPointF eye = pixelOf(view.viewpoint().position);
    painter.setPen(QPen(keyColour, 3));
    painter.setBrush(translucent(keyColour, 90));
    painter.drawPolyline(way);
    painter.drawPolygon(QPolygonF({eye, pixelOf(view.rayThrough({0, view.size().y() / 2}).pointAt(reach)),
                                   pixelOf(view.rayThrough({view.size().x(), view.size().y() / 2}).pointAt(reach))}));
    const QRectF label = painter.boundingRect(QRectF(eye, eye), Qt::AlignCenter, shot.slate.name).adjusted(-5, 0, 5, 0);
    painter.fillRect(label, keyColour);
    painter.setPen(Qt::black);
    painter.drawText(label, Qt::AlignCenter, shot.slate.name);
}

} // namespace

Picture pictureOfShot(ViewSnapshot snapshot, const Shot& shot, QSize size) {
    snapshot.view = {.eye = Eye::Camera, .camera = shot.camera, .overlays = false};
    return Composer().compose(snapshot, middleOf(snapshot.scene, shot), {Vec2(size.width(), size.height())});
}

Warnings writeStoryboard(ViewSnapshot snapshot, const QString& path, QOffscreenSurface& surface,
                         const Progress& progress) {
    const Scene& scene = snapshot.scene;
    const std::vector<Shot> shots = editOf(scene);
    snapshot.caches = completeCaches(scene, snapshot.caches, progress.silent());
    const QSize size =
        QSize(scene.settings.width, scene.settings.height).scaled(1000, 1000, Qt::KeepAspectRatio).expandedTo({1, 1});
    OffscreenRenderer renderer(surface, {.size = size, .grid = false});
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        // The file is complete once its painter ends.
        Pages pages(file, QFileInfo(path).completeBaseName());
        for (int done = 0; const Shot& shot : shots) {
            progress.report(done++, countOf(shots));
            pages.addShot(renderer.draw(pictureOfShot(snapshot, shot, size)), shot.slate.name,
                          captionOf(snapshot, shot));
        }
        const Picture plan = planOf(snapshot, shots, size);
        QPainter& painter = pages.addPlan(renderer.draw(plan));
        for (const Shot& shot : shots)
            paintCamera(painter, {plan.viewpoint, Vec2(size.width(), size.height())}, snapshot, shot);
    }
    writeFile(path, viewOf(file.data()));
    return swarmWarnings(scene, snapshot.caches);
}

} // namespace marey
