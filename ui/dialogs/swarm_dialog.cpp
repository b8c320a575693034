#include "ui/dialogs/swarm_dialog.h"

#include "core/edit/edits.h"
#include "core/edit/rebase.h"
#include "core/evaluate/bodies.h"
#include "core/evaluate/swarm_notes.h"
#include "core/io/model_files.h"
#include "core/io/project/preset_files.h"
#include "core/library/preset_objects.h"
#include "core/scene/dependencies.h"
#include "core/scene/kinds/swarm_presets.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/motion_tab.h"
#include "ui/dialogs/swarm_list.h"
#include "ui/properties/node_form.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/side_tabs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace marey {

namespace {

QPushButton* plainButton(const QString& text, QObject* receiver, const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, receiver, action);
    return button;
}

QString bakeState(const Scene& scene, const Object& swarm, const Bake* bake) {
    if (isFrozen(swarm))
        return Tr::tr("Frozen: only its looks and its tweener take effect until it is unfrozen.");
    if (!bake || !bake->complete)
        return Tr::tr("Baking: %1%")
            .arg(100 * (bake ? bake->steps : 0) / std::max(flightParamsOf(scene, swarm).stepCount(), 1));
    const bool hasSource = std::ranges::any_of(scene.objects, [&](const Shared<Object>& object) {
        return object->as<Source>() && servesSwarm(*object, swarm.id);
    });
    if (const int most = bake->flight->mostPresent(); hasSource && most < 0.8 * bake->flight->boidCount())
        return Tr::tr("Baked. Only about %1 are there at once, since its sources' Rate lets no more in.").arg(most);
    return Tr::tr("Baked: %1 steps, with %2 neighbours a boid.").arg(bake->steps).arg(bake->meanNeighbours, 0, 'f', 1);
}

} // namespace

SwarmDialog::SwarmDialog(Document& document, ObjectId swarm, QWidget* parent)
    : QDialog(parent), document_(document), swarm_(swarm), presets_(new QComboBox), tabs_(new SideTabs),
      state_(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    for (const char* title : {tabs::flock, tabs::goals, tabs::states, tabs::movement, tabs::attitude, tabs::steering,
                              tabs::space, tabs::landing, tabs::motion, tabs::crowd, tabs::time})
        addTab(title);
    state_->setObjectName("state");
    state_->setWordWrap(true);
    state_->setTextFormat(Qt::PlainText);
    state_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(plainButton(Tr::tr("Reset This Tab"), this, [this] { tryEdit([this] { resetTab(); }); }));
    buttons->addStretch();
    buttons->addWidget(plainButton(Tr::tr("Close"), this, [this] { reject(); }));
    auto* column = new QVBoxLayout(this);
    column->addLayout(makePresetRow());
    column->addWidget(tabs_, 1);
    column->addWidget(state_);
    column->addLayout(buttons);

    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.replaced || !document_.scene().find(swarm_))
            reject();
        else if (isVisible() && (change.scene || change.caches))
            showState(change.scene ? QString() : refusal_);
    });
    connect(tabs_, &QTabWidget::currentChanged, this, &SwarmDialog::fitToTab);
    showState();
    fitToTab();
}

