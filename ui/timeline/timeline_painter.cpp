#include "ui/timeline/timeline_painter.h"

#include "core/base/plot.h"
#include "core/base/timecode.h"
#include "core/edit/character/strip_values.h"
#include "core/evaluate/routes.h"
#include "core/evaluate/swarm_notes.h"
#include "ui/widgets/colours.h"

namespace marey {

QRectF TimelinePainter::band(TimeSpan span, double top, double height) const {
    const auto x = [&](double time) { return std::clamp(layout_.xOf(time), 0.0, layout_.size.width() + 50.0); };
    return {x(span.start), top, x(span.end) - x(span.start), height};
}

void TimelinePainter::paint(FrameRange loop, RulerUnit unit) {
    const QRect all({}, layout_.size);
    const QRect tracks = all.adjusted(TimelineLayout::labelWidth, 0, 0, 0);
    const int firstRow = std::max(layout_.rowAt(TimelineLayout::headerHeight), 0);
    const int lastRow = std::min(layout_.rowAt(all.height()), countOf(layout_.rows) - 1);
    painter_.fillRect(all, palette_.window());
    painter_.setClipRect(all.adjusted(0, TimelineLayout::headerHeight, 0, 0));
    for (int row = firstRow; row <= lastRow; ++row)
        paintLabel(row);

    painter_.setClipRect(tracks);
    painter_.fillRect(band({0, scene_.settings.endTime()}, TimelineLayout::headerHeight, all.height()),
                      palette_.base());
    paintRuler(unit);
    painter_.setRenderHint(QPainter::Antialiasing);
    paintRanges(loop);
    paintMarkerLines();
    painter_.setClipRect(tracks.adjusted(0, TimelineLayout::headerHeight, 0, 0));
    for (int row = firstRow; row <= lastRow; ++row)
        paintKeys(row);
    painter_.setClipRect(tracks);
    paintPlayhead(unit);
    painter_.setClipping(false);
}

void TimelinePainter::paintLabel(int row) {
    const TimelineRow& line = layout_.rows[row];
    const QRect area(0, layout_.rowTop(row), TimelineLayout::labelWidth, TimelineLayout::rowHeight);
    const std::vector<NodeRef>& selected = document_.selection().nodes;
    if ((!line.lane || line.isObject()) && line.scope.key.isEmpty() &&
        std::ranges::find(selected, line.node()) != selected.end())
        painter_.fillRect(area, translucent(accentColour, 60));
    if (const PartRef layer = line.layer(scene_);
        layer.layer != LayerId::Base && characterOf(scene_.at(layer.object)).activeLayer == layer.layer)
        painter_.fillRect(area, translucent(keyColour, 50));
    const auto icon = [&](const QString& name, int x) {
        iconNamed(name).paint(&painter_, QRect(x, area.top() + 4, 16, 16));
    };
    if (line.opens)
        icon(layout_.open.contains(line.fold()) ? "open" : "closed", line.isObject() ? 3 : 32);
    const int indent = !line.isObject() && line.scope.object != ObjectId::None ? 32 : 20;
    if (!line.icon.isEmpty())
        icon(line.icon, indent);
    const QRect text = area.adjusted(indent + 20, 0, -4, 0);
    painter_.setPen(palette_.color(QPalette::Text));
    painter_.drawText(text, Qt::AlignVCenter,
                      painter_.fontMetrics().elidedText(line.label, Qt::ElideRight, text.width()));
}

void TimelinePainter::paintKeys(int row) {
    const TimelineRow& line = layout_.rows[row];
    const double top = layout_.rowTop(row);
    painter_.setPen(Qt::NoPen);
    painter_.fillRect(QRectF(0, top + TimelineLayout::rowHeight - 1, layout_.size.width(), 1), palette_.window());
    if (const std::optional<TimeSpan> take = line.isObject() ? takeSpan(scene_.at(line.scope.object)) : std::nullopt) {
        painter_.setBrush(translucent(toQColor(staticValues(scene_.at(line.scope.object))["colour"].toVector()), 80));
        constexpr double grip = TimelineLayout::takeGrip;
        const QRectF bar = band(*take, top + 2, TimelineLayout::rowHeight - 5).adjusted(-grip, 0, grip, 0);
        painter_.drawRoundedRect(bar, 4, 4);
        for (const double x : {bar.left() + 3, bar.right() - 5})
            painter_.fillRect(QRectF(x, bar.top() + 5, 2, bar.height() - 10), palette_.placeholderText());
        painter_.setPen(palette_.color(QPalette::PlaceholderText));
        painter_.drawText(bar.translated(bar.width() + 6, 0), Qt::AlignVCenter | Qt::TextDontClip,
                          endingLabel(scene_.at(line.scope.object)));
    }
    if (line.isObject() && isSwarm(scene_.at(line.scope.object)))
        paintStates(scene_.at(line.scope.object), top);
    if (const Bake* bake = line.isObject() ? document_.caches().bakeOf(line.scope.object) : nullptr)
        paintBake(scene_.at(line.scope.object), *bake, top);
    if (const auto solved = document_.caches().arrangements.find(line.scope.object);
        line.isObject() && solved != document_.caches().arrangements.end())
        paintProblem(solved->second->problem, top);
    if (line.lane == markersLane)
        paintMarkerNames(top);
    else if (line.lane)
        paintBars(*line.lane, top);
    if (line.lane && line.lane->kind == LaneKind::Sounds)
        paintWaveform(*scene_.at(line.lane->object).as<Sound>(), top);
    if (line.lane && line.lane->kind == LaneKind::Arrivals)
        paintLegProblems(scene_.at(line.lane->object), top);
    if (line.lane && line.layer(scene_))
        paintSeams(line.layer(scene_), top);
    const double y = top + TimelineLayout::rowHeight / 2.0 - 0.5;
    paintMarks(layout_.marks(scene_, row), y,
               palette_.color(line.isObject() || line.layer(scene_) ? QPalette::Text : QPalette::PlaceholderText));
    paintMarks(layout_.marks(scene_, row, &document_.selection().items), y, keyColour);
}

void TimelinePainter::paintBake(const Object& swarm, const Bake& bake, double top) {
    const FlightParams params = flightParamsOf(scene_, swarm);
    const auto strip = [&](double end) {
        return band({params.startTime, end}, top + TimelineLayout::rowHeight - 6, 4);
    };
    painter_.fillRect(strip(params.endTime), bake.problem.isEmpty() ? palette_.color(QPalette::Mid) : axisColours[0]);
    painter_.fillRect(strip(bake.reached().value_or(params.startTime)),
                      bake.complete ? QColor(96, 180, 120) : accentColour);
    paintProblem(bake.problem.isEmpty() ? notesOn(scene_, document_.caches(), swarm).join(' ') : bake.problem, top);
}

void TimelinePainter::paintStates(const Object& swarm, double top) {
    constexpr int columns = 240;
    const std::vector<BoidState> states = directionsOf(swarm).states;
    const NodeRef current = document_.selection().current();
    const Evaluator now = document_.now();
    const TimeSpan visible = layout_.visible();
    for (int column = 0; column < columns && states.size() > 1; ++column) {
        const TimeSpan span{std::lerp(visible.start, visible.end, 1.0 * column / columns),
                            std::lerp(visible.start, visible.end, (column + 1.0) / columns)};
        const Flight& flight = now.at(span.start).flightOf(swarm.id);
        if (flight.statuses.empty() || span.end < flight.times->front() || span.start > flight.times->back())
            continue;
        const bool isOne =
            current.object == swarm.id && current.node != objectNode && current.node < flight.boidCount();
        const int key = flight.keyHeldAt(span.start);
        std::array<double, BoidStatus::mostStates> shares{};
        if (!isOne)
            shares = flight.stateShares(key);
        else if (const BoidStatus status = flight.status(key, current.node); status.isPresent())
            shares[status.state()] = 1;
        const double height = TimelineLayout::rowHeight - 9.0;
        const double left = std::round(layout_.xOf(span.start));
        double y = top + 2 + height;
        for (std::size_t state = 0; state < states.size(); ++state) {
            const double part = height * shares[state];
            y -= part;
            painter_.fillRect(QRectF(left, y, std::round(layout_.xOf(span.end)) - left, part),
                              toQColor(0.62 * states[state].colour));
        }
    }
}

void TimelinePainter::paintProblem(const QString& problem, double top) {
    painter_.setPen(axisColours[0]);
    painter_.drawText(QPointF(TimelineLayout::labelWidth + 24, top + 14), problem);
}

void TimelinePainter::paintLegProblems(const Object& object, double top) {
    const Evaluator now = document_.now();
    for (const ShownRoute& route : shownRoutes(now, object)) {
        for (int point = 1; point < countOf(route.stays); ++point) {
            const LegProblem* problem = route.problemBefore(point);
            if (!problem)
                continue;
            const QRectF area =
                band({route.stays[point - 1].end, route.stays[point].start}, top + 2, TimelineLayout::rowHeight - 5);
            painter_.fillRect(area, axisColours[0].darker(130));
            paintBarLabel({{}, problem->label, Vec3::Zero()}, area);
        }
    }
}

void TimelinePainter::paintSeams(PartRef layer, double top) {
    const Evaluator now = document_.now();
    const Lane lane = laneAt(scene_, stripsLane(layer.object, layer.layer));
    for (layer.strip = 0; layer.strip < lane.size(); ++layer.strip)
        for (const double time : stripSeams(now, layer, layout_.visible()))
            painter_.fillRect(QRectF(layout_.xOf(time) - 0.5, top + TimelineLayout::rowHeight - 8, 1, 5),
                              QColor(255, 255, 255, 170));
}

void TimelinePainter::paintFade(const QRectF& area, const QColor& from, const QColor& to) {
    painter_.fillRect(area, from);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(to);
    painter_.drawConvexPolygon(QPolygonF({area.bottomLeft(), area.topRight(), area.bottomRight()}));
    painter_.setPen(QColor(255, 255, 255, 150));
    painter_.drawLine(area.bottomLeft(), area.topRight());
}

void TimelinePainter::paintBars(const LaneAddress& lane, double top) {
    const LaneType& type = laneTypeOf(lane.kind);
    const std::vector<LaneBar> bars = type.bars(scene_, lane);
    const auto areaOf = [&](const LaneBar& bar, TimeSpan span) {
        const double inset = bar.label.isEmpty() ? 5 : 2;
        const QRectF area = band(span, top + inset, TimelineLayout::rowHeight - 2 * inset - 1);
        // An item that has no length yet shows as a grip to pull one from.
        return type.hasLengths && span.length() == 0 ? area.adjusted(-3, 0, 3, 0) : area;
    };
    for (int item = 0; item < countOf(bars); ++item) {
        const auto& [span, name, colour, fade, icon, note] = bars[item];
        painter_.setPen(type.resize ? QPen(palette_.color(QPalette::Base)) : QPen(Qt::NoPen));
        painter_.setBrush(toQColor(colour));
        painter_.drawRoundedRect(areaOf(bars[item], span), 3, 3);
        if (fade > 0)
            paintFade(areaOf(bars[item], {span.start, span.start + fade}), toQColor(bars[item - 1].colour).darker(125),
                      toQColor(colour));
    }
    for (int item = 0; item < countOf(bars); ++item)
        paintBarLabel(bars[item], areaOf(bars[item], {bars[item].span.start + bars[item].fade / 2,
                                                      bars[item].span.end -
                                                          (item + 1 < countOf(bars) ? bars[item + 1].fade / 2 : 0)}));
    const auto chosen = document_.selection().items.find(lane);
    if (!type.hasLengths || chosen == document_.selection().items.end())
        return;
    painter_.setPen(QPen(keyColour, 2));
    painter_.setBrush(Qt::NoBrush);
    for (const int item : chosen->second)
        painter_.drawRoundedRect(areaOf(bars[item], bars[item].span), 3, 3);
}

void TimelinePainter::paintBarLabel(const LaneBar& bar, QRectF area) {
    area.setLeft(std::max<double>(area.left(), TimelineLayout::labelWidth) + (bar.fade > 0 ? 4 : 10));
    if (bar.icon) {
        iconNamed(bar.icon).paint(&painter_, QRect(roundToInt(area.left()), roundToInt(area.top() + 3), 13, 13));
        area.adjust(15, 0, 0, 0);
    }
    const QString full = QString("%1 (%2)").arg(bar.label, bar.note);
    const bool fits = !bar.note.isEmpty() && painter_.fontMetrics().horizontalAdvance(full) < area.width();
    const QString text = fits ? full : bar.label;
    const QString shown = painter_.fontMetrics().elidedText(text, Qt::ElideMiddle, roundToInt(area.width()));
    // Part of a number would mislead.
    if (shown != text && text.front().isDigit() && text.contains(' '))
        return;
    painter_.setPen(Qt::white);
    painter_.drawText(area, Qt::AlignVCenter, shown);
}

void TimelinePainter::paintMarks(const KeyMarks& marks, double y, const QColor& colour) {
    constexpr double radius = TimelineLayout::keyRadius;
    painter_.setPen(QPen(palette_.color(QPalette::Shadow), 1));
    painter_.setBrush(colour);
    for (const TimeSpan& mark : marks) {
        const double left = layout_.xOf(mark.start);
        const double right = layout_.xOf(mark.end);
        const double half = mark.length() < timeTolerance ? radius : radius - 1.5;
        const std::array<QPointF, 6> outline{{{left - half, y},
                                              {left, y - half},
                                              {right, y - half},
                                              {right + half, y},
                                              {right, y + half},
                                              {left, y + half}}};
        painter_.drawConvexPolygon(outline.data(), countOf(outline));
    }
}

void TimelinePainter::paintWaveform(const Sound& sound, double top) {
    const Voice voice = sound.voiceWith(document_.sounds().samplesOf(sound));
    if (!voice.sound)
        return paintProblem(document_.sounds().problemOf(sound), top);
    const QRectF area = band(voice.span, top + 2, TimelineLayout::rowHeight - 5);
    const QColor colour = sound.muted ? QColor(140, 143, 150) : QColor(150, 236, 222);
    for (int x = roundToInt(area.left()); x < area.right(); ++x) {
        const double time = layout_.timeAt(x);
        const double own = time - voice.span.start + voice.offset;
        const double level = voice.gainAt(time) * voice.sound->peakWithin({own, own + 1 / layout_.pixelsPerSecond});
        const double half = std::max(std::min(level, 1.0) * area.height() / 2, 0.5);
        painter_.fillRect(QRectF(x, area.center().y() - half, 1, 2 * half), level > 1 ? axisColours[0] : colour);
    }
    painter_.setPen(QColor(255, 255, 255, 150));
    for (const auto& [quiet, loud] : {std::pair{voice.span.start, voice.span.start + sound.fadeIn},
                                      std::pair{voice.span.end, voice.span.end - sound.fadeOut}})
        if (quiet != loud)
            painter_.drawLine(QPointF(layout_.xOf(quiet), area.bottom()),
                              QPointF(layout_.xOf(std::clamp(loud, voice.span.start, voice.span.end)), area.top()));
}

void TimelinePainter::paintMarkerNames(double top) {
    const std::vector<TimeMarker>& markers = scene_.markers;
    for (int index = 0; index < countOf(markers); ++index) {
        const TimeMarker& marker = markers[index];
        const QRectF room = band({marker.time, index + 1 < countOf(markers) ? markers[index + 1].time : limits::time},
                                 top + 3, TimelineLayout::rowHeight - 7);
        if (room.width() <= 0)
            continue;
        const QString text =
            painter_.fontMetrics().elidedText(marker.notes.isEmpty() ? marker.name : marker.name + ": " + marker.notes,
                                              Qt::ElideRight, roundToInt(room.width()) - 20);
        const QRectF flag(layout_.xOf(marker.time), room.top(),
                          text.size() < 2 && text != marker.name ? 4
                                                                 : painter_.fontMetrics().horizontalAdvance(text) + 13,
                          room.height());
        painter_.fillRect(flag, toQColor(marker.colour));
        painter_.setPen(marker.colour.dot(Vec3(0.3, 0.6, 0.1)) > 0.45 ? Qt::black : Qt::white);
        painter_.drawText(flag.adjusted(9, 0, 0, 0), Qt::AlignVCenter, flag.width() > 4 ? text : QString());
    }
}

void TimelinePainter::paintMarkerLines() {
    for (const TimeMarker& marker : scene_.markers)
        if (layout_.visible().contains(marker.time))
            painter_.fillRect(
                QRectF(layout_.xOf(marker.time) - 0.5, TimelineLayout::rulerHeight, 1, layout_.size.height()),
                translucent(toQColor(marker.colour), 120));
}

void TimelinePainter::paintRuler(RulerUnit unit) {
    const bool inSeconds = unit == RulerUnit::Seconds;
    const double rate = scene_.settings.rate;
    const double unitsPerSecond = inSeconds ? 1 : rate;
    const double least = (unit == RulerUnit::Timecode ? 100 : 64) / layout_.pixelsPerSecond;
    // Timecode reads best on whole seconds.
    const double step = unit == RulerUnit::Timecode && least > 0.3
                            ? std::max(roundStep(std::max(least, 1.0)) * std::round(rate), 1.0)
                            : std::max(roundStep(least * unitsPerSecond), inSeconds ? 0.001 : 1);
    const TimeSpan visible = layout_.visible();
    const double first = std::floor(visible.start * unitsPerSecond / step);
    for (int index = 0; (first + index) * step <= visible.end * unitsPerSecond; ++index) {
        const double tick = first + index;
        const int x = roundToInt(layout_.xOf(tick * step / unitsPerSecond));
        painter_.fillRect(x, TimelineLayout::rulerHeight - 5, 1, layout_.size.height(),
                          translucent(palette_.color(QPalette::Mid), 110));
        painter_.setPen(palette_.color(QPalette::PlaceholderText));
        const QString number = QString::number(tick * step + 0.0, 'g', 9);
        painter_.drawText(QRect(x - 50, 0, 100, TimelineLayout::rulerHeight - 3), Qt::AlignCenter,
                          inSeconds                     ? Tr::tr("%1 s").arg(number)
                          : unit == RulerUnit::Timecode ? timecodeOf(roundToInt(tick * step), rate)
                                                        : number);
    }
}

void TimelinePainter::paintRanges(FrameRange loop) {
    const SceneSettings& settings = scene_.settings;
    if (loop != settings.range())
        painter_.fillRect(
            band({settings.timeOf(loop.first), settings.timeOf(loop.last)}, 0, TimelineLayout::rulerHeight),
            translucent(accentColour, 45));
    const Tools& tools = document_.tools();
    const QColor markColour(126, 217, 140);
    if (const std::optional<TimeSpan> marked = tools.markedSpan())
        painter_.fillRect(band(*marked, TimelineLayout::headerHeight, layout_.size.height()),
                          translucent(markColour, 28));
    for (const auto& [mark, letter] : {std::pair{tools.startMark, "S"}, std::pair{tools.endMark, "E"}}) {
        if (!mark)
            continue;
        const double x = band({*mark, 0}, 0, 0).left();
        const QRectF flag(x - 7, TimelineLayout::headerHeight - 14, 14, 14);
        painter_.fillRect(QRectF(x - 0.5, flag.top(), 1, layout_.size.height()), markColour);
        painter_.fillRect(flag, markColour);
        painter_.setPen(Qt::black);
        painter_.drawText(flag, Qt::AlignCenter, letter);
    }
    const std::optional<TimeSpan> keys = spanOf(scene_, document_.selection().items);
    if (!keys || keys->length() < timeTolerance)
        return;
    const QRectF strip = band(*keys, TimelineLayout::rulerHeight + 1, TimelineLayout::gripHeight - 2);
    painter_.fillRect(strip.adjusted(0, 2, 0, -2), translucent(keyColour, 120));
    for (const double x : {strip.left(), strip.right()})
        painter_.fillRect(QRectF(x - 3, strip.top(), 6, strip.height()), keyColour);
}

void TimelinePainter::paintPlayhead(RulerUnit unit) {
    const double x = band({document_.playhead(), 0}, 0, 0).left();
    const QString text = unit == RulerUnit::Seconds    ? QString::number(document_.playhead(), 'f', 2)
                         : unit == RulerUnit::Timecode ? timecodeOf(document_.frame(), scene_.settings.rate)
                                                       : QString::number(document_.frame());
    const double width = painter_.fontMetrics().horizontalAdvance(text) + 12;
    const QRectF flag(x - width / 2, 2, width, TimelineLayout::rulerHeight - 6);
    painter_.fillRect(QRectF(x - 0.75, 4, 1.5, layout_.size.height()), accentColour);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(accentColour);
    painter_.drawRoundedRect(flag, 4, 4);
    painter_.setPen(Qt::black);
    painter_.drawText(flag, Qt::AlignCenter, text);
}

} // namespace marey
