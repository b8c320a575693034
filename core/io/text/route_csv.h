#pragma once

#include "core/route/route.h"

namespace marey {

/// Reads a table with the headings x and z, and optionally y, time, wait and corner, in metres and seconds. Its cells
/// are parted by commas, semicolons or tabs; with the latter two, a comma may be the decimal sign. Throws, with the
/// line, for a bad cell and for times out of order.
std::vector<RoutePoint> parseRouteCsv(const QString& text, const QString& file, Warnings& warnings);
std::vector<RoutePoint> readRouteCsv(const QString& path, const QString& encoding, Warnings& warnings);

} // namespace marey
