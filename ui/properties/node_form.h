#pragma once

#include "core/document/document.h"
#include "ui/properties/param_form.h"

namespace marey {

/// A form for some of one node's parameters, with key buttons, that edits the document and follows it.
class NodeForm : public ParamForm {
    Q_OBJECT

public:
    NodeForm(Document& document, NodeRef node, ParamSpecs specs, QWidget* parent = nullptr);

Q_SIGNALS:
    /// An edit was made, if `problem` is empty, or was refused.
    void answered(const QString& problem);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void edit(const QString& key, const Value& value);
    void toggleKey(const QString& key);

    Document& document_;
    NodeRef node_;
    ParamSpecs specs_;
};

} // namespace marey
