#include "core/document/document.h"

#include "core/edit/character/strip_edits.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/route/route_lanes.h"
#include "core/scene/references.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace marey {

namespace {

/// Names what the edits set, and when.
QString seriesOf(const ValueEdits& edits, int frame) {
    QString series = QString::number(frame);
    for (const ValueEdit& edit : edits)
        series += QString(" %1/%2.%3").arg(static_cast<int>(edit.node.object)).arg(edit.node.node).arg(edit.key) +
                  QString("/%1/%2").arg(static_cast<int>(edit.part.layer)).arg(edit.part.strip);
    return series;
}

/// A strip stays selected while its rows are set, although they move it.
LaneSelection itemsAfter(const Scene& before, const Scene& after, LaneSelection items, const ValueEdits& edits) {
    if (edits.empty() || !edits.front().part.isStrip())
        return followedItems(before, after, std::move(items));
    if (const auto& [node, key, value, strip] = edits.front(); key == "start")
        return {{stripsLane(strip.object, strip.layer), {stripStartingNear(after, strip, value.toDouble()).strip}}};
    return items;
}

bool sameStructure(const Shared<Object>& a, const Shared<Object>& b) {
    return a.get() == b.get() || (a->id == b->id && a->name == b->name && a->visible == b->visible &&
                                  a->locked == b->locked && a->parent == b->parent && nodeCount(*a) == nodeCount(*b) &&
                                  (&a->skeleton() == &b->skeleton() || a->skeleton() == b->skeleton()) &&
                                  namedLanes({}, a.get()) == namedLanes({}, b.get()) &&
                                  std::ranges::equal(std::views::keys(a->tracks), std::views::keys(b->tracks)));
}

} // namespace

std::optional<TimeSpan> Tools::markedSpan() const {
    if (!startMark || !endMark || *startMark == *endMark)
        return std::nullopt;
    return TimeSpan{std::min(*startMark, *endMark), std::max(*startMark, *endMark)};
}

Document::Document(QObject* parent)
    : QObject(parent), history_([this](const Snapshot& snapshot) { restore(snapshot); }) {
    connect(&baker_, &Baker::advanced, this, [this] { Q_EMIT changed({.caches = true}); });
    connect(&sounds_, &SoundBank::advanced, this, [this] { Q_EMIT changed({.caches = true}); });
}

std::vector<ObjectId> Document::selectedObjects() const {
    std::vector<ObjectId> ids;
    for (const NodeRef node : selection().nodes)
        if (node.node == objectNode)
            ids.push_back(node.object);
    return ids;
}

std::vector<int> Document::selectedJoints(ObjectId object) const {
    std::vector<int> joints;
    for (const NodeRef node : selection().nodes)
        if (node.object == object && node.node != objectNode)
            joints.push_back(node.node);
    return joints;
}

bool Document::admits(const Scene& edited, bool mayChangeReferences) {
    try {
        checkLocks(sceneBeforeGesture(), edited);
        if (mayChangeReferences)
            checkReferences(edited);
        else
            checkShotAndMarkerCounts(edited);
        return true;
    } catch (const Error& error) {
        cancelGesture();
        Q_EMIT refused(error.message());
        return false;
    }
}

const Object* Document::currentCharacter() const {
    if (const Object* object = currentObject(); object && isCharacter(*object))
        return object;
    const std::vector<ObjectId> characters = scene().characters();
    return characters.size() == 1 ? scene().find(characters.front()) : nullptr;
}

PartRef Document::selectedStrip() const {
    return onlyStripIn(selection().items);
}

PartRef Document::currentStrip() const {
    const Object* character = currentCharacter();
    return selectedStrip() || !character ? selectedStrip() : stripNear(*character, playhead());
}

PointRef Document::selectedPoint() const {
    return onlyPointIn(scene(), selection().items);
}

