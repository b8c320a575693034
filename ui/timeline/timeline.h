#pragma once

#include "core/animation/strip.h"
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

    RulerUnit rulerUnit() const { return unit_; }

    void setRulerUnit(RulerUnit unit);

    bool showsSelectedOnly() const { return selectedOnly_; }

    void setShowsSelectedOnly(bool on);
    /// Shows the selected keys, or else all of the selected objects', or else the whole scene.
    void frameKeys();
    /// Shows the whole scene, and goes on doing so until the user zooms or scrolls.
    void fit();
    /// Keeps the time under `x` in place.
    void zoom(double factor, double x);

    QSize sizeHint() const override { return {900, 150}; }

Q_SIGNALS:
    /// Something was dropped on the row of a character or of a layer, at a scene time.
    void clipDropped(marey::PartRef layer, double time, const marey::Clip& clip);
    void filesDropped(marey::PartRef layer, double time, const QStringList& paths);
    /// Files were dropped anywhere else.
    void filesMissed(const QStringList& paths);
    /// It was double-clicked.
    void markerOpened(int marker);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    enum class Gesture : std::uint8_t { Scrub, Pan, Box, MoveKeys, ScaleKeys, ShiftTake, Resize };

    struct Drag {
        Gesture gesture;
        QPointF from;
        QPointF to = from;
        bool started = false;
        /// The keys that a click without a drag selects.
        LaneSelection clicked{};
        bool extends = false;
        ObjectId object = ObjectId::None;
        /// For scaling: from the end that stays to the end that is held.
        TimeSpan lever{};
        /// For resizing: the item, or none while a new one is drawn. The lever holds its ends.
        LaneAddress lane{};
        std::optional<int> item{};
        /// To markers.
        bool snaps = true;
    };

    void onChange(Change change);
    void updateRows();
    bool showsRowOf(ObjectId id) const;
    /// Scrolls to an object's rows.
    void reveal(ObjectId id);
    void updateScrollBars();

    /// The menu that a right click opens is about what lies under it.
    void selectForMenu(const QMouseEvent& event);
    void clickLabel(const QMouseEvent& event);
    Drag dragInHeader(QPointF position) const;
    Drag dragInRows(const QMouseEvent& event);
    /// On a lane whose items have lengths. A double click removes the item under it, unless that is a strip or a sound.
    Drag dragOnBars(const QMouseEvent& event, Drag drag, const LaneAddress& address);
    /// On a character's bar: its middle shifts all that it plays, and an end trims or loops its first or last strip.
    Drag dragOnTake(Drag drag, const TimelineRow& line);

    PartRef layerAt(QPointF position) const;
    static QString labelOf(const Drag& drag);
    /// The seconds that it has gone, or that bring what it holds onto a marker nearby.
    double secondsOf(const Drag& drag) const;
    void continueDrag(Drag& drag);
    void finishDrag(const Drag& drag);
    LaneSelection itemsInBox(const QRectF& box) const;

    Document& document_;
    Playback& playback_;
    TimelineLayout layout_;
    std::optional<Drag> drag_;
    /// Where something is being dragged over a row that would take it.
    std::optional<QPointF> hovering_;
    RulerUnit unit_ = RulerUnit::Frames;
    bool selectedOnly_ = false;
    bool fitted_ = true;
    bool pressing_ = false;
    ObjectId revealed_ = ObjectId::None;
    bool settingScrollBars_ = false;
};

} // namespace marey
