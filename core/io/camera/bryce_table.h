#pragma once

#include "core/base/error.h"
#include "core/camera/bryce.h"

#include <span>

namespace marey {

/// CSV `id,angle_x,angle_y,origin_x,origin_y,origin_z`.
std::string bryceCsv(std::span<const BryceCamera> rows, BryceIds ids);

/// Reads rows of angle and origin, with or without an id before them and headings above them. Cells may be
/// parted by commas, spaces or `@`; or by semicolons or tabs, and then a comma is a decimal sign.
/// Headings that name all five columns may put them in any order.
std::vector<BryceCamera> parseBryceTable(const QString& text, const QString& file);

} // namespace marey
