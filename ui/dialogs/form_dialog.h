#pragma once

#include "ui/properties/param_form.h"

#include <QDialog>

class QBoxLayout;
class QDialogButtonBox;

namespace marey {

/// A dialog around one generated form. It stays open, showing the cause, while its action fails.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// Without `acceptText` it can only be closed.
    FormDialog(const QString& title, const QString& acceptText, const ParamSpecs& specs, const Values& values,
               QWidget* parent);

    ParamForm& form() const { return *form_; }

    /// What accepting does. It may throw an Error, or return false to stay open without one.
    void setAction(std::function<bool()> action) { action_ = std::move(action); }

    /// Shows a problem or a result under the form; empty clears it.
    void showNote(const QString& text, bool isProblem);
    /// Adds a widget above or below the form.
    void addAbove(QWidget* widget);
    void addBelow(QWidget* widget);
    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    void setAcceptable(bool acceptable);

    void accept() override;

private:
    ParamForm* form_;
    QLabel* note_;
    QBoxLayout* column_;
    QDialogButtonBox* buttons_;
    std::function<bool()> action_;
};

/// Puts a dialog at the right edge of its parent, so that the viewport stays in sight.
void placeAside(QDialog& dialog);

/// A scene of only these objects' names and kinds, for a reference row that must offer no joints.
Scene namesOnly(const Scene& scene, std::span<const ObjectId> objects);
/// `specs`, and rows "first" and "last" for a range of frames, which are put in at `place`, or at the end.
ParamSpecs withFrameRows(ParamSpecs specs, int place = -1);

} // namespace marey
