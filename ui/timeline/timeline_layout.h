#pragma once

#include "core/edit/key_marks.h"
#include "core/edit/lane_types.h"

#include <QRect>

#include <set>

namespace marey {

/// An object's keyed parameters and joints, or else its foot contacts.
struct Fold {
    ObjectId object;
    bool ofContacts = false;

    auto operator<=>(const Fold&) const = default;
};

/// One line of the timeline.
struct TimelineRow {
    LaneScope scope;
    QString label;
    /// The icon's name; empty for none.
    QString icon{};
    bool opens = false;
    /// For the row of one lane that is no track.
    std::optional<LaneAddress> lane{};

    bool isObject() const { return scope.object != ObjectId::None && !scope.node && !scope.layer && !scope.kind; }

    /// What opening it opens.
    Fold fold() const { return {scope.object, scope.kind == LaneKind::Contacts}; }

    /// The layer or the base of which this is the row, or for a character's own row its base; none for any other.
    PartRef layer(const Scene& scene) const;

    NodeRef node() const { return {scope.object, scope.node.value_or(objectNode)}; }
};

/// A row for each object that has something in time or is `selected`, or with `selectedOnly` for just those, and the
/// rows within the `open` folds.
std::vector<TimelineRow> timelineRows(const Scene& scene, const std::set<Fold>& open, std::span<const NodeRef> selected,
                                      bool selectedOnly);

enum class RulerUnit : std::uint8_t { Frames, Seconds, Timecode };

/// Where things are in the timeline, in its pixels.
struct TimelineLayout {
    static constexpr int labelWidth = 190;
    static constexpr int rulerHeight = 24;
    /// Below the ruler: the strip with the selection's grips.
    static constexpr int gripHeight = 10;
    static constexpr int headerHeight = rulerHeight + gripHeight;
    static constexpr int rowHeight = 24;
    /// Keys nearer than this merge into a bar.
    static constexpr double mergePixels = 5;
    static constexpr double keyRadius = 5.5;
    /// How far a character's bar reaches past its take, to be held by.
    static constexpr double takeGrip = 14;

    QSize size{};
    std::vector<TimelineRow> rows{};
    std::set<Fold> open{};
    /// The scene time at the left edge of the tracks.
    double start = 0;
    double pixelsPerSecond = 100;
    int scroll = 0;

    double xOf(double time) const { return labelWidth + (time - start) * pixelsPerSecond; }

    double timeAt(double x) const { return start + (x - labelWidth) / pixelsPerSecond; }

    TimeSpan visible() const { return {start, timeAt(size.width())}; }

    int rowTop(int row) const { return headerHeight + row * rowHeight - scroll; }

    /// May lie outside the rows.
    int rowAt(double y) const { return static_cast<int>(std::floor((y - headerHeight + scroll) / rowHeight)); }

    bool hasRow(int row) const { return row >= 0 && row < countOf(rows); }

    /// The top and the bottom of an object's rows; the same if it has none.
    std::pair<int, int> extentOf(ObjectId id) const;

    KeyMarks marks(const Scene& scene, int row, const LaneSelection* only = nullptr) const;
};

} // namespace marey
