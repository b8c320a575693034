#pragma once

#include <QProcess>

namespace marey {

/// Throws, saying how to get it, if there is no ffmpeg program.
QString findFfmpeg();

/// The first lines of what it has complained of; empty if of nothing.
QString complaintOf(QProcess& ffmpeg);

} // namespace marey
