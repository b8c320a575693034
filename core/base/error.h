#pragma once

#include "core/base/text.h"

#include <exception>

namespace marey {

/// Any failure that a user can cause or mend. Caught where a command or an action starts.
class Error : public std::exception {
public:
    /// `line` counts from 1; 0 means the file as a whole.
    explicit Error(QString cause, QString file = {}, int line = 0);

    const QString& cause() const { return cause_; }

    const QString& file() const { return file_; }

    int line() const { return line_; }

    /// "file:line: cause", without the parts that are not known.
    QString message() const;

    const char* what() const noexcept override { return what_.c_str(); }

private:
    QString cause_;
    QString file_;
    int line_;
    std::string what_;
};

/// What to tell the user of the exception that is being handled, whatever its type. Call it within a catch block.
QString currentFailure();

/// Things that a user should know about work that still succeeded; already translated.
using Warnings = QStringList;

} // namespace marey
