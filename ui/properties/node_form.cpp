#include "ui/properties/node_form.h"

namespace marey {

NodeForm::NodeForm(Document& document, NodeRef node, ParamSpecs specs, QWidget* parent)
    : ParamForm(specs, parent, true), document_(document), node_(node), specs_(std::move(specs)) {
    if (std::ranges::find(specs_, ParamType::Reference, &ParamSpec::type) != specs_.end())
        offerObjects(document.scene(), node.object);
    for (const ParamSpec& spec : specs_)
        if (spec.keyable)
            editor(spec.key).setFreeAxes(trackFor(document.scene().at(node.object), {node.node, spec.key}).free);
    for (const ParamSpec& spec : specs_)
        connect(&editor(spec.key), &ParamEditor::slideEnded, this, [this] { document_.history().endSeries(); });
    connect(this, &ParamForm::edited, this, &NodeForm::edit);
    connect(this, &ParamForm::keyClicked, this, &NodeForm::toggleKey);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.structure && std::ranges::count(specs_, ParamType::Reference, &ParamSpec::type) > 0)
            offerObjects(document_.scene(), node_.object);
        if (change.scene || (change.playhead && isVisible()))
            refresh();
    });
    refresh();
}

void NodeForm::refresh() {
    const Scene& scene = document_.scene();
    if (!scene.contains(node_))
        return;
    const double time = document_.playhead();
    setValues(valuesAt(document_.posedScene(), node_, time));
    for (const ParamSpec& spec : specs_) {
        const bool keyed = scene.at(node_.object).tracks.contains({node_.node, spec.key});
        setKeyState(spec.key, !keyed                                   ? KeyState::Unkeyed
                              : hasKeyAt(scene, node_, spec.key, time) ? KeyState::OnKey
                                                                       : KeyState::Keyed);
    }
}

void NodeForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void NodeForm::edit(const QString& key, const Value& value) {
    if (!document_.scene().contains(node_))
        return;
    QString problem;
    try {
        document_.setValues(Tr::tr("Change %1").arg(translated(findSpec(specs_, key)->label)), {{node_, key, value}},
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
    if (document_.hasUnkeyedPose() || !hasKeyAt(scene, node_, key, time))
        return document_.apply(Tr::tr("Set Key"), keyValue(document_.posedScene(), node_, key, values()[key], time),
                               {document_.selection().nodes});
    const Clock clock = clockOf(scene, scene.at(node_.object), node_.node);
    const double onFrame = clock.toScene(clock.snap(playedTime(scene.at(node_.object), time)));
    document_.apply(Tr::tr("Delete Keys"),
                    deleteItems(scene, itemsIn(scene, {node_.object, node_.node, key}, {onFrame, onFrame})));
}

} // namespace marey
