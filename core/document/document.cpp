#include "core/document/document.h"

#include <algorithm>
#include <ranges>

namespace marey {

namespace {

bool sameStructure(const Shared<Object>& a, const Shared<Object>& b) {
    return a.get() == b.get() ||
           (a->id == b->id && a->name == b->name && a->visible == b->visible && a->skeleton == b->skeleton &&
            sceneContacts(*a).empty() == sceneContacts(*b).empty() &&
            std::ranges::equal(std::views::keys(a->tracks), std::views::keys(b->tracks)));
}

} // namespace

/// The only kind of undo command: the whole state before and after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Snapshot before, Snapshot after, Merge merge)
        : QUndoCommand(label), document_(document), before_(std::move(before)), after_(std::move(after)),
          merge_(merge) {}

    int id() const override { return merge_ == Merge::WithSame ? 1 : -1; }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() == text())
            after_ = static_cast<const Step*>(next)->after_;
        return next->text() == text();
    }

    void undo() override { document_.restore(before_); }

    void redo() override { document_.restore(after_); }

private:
    Document& document_;
    Snapshot before_;
    Snapshot after_;
    Merge merge_;
};

std::optional<TimeSpan> Tools::markedSpan() const {
    if (!startMark || !endMark || *startMark == *endMark)
        return std::nullopt;
    return TimeSpan{std::min(*startMark, *endMark), std::max(*startMark, *endMark)};
}

Document::Document(QObject* parent) : QObject(parent) {
    connect(&baker_, &Baker::advanced, this, [this] {
        attachBakes();
        Q_EMIT changed({.bakes = true});
    });
}

void Document::attachBakes() {
    state_.scene.bakes = baker_.bakes();
    if (state_.unkeyed)
        state_.unkeyed->bakes = baker_.bakes();
}

// The stack clears itself as it goes, and must not tell views that are gone already.
Document::~Document() {
    undoStack_.disconnect();
}

const Object* Document::currentCharacter() const {
    if (const Object* object = currentObject(); object && isCharacter(*object))
        return object;
    const std::vector<ObjectId> characters = scene().characters();
    return characters.size() == 1 ? scene().find(characters.front()) : nullptr;
}

void Document::reset(Scene scene, const QString& path) {
    gesture_.reset();
    origin_ = originAt(path);
    undoStack_.clear();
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
        undoStack_.setClean();
    else
        undoStack_.resetClean();
    Q_EMIT changed({});
}

void Document::markRecovered(const QByteArray& digest) {
    origin_.digest = digest;
    undoStack_.resetClean();
}

void Document::apply(const QString& label, Scene scene) {
    apply(label, std::move(scene), selection());
}

void Document::apply(const QString& label, KeyEdit edit) {
    apply(label, std::move(edit.scene), {selection().nodes, std::move(edit.keys)});
}

void Document::apply(const QString& label, Scene scene, Selection selection, Merge merge) {
    Snapshot before = std::exchange(gesture_, std::nullopt).value_or(Snapshot{state_.scene, state_.selection});
    before.unkeyed.reset();
    Snapshot after{std::move(scene), std::move(selection)};
    // The history must not keep old flights alive.
    before.scene.bakes = after.scene.bakes = {};
    if (after.scene == before.scene)
        restore(after);
    else
        undoStack_.push(new Step(*this, label, std::move(before), std::move(after), merge));
}

void Document::setValues(const QString& label, const ValueEdits& edits, Merge merge) {
    const auto applied = [&](Scene result) {
        for (const ValueEdit& wanted : edits) {
            const ValueEdit edit = tools().respectLimits ? withinLimits(result, wanted) : wanted;
            result = setValue(std::move(result), edit.node, edit.key, edit.value, playhead(), tools().autoKey);
        }
        return result;
    };
    const bool waitsForKey = !tools().autoKey && std::ranges::any_of(edits, [&](const ValueEdit& edit) {
        return needsKey(scene().at(edit.node.object), {edit.node.node, edit.key});
    });
    std::optional<Scene> unkeyed =
        waitsForKey || hasUnkeyedPose() ? std::optional(applied(posedScene())) : std::nullopt;
    if (!waitsForKey && inGesture())
        updateGesture(applied(sceneBeforeGesture()));
    else if (!waitsForKey)
        apply(label, applied(scene()), selection(), merge);
    update([&](State& state) { state.unkeyed = unkeyed == state.scene ? std::nullopt : std::move(unkeyed); });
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

void Document::beginGesture() {
    cancelGesture();
    gesture_ = Snapshot{scene(), selection(), state_.unkeyed};
}

void Document::updateGesture(KeyEdit edit) {
    if (!gesture_)
        return;
    update([&](State& state) {
        state.scene = std::move(edit.scene);
        state.selection.keys = std::move(edit.keys);
        state.unkeyed.reset();
    });
}

void Document::updateGesture(Scene scene) {
    updateGesture({std::move(scene), keysBeforeGesture()});
}

void Document::commitGesture(const QString& label) {
    if (!gesture_)
        return;
    std::optional<Scene> unkeyed = state_.unkeyed;
    apply(label, scene());
    update([&](State& state) { state.unkeyed = std::move(unkeyed); });
}

void Document::cancelGesture() {
    if (const std::optional<Snapshot> before = std::exchange(gesture_, std::nullopt))
        restore(*before);
}

void Document::select(Selection selection) {
    update([&](State& state) { state.selection = std::move(selection); });
}

void Document::selectNodes(std::vector<NodeRef> nodes) {
    select({std::move(nodes), {}});
}

void Document::selectKeys(KeySelection keys) {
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

void Document::restore(const Snapshot& snapshot) {
    gesture_.reset();
    update([&](State& state) {
        state.scene = snapshot.scene;
        state.selection = snapshot.selection;
        state.unkeyed = snapshot.unkeyed;
    });
}

void Document::update(const std::function<void(State&)>& change, bool replaced) {
    const State before = state_;
    change(state_);
    std::erase_if(state_.selection.nodes, [&](NodeRef node) { return !scene().contains(node); });
    state_.selection.keys = existingKeys(scene(), std::move(state_.selection.keys));
    state_.playhead = std::min(state_.playhead, scene().settings.endTime());
    const Change difference{.structure =
                                replaced || !std::ranges::equal(before.scene.objects, scene().objects, sameStructure),
                            .scene = replaced || before.scene != scene() || before.unkeyed != state_.unkeyed,
                            .selection = replaced || before.selection != selection(),
                            .playhead = replaced || before.playhead != playhead(),
                            .previews = before.previews != previews(),
                            .tools = before.tools != tools(),
                            .replaced = replaced};
    if (replaced || before.scene != scene())
        baker_.follow(scene());
    attachBakes();
    if (difference.any())
        Q_EMIT changed(difference);
}

} // namespace marey
