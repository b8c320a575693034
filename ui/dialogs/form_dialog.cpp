#include "ui/dialogs/form_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace marey {

FormDialog::FormDialog(const QString& title, const QString& acceptText, const ParamSpecs& specs, const Values& values,
                       QWidget* parent)
    : QDialog(parent), form_(new ParamForm(specs)), note_(new QLabel), column_(new QVBoxLayout(this)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(420);
    form_->setValues(values);
    note_->setObjectName("note");
    note_->setWordWrap(true);
    note_->setTextFormat(Qt::PlainText);
    if (acceptText.isEmpty())
        buttons_->setStandardButtons(QDialogButtonBox::Close);
    else
        buttons_->button(QDialogButtonBox::Ok)->setText(acceptText);
    column_->addWidget(form_);
    column_->addWidget(note_);
    column_->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &FormDialog::reject);
}

void FormDialog::showNote(const QString& text, bool isProblem) {
    note_->setStyleSheet(isProblem ? "color: #f47067" : "");
    const QMargins margins = column_->contentsMargins();
    setWrappedText(*note_, text, std::max(width(), minimumWidth()) - margins.left() - margins.right());
}

void FormDialog::addAbove(QWidget* widget) {
    column_->insertWidget(column_->indexOf(form_), widget);
}

void FormDialog::addBelow(QWidget* widget) {
    column_->insertWidget(column_->indexOf(note_), widget);
}

QPushButton* FormDialog::addButton(const QString& text, const std::function<void()>& action) {
    QPushButton* button = buttons_->addButton(text, QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, action] {
        try {
            action();
        } catch (...) {
            showNote(currentFailure(), true);
        }
    });
    return button;
}

void FormDialog::setAcceptable(bool acceptable) {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

void FormDialog::accept() {
    // Leaving the field that is being typed in commits it.
    if (QPushButton* button = buttons_->button(QDialogButtonBox::Ok))
        button->setFocus();
    try {
        if (!action_ || action_())
            QDialog::accept();
    } catch (...) {
        showNote(currentFailure(), true);
    }
}

void placeAside(QDialog& dialog) {
    if (!dialog.testAttribute(Qt::WA_Resized))
        dialog.adjustSize();
    dialog.move(dialog.parentWidget()->window()->geometry().topRight() - QPoint(dialog.width(), 0));
}

ParamSpecs withFrameRows(ParamSpecs specs, int place) {
    specs.insert(place < 0 ? specs.end() : specs.begin() + place,
                 {frameSpec("first", QT_TRANSLATE_NOOP("Marey", "First frame"),
                            QT_TRANSLATE_NOOP("Marey", "The first frame, counted from 0.")),
                  frameSpec("last", QT_TRANSLATE_NOOP("Marey", "Last frame"),
                            QT_TRANSLATE_NOOP("Marey", "The last frame, which is included."))});
    return specs;
}

Scene namesOnly(const Scene& scene, std::span<const ObjectId> objects) {
    Scene offered;
    for (const ObjectId id : objects) {
        Object object = blankObject(kindOf(scene.at(id)).key);
        std::tie(object.id, object.name) = std::pair(id, scene.at(id).name);
        offered.objects.emplace_back(std::move(object));
    }
    return offered;
}

} // namespace marey
