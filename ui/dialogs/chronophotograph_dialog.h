#pragma once

#include "ui/dialogs/output_dialogs.h"
#include "ui/viewport/view_state.h"

namespace marey {

/// Shows the selection at every Nth frame in the viewports, which stay in the user's hands, and saves what the active
/// one sees. Throws if there is nothing to show.
void showChronophotographDialog(QWidget* parent, Document& document, ViewState& view, const Announce& announce);

} // namespace marey
