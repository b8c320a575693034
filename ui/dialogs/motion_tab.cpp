#include "ui/dialogs/motion_tab.h"

#include "core/edit/edits.h"
#include "core/evaluate/bodies.h"
#include "ui/charts/plot_view.h"
#include "ui/dialogs/boid_preview.h"
#include "ui/properties/param_form.h"
#include "ui/widgets/colours.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>

namespace marey {

namespace {

ParamSpecs channelRows() {
    ParamSpecs specs = specsOf<MotionChannel>();
    std::erase_if(specs, [](const ParamSpec& spec) { return std::string_view(spec.key) == "part"; });
    return specs;
}

ParamSpec previewSpeedRow() {
    return {.key = "preview_speed",
            .label = QT_TRANSLATE_NOOP("Marey", "Preview speed"),
            .help =
                QT_TRANSLATE_NOOP("Marey", "The speed of the boid and the graph here, as a share of the most speed."),
            .unit = "%",
            .min = 0,
            .max = 100,
            .step = 5,
            .slider = {0, 100}};
}

} // namespace

MotionTab::MotionTab(Document& document, ObjectId swarm)
    : document_(document), swarm_(swarm), list_(new QListWidget), parts_(new QComboBox),
      form_(new ParamForm(channelRows())), speed_(new ParamForm({previewSpeedRow()})), preview_(new BoidPreview),
      plot_(new PlotView) {
    list_->setObjectName("channels");
    list_->setAccessibleName(translated(tabs::motion));
    list_->setFixedHeight(5 * fontMetrics().lineSpacing() + 10);
    parts_->setObjectName("part");
    parts_->setToolTip(translated(specsOf<MotionChannel>().front().help));
    parts_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    speed_->setValues({{"preview_speed", 75}});
    plot_->setMinimumSize(280, 140);

    auto* left = new QVBoxLayout;
    left->addWidget(list_);
    left->addLayout(makeButtons());
    left->addWidget(preview_, 1);
    left->addWidget(speed_);
    left->addWidget(plot_, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(parts_);
    right->addWidget(form_);
    right->addStretch();
    auto* row = new QHBoxLayout(this);
    row->addLayout(left, 1);
    row->addLayout(right, 1);

    connect(list_, &QListWidget::currentRowChanged, this, &MotionTab::showChosen);
    connect(speed_, &ParamForm::edited, this, &MotionTab::showChosen);
    connect(form_, &ParamForm::edited, this, &MotionTab::editChosen);
    connect(parts_, &QComboBox::textActivated, this, [this](const QString& part) { editChosen("part", part); });
    connect(&document, &Document::changed, this, [this](Change change) {
        const Object* object = document_.scene().find(swarm_);
        if (!object || !isSwarm(*object) || !isVisible())
            return;
        if (change.scene || (change.caches && boidModel(document_.caches(), *object).get() != model_.get()))
            refresh();
    });
}

QLayout* MotionTab::makeButtons() {
    auto* add = new QPushButton(Tr::tr("Add Channel"));
    auto* remove = new QPushButton(Tr::tr("Remove"));
    connect(add, &QPushButton::clicked, this, [this] {
        // A copy of the chosen one, since parts mostly come in pairs.
        const MotionChannel first{.part = parts_->itemText(0)};
        if (list_->count() < limits::listItems)
            editChannels([&](auto& channels) {
                channels.push_back(list_->currentRow() < 0 ? first : channels[list_->currentRow()]);
            });
        list_->setCurrentRow(list_->count() - 1);
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        if (list_->currentRow() >= 0)
            editChannels([&](auto& channels) { channels.erase(channels.begin() + list_->currentRow()); });
    });
    connect(list_, &QListWidget::currentRowChanged, remove, [remove](int row) { remove->setEnabled(row >= 0); });
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return row;
}

void MotionTab::editChannels(const std::function<void(std::vector<MotionChannel>&)>& edit) {
    document_.apply(
        Tr::tr("Change %1").arg(translated(tabs::motion)),
        editObject(document_.scene(), swarm_, [&](Object& object) { edit(std::get<Swarm>(object.data).motion); }));
}

void MotionTab::editChosen(const QString& key, const Value& value) {
    if (list_->currentRow() >= 0)
        editChannels([&](auto& channels) { assignValues(channels[list_->currentRow()], {{key, value}}); });
}

void MotionTab::refresh() {
    const Object* object = document_.scene().find(swarm_);
    if (!object || !isSwarm(*object))
        return;
    form_->offerObjects(document_.scene(), swarm_);
    parts_->clear();
    model_ = boidModel(document_.caches(), *object);
    for (const Joint& joint : model_->skeleton.joints)
        if (!joint.isTip)
            parts_->addItem(joint.name);
    const int chosen = list_->currentRow();
    const QStringList missing = missingParts(document_.caches(), *object);
    const ParamSpecs specs = specsOf<MotionChannel>();
    list_->clear();
    for (const MotionChannel& channel : swarm().motion) {
        auto* item =
            new QListWidgetItem(channel.part + ": " + translated(choiceFor(channel.kind, specs[1].choices).label) +
                                    ' ' + choiceFor(channel.axes, specs[2].choices).label,
                                list_);
        if (missing.contains(channel.part)) {
            item->setText(Tr::tr("The model has no part called “%1”.").arg(channel.part));
            item->setForeground(axisColours[0]);
        }
    }
    list_->setCurrentRow(std::min(std::max(chosen, 0), list_->count() - 1));
    showChosen();
}

void MotionTab::showChosen() {
    const double speed = speed_->values()["preview_speed"].toDouble() / 100 * swarm().flight.maxSpeed;
    preview_->setBoid(document_.scene(), document_.caches(), swarm_, speed);
    const int row = list_->currentRow();
    if (row < 0 || row >= countOf(swarm().motion)) {
        form_->setEnabled(!swarm().motion.empty());
        return plot_->setPlot({});
    }
    const MotionChannel& channel = swarm().motion[row];
    form_->setEnabled(true);
    form_->setValues(valuesOf(channel));
    parts_->setCurrentIndex(parts_->findText(channel.part));
    plot_->setPlot(cyclePlot(channel, {swarm().flight.minSpeed, swarm().flight.maxSpeed}, speed));
}

} // namespace marey
