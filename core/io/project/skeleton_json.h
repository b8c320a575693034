#pragma once

#include "core/io/text/json_fields.h"
#include "core/skeleton/take.h"

namespace marey {

QJsonArray skeletonToJson(const Skeleton& skeleton);
Skeleton skeletonFromJson(const QJsonArray& joints);

} // namespace marey
