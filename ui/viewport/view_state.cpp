#include "ui/viewport/view_state.h"

namespace marey {

ViewState::ViewState(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](Change change) {
        const bool firstObject =
            std::exchange(wasEmpty_, document_.scene().objects.empty()) && !document_.scene().characters().empty();
        if (change.replaced || firstObject)
            reset();
    });
}

Stage ViewState::stage() const {
    // While a drag moves the followed figure, the view must not run after it.
    Stage shown{document_.posedScene(), settings_, document_.selection().nodes, document_.previews()};
    if (document_.inGesture() || document_.hasUnkeyedPose())
        shown.view = following(settings_, document_.sceneBeforeGesture(), document_.playhead(), ObjectId::None);
    return shown;
}

void ViewState::change(const std::function<void(ViewSettings&)>& edit) {
    edit(settings_);
    Q_EMIT changed();
}

void ViewState::navigate(const std::function<Orbit(const Orbit&)>& move) {
    change([&](ViewSettings& view) { view.orbit = move(view.orbit); });
}

void ViewState::reset() {
    const ViewSettings initial = defaultView(document_.scene());
    change([&](ViewSettings& view) {
        view.orbit = initial.orbit;
        view.followed = initial.followed;
    });
}

void ViewState::frameSelection() {
    const Frame frame = Composer().compose(stage(), document_.playhead()).frame;
    Box box = document_.selection().nodes.empty() ? frame.bounds() : Box();
    for (const NodeRef node : document_.selection().nodes)
        box.extend(frame.bounds(node));
    if (box.isEmpty())
        return;
    // Go on following only if what is framed would stay in the picture.
    const Object* object = document_.currentObject();
    change([&](ViewSettings& view) {
        if (object && isFollowing())
            view.followed = isCharacter(*object) ? object->id : ObjectId::None;
        view.orbit = view.orbit.framing(box.translated(-stage().anchorAt(document_.playhead())));
    });
}

void ViewState::setFollowing(bool on) {
    const std::vector<ObjectId> characters = document_.scene().characters();
    const Object* chosen = document_.currentCharacter();
    const ObjectId id = !on || characters.empty() ? ObjectId::None : chosen ? chosen->id : characters.front();
    change([&](ViewSettings& view) { view = following(view, document_.scene(), document_.playhead(), id); });
    if (id != ObjectId::None)
        navigate([](Orbit orbit) {
            orbit.target = Vec3::Zero();
            return orbit;
        });
}

void ViewState::setGizmoMode(GizmoMode mode) {
    gizmoMode_ = mode;
    Q_EMIT changed();
}

} // namespace marey
