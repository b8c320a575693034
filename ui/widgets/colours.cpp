#include "ui/widgets/colours.h"

#include <QGuiApplication>
#include <QPalette>

#include <map>

namespace marey {

namespace {

QIcon loadIcon(const QString& name, bool darkTheme) {
    QIcon icon(":/icons/" + name + ".svg");
    if (darkTheme)
        return icon;
    QPixmap darkened = icon.pixmap(QSize(48, 48), 1);
    QPainter painter(&darkened);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(darkened.rect(), QColor(0, 0, 0, 120));
    painter.end();
    return darkened;
}

} // namespace

QIcon iconNamed(const QString& name) {
    // Never destroyed, because a pixmap cannot be once the application is gone.
    static auto& loaded = *new std::map<std::pair<QString, bool>, QIcon>;
    const bool darkTheme = QGuiApplication::palette().window().color().lightness() < 128;
    const auto [entry, isNew] = loaded.try_emplace({name, darkTheme});
    if (isNew)
        entry->second = loadIcon(name, darkTheme);
    return entry->second;
}

} // namespace marey
