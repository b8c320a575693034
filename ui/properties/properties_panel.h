#pragma once

#include "core/document/document.h"
#include "ui/properties/param_form.h"

#include <QScrollArea>

namespace marey {

/// Shows and edits the selected object's parameters, or the selected joint's channels.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {330, 400}; }

private:
    void rebuild();
    void refresh();
    void edit(const QString& key, const QJsonValue& value);

    Document& document_;
    NodeRef shown_;
    ParamForm* form_ = nullptr;
    ParamForm* world_ = nullptr;
};

} // namespace marey
