#include "ui/viewport/view_state.h"

#include "core/edit/camera_edits.h"
#include "core/view/composer.h"
#include "core/view/picking.h"
#include "ui/widgets/messages.h"

namespace marey {

ViewState::ViewState(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Change change) {
        const bool firstObject =
            std::exchange(wasEmpty_, document_.scene().objects.empty()) && !document_.scene().characters().empty();
        if (change.replaced) {
            panes_.front().skeletons = isLoneTake(document_.scene());
            active_ = Pane::First;
            resetPlan();
        }
        if (change.replaced || (firstObject && active_ == Pane::First))
            reset();
        if (change.replaced && !document_.scene().cuts.empty())
            lookThrough(Eye::Cuts);
        if (routeDrawer_ != ObjectId::None &&
            (change.replaced || document_.selection().current().object != routeDrawer_)) {
            routeDrawer_ = ObjectId::None;
            Q_EMIT changed();
        }
    });
}

ViewSnapshot ViewState::snapshot(Pane pane) const {
    // While a drag moves the followed figure, the view must not run after it.
    ViewSnapshot shown{document_.posedScene(), settings(pane),     document_.selection().nodes,
                       document_.previews(),   document_.caches(), chronophotograph_};
    if (document_.inGesture() || document_.hasUnkeyedPose())
        shown.view = following(
            settings(pane), {document_.sceneBeforeGesture(), document_.playhead(), document_.caches()}, ObjectId::None);
    return shown;
}

void ViewState::activate(Pane pane) {
    if (std::exchange(active_, pane) != pane)
        Q_EMIT changed();
}

void ViewState::setSplit(bool on) {
    split_ = on;
    active_ = Pane::First;
    if (on)
        resetPlan();
    Q_EMIT changed();
}

void ViewState::resetPlan() {
    Box all(Vec3(-3, 0, -3), Vec3(3, 0, 3));
    if (split_)
        all.extend(evaluate(document_.now()).bounds());
    panes_.back() = {.orbit = Orbit().alongAxis(1).framing(all),
                     .skeletons = panes_.front().skeletons,
                     .capsules = panes_.front().capsules};
}

void ViewState::change(const std::function<void(ViewSettings&)>& edit) {
    edit(active());
    Q_EMIT changed();
}

void ViewState::leaveCamera() {
    if (camera() == ObjectId::None)
        return;
    active().orbit = orbit();
    active().followed = ObjectId::None;
    active().eye = Eye::WorkingView;
}

void ViewState::lookAlong(int axis, bool opposite) {
    change([&](ViewSettings& view) {
        view.eye = Eye::WorkingView;
        view.orbit = view.orbit.alongAxis(axis, opposite);
    });
}

void ViewState::setFlat(bool on) {
    leaveCamera();
    change([&](ViewSettings& view) { view.orbit.flat = on; });
}

ObjectId ViewState::chosenCamera() const {
    const std::vector<ObjectId> cameras = document_.scene().cameras();
    for (const ObjectId id :
         {document_.selection().current().object, camera(), document_.scene().liveCamera(document_.playhead())})
        if (std::ranges::find(cameras, id) != cameras.end())
            return id;
    return cameras.empty() ? ObjectId::None : cameras.front();
}

Outlook ViewState::outlook() const {
    return {orbit(), groundAhead(document_.scene(), evaluate(document_.now()), orbit())};
}

bool ViewState::movesCamera() const {
    return camera() != ObjectId::None && !cameraOf(document_.scene().at(camera())).navigationLock;
}

void ViewState::navigate(const std::function<Orbit(const Orbit&)>& move, bool dragging) {
    if (!movesCamera()) {
        leaveCamera();
        return change([&](ViewSettings& view) { view.orbit = move(view.orbit); });
    }
    const ObjectId id = camera();
    const Orbit moved = move(orbit());
    active().orbit.distance = moved.distance;
    const ValueEdits edits = placeCamera(document_.posedNow(), id, moved.viewpoint(), true);
    const bool done = attempt(nullptr, [&] {
        if (dragging)
            document_.updateGesture(edits);
        else
            document_.setValues(Tr::tr("Move Camera"), edits, Document::Merge::WithSame);
    });
    if (!done)
        document_.cancelGesture();
}

