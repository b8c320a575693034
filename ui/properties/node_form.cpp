#include "ui/properties/node_form.h"

#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/character/strip_values.h"

namespace marey {

NodeForm::NodeForm(Document& document, NodeRef node, ParamSpecs specs, PartRef part, QWidget* parent)
    : ParamForm(specs, parent, true), document_(document), node_(node), part_(part), specs_(std::move(specs)) {
    if (std::ranges::find(specs_, ParamType::Reference, &ParamSpec::type) != specs_.end())
        offerObjects(document.scene(), node.object);
    for (const ParamSpec& spec : specs_)
        if (spec.keyable && !part)
            editor(spec.key).setFreeAxes(trackFor(document.scene().at(node.object), {node.node, spec.key}).free);
    for (const ParamSpec& spec : specs_)
        connect(&editor(spec.key), &ParamEditor::slideEnded, this, [this] { document_.history().endSeries(); });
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
    setValues(!part_            ? valuesAt(document_.posedNow(), node_)
              : part_.isStrip() ? stripValues(document_.now(), part_)
                                : layerValues(document_.posedScene(), part_, time));
    for (const ParamSpec& spec : specs_) {
        if (spec.shownWith)
            setRowVisible(spec.key, static_cast<bool>(values()[spec.shownWith].toReference()));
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
    QString problem;
    try {
        // The joints that are selected are the ones that are chosen.
        if (part_ && key == "mask" && value.toString() == "chosen")
            document_.apply(Tr::tr("Choose Joints"),
                            withChosenJoints(document_.scene(), part_, document_.selectedJoints(part_.object)));
        else
            document_.setValues(Tr::tr("Change %1").arg(translated(findSpec(specs_, key)->label)),
                                {{node_, key, value, part_}},
                                editor(key).isSliding() ? Document::Merge::WithSame : Document::Merge::No);
    } catch (...) {
        problem = currentFailure();
    }
    refresh();
    Q_EMIT answered(problem);
}

void NodeForm::toggleKey(const QString& key) {
    const Scene& scene = document_.scene();
    const double time = document_.playhead();
    const TrackId id = trackOfRow(key);
    if (document_.hasUnkeyedPose() || !hasKeyAt(scene, node_.object, id, time))
        return document_.apply(
            Tr::tr("Set Key"),
            keyValue(document_.posedScene(), node_.object, {node_.node, key, part_.layer}, values()[key], time),
            {document_.selection().nodes});
    const Clock clock = clockOf(scene, scene.at(node_.object), id);
    const double onFrame = clock.toScene(clock.snap(playedTime(scene.at(node_.object), time)));
    document_.apply(Tr::tr("Delete Keys"),
                    deleteItems(scene, itemsIn(scene, scopeOf(LaneAddress{node_.object, id}), {onFrame, onFrame})));
}

} // namespace marey
