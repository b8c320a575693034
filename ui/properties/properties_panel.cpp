#include "ui/properties/properties_panel.h"

#include "core/edit/character/strip_edits.h"
#include "core/edit/character/strip_values.h"
#include "core/edit/route/route_edits.h"
#include "ui/properties/gait_list.h"
#include "ui/properties/node_form.h"
#include "ui/properties/section.h"
#include "ui/properties/warp_editor.h"
#include "ui/widgets/messages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>

#include <ranges>

namespace marey {

namespace {

/// `title` is marked for translation, and names the section whatever the language.
QBoxLayout& addSection(QBoxLayout& column, const char* title) {
    auto* section = new Section(QString(title).toLower().replace(' ', '_'), translated(title));
    column.addWidget(section);
    return section->rows();
}

} // namespace

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent) : QScrollArea(parent), document_(document) {
    setObjectName("properties");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.replaced || ((change.structure || change.tools || change.selection ||
                                 (change.scene && (shown_.strip || shown_.point))) &&
                                wantedLayout() != shown_))
            rebuild();
        refresh();
    });
    rebuild();
}

PropertiesPanel::Layout PropertiesPanel::wantedLayout() const {
    if (const PartRef strip = document_.selectedStrip())
        return {.node = {strip.object}, .strip = strip, .hasRoute = hasRoute(document_.scene(), strip)};
    if (const PointRef point = document_.selectedPoint())
        return {.node = {point.owner.object}, .point = point};
    const NodeRef node = document_.selection().current();
    const Object* object = document_.currentObject();
    if (!object)
        return {};
    const bool isJoint = node.node != objectNode && node.node < object->skeleton().size();
    const int others = node.node == objectNode ? countOf(document_.selectedObjects()) - 1 : 0;
    return {node,
            others > 0 ? Tr::tr("%1, and %2 more with it").arg(object->name).arg(others) : nodeName(*object, node.node),
            kindOf(*object).key,
            isJoint ? std::optional(object->skeleton().joints[node.node]) : std::nullopt,
            document_.scene().isLocked(node.object),
            document_.tools().quaternions,
            {},
            {},
            !object->route.empty(),
            node.node == objectNode && !object->attachments.empty()};
}

void PropertiesPanel::rebuild() {
    const int scrolled = shown_.node == document_.selection().current() ? verticalScrollBar()->value() : 0;
    shown_ = wantedLayout();
    // The old page may be in the middle of the edit that led here.
    for (ParamForm* form : findChildren<ParamForm*>())
        disconnect(form, &ParamForm::edited, nullptr, nullptr);
    if (QWidget* old = takeWidget())
        old->deleteLater();
    derived_.clear();
    notes_ = attachments_ = nullptr;
    pointForm_ = nullptr;
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    if (shown_.strip)
        addStripRows(*column);
    else if (shown_.point)
        addPointRows(*column);
    else if (const Object* object = document_.currentObject())
        addRows(*column, *object);
    else
        column->addWidget(hintLabel(Tr::tr("Select an object or a joint to see its properties.")));
    column->addStretch();
    page->setEnabled(!shown_.locked);
    setWidget(page);
    verticalScrollBar()->setValue(scrolled);
}

void PropertiesPanel::addRows(QBoxLayout& column, const Object& object) {
    column.addWidget(headingLabel(shown_.title));
    if (shown_.locked)
        column.addWidget(hintLabel(Tr::tr("Locked. Click the padlock in the outliner to change it.")));
    if (std::ranges::any_of(specsOf(object, objectNode), &ParamSpec::tab)) {
        auto* more = new QPushButton(Tr::tr("%1 Properties…").arg(translated(kindOf(object).label)));
        connect(more, &QPushButton::clicked, this, &PropertiesPanel::moreWanted);
        column.addWidget(more);
    }
    ParamSpecs specs = specsOf(object, shown_.node.node);
    std::erase_if(specs, [](const ParamSpec& spec) { return spec.hidden || spec.tab; });
    const auto afterPlacement = shown_.node.node == objectNode
                                    ? specs.begin() + std::ranges::count(specsOf<Object>(), false, &ParamSpec::hidden)
                                    : specs.end();
    const std::vector<DerivedRows> derived = derivedRows(document_.scene(), shown_.node, document_.tools().quaternions);
    const auto sectionFor = [&](const ParamSpecs& own, const char* title) -> QBoxLayout& {
        return own.empty() || shown_.node.node != objectNode ? column : addSection(column, title);
    };
    // Returns the section whose title leads what follows, if there is one.
    const auto addGroup = [&](QBoxLayout& section, const ParamSpecs& own, bool early) {
        QBoxLayout* leading = nullptr;
        addOwnRows(section, own);
        for (const DerivedRows& rows :
             derived | std::views::filter([=](const DerivedRows& one) { return one.early == early; })) {
            QBoxLayout& home = *rows.title != '\0' ? addSection(column, rows.title) : section;
            addDerivedRows(home, rows);
            if (rows.leads)
                leading = &home;
        }
        return leading;
    };
    const ParamSpecs placing(hasPlace(object) ? specs.begin() : afterPlacement, afterPlacement);
    const ParamSpecs rest(afterPlacement, specs.end());
    QBoxLayout* led = addGroup(sectionFor(placing, QT_TRANSLATE_NOOP("Marey", "Place")), placing, true);
    if (shown_.isAttached) {
        addSection(column, QT_TRANSLATE_NOOP("Marey", "Attached")).addWidget(attachments_ = hintLabel({}));
        attachments_->setObjectName("attachments");
    }
    addGroup(led ? *led : sectionFor(rest, kindOf(object).label), rest, false);
    if (shown_.hasRoute && shown_.node.node == objectNode)
        addRouteRows(column);
    if (const QString limits = limitsText(document_.scene(), shown_.node); !limits.isEmpty())
        addSection(column, QT_TRANSLATE_NOOP("Marey", "Limits")).addWidget(hintLabel(limits));
}

