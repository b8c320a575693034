#pragma once

#include "core/document/playback.h"
#include "ui/timeline/timeline_layout.h"

#include <QAbstractScrollArea>

namespace marey {

/// The ruler and the rows of keys: scrub, select, retime and scale.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    Timeline(Document& document, Playback& playback, QWidget* parent = nullptr);

    const TimelineLayout& timelineLayout() const { return layout_; }

    bool showsSeconds() const { return inSeconds_; }

    void setShowsSeconds(bool on);
    /// Shows the whole scene, and goes on doing so until the user zooms or scrolls.
    void fit();
    /// Keeps the time under `x` in place.
    void zoom(double factor, double x);

    QSize sizeHint() const override { return {900, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    enum class Gesture : std::uint8_t { Scrub, Pan, Box, MoveKeys, ScaleKeys, ShiftTake, EditContact };

    struct Drag {
        Gesture gesture;
        QPointF from;
        QPointF to = from;
        bool started = false;
        /// The keys that a click without a drag selects.
        KeySelection clicked{};
        bool extends = false;
        ObjectId object = ObjectId::None;
        /// For scaling: from the end that stays to the end that is held.
        TimeSpan lever{};
        /// For a contact: all the others, and the held one with its held end last.
        Contacts others{};
        Contact held{};
        /// A drag in its middle moves both ends.
        bool movesWhole = false;
    };

    void onChange(Change change);
    void updateRows();
    void updateScrollBars();

    void clickLabel(const QMouseEvent& event);
    Drag dragInHeader(QPointF position) const;
    Drag dragInRows(const QMouseEvent& event);
    /// A double click removes the contact under it.
    Drag dragOnContacts(const QMouseEvent& event, ObjectId character, FootPoint point);
    void dragContact(const Drag& drag, double seconds);
    void continueDrag(Drag& drag);
    void finishDrag(const Drag& drag);
    KeySelection keysInBox(const QRectF& box) const;

    Document& document_;
    Playback& playback_;
    TimelineLayout layout_;
    std::optional<Drag> drag_;
    bool inSeconds_ = false;
    bool fitted_ = true;
    bool settingScrollBars_ = false;
};

} // namespace marey
