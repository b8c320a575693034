#include "ui/window/welcome.h"

#include "core/base/text.h"
#include "ui/properties/param_form.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace marey {

namespace {

QLayout* buttonsFor(const QList<QAction*>& actions) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    for (int index = 0; index < actions.size(); ++index) {
        auto* button = new QPushButton(actions[index]->iconText());
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, actions[index], &QAction::trigger);
        grid->addWidget(button, index / columns, index % columns);
    }
    return grid;
}

} // namespace

Welcome::Welcome(const QList<QAction*>& beginnings, const QList<QAction*>& examples, QWidget* parent) : QFrame(parent) {
    setObjectName("welcome");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 16, 24, 20);
    column->addWidget(headingLabel(Tr::tr("Begin a shot")));
    column->addWidget(new QLabel(
        Tr::tr("Drop a take, a model, a sound or a project on this window,\nor choose something from the Add menu.")));
    column->addLayout(buttonsFor(beginnings));
    column->addWidget(headingLabel(Tr::tr("Examples")));
    column->addLayout(buttonsFor(examples));
    (new QGridLayout(parent))->addWidget(this, 0, 0, Qt::AlignCenter);
}

} // namespace marey
