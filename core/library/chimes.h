#pragma once

#include "core/scene/kinds/sound.h"

namespace marey {

/// Marey's own music: broken chords on bells, over a bass, at 96 beats a minute.
Sound chimesLasting(double seconds);

} // namespace marey
