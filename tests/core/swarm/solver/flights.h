#pragma once

#include "tests/support/fixtures.h"

namespace marey {

/// Of a scene's first object.
constexpr auto swarmId = static_cast<ObjectId>(1);

Scene swarmScene(const Values& settings, const char* preset = "birds");
Flight flightOf(const Scene& scene, ObjectId id = swarmId);
Vec3 placeOf(const Flight& flight, int key, int boid);

/// Over every boid and key.
double greatest(const Flight& flight, const std::function<double(const BoidKey&)>& measure);

/// Checks each step of a scene's flight against every limit and formula, from the positions alone. It needs a key on
/// each step.
void checkLimits(const Scene& scene, const Flight& flight);

} // namespace marey