PartRef Document::currentRoute() const {
    if (const PointRef point = selectedPoint())
        return point.owner;
    if (hasRoute(scene(), selectedStrip()))
        return selectedStrip();
    const Object* object = currentObject() ? currentObject() : currentCharacter();
    return object ? routeNear(scene(), object->id, playhead()) : PartRef{};
}

void Document::reset(Scene scene, const QString& path) {
    gesture_.reset();
    origin_ = originAt(path);
    history_.clear();
    baker_.clear();
    update(
        [&](State& state) {
            state = {.scene = std::move(scene), .selection = {}, .tools = state.tools};
            state.tools.startMark = state.tools.endMark = std::nullopt;
        },
        true);
}

void Document::markSaved(const Scene& saved, ProjectOrigin origin) {
    origin_ = std::move(origin);
    if (saved == sceneBeforeGesture())
        undoStack().setClean();
    else
        undoStack().resetClean();
    Q_EMIT changed({});
}

void Document::markRecovered(const QByteArray& digest) {
    origin_.digest = digest;
    undoStack().resetClean();
}

Selection Document::selectionIn(const Scene& edited) const {
    return {selection().nodes, followedItems(scene(), edited, selection().items)};
}

void Document::apply(const QString& label, Scene scene) {
    Selection kept = selectionIn(scene);
    apply(label, std::move(scene), std::move(kept));
}

void Document::apply(const QString& label, LaneEdit edit) {
    apply(label, std::move(edit.scene), {selection().nodes, std::move(edit.items)});
}

void Document::apply(const QString& label, Scene scene, Selection selection) {
    commitGesture();
    if (admits(scene, true))
        record(label, {state_.scene, state_.selection}, {std::move(scene), std::move(selection)});
}

void Document::record(const QString& label, Snapshot before, Snapshot after, const QString& series) {

    if (after.scene == before.scene)
        restore(after);
    else
        history_.push(label, std::move(before), std::move(after), series);
}

Scene Document::withValues(Scene scene, const ValueEdits& edits) const {
    for (const ValueEdit& wanted : edits) {
        const ValueEdit edit = tools().respectLimits ? withinLimits(scene, wanted) : wanted;
        scene = setValue({scene, playhead(), caches()}, edit, tools().autoKey);
    }
    return scene;
}

void Document::editValues(const ValueEdits& edits, const std::function<void(Scene)>& keep) {
    // If one of an object's values waits for a key, so do its others, to be keyed together.
    std::set<ObjectId> waiting;
    for (const ValueEdit& edit : edits)
        if (!tools().autoKey && needsKey(scene().at(edit.node.object), trackOf(scene(), edit, playhead())))
            waiting.insert(edit.node.object);
    ValueEdits kept = edits;
    std::erase_if(kept, [&](const ValueEdit& edit) { return waiting.contains(edit.node.object); });
    std::optional<Scene> unkeyed =
        !waiting.empty() || hasUnkeyedPose() ? std::optional(withValues(posedScene(), edits)) : std::nullopt;
    std::optional<Scene> edited =
        kept.empty() && !waiting.empty() ? std::nullopt : std::optional(withValues(sceneBeforeGesture(), kept));
    if (!admits(edited ? *edited : unkeyed.value_or(scene()), false))
        return;
    if (edited)
        keep(std::move(*edited));
    if (unkeyed || hasUnkeyedPose())
        update([&](State& state) { state.unkeyed = unkeyed == state.scene ? std::nullopt : std::move(unkeyed); });
}

void Document::setValues(const QString& label, const ValueEdits& edits, Merge merge) {
    commitGesture();
    editValues(edits, [&](Scene edited) {
        Selection kept{selection().nodes, itemsAfter(scene(), edited, selection().items, edits)};
        record(label, {scene(), selection()}, {std::move(edited), std::move(kept)},
               merge == Merge::WithSame ? seriesOf(edits, frame()) : QString());
    });
}

void Document::keySelection() {
    Scene keyed = posedScene();
    for (const NodeRef node : selection().nodes)
        keyed = keyNode(std::move(keyed), node, playhead());
    apply(Tr::tr("Set Key"), std::move(keyed), {selection().nodes});
}

