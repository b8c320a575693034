#include "ui/properties/param_form.h"

#include "ui/widgets/colours.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>
#include <QToolButton>

namespace marey {

namespace {

/// The row as its editor sees it.
ParamSpec shownSpec(ParamSpec spec) {
    if (spec.sceneTime == SceneTime::None)
        return spec;
    spec.unit = spec.sceneTime == SceneTime::Moment ? QT_TRANSLATE_NOOP("Marey", "frame")
                                                    : QT_TRANSLATE_NOOP("Marey", "frames");
    spec.min = spec.min < 0 ? -limits::frames : 0;
    spec.max = limits::frames;
    spec.step = 1;
    return spec;
}

} // namespace

ParamForm::ParamForm(const ParamSpecs& specs, QWidget* parent, bool keyButtons) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 16);
    QStringList columns;
    for (const ParamSpec& spec : specs) {
        // Vectors whose numbers have names stand under one line of those.
        if (std::exchange(columns, choiceKeys(spec.choices)) != choiceKeys(spec.choices) &&
            spec.type == ParamType::Vector && !columns.empty()) {
            auto* names = new QHBoxLayout;
            for (const Choice& column : spec.choices)
                names->addWidget(new QLabel(translated(column.label)), 1);
            names->setSpacing(10);
            grid->addLayout(names, grid->rowCount(), 1);
        }
        addRow(*grid, spec, keyButtons);
    }
}

void ParamForm::addRow(QGridLayout& grid, const ParamSpec& spec, bool keyButtons) {
    const int line = grid.rowCount();
    const QString key = spec.key;
    Row& row = rows_[key] = {new QLabel(translated(spec.label)), ParamEditor::create(shownSpec(spec), this),
                             spec.sceneTime != SceneTime::None};
    row.label->setToolTip(translated(spec.help));
    row.label->setBuddy(row.editor);
    grid.addWidget(row.label, line, 0);
    grid.addWidget(row.editor, line, 1);
    connect(row.editor, &ParamEditor::edited, this, [this, key, least = spec.min, most = spec.max](const Value& shown) {
        const Value value =
            rows_.at(key).showsFrames ? Value(std::clamp(shown.toDouble() / sceneRate_, least, most)) : shown;
        values_.set(key, value);
        Q_EMIT edited(key, value);
    });
    if (!keyButtons || !spec.keyable)
        return;
    row.keyButton = new QToolButton;
    row.keyButton->setObjectName(key + ".key");
    row.keyButton->setAutoRaise(true);
    row.keyButton->setIconSize({12, 12});
    row.keyButton->setFocusPolicy(Qt::TabFocus);
    grid.addWidget(row.keyButton, line, 2);
    connect(row.keyButton, &QToolButton::clicked, this, [this, key] { Q_EMIT keyClicked(key); });
}

void ParamForm::setValues(const Values& values) {
    for (const auto& [key, row] : rows_) {
        if (const Value& value = values[key]; !value.isNone()) {
            values_.set(key, value);
            row.editor->setValue(row.showsFrames ? Value(std::round(10 * value.toDouble() * sceneRate_) / 10) : value);
        }
    }
}

void ParamForm::setRowVisible(const QString& key, bool visible) {
    const Row& row = rows_.at(key);
    for (QWidget* widget : std::array<QWidget*, 3>{row.label, row.editor, row.keyButton})
        if (widget)
            widget->setVisible(visible);
}

void ParamForm::setKeyState(const QString& key, KeyState state) {
    Row& row = rows_.at(key);
    if (!row.keyButton || std::exchange(row.keyState, state) == state)
        return;
    constexpr std::array icons{"key-none", "key-between", "key"};
    row.keyButton->setIcon(iconNamed(icons[static_cast<std::size_t>(state)]));
    row.keyButton->setToolTip(state == KeyState::OnKey ? Tr::tr("Remove the key on this frame")
                                                       : Tr::tr("Set a key on this frame"));
}

void ParamForm::offerObjects(const Scene& scene, ObjectId except) {
    for (const auto& [key, row] : rows_)
        row.editor->offerObjects(scene, except);
}

void ParamForm::setNarrow() {
    static_cast<QGridLayout*>(layout())->setColumnMinimumWidth(0, 0);
    layout()->setContentsMargins(4, 0, 2, 4);
}

void ParamForm::setReadOnly() {
    for (QLineEdit* field : findChildren<QLineEdit*>()) {
        field->setReadOnly(true);
        QPalette muted = field->palette();
        muted.setBrush(QPalette::Base, muted.window());
        field->setPalette(muted);
    }
}

QLabel* headingLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("heading", true);
    return label;
}

QLabel* hintLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setWrappedText(QLabel& label, const QString& text, int width) {
    label.setText(text);
    label.setMinimumHeight(0);
    label.setMinimumHeight(std::max(label.heightForWidth(width), 0));
}

QWidget* buttonRow(const QList<QAction*>& actions) {
    auto* row = new QToolBar;
    row->setIconSize({16, 16});
    for (QAction* action : actions)
        if (!action->icon().isNull())
            row->addAction(action);
    return row;
}

} // namespace marey
