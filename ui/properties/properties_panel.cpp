#include "ui/properties/properties_panel.h"

#include "core/scene/values.h"
#include "ui/properties/messages.h"

#include <QBoxLayout>
#include <QLabel>

namespace marey {

PropertiesPanel::PropertiesPanel(Document& document, QWidget* parent) : QScrollArea(parent), document_(document) {
    setObjectName("properties");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.structure || document_.selection().current() != shown_)
            rebuild();
        refresh();
    });
    rebuild();
}

void PropertiesPanel::rebuild() {
    // The old page may be in the middle of the edit that led here.
    if (QWidget* old = takeWidget()) {
        for (ParamForm* form : old->findChildren<ParamForm*>())
            form->disconnect(this);
        old->deleteLater();
    }
    shown_ = document_.selection().current();
    form_ = world_ = nullptr;
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    if (const Object* object = document_.currentObject()) {
        column->addWidget(headingLabel(nodeName(*object, shown_.node)));
        form_ = new ParamForm(specsOf(*object, shown_.node));
        column->addWidget(form_);
        connect(form_, &ParamForm::edited, this, &PropertiesPanel::edit);
        world_ = new ParamForm({{.key = "world_position",
                                 .label = QT_TRANSLATE_NOOP("Marey", "World"),
                                 .help = QT_TRANSLATE_NOOP("Marey", "Where it is in the scene on this frame."),
                                 .unit = "m",
                                 .type = ParamType::Vector}});
        world_->setReadOnly();
        column->addWidget(world_);
    } else {
        auto* hint = new QLabel(Tr::tr("Select an object or a joint to see its properties."));
        hint->setWordWrap(true);
        hint->setEnabled(false);
        column->addWidget(hint);
    }
    column->addStretch();
    setWidget(page);
}

void PropertiesPanel::refresh() {
    if (!form_)
        return;
    const Scene& scene = document_.scene();
    const double time = document_.playhead();
    form_->setValues(valuesAt(scene, shown_, time));
    world_->setValues({{"world_position", toJson(Vec3(Evaluation(scene, time).worldOf(shown_, time).translation()))}});
}

void PropertiesPanel::edit(const QString& key, const QJsonValue& value) {
    attempt(this, [&] {
        document_.apply(Tr::tr("Change Property"),
                        setValue(document_.scene(), shown_, key, value, document_.playhead()));
    });
    refresh();
}

} // namespace marey
