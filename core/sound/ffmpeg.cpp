#include "core/sound/ffmpeg.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QStandardPaths>

namespace marey {

QString findFfmpeg() {
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    return !program.isEmpty()
               ? program
               : throw Error(Tr::tr("Sound or video needs the program ffmpeg, which was not found. Install it; "
                                    "PNG and JPEG pictures can be recorded without it."));
}

QString complaintOf(QProcess& ffmpeg) {
    return QString::fromLocal8Bit(ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 1);
}

} // namespace marey
