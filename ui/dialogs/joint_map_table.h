#pragma once

#include "core/cleanup/retarget.h"

#include <QComboBox>
#include <QTableWidget>

namespace marey {

/// A row for each joint of a target, with a list of the source's joints to drive it.
class JointMapTable : public QTableWidget {
    Q_OBJECT

public:
    JointMapTable();

    /// Lists the target's joints, mapped automatically.
    void offer(const Skeleton& source, const Skeleton& target);
    JointMap map() const;
    /// Throws, and changes nothing, if the map names a joint that is not listed.
    void setMap(const JointMap& map);

Q_SIGNALS:
    void edited();

private:
    QComboBox& driverOf(int row) const { return *static_cast<QComboBox*>(cellWidget(row, 1)); }

    QStringList drivers_;
    QStringList driven_;
};

} // namespace marey
