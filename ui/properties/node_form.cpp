#include "ui/properties/node_form.h"

#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/character/strip_values.h"
#include "core/edit/edit_together.h"
#include "ui/widgets/number_field.h"

namespace marey {

NodeForm::NodeForm(Document& document, NodeRef node, ParamSpecs specs, PartRef part, QWidget* parent)
    : ParamForm(specs, parent, true), document_(document), node_(node), part_(part), specs_(std::move(specs)) {
    if (std::ranges::find(specs_, ParamType::Reference, &ParamSpec::type) != specs_.end())
        offerObjects(document.scene(), node.object);
    for (const ParamSpec& spec : specs_)
        if (spec.keyable && !part)
            editor(spec.key).setFreeAxes(trackFor(document.scene().at(node.object), {node.node, spec.key}).free);
    for (const ParamSpec& spec : specs_)
        connect(&editor(spec.key), &ParamEditor::slideEnded, this, [this] {
            document_.history().endSeries();
            sliding_ = false;
        });
    // A strip may change its place in the row, and with it this page.
    for (NumberField* field : findChildren<NumberField*>()) {
        field->setLive(!part.isStrip());
        connect(field, &NumberField::scrubCancelled, this, &NodeForm::takeSlideBack);
    }
    connect(this, &ParamForm::edited, this, &NodeForm::edit);
    connect(this, &ParamForm::keyClicked, this, &NodeForm::toggleKey);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.structure && std::ranges::count(specs_, ParamType::Reference, &ParamSpec::type) > 0)
            offerObjects(document_.scene(), node_.object);
        if (change.scene || (change.caches && exists() && isLayered(document_.scene().at(node_.object))) ||
            (change.playhead && isVisible()))
            refresh();
    });
    refresh();
}

bool NodeForm::exists() const {
    const Scene& scene = document_.scene();
    if (!scene.contains(node_) || !part_)
        return scene.contains(node_);
    return part_.isStrip()
               ? hasStrip(scene, part_)
               : isCharacter(scene.at(node_.object)) && characterOf(scene.at(node_.object)).findLayer(part_.layer);
}

TrackId NodeForm::trackOfRow(const QString& key) const {
    return trackOf(document_.scene(), {node_, key, {}, part_}, document_.playhead());
}

void NodeForm::refresh() {
    const Scene& scene = document_.scene();
    if (!exists())
        return;
    const double time = document_.playhead();
    setSceneRate(scene.settings.rate);
    setValues(!part_            ? valuesAt(document_.posedNow(), node_)
              : part_.isStrip() ? stripValues(document_.now(), part_)
                                : layerValues(document_.posedScene(), part_, time));
    for (const ParamSpec& spec : specs_) {
        if (spec.shownWith)
            setRowVisible(spec.key, spec.isShownIn(values()));
        if (!spec.keyable)
            continue;
        const TrackId id = trackOfRow(spec.key);
        const bool keyed = scene.at(node_.object).tracks.contains(id);
        setKeyState(spec.key, !keyed                                    ? KeyState::Unkeyed
                              : hasKeyAt(scene, node_.object, id, time) ? KeyState::OnKey
                                                                        : KeyState::Keyed);
    }
}

void NodeForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void NodeForm::edit(const QString& key, const Value& value) {
    if (!exists())
        return;
    if (editor(key).isSliding() && !std::exchange(sliding_, true))
        stepBeforeSlide_ = document_.undoStack().index();
    QString problem;
    try {
        // The joints that are selected are the ones that are chosen.
        if (part_ && key == "mask" && value.toString() == "chosen")
            document_.apply(Tr::tr("Choose Joints"),
                            withChosenJoints(document_.scene(), part_, document_.selectedJoints(part_.object)));
        else
            document_.setValues(Tr::tr("Change %1").arg(translated(findSpec(specs_, key)->label)),
                                editedTogether(document_.posedNow(), {node_, key, value, part_},
                                               document_.selection().nodes, editor(key).editedAxes()),
                                editor(key).isSliding() ? Document::Merge::WithSame : Document::Merge::No);
    } catch (...) {
        problem = currentFailure();
    }
    refresh();
    Q_EMIT answered(problem);
}

void NodeForm::takeSlideBack() {
    if (part_.isStrip())
        return;
    document_.dropUnkeyedPose();
    document_.undoStack().setIndex(stepBeforeSlide_);
}

void NodeForm::toggleKey(const QString& key) {
    const Scene& scene = document_.scene();
    const double time = document_.playhead();
    const TrackId id = trackOfRow(key);
    const bool sets = document_.hasUnkeyedPose() || !hasKeyAt(scene, node_.object, id, time);
    Scene result = sets ? document_.posedScene() : scene;
    for (const ValueEdit& edit :
         editedTogether(document_.posedNow(), {node_, key, values()[key], part_}, document_.selection().nodes, {})) {
        const ObjectId object = edit.node.object;
        const Clock clock = clockOf(scene, scene.at(object), id);
        const double onFrame = clock.toScene(clock.snap(playedTime(scene.at(object), time)));
        result = sets
                     ? keyValue(std::move(result), object, {node_.node, key, part_.layer}, edit.value, time)
                     : deleteItems(result, itemsIn(result, scopeOf(LaneAddress{object, id}), {onFrame, onFrame})).scene;
    }
    document_.apply(sets ? Tr::tr("Set Key") : Tr::tr("Delete Keys"), std::move(result), {document_.selection().nodes});
}

} // namespace marey
