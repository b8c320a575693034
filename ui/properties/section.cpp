#include "ui/properties/section.h"

#include "ui/widgets/colours.h"

#include <QBoxLayout>
#include <QSettings>
#include <QToolButton>

namespace marey {

Section::Section(const QString& id, const QString& title) : rows_(new QVBoxLayout) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* heading = new QToolButton;
    heading->setObjectName("section." + id);
    heading->setProperty("heading", true);
    heading->setText(QString(title).replace('&', "&&"));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({12, 12});
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* body = new QWidget;
    body->setLayout(rows_);
    rows_->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(heading);
    column->addWidget(body);

    const auto show = [heading, body](bool folded) {
        heading->setIcon(iconNamed(folded ? "closed" : "open"));
        body->setHidden(folded);
    };
    const QString setting = "folded/" + id;
    show(QSettings().value(setting).toBool());
    connect(heading, &QToolButton::clicked, this, [=] {
        QSettings().setValue(setting, !body->isHidden());
        show(!body->isHidden());
    });
}

} // namespace marey
