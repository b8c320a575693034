#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QSaveFile>

#include <string>

namespace marey {

/// A text file as UTF-8, without its byte-order mark.
QByteArray readTextFile(const QString& path);

/// Writes a file so that it appears whole or not at all: until commit() succeeds, an old file stays as it was.
class FileWriter {
public:
    explicit FileWriter(const QString& path);

    void write(std::string_view bytes);
    /// Writes and empties `pending` once it has grown large, so that long exports use little memory.
    void drain(std::string& pending);
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile file_;
};

void writeFile(const QString& path, std::string_view bytes);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Whether two paths lead to one file, through any links; neither need exist.
bool isSameFile(const QString& a, const QString& b);

/// Makes a folder and those above it, unless it exists.
void makeFolder(const QString& path);

} // namespace marey
