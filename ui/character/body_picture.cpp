#include "ui/character/body_picture.h"

#include "core/base/text.h"
#include "core/skeleton/rest_pose.h"
#include "core/skeleton/stature.h"
#include "ui/widgets/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace marey {

namespace {

constexpr double pickPixels = 9;

/// A map that is still being corrected shows as far as it makes sense.
std::vector<QColor> boneColoursOf(const Skeleton& skeleton, const BodyMap& body) {
    std::vector<QColor> colours(skeleton.joints.size());
    const auto colourUp = [&](int from, int to, int place) {
        for (int joint = from; to >= 0 && isBelow(skeleton, joint, to); joint = skeleton.joints[joint].parent)
            colours[joint] = bodyPartColour(place);
    };
    colourUp(body.at(BodyPart::Head), commonAncestor(skeleton, body.at(BodyPart::Hips), body.at(BodyPart::Head)), 0);
    colourUp(body.at(BodyPart::Chest), body.at(BodyPart::Hips), 0);
    const JointTree tree(skeleton);
    for (int side = 0; side < 2; ++side) {
        const int place = BodyMap::placeOf(BodyPart::Collar, side);
        for (const BodyPart part :
             {BodyPart::Shoulder, BodyPart::Elbow, BodyPart::Wrist, BodyPart::Knee, BodyPart::Ankle, BodyPart::Ball})
            colourUp(body.at(part, side), body.joints[BodyMap::placeOf(part, side) - 1], place);
        if (const int wrist = body.at(BodyPart::Wrist, side); wrist >= 0)
            for (const std::vector<int>& finger : findFingers(tree, wrist))
                colourUp(finger.empty() ? -1 : finger.back(), wrist, place);
    }
    return colours;
}

} // namespace

QColor bodyPartColour(int place) {
    if (place < BodyMap::centralParts)
        return keyColour;
    return place < BodyMap::placeOf(BodyPart::Collar, 1) ? accentColour : axisColours[0];
}

BodyPicture::BodyPicture(const Take& figure) : skeleton_(figure.skeleton), boneColours_(skeleton_->joints.size()) {
    setObjectName("bodyPicture");
    setAccessibleName(Tr::tr("Figure"));
    setMouseTracking(true);
    const Mat3 toFront = restAxes(figure, Anatomy(*skeleton_)).transpose();
    const std::vector<bool> inBody = bodyJointsOf(*skeleton_);
    Box box;
    for (const Affine& joint : restWorld(figure))
        if (places_.emplace_back(toFront * joint.translation()); inBody[places_.size() - 1])
            box.extend(places_.back());
    for (Vec3& place : places_)
        place = (place - box.center()) / std::max(box.sizes().maxCoeff(), 1e-9);
}

void BodyPicture::setBody(const BodyMap& body, int current) {
    body_ = body;
    current_ = current;
    boneColours_ = boneColoursOf(*skeleton_, body);
    update();
}

QPointF BodyPicture::pixelOf(int joint) const {
    const Vec3 seen = axisRotation(1, yaw_) * places_[joint] * 0.86 * std::min(width(), height());
    return QRectF(rect()).center() + QPointF(seen.x(), -seen.y());
}

int BodyPicture::jointAt(QPointF pixel) const {
    int nearest = -1;
    double least = pickPixels;
    for (int joint = 0; joint < skeleton_->size(); ++joint)
        if (const double distance = toVec2(pixelOf(joint) - pixel).norm(); distance < least)
            std::tie(least, nearest) = std::pair(distance, joint);
    return nearest;
}

void BodyPicture::paintLabel(QPainter& painter, int joint, const QString& text) const {
    QRectF box = QRectF(fontMetrics().boundingRect(text)).adjusted(-4, -2, 4, 2);
    box.moveCenter(pixelOf(joint) - QPointF(0, 22));
    box.moveLeft(std::max(std::min(box.left(), width() - box.width()), 0.0));
    painter.fillRect(box, translucent(palette().color(QPalette::Window), 220));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, text);
}

void BodyPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor muted = palette().color(QPalette::PlaceholderText);
    for (int joint = 0; joint < skeleton_->size(); ++joint) {
        const QColor& colour = boneColours_[joint];
        painter.setPen(QPen(colour.isValid() ? colour : muted, colour.isValid() ? 3 : 1, Qt::SolidLine, Qt::RoundCap));
        if (const int parent = skeleton_->joints[joint].parent; parent >= 0)
            painter.drawLine(pixelOf(parent), pixelOf(joint));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(muted);
    for (int joint = 0; joint < skeleton_->size(); ++joint)
        painter.drawEllipse(pixelOf(joint), 2, 2);
    for (int place = 0; place < BodyMap::size; ++place) {
        const double radius = place == current_ ? 8 : 5;
        painter.setPen(QPen(palette().color(place == current_ ? QPalette::Text : QPalette::Base), 2));
        painter.setBrush(bodyPartColour(place));
        if (body_.joints[place] >= 0)
            painter.drawEllipse(pixelOf(body_.joints[place]), radius, radius);
    }
    if (hovered_ >= 0)
        paintLabel(painter, hovered_, skeleton_->joints[hovered_].name);
    else if (body_.joints[current_] >= 0)
        paintLabel(painter, body_.joints[current_], translated(BodyMap::choices()[current_].label));
}

void BodyPicture::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    yawAtPress_ = yaw_;
}

void BodyPicture::mouseMoveEvent(QMouseEvent* event) {
    if (const double way = event->position().x() - pressed_.x();
        event->buttons() != Qt::NoButton && (std::abs(way) > 3 || yaw_ != yawAtPress_))
        yaw_ = yawAtPress_ + way;
    hovered_ = jointAt(event->position());
    update();
}

void BodyPicture::mouseReleaseEvent(QMouseEvent* event) {
    if (const int joint = jointAt(event->position()); joint >= 0 && yaw_ == yawAtPress_)
        Q_EMIT jointClicked(joint);
}

void BodyPicture::leaveEvent(QEvent* /*event*/) {
    hovered_ = -1;
    update();
}

} // namespace marey