void Document::dropUnkeyedPose() {
    update([](State& state) { state.unkeyed.reset(); });
}

void Document::beginGesture(const QString& label) {
    cancelGesture();
    gesture_ = Gesture{label, {scene(), selection()}, state_.unkeyed};
}

void Document::updateGesture(LaneEdit edit) {
    if (!gesture_ || !admits(edit.scene, false))
        return;
    update([&](State& state) {
        state.scene = std::move(edit.scene);
        state.selection.items = std::move(edit.items);
        state.unkeyed.reset();
    });
}

void Document::updateGesture(Scene scene) {
    LaneSelection keys = followedItems(sceneBeforeGesture(), scene, itemsBeforeGesture());
    updateGesture(LaneEdit{std::move(scene), std::move(keys)});
}

void Document::updateGesture(const ValueEdits& edits) {
    if (gesture_)
        editValues(edits, [&](Scene edited) {
            LaneSelection items = itemsAfter(sceneBeforeGesture(), edited, itemsBeforeGesture(), edits);
            updateGesture(LaneEdit{std::move(edited), std::move(items)});
        });
}

void Document::commitGesture() {
    std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture)
        return;
    std::optional<Scene> unkeyed = state_.unkeyed;
    record(gesture->label, std::move(gesture->before), {scene(), selection()});
    update([&](State& state) { state.unkeyed = std::move(unkeyed); });
}

void Document::cancelGesture() {
    if (const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt))
        restore(gesture->before, gesture->unkeyed);
}

void Document::select(Selection selection) {
    update([&](State& state) { state.selection = std::move(selection); });
}

void Document::selectNodes(std::vector<NodeRef> nodes) {
    select({std::move(nodes), {}});
}

void Document::selectItems(LaneSelection keys) {
    select({selection().nodes, std::move(keys)});
}

void Document::setPlayhead(double seconds) {
    // This runs for every frame of playback, so it skips the copying and comparing of update().
    const double clamped = std::clamp(seconds, 0.0, scene().settings.endTime());
    if (std::exchange(state_.playhead, clamped) != clamped)
        Q_EMIT changed({.scene = std::exchange(state_.unkeyed, std::nullopt).has_value(), .playhead = true});
}

void Document::setPreviews(std::vector<Preview> previews) {
    update([&](State& state) { state.previews = std::move(previews); });
}

void Document::changeTools(const std::function<void(Tools&)>& edit) {
    update([&](State& state) { edit(state.tools); });
}

void Document::restore(const Snapshot& snapshot, std::optional<Scene> unkeyed) {
    gesture_.reset();
    update([&](State& state) {
        state.scene = snapshot.scene;
        state.selection = snapshot.selection;
        state.unkeyed = std::move(unkeyed);
    });
}

void Document::update(const std::function<void(State&)>& change, bool replaced) {
    const State before = state_;
    change(state_);
    std::erase_if(state_.selection.nodes, [&](NodeRef node) { return !scene().contains(node); });
    std::erase_if(state_.selection.items, [&](const auto& entry) { return scene().isLocked(entry.first.object); });
    state_.selection.items = existingItems(scene(), std::move(state_.selection.items));
    state_.playhead = std::min(state_.playhead, scene().settings.endTime());
    const Change difference{.structure = replaced || before.scene.markers.empty() != scene().markers.empty() ||
                                         !std::ranges::equal(before.scene.objects, scene().objects, sameStructure),
                            .scene = replaced || before.scene != scene() || before.unkeyed != state_.unkeyed,
                            .selection = replaced || before.selection != selection(),
                            .playhead = replaced || before.playhead != playhead(),
                            .previews = before.previews != previews(),
                            .tools = before.tools != tools(),
                            .replaced = replaced};
    if (replaced || before.scene != scene()) {
        baker_.follow(scene());
        sounds_.follow(scene());
    }

    if (difference.any())
        Q_EMIT changed(difference);
}

} // namespace marey
