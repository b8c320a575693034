#pragma once

#include "core/document/document.h"
#include "ui/properties/param_form.h"

namespace marey {

/// A form for some of one node's parameters, with key buttons, that edits the document and follows it.
class NodeForm : public ParamForm {
    Q_OBJECT

public:
    /// With `part`, the rows are those of that layer or strip of the node's character.
    NodeForm(Document& document, NodeRef node, ParamSpecs specs, PartRef part = {}, QWidget* parent = nullptr);

Q_SIGNALS:
    /// An edit was made, if `problem` is empty, or was refused.
    void answered(const QString& problem);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool exists() const;
    TrackId trackOfRow(const QString& key) const;
    void refresh();
    void edit(const QString& key, const Value& value);
    /// Setting the old number again would leave it on every selected object, and perhaps a key.
    void takeSlideBack();
    void toggleKey(const QString& key);

    Document& document_;
    NodeRef node_;
    PartRef part_;
    ParamSpecs specs_;
    bool sliding_ = false;
    int stepBeforeSlide_ = 0;
};

} // namespace marey