Orbit ViewState::orbit() const {
    const ViewSnapshot shown = snapshot();
    const double time = document_.playhead();
    if (const ObjectId id = camera(); id != ObjectId::None) {
        // Without its shake, which would otherwise add up in its rotation.
        const Evaluator now = shown.at(time);
        return Orbit::ahead({now.positionOf({id}), now.turnSpaceOf(id) * fromEuler(now.anglesOf(id), Placement::order)},
                            settings().orbit.distance);
    }
    Orbit placed = shown.view.orbit;
    placed.target += shown.anchorAt(time);
    return placed;
}

void ViewState::lookThrough(Eye eye, ObjectId camera) {
    change([&](ViewSettings& view) {
        view.eye = eye;
        view.camera = camera;
    });
}

void ViewState::commitDrag() {
    const Scene before = document_.sceneBeforeGesture();
    const Evaluator then(before, document_.playhead(), document_.caches());
    for (ViewSettings& view : panes_)
        view = following(following(view, then, ObjectId::None), document_.now(), view.followed);
    document_.commitGesture();
}

void ViewState::reset() {
    const ViewSettings initial = defaultView(document_.scene());
    change([&](ViewSettings& view) {
        view.orbit = initial.orbit;
        view.followed = initial.followed;
        view.eye = Eye::WorkingView;
    });
}

void ViewState::frameSelection() {
    const Frame frame = Composer().compose(snapshot(), document_.playhead()).frame;
    Box box = document_.selection().nodes.empty() ? frame.bounds() : Box();
    for (const NodeRef node : document_.selection().nodes)
        box.extend(frame.bounds(node));
    for (const ObjectId id : document_.scene().withDescendants(document_.selectedObjects()))
        box.extend(frame.bounds({id}));
    if (box.isEmpty())
        return;
    if (camera() != ObjectId::None)
        return navigate([&](const Orbit& orbit) { return orbit.framing(box); });
    // Go on following only if what is framed would stay in the picture.
    const Object* object = document_.currentObject();
    change([&](ViewSettings& view) {
        if (object && isFollowing())
            view.followed = isCharacter(*object) ? object->id : ObjectId::None;
        view.orbit = view.orbit.framing(box.translated(-snapshot().anchorAt(document_.playhead())));
    });
}

void ViewState::setFollowing(bool on) {
    const std::vector<ObjectId> characters = document_.scene().characters();
    const Object* chosen = document_.currentCharacter();
    const ObjectId id = !on || characters.empty() ? ObjectId::None : chosen ? chosen->id : characters.front();
    change([&](ViewSettings& view) { view = following(view, document_.now(), id); });
    if (id != ObjectId::None)
        change([](ViewSettings& view) { view.orbit.target = Vec3::Zero(); });
}

void ViewState::setQuality(Quality quality) {
    quality_ = quality;
    Q_EMIT changed();
}

void ViewState::showChronophotograph(std::optional<Chronophotograph> plan) {
    chronophotograph_ = std::move(plan);
    Q_EMIT changed();
}

void ViewState::changeHandling(const std::function<void(Handling&)>& edit) {
    edit(handling_);
    Q_EMIT changed();
}

void ViewState::drawRoute(ObjectId id) {
    routeDrawer_ = ObjectId::None;
    // With the whole route selected, and no point of it, drawing goes on from its end.
    if (const PartRef route = document_.currentRoute(); route && (id == ObjectId::None || document_.selectedPoint()))
        document_.selectItems(route.isStrip() ? LaneSelection{{stripsLane(route.object, route.layer), {route.strip}}}
                                              : LaneSelection());
    if (id != ObjectId::None) {
        if (document_.selection().current() != NodeRef{id})
            document_.selectNodes({{id}});
        if (camera() == id)
            lookThrough(Eye::WorkingView);
        setFollowing(false);
    }
    routeDrawer_ = id;
    Q_EMIT changed();
}

void ViewState::frameSwarm(ObjectId id) {
    const Orbit wide = Orbit().framing(usualRange(document_.now(), id));
    change([&](ViewSettings& view) {
        view.followed = ObjectId::None;
        view.orbit.target = wide.target;
        view.orbit.distance = wide.distance;
    });
}

} // namespace marey
