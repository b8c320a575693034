#include "ui/widgets/colours.h"

#include <QGuiApplication>
#include <QPalette>

namespace marey {

QIcon iconNamed(const QString& name) {
    QIcon icon(":/icons/" + name + ".svg");
    if (QGuiApplication::palette().window().color().lightness() < 128)
        return icon;
    QPixmap darkened = icon.pixmap(QSize(48, 48), 1);
    QPainter painter(&darkened);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(darkened.rect(), QColor(0, 0, 0, 120));
    painter.end();
    return darkened;
}

} // namespace marey
