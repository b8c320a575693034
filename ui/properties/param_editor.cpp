#include "ui/properties/param_editor.h"

#include "core/base/plot.h"
#include "core/scene/dependencies.h"
#include "core/skeleton/anatomy.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

namespace marey {

namespace {

class NumberEditor : public ParamEditor {
public:
    NumberEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent), field_(add(new NumberField(spec))) {
        connect(field_, &NumberField::edited, this, [this](double value) { Q_EMIT edited(value); });
        connect(field_, &NumberField::scrubEnded, this, &ParamEditor::slideEnded);
        if (spec.slider[0] == spec.slider[1])
            return;
        field_->setFixedWidth(fontMetrics().averageCharWidth() * 13);
        slider_ = add(new QSlider(Qt::Horizontal));
        slider_->setObjectName(QString(spec.key) + ".slider");
        slider_->setFocusPolicy(Qt::NoFocus);
        notch_ =
            std::max(roundStep((spec.slider[1] - spec.slider[0]) / 400), spec.type == ParamType::Integer ? 1.0 : 0.0);
        slider_->setRange(roundToInt(std::ceil(spec.slider[0] / notch_)), roundToInt(spec.slider[1] / notch_));
        connect(slider_, &QSlider::sliderReleased, this, &ParamEditor::slideEnded);
        connect(slider_, &QSlider::valueChanged, this, [this](int notches) { Q_EMIT edited(notches * notch_); });
    }

    void setValue(const Value& value) override {
        field_->setValue(value.toDouble());
        if (const QSignalBlocker quiet(slider_); slider_ && !slider_->isSliderDown())
            slider_->setValue(roundToInt(value.toDouble() / notch_));
    }

    bool isSliding() const override { return field_->isScrubbing() || (slider_ && slider_->isSliderDown()); }

private:
    NumberField* field_;
    QSlider* slider_ = nullptr;
    double notch_ = 1;
};

class VectorEditor : public ParamEditor {
public:
    VectorEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent) {
        for (int axis = 0; axis < 3; ++axis) {
            NumberField* field = fields_[axis] = add(new NumberField(spec));
            field->setObjectName(QString(spec.key) + '.' + "xyz"[axis]);
            if (spec.choices.empty())
                field->setStripe(axisColours[axis]);
            field->setAccessibleName(translated(spec.label) + ' ' +
                                     (spec.choices.empty() ? QChar('X' + axis) : translated(spec.choices[axis].label)));
            connect(field, &NumberField::edited, this, [this, axis] {
                edited_ = AxisSet().set(axis);
                Q_EMIT edited(Vec3(fields_[0]->value(), fields_[1]->value(), fields_[2]->value()));
            });
            connect(field, &NumberField::scrubEnded, this, &ParamEditor::slideEnded);
        }
    }

    void setValue(const Value& value) override {
        for (int axis = 0; axis < 3; ++axis)
            fields_[axis]->setValue(value.toVector()[axis]);
    }

    void setFreeAxes(AxisSet axes) override {
        for (int axis = 0; axis < 3; ++axis)
            fields_[axis]->setEnabled(axes[axis]);
    }

    bool isSliding() const override { return std::ranges::any_of(fields_, &NumberField::isScrubbing); }

    AxisSet editedAxes() const override { return edited_; }

private:
    std::array<NumberField*, 3> fields_{};
    AxisSet edited_;
};

/// A check box that keeps Space from the window's play command while the keyboard is on it.
class FlagBox : public QCheckBox {
public:
    FlagBox() { setFocusPolicy(Qt::TabFocus); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space)
            event->accept();
        return QCheckBox::event(event);
    }
};

class FlagEditor : public ParamEditor {
public:
    explicit FlagEditor(QWidget* parent) : ParamEditor(parent), box_(add(new FlagBox)) {
        connect(box_, &QCheckBox::clicked, this, [this](bool checked) { Q_EMIT edited(checked); });
    }

    void setValue(const Value& value) override { box_->setChecked(value.toBool()); }

private:
    QCheckBox* box_;
};

class ChoiceEditor : public ParamEditor {
public:
    ChoiceEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent), box_(add(new QComboBox)) {
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Choice& choice : spec.choices)
            box_->addItem(translated(choice.label), QString(choice.key));
        connect(box_, &QComboBox::activated, this, [this] { Q_EMIT edited(box_->currentData().toString()); });
    }

    void setValue(const Value& value) override { box_->setCurrentIndex(box_->findData(value.toString())); }

