#pragma once

#include "core/document/document.h"

#include <QWidget>

class QListWidget;

namespace marey {

class ParamForm;

/// One of a swarm's rows that is a list: its items, and a form for the chosen one.
class SwarmList : public QWidget {
    Q_OBJECT

public:
    SwarmList(Document& document, ObjectId swarm, ParamSpec spec);

Q_SIGNALS:
    /// An edit was made, if `problem` is empty, or was refused.
    void answered(const QString& problem);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    ValueList items() const;
    QLayout* makeButtons();
    void edit(const std::function<void(ValueList&)>& change);
    void addItem();
    QString labelOf(const Values& item) const;
    void refresh();
    void showChosen();

    Document& document_;
    ObjectId swarm_;
    ParamSpec spec_;
    QListWidget* list_;
    ParamForm* form_;
};

} // namespace marey
