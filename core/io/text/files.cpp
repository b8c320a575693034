#include "core/io/text/files.h"

#include "core/base/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QStringEncoder>
#include <QTextStream>

#include <filesystem>

namespace marey {

namespace {

void openToRead(QFile& file) {
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read the file: %1.").arg(file.errorString()), file.fileName());
    if (file.size() > limits::fileBytes)
        throw Error(Tr::tr("The file is larger than the limit of %1 MB.").arg(limits::fileBytes >> 20),
                    file.fileName());
}

} // namespace

QByteArray readBinaryFile(const QString& path) {
    QFile file(path);
    openToRead(file);
    return file.readAll();
}

QByteArray readTextFile(const QString& path, const QString& encoding) {
    if (!encoding.isEmpty())
        return QString(decoderFor(encoding)(readBinaryFile(path))).toUtf8();
    QFile file(path);
    openToRead(file);
    // In pieces, so that a long take is never in memory as UTF-16 too.
    QByteArray text;
    text.reserve(file.size());
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    for (QTextStream stream(&file); !stream.atEnd();)
        text += QByteArray(toUtf8(stream.read(1 << 14)));
    return text;
}

QStringDecoder decoderFor(const QString& encoding) {
    QStringDecoder decoder(encoding.isEmpty() ? "UTF-8" : qUtf8Printable(encoding));
    if (!decoder.isValid())
        throw Error(
            Tr::tr("Qt knows no encoding called “%1”. Try a name such as windows-1252 or Shift_JIS.").arg(encoding));
    return decoder;
}

Warnings encodingWarnings(const QStringList& names, const QString& encoding) {
    const QStringList garbled = names.filter(QString(QChar::ReplacementCharacter));
    if (garbled.isEmpty())
        return {};
    return {Tr::tr("These names are garbled: %1.").arg(shortList(garbled)) + ' ' + encodingAdvice(encoding)};
}

QString encodingAdvice(const QString& encoding) {
    return Tr::tr("The file's text is not %1. Name its encoding with --input-encoding, or in the import dialog.")
        .arg(encoding.isEmpty() ? "UTF-8" : encoding);
}

FileWriter::FileWriter(const QString& path) : file_(path) {
    if (!QFileInfo(path).dir().exists())
        throw Error(Tr::tr("Cannot write the file: its folder does not exist."), path);
    if (!file_.open(QIODevice::WriteOnly))
        failToWrite(file_, file_.fileName());
}

void FileWriter::write(std::string_view bytes) {
    if (file_.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes))
        failToWrite(file_, file_.fileName());
}

void FileWriter::drain(std::string& pending) {
    if (pending.size() < 1 << 20)
        return;
    write(pending);
    pending.clear();
}

void FileWriter::commit() {
    // Qt 6.4 commits a file even if its last buffer could not be written, so flush that first.
    if (!file_.flush() || !file_.commit())
        failToWrite(file_, file_.fileName());
}

void failToWrite(const QFileDevice& device, const QString& path) {
    // After a write that only partly fitted, Qt keeps no reason, but the system does.
    const QString reason = device.error() == QFile::NoError ? qt_error_string() : device.errorString();
    throw Error(Tr::tr("Cannot write the file: %1.").arg(reason), path);
}

void writeFile(const QString& path, std::string_view bytes) {
    FileWriter file(path);
    file.write(bytes);
    file.commit();
}

bool isSameFile(const QString& a, const QString& b) {
    const auto resolved = [](const QString& path) {
        std::error_code unreachable;
        const std::filesystem::path found = weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), unreachable);
        return unreachable ? QFileInfo(path).filesystemAbsoluteFilePath() : found;
    };
    return resolved(a) == resolved(b);
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(QDir(path).absolutePath()))
        throw Error(Tr::tr("Cannot make the folder."), path);
}

} // namespace marey
