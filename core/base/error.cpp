#include "core/base/error.h"

#include <utility>

namespace marey {

Error::Error(QString cause, QString file, int line)
    : cause_(std::move(cause)), file_(std::move(file)), line_(line), what_(message().toStdString()) {}

QString Error::message() const {
    if (file_.isEmpty())
        return line_ > 0 ? Tr::tr("Line %1: %2").arg(line_).arg(cause_) : cause_;
    return file_ + (line_ > 0 ? ':' + QString::number(line_) : QString()) + ": " + cause_;
}

} // namespace marey