private:
    QComboBox* box_;
};

class TextEditor : public ParamEditor {
public:
    explicit TextEditor(QWidget* parent) : ParamEditor(parent), field_(add(new QLineEdit)) {
        connect(field_, &QLineEdit::editingFinished, this, [this] { Q_EMIT edited(field_->text()); });
    }

    void setValue(const Value& value) override {
        if (field_->text() != value.toString() && !(field_->hasFocus() && field_->isModified()))
            field_->setText(value.toString());
    }

private:
    QLineEdit* field_;
};

/// Chooses among the states of the swarm that has the row, or that its source is for.
class StateEditor : public ParamEditor {
public:
    StateEditor(const ParamSpec& spec, QWidget* parent) : ParamEditor(parent), box_(add(new QComboBox)) {
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box_->addItem(translated(spec.choices.front().label), QString());
        connect(box_, &QComboBox::activated, this, [this] { Q_EMIT edited(box_->currentData().toString()); });
    }

    void setValue(const Value& value) override {
        box_->setCurrentIndex(value.toString().isEmpty() ? 0 : box_->findData(value.toString()));
    }

    void offerObjects(const Scene& scene, ObjectId owner) override {
        QStringList names;
        for (const ObjectId id : scene.swarms())
            if (id == owner || (scene.find(owner) && servesSwarm(scene.at(owner), id)))
                std::ranges::transform(scene.at(id).as<Swarm>()->directions.states, std::back_inserter(names),
                                       &BoidState::name);
        names.removeDuplicates();
        if (std::exchange(names_, names) == names)
            return;
        box_->model()->removeRows(1, box_->count() - 1);
        for (const QString& name : names)
            box_->addItem(name, name);
    }

private:
    QComboBox* box_;
    QStringList names_;
};

class ColourEditor : public ParamEditor {
public:
    explicit ColourEditor(QWidget* parent) : ParamEditor(parent), button_(add(new QPushButton)) {
        button_->setAutoDefault(false);
        connect(button_, &QPushButton::clicked, this, [this] {
            auto* dialog = new QColorDialog(colour_, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& chosen) {
                Q_EMIT edited(Vec3(chosen.redF(), chosen.greenF(), chosen.blueF()));
            });
            dialog->open();
        });
    }

    void setValue(const Value& value) override {
        const QColor colour = toQColor(value.toVector());
        if (std::exchange(colour_, colour) == colour)
            return;
        QPixmap swatch(40, 12);
        swatch.fill(colour);
        button_->setIconSize(swatch.size());
        button_->setIcon(swatch);
        button_->setText(colour.name());
    }

private:
    QPushButton* button_;
    QColor colour_;
};

/// The object itself, then its joints or its first thousand boids; nothing if it has neither.
QStringList nodeChoices(const Object& object, Link link) {
    const bool hasJoints = !object.skeleton().joints.empty();
    QStringList names;
    for (int node = 0; node < (hasJoints ? nodeCount(object) : std::min(nodeCount(object), 1000)); ++node)
        names << nodeLabel(object, node);
    if (!names.isEmpty())
        names.prepend(hasJoints || link == Link::CarriedBy ? Tr::tr("Origin") : Tr::tr("Centre"));
    return names;
}

/// What picking an object means. A character's origin stays behind when it walks, so what is to keep up with it gets a
/// joint.
int usualNodeOf(const Object& object, Link link) {
    const bool looks = link == Link::AimsAt || link == Link::Shows;
    if (!isCharacter(object) || (!looks && link != Link::Follows && link != Link::Heeds))
        return objectNode;
    const Anatomy anatomy(object.skeleton());
    return looks && anatomy.head >= 0 ? anatomy.head : anatomy.hips;
}

/// Chooses an object, and then one of its nodes if it has any.
class ReferenceEditor : public ParamEditor {
public:
    ReferenceEditor(const ParamSpec& spec, QWidget* parent)
        : ParamEditor(parent), kinds_(choiceKeys(spec.choices)), link_(spec.link), objects_(add(new QComboBox)),
          joints_(add(new QComboBox)) {
        for (QComboBox* box : {objects_, joints_}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMaxVisibleItems(16);
        }
        connect(objects_, &QComboBox::activated, this, [this] {
            const Object* object = kinds_.empty() ? offered_.find(chosenObject()) : nullptr;
            Q_EMIT edited(NodeRef{chosenObject(), object ? usualNodeOf(*object, link_) : objectNode});
        });
        connect(joints_, &QComboBox::activated, this,
                [this](int row) { Q_EMIT edited(NodeRef{chosenObject(), row - 1}); });
    }