void PropertiesPanel::addStripRows(QBoxLayout& column) {
    const auto addGroup = [&](const char* title, Strip::Rows rows) {
        addOwnRows(addSection(column, title), Strip::shownRows(rows));
    };
    column.addWidget(notes_ = hintLabel({}));
    notes_->setObjectName("stripNotes");
    if (shown_.hasRoute) {
        addGroup(QT_TRANSLATE_NOOP("Marey", "Route"), Strip::Rows::Route);
        addSection(column, QT_TRANSLATE_NOOP("Marey", "Walk with")).addWidget(new GaitList(document_, shown_.strip));
        if (shown_.strip.strip > 0)
            addOwnRows(column, {*findSpec(Strip::shownRows(Strip::Rows::Join), "fade")});
        return;
    }
    addGroup(QT_TRANSLATE_NOOP("Marey", "Strip"), Strip::Rows::Timing);
    if (shown_.strip.strip > 0)
        addGroup(QT_TRANSLATE_NOOP("Marey", "Join with the strip before"), Strip::Rows::Join);
    if (shown_.strip.layer == LayerId::Base)
        addGroup(QT_TRANSLATE_NOOP("Marey", "Place"), Strip::Rows::Pin);
    addSection(column, QT_TRANSLATE_NOOP("Marey", "Time curve")).addWidget(new WarpEditor(document_, shown_.strip));
}

void PropertiesPanel::addRouteRows(QBoxLayout& column) {
    ParamSpecs specs = specsOf<Object>();
    std::erase_if(specs,
                  [](const ParamSpec& spec) { return !QString(spec.key).startsWith(keys::route) || spec.items; });
    addOwnRows(addSection(column, QT_TRANSLATE_NOOP("Marey", "Route")), specs);
}

void PropertiesPanel::addPointRows(QBoxLayout& column) {
    column.addWidget(headingLabel(Tr::tr("Point %1 of the route").arg(shown_.point.point + 1)));
    column.addWidget(pointForm_ = new ParamForm(pointSpecs()));
    column.addWidget(notes_ = hintLabel({}));
    notes_->setObjectName("stripNotes");
    connect(pointForm_, &ParamForm::edited, this, [this](const QString& key, const Value& value) {
        attempt(this, [&] {
            document_.apply(Tr::tr("Change Route Point"),
                            key == keys::position ? movePoint(document_.now(), shown_.point, value.toVector())
                                                  : setPointValue(document_.now(), shown_.point, key, value),
                            document_.selection());
        });
        refresh();
    });
}

void PropertiesPanel::addOwnRows(QBoxLayout& column, const ParamSpecs& specs) {
    auto* form = new NodeForm(document_, shown_.node, specs, shown_.strip);
    column.addWidget(form);
    if (document_.tools().quaternions && findSpec(specs, keys::rotation))
        form->setRowVisible(keys::rotation, false);
    connect(form, &NodeForm::answered, this, [this](const QString& problem) {
        if (!problem.isEmpty())
            showError(this, problem);
    });
}

void PropertiesPanel::addDerivedRows(QBoxLayout& column, const DerivedRows& rows) {
    auto* form = new ParamForm(rows.specs);
    column.addWidget(form);
    derived_.emplace_back(rows, form);
    if (!rows.edit)
        return form->setReadOnly();
    connect(form, &ParamForm::edited, this, [this, form, meaning = rows.edit](const QString& key) {
        attempt(this, [&] {
            document_.setValues(Tr::tr("Change Property"),
                                meaning(document_.posedNow(), shown_.node, form->values(), key));
        });
        refresh();
    });
}

void PropertiesPanel::refresh() {
    // A change that another listener makes in answer to a deletion arrives before the deletion itself.
    if (!document_.scene().contains(shown_.node))
        return;
    const Evaluator now = document_.posedNow();
    const auto show = [&](ParamForm& form, const Values& values) {
        form.setSceneRate(now.scene().settings.rate);
        form.setValues(values);
    };
    if (pointForm_ && document_.selectedPoint() == shown_.point)
        show(*pointForm_, pointValues(now, shown_.point));
    const int textWidth = viewport()->width() - 40;
    if (attachments_)
        setWrappedText(*attachments_, attachmentsText(now.scene(), shown_.node.object), textWidth);
    if (const PartRef strip = shown_.point ? shown_.point.owner : shown_.strip; notes_) {
        setWrappedText(*notes_, hasStrip(document_.scene(), strip) ? stripNotes(now, strip).join('\n') : QString(),
                       textWidth);
        notes_->setVisible(!notes_->text().isEmpty());
    }
    for (const auto& [rows, form] : derived_)
        show(*form, rows.values(now, shown_.node));
}

} // namespace marey
