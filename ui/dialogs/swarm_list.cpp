#include "ui/dialogs/swarm_list.h"

#include "core/edit/values.h"
#include "core/scene/references.h"
#include "ui/properties/param_form.h"
#include "ui/widgets/colours.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace marey {

SwarmList::SwarmList(Document& document, ObjectId swarm, ParamSpec spec)
    : document_(document), swarm_(swarm), spec_(std::move(spec)), list_(new QListWidget),
      form_(new ParamForm(spec_.items())) {
    setObjectName(spec_.key);
    list_->setAccessibleName(translated(spec_.label));
    list_->setToolTip(translated(spec_.help));
    list_->setFixedHeight(4 * fontMetrics().lineSpacing() + 14);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeButtons());
    column->addWidget(list_);
    column->addWidget(form_);
    column->addStretch();

    connect(list_, &QListWidget::currentRowChanged, this, &SwarmList::showChosen);
    connect(form_, &ParamForm::edited, this, [this](const QString& key, const Value& value) {
        if (const int row = list_->currentRow(); row >= 0)
            edit([&](ValueList& all) { all[row].set(key, value); });
    });
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.scene && isVisible())
            refresh();
    });
}

ValueList SwarmList::items() const {
    const Object* object = document_.scene().find(swarm_);
    return object && isSwarm(*object) ? staticValues(*object)[spec_.key].toList() : ValueList();
}

QLayout* SwarmList::makeButtons() {
    auto* row = new QHBoxLayout;
    row->addWidget(headingLabel(translated(spec_.label)), 1);
    const auto addButton = [&](const char* name, const QString& text, int leastRow,
                               const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        button->setEnabled(leastRow < 0);
        connect(button, &QPushButton::clicked, this, action);
        connect(list_, &QListWidget::currentRowChanged, button,
                [button, leastRow](int chosen) { button->setEnabled(chosen >= leastRow); });
        row->addWidget(button);
    };
    addButton("add", Tr::tr("Add"), -1, [this] { addItem(); });
    addButton("up", Tr::tr("Up"), 1, [this] {
        const int chosen = list_->currentRow();
        edit([&](ValueList& all) { std::swap(all[chosen], all[chosen - 1]); });
        list_->setCurrentRow(chosen - 1);
    });
    addButton("remove", Tr::tr("Remove"), 0,
              [this] { edit([&](ValueList& all) { all.erase(all.begin() + list_->currentRow()); }); });
    return row;
}

void SwarmList::addItem() {
    edit([&](ValueList& all) {
        Values item = spec_.itemDefaults();
        if (item.contains("name")) {
            QStringList names;
            for (const Values& other : all)
                names << other["name"].toString();
            item.set("name", uniqueName(Tr::tr("State"), names, ' '));
            item.set("colour", stateColour(countOf(all)));
        }
        all.push_back(std::move(item));
    });
    list_->setCurrentRow(list_->count() - 1);
}

void SwarmList::edit(const std::function<void(ValueList&)>& change) {
    try {
        ValueList all = items();
        change(all);
        const Scene result = setUnchecked(document_.now(), {{swarm_}, spec_.key, all});
        checkObject(result, result.at(swarm_));
        checkReferences(result);
        document_.apply(Tr::tr("Change %1").arg(translated(spec_.label)), result);
        Q_EMIT answered({});
    } catch (...) {
        Q_EMIT answered(currentFailure());
        showChosen();
    }
}

QString SwarmList::labelOf(const Values& item) const {
    if (item.contains("name"))
        return item["name"].toString();
    // What its first rows say.
    QStringList words;
    const ParamSpecs specs = spec_.items();
    for (const ParamSpec& row : std::span(specs).first(std::min<std::size_t>(specs.size(), 3))) {
        const Value& value = item[row.key];
        if (row.type == ParamType::Reference)
            words << (value.toReference() ? document_.scene().at(value.toReference().object).name : Tr::tr("Nothing"));
        else if (const qsizetype choice = choiceKeys(row.choices).indexOf(value.toString()); choice >= 0)
            words << translated(row.choices[choice].label);
        else
            words << value.toString();
    }
    return item.contains("to") ? QString("%1 → %2: %3").arg(words[0], words[1], words[2]) : words.join(", ");
}

void SwarmList::refresh() {
    const int chosen = list_->currentRow();
    const ValueList all = items();
    while (list_->count() > countOf(all))
        delete list_->item(list_->count() - 1);
    for (int row = 0; row < countOf(all); ++row) {
        QListWidgetItem* entry = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        entry->setText(labelOf(all[row]));
        if (all[row].contains("colour"))
            entry->setData(Qt::DecorationRole, toQColor(all[row]["colour"].toVector()));
    }
    list_->setCurrentRow(std::min(std::max(chosen, 0), list_->count() - 1));
    showChosen();
}

void SwarmList::showChosen() {
    const ValueList all = items();
    const int row = list_->currentRow();
    const bool isChosen = row >= 0 && row < countOf(all);
    const Values item = isChosen ? all[row] : spec_.itemDefaults();
    form_->setEnabled(isChosen);
    form_->offerObjects(document_.scene(), swarm_);
    form_->setValues(item);
    for (const ParamSpec& spec : spec_.items())
        if (spec.shownWith)
            form_->setRowVisible(spec.key, spec.isShownIn(item));
}

} // namespace marey
