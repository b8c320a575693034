#pragma once

#include <QByteArray>

namespace marey {

/// What stands before `bytes` of 16-bit samples in a WAV file.
QByteArray wavHeader(quint32 bytes, quint16 channels, quint32 rate);

} // namespace marey
