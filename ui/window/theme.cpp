#include "ui/window/theme.h"

#include "ui/render/colours.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace marey {

void applyTheme() {
    const QColor window(43, 46, 52);
    const QColor text(222, 226, 232);
    const QColor muted(146, 153, 164);
    QPalette palette(QColor(56, 60, 68), window);
    palette.setColor(QPalette::Base, QColor(30, 32, 37));
    palette.setColor(QPalette::AlternateBase, QColor(37, 40, 45));
    palette.setColor(QPalette::Mid, QColor(74, 79, 89));
    palette.setColor(QPalette::Shadow, QColor(20, 21, 25));
    palette.setColor(QPalette::Highlight, accentColour.darker(165));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accentColour);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted.darker(120));
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(iconNamed("marey"));
    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

} // namespace marey
