#pragma once

#include "core/cleanup/retarget.h"

namespace marey {

/// A JSON object whose keys are the target's joints and whose values are the source's. An empty value maps nothing.
JointMap readJointMap(const QString& path);
void writeJointMap(const JointMap& map, const QString& path);
QJsonObject jointMapJson(const JointMap& map);

} // namespace marey
