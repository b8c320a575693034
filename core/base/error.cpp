#include "core/base/error.h"

#include <new>
#include <utility>

namespace marey {

Error::Error(QString cause, QString file, int line)
    : cause_(std::move(cause)), file_(std::move(file)), line_(line), what_(message().toStdString()) {}

QString Error::message() const {
    if (file_.isEmpty())
        return line_ > 0 ? Tr::tr("Line %1: %2").arg(line_).arg(cause_) : cause_;
    return file_ + (line_ > 0 ? ':' + QString::number(line_) : QString()) + ": " + cause_;
}

QString currentFailure() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return Tr::tr("An unexpected failure: %1").arg(error.what());
    } catch (...) {
        return Tr::tr("An unexpected failure: %1").arg('?');
    }
}

} // namespace marey
