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
    form_ = nullptr;
    derived_.clear();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    if (const Object* object = document_.currentObject()) {
        addOwnRows(*column, *object);
        for (const DerivedRows& rows : derivedRows(document_.scene(), shown_, document_.tools().quaternions))
            addDerivedRows(*column, rows);
        if (const QString limits = limitsText(document_.scene(), shown_); !limits.isEmpty()) {
            column->addWidget(headingLabel(Tr::tr("Limits")));
            column->addWidget(hintLabel(limits));
        }
    } else {
        column->addWidget(hintLabel(Tr::tr("Select an object or a joint to see its properties.")));
    }
    column->addStretch();
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

void PropertiesPanel::addOwnRows(QBoxLayout& column, const Object& object) {
    specs_ = specsOf(object, shown_.node);
    form_ = new ParamForm(specs_, nullptr, true);
    form_->offerObjects(document_.scene(), object.id);
    column.addWidget(headingLabel(nodeName(object, shown_.node)));
    column.addWidget(form_);
    for (const ParamSpec& spec : specs_)
        if (spec.keyable)
            form_->editor(spec.key).setFreeAxes(trackFor(object, {shown_.node, spec.key}).free);
    if (document_.tools().quaternions && findSpec(specs_, keys::rotation))
        form_->setRowVisible(keys::rotation, false);
    connect(form_, &ParamForm::edited, this, [this](const QString& key, const QJsonValue& value) {
        edit([&] { return ValueEdits{{shown_, key, value}}; });
    });
    connect(form_, &ParamForm::keyClicked, this, &PropertiesPanel::toggleKey);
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
    if (!form_)
        return;
    const double time = document_.playhead();
    form_->setValues(valuesAt(document_.posedScene(), shown_, time));
    for (const auto& [rows, form] : derived_)
        form->setValues(rows.values(document_.posedScene(), shown_, time));
    const Scene& scene = document_.scene();
    for (const ParamSpec& spec : specs_) {
        const bool keyed = scene.at(shown_.object).tracks.contains({shown_.node, spec.key});
        form_->setKeyState(spec.key, !keyed                                    ? KeyState::Unkeyed
                                     : hasKeyAt(scene, shown_, spec.key, time) ? KeyState::OnKey
                                                                               : KeyState::Keyed);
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
        return document_.apply(Tr::tr("Set Key"),
                               keyValue(document_.posedScene(), shown_, key, form_->values()[key], time),
                               {document_.selection().nodes});
    const Clock clock = clockOf(scene, scene.at(shown_.object), shown_.node);
    const double onFrame = clock.toScene(clock.snap(time));
    document_.apply(Tr::tr("Delete Keys"),
                    deleteKeys(scene, keysIn(scene, {shown_.object, shown_.node, key}, {onFrame, onFrame})));
}

} // namespace marey