void SwarmDialog::addTab(const char* title) {
    ParamSpecs& specs = tabSpecs_.emplace_back(specsOf<Swarm>());
    std::erase_if(specs, [&](const ParamSpec& spec) { return !spec.tab || std::string_view(spec.tab) != title; });
    if (std::string_view(title) == tabs::motion) {
        tabs_->addTab(new MotionTab(document_, swarm_), translated(title));
        return;
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    ParamSpecs plain = specs;
    std::erase_if(plain, [](const ParamSpec& spec) { return spec.type == ParamType::List; });
    auto* form = new NodeForm(document_, {swarm_}, plain);
    connect(form, &NodeForm::answered, this, &SwarmDialog::showState);
    column->addWidget(form);
    // States and their transitions are too tall to stack.
    auto* lists =
        new QBoxLayout(std::string_view(title) == tabs::states ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    column->addLayout(lists);
    for (const ParamSpec& spec : specs) {
        if (spec.type != ParamType::List)
            continue;
        auto* list = new SwarmList(document_, swarm_, spec);
        connect(list, &SwarmList::answered, this, &SwarmDialog::showState);
        lists->addWidget(list, 1);
    }
    if (std::string_view(title) == tabs::flock)
        column->addWidget(plainButton(Tr::tr("Import Model…"), this, [this] { tryEdit([this] { importModel(); }); }));
    const auto addHint = [&](const QString& text) {
        QLabel* hint = hintLabel({});
        setWrappedText(*hint, text, 58 * fontMetrics().averageCharWidth());
        column->addWidget(hint);
    };
    if (std::string_view(title) == tabs::space)
        addHint(Tr::tr("Zones, sources, sinks, attractors and repellers are objects of their own, in the Add menu. A "
                       "prop becomes an obstacle in its properties."));
    if (std::string_view(title) == tabs::crowd)
        addHint(Tr::tr("Start from the crowd preset. Import takes as characters, choose them here, "
                       "and hide them. Each is looped, and its feet are locked."));
    column->addStretch();
    tabs_->addTab(page, translated(title));
}

QLayout* SwarmDialog::makePresetRow() {
    presets_->setObjectName("preset");
    presets_->setPlaceholderText(Tr::tr("Choose a preset"));
    presets_->setToolTip(Tr::tr("Replaces the parameters. The swarm keeps its place, its keys and its times."));
    listPresets();
    connect(presets_, &QComboBox::activated, this,
            [this](int index) { tryEdit([&] { applyPreset(presets_->itemData(index).toString()); }); });
    auto* row = new QHBoxLayout;
    row->addWidget(presets_, 1);
    row->addWidget(plainButton(Tr::tr("Save as Preset…"), this, [this] { savePreset(); }));
    return row;
}

void SwarmDialog::listPresets() {
    presets_->clear();
    QStringList names = presetNames();
    std::ranges::sort(names, [](const QString& a, const QString& b) {
        return presetLabel(a).localeAwareCompare(presetLabel(b)) < 0;
    });
    for (const QString& name : names)
        presets_->addItem(presetLabel(name), name);
    presets_->setCurrentIndex(-1);
}

void SwarmDialog::applyPreset(const QString& name) {
    document_.apply(Tr::tr("Apply Preset"),
                    namedAfterPreset(withPresetApplied(document_.now(), swarm_, name, loadPreset(name)), swarm_, name));
    preset_ = name;
    Q_EMIT presetApplied();
}

void SwarmDialog::savePreset() {
    const ParamSpec name{.key = "name",
                         .label = QT_TRANSLATE_NOOP("Marey", "Name"),
                         .help = QT_TRANSLATE_NOOP("Marey", "What the preset is called, here and on the command line."),
                         .type = ParamType::Text};
    auto* dialog = new FormDialog(Tr::tr("Save as Preset"), Tr::tr("Save"), {name}, {{"name", ""}}, this);
    dialog->setAction([this, dialog] {
        const QString typed = dialog->form().values()["name"].toString().trimmed();
        const QString path = userPresetPath(typed);
        if (QFileInfo::exists(path) &&
            !confirm(dialog, Tr::tr("%1 exists already. Replace it?").arg(typed), Tr::tr("Replace")))
            return false;
        savePresetFile(document_.scene().at(swarm_), path);
        listPresets();
        presets_->setCurrentIndex(presets_->findData(preset_ = typed));
        return true;
    });
    dialog->open();
}

void SwarmDialog::resetTab() {
    const Values preset =
        staticValues(loadPreset(preset_.isEmpty() ? presetNameFor(document_.scene().at(swarm_)) : preset_));
    const Scene result = editObject(document_.scene(), swarm_, [&](Object& swarm) {
        for (const ParamSpec& spec : tabSpecs_[tabs_->currentIndex()])
            assignStaticValues(swarm, {{spec.key, preset[spec.key]}});
    });
    document_.apply(Tr::tr("Reset Parameters"), withReferencesMended(document_.now(), result));
}

void SwarmDialog::importModel() {
    const QString path = askFileToRead(this, Tr::tr("Import"), Tr::tr("Models (%1)").arg("*.glb *.gltf *.fbx *.obj"));
    if (path.isEmpty() || !document_.scene().find(swarm_))
        return;
    Warnings warnings;
    document_.apply(Tr::tr("Import"), withObject(document_.scene(), withImportedModel(document_.scene().at(swarm_),
                                                                                      readModel(path, warnings))));
    showWarnings(this, warnings);
}

void SwarmDialog::fitToTab() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const QSizePolicy::Policy policy =
            index == tabs_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        tabs_->widget(index)->setSizePolicy(policy, QSizePolicy::Preferred);
    }
    // Laying out may widen it already, toward the right.
    const QRect before = geometry();
    tabs_->updateGeometry();
    layout()->activate();
    const QSize least = minimumSizeHint().expandedTo({82 * fontMetrics().averageCharWidth(), 0});
    if (isVisible())
        return setGeometry(std::max(before.right() + 1 - least.width(), 0), before.top(), least.width(),
                           before.height());
    resize(least);
    placeAside(*this);
}

void SwarmDialog::tryEdit(const std::function<void()>& edit) {
    try {
        edit();
    } catch (...) {
        showState(currentFailure());
    }
}

void SwarmDialog::showState(const QString& problem) {
    const Scene& scene = document_.scene();
    const Bake* bake = document_.caches().bakeOf(swarm_);
    QString complaint = problem.isEmpty() && bake ? bake->problem : problem;
    if (const QStringList missing = missingParts(document_.caches(), scene.at(swarm_));
        complaint.isEmpty() && !missing.isEmpty())
        complaint = Tr::tr("The model has no part called “%1”.").arg(missing.join("”, “"));
    if (complaint.isEmpty())
        complaint = notesOn(scene, document_.caches(), scene.at(swarm_)).join(' ');
    refusal_ = problem;
    setWindowTitle(Tr::tr("Swarm Properties: %1").arg(scene.at(swarm_).name));
    state_->setText(complaint.isEmpty() ? bakeState(scene, scene.at(swarm_), bake) : complaint);
    state_->setStyleSheet(complaint.isEmpty() ? "" : "color: #f47067");
}

} // namespace marey
