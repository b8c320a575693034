#pragma once

#include "core/document/document.h"
#include "core/scene/derived.h"
#include "ui/properties/param_form.h"

#include <QScrollArea>

class QBoxLayout;

namespace marey {

/// Shows and edits the selected object's parameters, or the selected joint's channels.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {345, 400}; }

private:
    void rebuild();
    void addRows(QBoxLayout& column, const Object& object);
    void addOwnRows(QBoxLayout& column, const Object& object, const ParamSpecs& specs);
    void addDerivedRows(QBoxLayout& column, const DerivedRows& rows);
    void refresh();
    void edit(const std::function<ValueEdits()>& edits);
    void toggleKey(const QString& key);

    Document& document_;
    NodeRef shown_;
    std::vector<std::pair<ParamSpecs, ParamForm*>> own_;
    std::vector<std::pair<DerivedRows, ParamForm*>> derived_;
};

} // namespace marey
