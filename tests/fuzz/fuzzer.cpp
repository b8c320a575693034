#include "core/io/text/files.h"
#include "tests/support/readers.h"

#include <QFileInfo>

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's

/// Puts the seeds into the corpus folder, which is the first argument.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const QByteArray& seed :
         *count > 1 && QFileInfo((*arguments)[1]).isDir() ? marey::readerSeeds() : std::vector<QByteArray>())
        marey::writeFile(QString("%1/seed-%2").arg((*arguments)[1]).arg(qHash(seed)), marey::viewOf(seed));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    marey::feedReader(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}

// NOLINTEND(readability-identifier-naming)
