#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QSaveFile>
#include <QStringDecoder>

#include <string>

namespace marey {

/// A text file as UTF-8, without its byte-order mark. `encoding` is a name that Qt's decoder knows; without one, the
/// file is taken to be UTF-8.
QByteArray readTextFile(const QString& path, const QString& encoding = {});
QByteArray readBinaryFile(const QString& path);

/// For UTF-8 if there is no name. Throws if Qt knows no such encoding.
QStringDecoder decoderFor(const QString& encoding);
/// One warning if some of these names had bytes that the decoder could not read; otherwise none.
Warnings encodingWarnings(const QStringList& names, const QString& encoding);
/// What to tell a user whose file is not in this encoding.
QString encodingAdvice(const QString& encoding);

/// Writes a file so that it appears whole or not at all: until commit() succeeds, an old file stays as it was.
class FileWriter {
public:
    explicit FileWriter(const QString& path);

    void write(std::string_view bytes);
    /// Writes and empties `pending` once it has grown large, so that long exports use little memory.
    void drain(std::string& pending);
    void commit();

private:
    QSaveFile file_;
};

/// Throws, with the reason why `device` could not be written. `path` is the file that the user asked for.
[[noreturn]] void failToWrite(const QFileDevice& device, const QString& path);

void writeFile(const QString& path, std::string_view bytes);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Whether two paths lead to one file, through any links; neither need exist.
bool isSameFile(const QString& a, const QString& b);

/// Makes a folder and those above it, unless it exists.
void makeFolder(const QString& path);

} // namespace marey
