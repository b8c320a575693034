#pragma once

#include "core/io/shot/footage.h"
#include "core/io/shot/usd/usd_surfaces.h"

namespace marey {

/// Fills `swarm` with a PointInstancer for each part of the boids' model, which must be rigid. An instance's id is its
/// boid's number.
void addUsdFlock(UsdPrim& swarm, const ExportSource& source, const Footage& footage, UsdSurfaces& surfaces,
                 Warnings& warnings, const Progress& progress);

} // namespace marey
