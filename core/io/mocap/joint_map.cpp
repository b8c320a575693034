#include "core/io/mocap/joint_map.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/text/files.h"
#include "core/io/text/json_fields.h"

#include <QJsonDocument>

namespace marey {

JointMap readJointMap(const QString& path) {
    const QJsonObject pairs = parseJsonObject(readTextFile(path), path);
    JointMap map;
    for (const QString& joint : pairs.keys()) {
        if (!pairs[joint].isString() && !pairs[joint].isNull())
            throw Error(Tr::tr("The field “%1” is missing or has an impossible value.").arg(joint), path);
        if (const QString driver = pairs[joint].toString(); !driver.isEmpty())
            map[joint] = driver;
    }
    return map;
}

QJsonObject jointMapJson(const JointMap& map) {
    QJsonObject pairs;
    for (const auto& [joint, driver] : map)
        pairs[joint] = driver;
    return pairs;
}

void writeJointMap(const JointMap& map, const QString& path) {
    writeFile(path, viewOf(QJsonDocument(jointMapJson(map)).toJson()));
}

} // namespace marey
