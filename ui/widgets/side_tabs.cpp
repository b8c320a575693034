#include "ui/widgets/side_tabs.h"

#include <QStyleOptionTab>
#include <QStylePainter>
#include <QTabBar>

namespace marey {

namespace {

class LevelTabBar : public QTabBar {
protected:
    QSize tabSizeHint(int index) const override { return QTabBar::tabSizeHint(index).transposed(); }

    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        for (int index = 0; index < count(); ++index) {
            QStyleOptionTab tab;
            initStyleOption(&tab, index);
            painter.drawControl(QStyle::CE_TabBarTabShape, tab);
            tab.shape = QTabBar::RoundedNorth;
            painter.drawControl(QStyle::CE_TabBarTabLabel, tab);
        }
    }
};

} // namespace

SideTabs::SideTabs() {
    setTabBar(new LevelTabBar);
    setTabPosition(East);
    setUsesScrollButtons(false);
}

} // namespace marey
