#include "ui/properties/properties_panel.h"

#include "ui/properties/messages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>

namespace marey {

namespace {

QLabel* hintLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent) : QScrollArea(parent), document_(document) {
    setObjectName("properties");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.structure || change.tools || document_.selection().current() != shown_)
            rebuild();
        refresh();
    });
    rebuild();
}

void PropertiesPanel::rebuild() {
    const int scrolled = shown_ == document_.selection().current() ? verticalScrollBar()->value() : 0;
    shown_ = document_.selection().current();
    // The old page may be in the middle of the edit that led here.
    for (ParamForm* form : findChildren<ParamForm*>())
        form->disconnect(this);
    if (QWidget* old = takeWidget())
        old->deleteLater();
    own_.clear();
    derived_.clear();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    if (const Object* object = document_.currentObject())
        addRows(*column, *object);
    else
        column->addWidget(hintLabel(Tr::tr("Select an object or a joint to see its properties.")));
    column->addStretch();
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

void PropertiesPanel::addRows(QBoxLayout& column, const Object& object) {
    ParamSpecs specs = specsOf(object, shown_.node);
    std::erase_if(specs, [](const ParamSpec& spec) { return spec.hidden; });
    const auto afterPlacement = shown_.node == objectNode ? specs.begin() + countOf(Placement::params()) : specs.end();
    const std::vector<DerivedRows> derived = derivedRows(document_.scene(), shown_, document_.tools().quaternions);
    column.addWidget(headingLabel(nodeName(object, shown_.node)));
    for (const bool early : {true, false}) {
        addOwnRows(column, object,
                   early ? ParamSpecs(specs.begin(), afterPlacement) : ParamSpecs(afterPlacement, specs.end()));
        for (const DerivedRows& rows : derived)
            if (rows.early == early)
                addDerivedRows(column, rows);
    }
    if (const QString limits = limitsText(document_.scene(), shown_); !limits.isEmpty()) {
        column.addWidget(headingLabel(Tr::tr("Limits")));
        column.addWidget(hintLabel(limits));
    }
}

void PropertiesPanel::addOwnRows(QBoxLayout& column, const Object& object, const ParamSpecs& specs) {
    auto* form = new ParamForm(specs, nullptr, true);
    form->offerObjects(document_.scene(), object.id);
    column.addWidget(form);
    own_.emplace_back(specs, form);
    for (const ParamSpec& spec : specs)
        if (spec.keyable)
            form->editor(spec.key).setFreeAxes(trackFor(object, {shown_.node, spec.key}).free);
    if (document_.tools().quaternions && findSpec(specs, keys::rotation))
        form->setRowVisible(keys::rotation, false);
    connect(form, &ParamForm::edited, this, [this](const QString& key, const QJsonValue& value) {
        edit([&] { return ValueEdits{{shown_, key, value}}; });
    });
    connect(form, &ParamForm::keyClicked, this, &PropertiesPanel::toggleKey);
}

void PropertiesPanel::addDerivedRows(QBoxLayout& column, const DerivedRows& rows) {
    auto* form = new ParamForm(rows.specs);
    if (*rows.title != '\0')
        column.addWidget(headingLabel(translated(rows.title)));
    column.addWidget(form);
    derived_.emplace_back(rows, form);
    if (!rows.edit)
        return form->setReadOnly();
    connect(form, &ParamForm::edited, this, [this, form, meaning = rows.edit](const QString& key) {
        edit([&] { return meaning(document_.posedScene(), shown_, document_.playhead(), form->values(), key); });
    });
}

void PropertiesPanel::refresh() {
    if (!shown_)
        return;
    const double time = document_.playhead();
    const QJsonObject values = valuesAt(document_.posedScene(), shown_, time);
    for (const auto& [rows, form] : derived_)
        form->setValues(rows.values(document_.posedScene(), shown_, time));
    const Scene& scene = document_.scene();
    for (const auto& [specs, form] : own_) {
        form->setValues(values);
        for (const ParamSpec& spec : specs) {
            const bool keyed = scene.at(shown_.object).tracks.contains({shown_.node, spec.key});
            form->setKeyState(spec.key, !keyed                                    ? KeyState::Unkeyed
                                        : hasKeyAt(scene, shown_, spec.key, time) ? KeyState::OnKey
                                                                                  : KeyState::Keyed);
        }
    }
}

void PropertiesPanel::edit(const std::function<ValueEdits()>& edits) {
    attempt(this, [&] { document_.setValues(Tr::tr("Change Property"), edits()); });
    refresh();
}

void PropertiesPanel::toggleKey(const QString& key) {
    const Scene& scene = document_.scene();
    const double time = document_.playhead();
    if (document_.hasUnkeyedPose() || !hasKeyAt(scene, shown_, key, time))
        return document_.apply(
            Tr::tr("Set Key"),
            keyValue(document_.posedScene(), shown_, key, valuesAt(document_.posedScene(), shown_, time)[key], time),
            {document_.selection().nodes});
    const Clock clock = clockOf(scene, scene.at(shown_.object), shown_.node);
    const double onFrame = clock.toScene(clock.snap(time));
    document_.apply(Tr::tr("Delete Keys"),
                    deleteKeys(scene, keysIn(scene, {shown_.object, shown_.node, key}, {onFrame, onFrame})));
}

} // namespace marey
