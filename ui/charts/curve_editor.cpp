#include "ui/charts/curve_editor.h"

#include "ui/charts/curve_canvas.h"
#include "ui/properties/param_form.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QListWidget>

namespace marey {

namespace {

ParamSpecs keySpecs() {
    return {{.key = "key_frame",
             .label = QT_TRANSLATE_NOOP("Marey", "Key frame"),
             .help = QT_TRANSLATE_NOOP("Marey", "The scene frame of the selected key."),
             .min = 0,
             .max = limits::frames,
             .step = 1},
            {.key = "key_value",
             .label = QT_TRANSLATE_NOOP("Marey", "Key value"),
             .help = QT_TRANSLATE_NOOP(
                 "Marey", "The value of the selected key on the curve that was last clicked, in that curve's unit."),
             .step = 1}};
}

} // namespace

CurveEditor::CurveEditor(Document& document, Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), list_(new QListWidget), keyForm_(new ParamForm(keySpecs())),
      canvas_(new CurveCanvas(document, playback)) {
    setObjectName("curves");
    setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->setObjectName("channels");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setMinimumHeight(40);
    auto* side = new QWidget;
    side->setFixedWidth(190);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(4, 0, 0, 2);
    column->addWidget(list_);
    column->addWidget(keyForm_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(side);
    row->addWidget(canvas_, 1);

    connect(list_, &QListWidget::itemChanged, this, &CurveEditor::showChosenChannels);
    connect(keyForm_, &ParamForm::edited, this,
            [this](const QString& key, const Value& value) { typeInto(key, value.toDouble()); });
    connect(canvas_, &CurveCanvas::activeCurveChanged, this, &CurveEditor::showActiveKey);
    connect(&document, &Document::changed, this, [this](Change change) {
        if (change.scene || change.selection) {
            listChannels();
            showActiveKey();
        }
    });
    showActiveKey();
}

void CurveEditor::fit() {
    canvas_->fit();
}

void CurveEditor::frameKeys() {
    canvas_->frameKeys();
}

bool CurveEditor::isNormalised() const {
    return canvas_->isNormalised();
}

void CurveEditor::setNormalised(bool on) {
    canvas_->setNormalised(on);
}

void CurveEditor::listChannels() {
    const std::vector<CurveChannel> channels = channelsOf(document_.scene(), document_.selection().nodes);
    if (std::exchange(channels_, channels) == channels && !channels.empty())
        return;
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const CurveChannel& channel : channels_) {
        auto* item = new QListWidgetItem(channel.label, list_);
        item->setCheckState(Qt::Checked);
        item->setForeground(curveColour(channel));
    }
    showChosenChannels();
}

void CurveEditor::showChosenChannels() {
    std::vector<CurveChannel> chosen;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked)
            chosen.push_back(channels_[row]);
    canvas_->setCurves(std::move(chosen));
}

void CurveEditor::showActiveKey() {
    const std::optional<CurveCanvas::ActiveKey> key = canvas_->activeKey();
    keyForm_->setEnabled(key.has_value());
    if (key)
        keyForm_->setValues({{"key_frame", key->time * document_.scene().settings.rate}, {"key_value", key->value}});
    else
        std::ranges::for_each(keyForm_->findChildren<NumberField*>(), &NumberField::showNothing);
}

void CurveEditor::typeInto(const QString& field, double value) {
    const std::optional<CurveCanvas::ActiveKey> key = canvas_->activeKey();
    if (!key)
        return;
    const LaneEdit present{document_.scene(), document_.selection().items};
    if (field == "key_frame")
        document_.apply(Tr::tr("Move Keys"),
                        shiftItems(present.scene, present.items, value / present.scene.settings.rate - key->time));
    else
        document_.apply(Tr::tr("Change Key Value"), raiseKeys(present, key->curve, value - key->value));
    showActiveKey();
}

} // namespace marey
