#pragma once

#include <QByteArray>

#include <vector>

namespace marey {

/// Gives bytes to one of our own readers, which the first byte chooses, and uses what it makes of them. Returns
/// whether it took them. A refusal is fine; any other way of failing is a fault, and escapes.
bool feedReader(const QByteArray& input);
/// A sound input for each reader.
std::vector<QByteArray> readerSeeds();

/// A text FBX at 30 fps, in centimetres: Hips (10) at a height of 100, Thigh (11) and Knee (12), whose Thigh turns
/// about X from 0° to 90° in a second. The arguments add to its settings, to Thigh's properties, and to its objects and
/// connections.
QByteArray textFbx(const QByteArray& settings = {}, const QByteArray& thigh = {}, const QByteArray& objects = {},
                   const QByteArray& connections = {});
/// Objects and connections for it: a triangle from y = 0 to 100, which a geometric offset raises by 50, skinned to
/// Thigh.
extern const QByteArray fbxFlag;
extern const QByteArray fbxFlagLinks;

} // namespace marey
