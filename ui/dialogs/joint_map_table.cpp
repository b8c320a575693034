#include "ui/dialogs/joint_map_table.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QHeaderView>

namespace marey {

JointMapTable::JointMapTable() : QTableWidget(0, 2) {
    setObjectName("map");
    setHorizontalHeaderLabels({Tr::tr("Joint"), Tr::tr("Driven by")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setMinimumHeight(300);
}

void JointMapTable::offer(const Skeleton& source, const Skeleton& target) {
    if (drivers_ == source.names() && driven_ == target.names())
        return;
    drivers_ = source.names();
    driven_ = target.names();
    setRowCount(target.size());
    const JointMap automatic = automaticMap(source, target);
    for (int row = 0; row < target.size(); ++row) {
        auto* box = new QComboBox;
        box->setObjectName("driver." + driven_[row]);
        box->addItems(QStringList{Tr::tr("Nothing")} + drivers_);
        connect(box, &QComboBox::activated, this, &JointMapTable::edited);
        setItem(row, 0, new QTableWidgetItem(driven_[row]));
        setCellWidget(row, 1, box);
        setRowHidden(row, target.joints[row].channels.empty() && !automatic.contains(driven_[row]));
    }
    setMap(automatic);
}

JointMap JointMapTable::map() const {
    JointMap map;
    for (int row = 0; row < rowCount(); ++row)
        if (driverOf(row).currentIndex() > 0)
            map[driven_[row]] = driverOf(row).currentText();
    return map;
}

void JointMapTable::setMap(const JointMap& map) {
    for (const auto& [joint, driver] : map)
        if (!driven_.contains(joint) || !drivers_.contains(driver))
            throw Error(Tr::tr("The take has no joint called “%1”.").arg(driven_.contains(joint) ? driver : joint));
    for (int row = 0; row < rowCount(); ++row)
        driverOf(row).setCurrentIndex(
            map.contains(driven_[row]) ? static_cast<int>(drivers_.indexOf(map.at(driven_[row]))) + 1 : 0);
}

} // namespace marey