    void setValue(const Value& value) override {
        const NodeRef ref = value.toReference();
        if (objects_->currentIndex() < 0 || chosenObject() != ref.object)
            objects_->setCurrentIndex(objects_->findData(static_cast<int>(ref.object)));
        if (std::exchange(listed_, ref.object) != ref.object) {
            const Object* object = kinds_.empty() ? offered_.find(ref.object) : nullptr;
            joints_->clear();
            joints_->addItems(object ? nodeChoices(*object, link_) : QStringList());
            joints_->setVisible(joints_->count() > 0);
        }
        joints_->setCurrentIndex(ref.node + 1);
    }

    void offerObjects(const Scene& scene, ObjectId except) override {
        offered_ = scene;
        listed_.reset();
        std::vector<Entry> entries{{ObjectId::None, Tr::tr("Nothing"), nullptr}};
        for (const Shared<Object>& object : scene.objects)
            if (object->id != except && (kinds_.empty() ? hasPlace(*object) : kinds_.contains(kindOf(*object).key)))
                entries.push_back({object->id, object->name, kindOf(*object).key});
        // A set has many props, and they are the least often meant.
        std::stable_partition(entries.begin() + 1, entries.end(),
                              [](const Entry& entry) { return std::string_view(entry.icon) != Prop::kind.key; });
        showEntries(std::move(entries));
    }

private:
    struct Entry {
        ObjectId id;
        QString name;
        const char* icon;

        bool operator==(const Entry&) const = default;
    };

    /// Replaces only the run of rows that differs, since a scene may have thousands and an edit changes few.
    void showEntries(std::vector<Entry> entries) {
        const auto [oldFirst, newFirst] = std::ranges::mismatch(entries_, entries);
        const auto [oldLast, newLast] = std::mismatch(entries_.rbegin(), std::reverse_iterator(oldFirst),
                                                      entries.rbegin(), std::reverse_iterator(newFirst));
        int row = static_cast<int>(oldFirst - entries_.begin());
        objects_->model()->removeRows(row, static_cast<int>(oldLast.base() - oldFirst));
        for (const Entry& entry : std::span(newFirst, newLast.base()))
            objects_->insertItem(row++, entry.icon ? iconNamed(entry.icon) : QIcon(), entry.name,
                                 static_cast<int>(entry.id));
        entries_ = std::move(entries);
    }

    ObjectId chosenObject() const { return static_cast<ObjectId>(objects_->currentData().toInt()); }

    QStringList kinds_;
    Link link_;
    QComboBox* objects_;
    QComboBox* joints_;
    Scene offered_;
    std::vector<Entry> entries_;
    /// Whose nodes the second list has.
    std::optional<ObjectId> listed_;
};

ParamEditor* editorFor(const ParamSpec& spec, QWidget* parent) {
    switch (spec.type) {
    case ParamType::Flag:
        return new FlagEditor(parent);
    case ParamType::Choice:
        return new ChoiceEditor(spec, parent);
    case ParamType::Text:
        if (!spec.choices.empty())
            return new StateEditor(spec, parent);
        return new TextEditor(parent);
    case ParamType::Vector:
        return new VectorEditor(spec, parent);
    case ParamType::Colour:
        return new ColourEditor(parent);
    case ParamType::Reference:
        return new ReferenceEditor(spec, parent);
    case ParamType::List: // Whatever shows a list makes a form of its items' own table.
    case ParamType::Number:
    case ParamType::Integer:
        break;
    }
    return new NumberEditor(spec, parent);
}

} // namespace

ParamEditor::ParamEditor(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
}

void ParamEditor::addToRow(QWidget* widget) {
    layout()->addWidget(widget);
    if (!focusProxy())
        setFocusProxy(widget);
}

ParamEditor* ParamEditor::create(const ParamSpec& spec, QWidget* parent) {
    ParamEditor* editor = editorFor(spec, parent);
    editor->setObjectName(spec.key);
    editor->setToolTip(translated(spec.help));
    editor->focusProxy()->setAccessibleName(translated(spec.label));
    return editor;
}

} // namespace marey
