#pragma once

namespace marey {

/// Gives the application its dark look and its icon.
void applyTheme();

} // namespace marey
