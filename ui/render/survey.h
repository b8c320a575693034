#pragma once

#include "core/base/ids.h"

#include <QSize>

#include <vector>

namespace marey {

/// What each pixel of a picture shows, row by row from the top.
struct Survey {
    /// The sky's depth. survey.glsl has the same number.
    static constexpr float skyDepth = 1e10F;

    QSize size;
    /// Metres along the view's axis.
    std::vector<float> depths;
    /// None for the ground and the sky.
    std::vector<ObjectId> objects;
};

} // namespace marey
