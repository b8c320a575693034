#pragma once

#include "core/cleanup/rebuild.h"

namespace marey {

/// Whole numbers, one a line or several with spaces, commas or semicolons between them. `#` starts a
/// comment, and a first line that begins with a letter is a heading.
NumberList parseNumberList(std::string_view text, const QString& file);
NumberList readNumberList(const QString& path);

} // namespace marey
