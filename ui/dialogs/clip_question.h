#pragma once

#include "core/edit/character/clip_edits.h"

#include <QWidget>

namespace marey {

/// Asks whether a change to a strip's clip is meant for the other strips that play it, if there are any. Empty if the
/// user cancels.
std::optional<ClipChange> askClipChange(QWidget* parent, const Scene& scene, PartRef strip);

/// The name of what tools work on: the strip's, or that of a character with a take of its own.
QString clipTitle(const Scene& scene, PartRef strip);

} // namespace marey
