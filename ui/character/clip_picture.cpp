#include "ui/character/clip_picture.h"

#include "core/base/text.h"
#include "core/skeleton/stature.h"
#include "ui/widgets/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace marey {

namespace {

/// Draws one take from the side, with its feet near the bottom of the picture.
class StickFigure {
public:
    StickFigure(const Take& take, double yaw, double pitch)
        : take_(take), sampler_(take.sampler()), turn_(axisRotation(0, pitch) * axisRotation(1, yaw)),
          toUnits_(AxisConversion(take.axes, Axes::YUp, 1 / std::max(figureHeight(*take.skeleton, take.tracks), 1e-9))
                       .matrix()) {
        floor_ = std::ranges::min(jointsAt(0), {}, [](const Vec3& joint) { return joint.y(); }).y();
    }

    /// The figure stays in the middle of the area, and the floor's grid passes beneath it.
    void paint(QPainter& painter, const QRectF& area, double time, const QColor& colour,
               const QColor& grid = {}) const {
        const std::vector<Vec3> joints = jointsAt(time);
        Vec3 centre = Vec3::Zero();
        for (const Vec3& joint : joints)
            centre += joint / countOf(joints);
        centre.y() = floor_;
        const auto pixelOf = [&](const Vec3& point) {
            const Vec3 seen = turn_ * (point - centre) * 0.76 * area.height();
            return QPointF(area.center().x() + seen.x(), area.bottom() - 0.1 * area.height() - seen.y());
        };
        painter.setPen(grid);
        const Vec3 crossing(std::round(2 * centre.x()) / 2, floor_, std::round(2 * centre.z()) / 2);
        for (int line = -4; line <= 4 && grid.isValid(); ++line) {
            painter.drawLine(pixelOf(crossing + Vec3(line / 2.0, 0, -2)), pixelOf(crossing + Vec3(line / 2.0, 0, 2)));
            painter.drawLine(pixelOf(crossing + Vec3(-2, 0, line / 2.0)), pixelOf(crossing + Vec3(2, 0, line / 2.0)));
        }
        painter.setPen(QPen(colour, std::max(area.height() / 60, 1.0), Qt::SolidLine, Qt::RoundCap));
        for (int joint = 0; joint < countOf(joints); ++joint)
            if (const int parent = take_.skeleton->joints[joint].parent; parent >= 0)
                painter.drawLine(pixelOf(joints[parent]), pixelOf(joints[joint]));
    }

private:
    /// In heights of the figure, with Y up.
    std::vector<Vec3> jointsAt(double time) const {
        std::vector<Vec3> joints;
        for (const Affine& joint : sampler_.worldAt(time))
            joints.emplace_back(toUnits_ * joint.translation());
        return joints;
    }

    const Take& take_;
    PoseSampler sampler_;
    Quat turn_;
    Affine toUnits_;
    double floor_ = 0;
};

} // namespace

QPixmap clipThumbnail(const Take& take, QSize size, const QPalette& palette) {
    constexpr int moments = 3;
    QPixmap picture(2 * size);
    picture.setDevicePixelRatio(2);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const StickFigure figure(take, 70, 0);
    const double width = static_cast<double>(size.width()) / moments;
    for (int moment = 0; moment < moments; ++moment)
        figure.paint(painter, {moment * width, 0, width, static_cast<double>(size.height())},
                     take.duration() * (moment + 0.5) / moments, palette.color(QPalette::Text));
    return picture;
}

ClipPreview::ClipPreview() {
    setObjectName("clipPreview");
    setAccessibleName(Tr::tr("Preview"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    clock_.start();
    // A dock behind another's tab counts as visible, and any update has the whole window composed anew.
    connect(&ticks_, &QTimer::timeout, this, [this] {
        if (take_ && !visibleRegion().isEmpty())
            update();
    });
}

void ClipPreview::setTake(std::optional<Take> take) {
    if (take != take_)
        clock_.restart();
    take_ = std::move(take);
    update();
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!take_)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double duration = std::max(take_->duration(), timeTolerance);
    const double time = std::fmod(static_cast<double>(clock_.elapsed()) / 1000, duration);
    StickFigure(*take_, yaw_, 14)
        .paint(painter, rect(), time, palette().color(QPalette::Text),
               translucent(palette().color(QPalette::Mid), 130));
    painter.fillRect(QRectF(0, height() - 2, width() * time / duration, 2), accentColour);
}

void ClipPreview::mousePressEvent(QMouseEvent* event) {
    lastX_ = event->position().x();
}

void ClipPreview::mouseMoveEvent(QMouseEvent* event) {
    yaw_ += event->position().x() - std::exchange(lastX_, event->position().x());
}

} // namespace marey
