#pragma once

#include "core/io/project/array_pool.h"
#include "core/skeleton/take.h"
#include "core/swarm/flight/flight.h"

namespace marey {

QJsonArray contactsToJson(const Contacts& contacts);
Contacts contactsFromJson(const QJsonArray& json);

/// Each pose is base64 of seven little-endian floats a boid.
QJsonObject flightToJson(const Flight& flight, ArrayPool& pool);
Flight flightFromJson(const JsonFields& fields, const ArrayPool& pool);

/// Whether there are times, and they increase within the limits.
bool areValidTimes(std::span<const double> times);

QJsonObject trackToJson(const Track& track, ArrayPool& pool);
/// `blank` gives what the track's parameter decides: width, free axes and rotation order.
Track trackFromJson(const JsonFields& fields, Track blank, const ArrayPool& pool);

} // namespace marey
