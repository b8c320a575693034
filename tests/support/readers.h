#pragma once

#include <QByteArray>

#include <vector>

namespace marey {

/// Gives bytes to one of our own readers, which the first byte chooses, and uses what it makes of them. Returns
/// whether it took them. A refusal is fine; any other way of failing is a fault, and escapes.
bool feedReader(const QByteArray& input);
/// A sound input for each reader.
std::vector<QByteArray> readerSeeds();

} // namespace marey
