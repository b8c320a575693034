#include "ui/window/theme.h"

#include "ui/widgets/colours.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace marey {

void applyTheme(Theme theme) {
    const auto pick = [theme](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    const QColor window = pick(0x2b2e34, 0xe9ebef);
    const QColor text = pick(0xdee2e8, 0x1e2228);
    const QColor muted = pick(0x9299a4, 0x5f6773);
    QPalette palette(pick(0x383c44, 0xf2f3f6), window);
    palette.setColor(QPalette::Base, pick(0x1e2025, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x25282d, 0xdde0e6));
    palette.setColor(QPalette::Mid, pick(0x4a4f59, 0xb4bac4));
    palette.setColor(QPalette::Shadow, pick(0x141519, 0x9aa1ac));
    palette.setColor(QPalette::Highlight, accentColour.darker(165));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accentColour);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x7a8089, 0x989fa9));
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/marey.svg"));
    QGuiApplication::setDesktopFileName("marey");
    if (QFile sheet(":/theme.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

} // namespace marey
