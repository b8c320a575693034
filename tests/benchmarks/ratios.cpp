#include "tests/benchmarks/ratios.h"

#include "core/io/text/files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <malloc.h>

#include <chrono>
#include <limits>

namespace marey {

double secondsFor(const std::function<void()>& work) {
    // Each run starts as a user's would, with no freed pages left over from the one before.
    malloc_trim(0);
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void compare(benchmark::State& state, const char* firstName, const std::function<void()>& first, const char* secondName,
             const std::function<void()>& second) {
    double bestFirst = std::numeric_limits<double>::infinity();
    double bestSecond = bestFirst;
    while (state.KeepRunning()) {
        bestFirst = std::min(bestFirst, secondsFor(first));
        bestSecond = std::min(bestSecond, secondsFor(second));
    }
    state.counters[firstName] = bestFirst * 1000;
    state.counters[secondName] = bestSecond * 1000;
    state.counters["ratio"] = bestFirst / bestSecond;
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString shortTakePath() {
    return "/usr/share/assimp/models/BVH/01_03.bvh";
}

QString longTakePath() {
    static const QString path = [] {
        const QByteArray text = readTextFile(shortTakePath());
        const qsizetype rows = text.indexOf('\n', text.indexOf("Frame Time")) + 1;
        writeFile(scratchPath("long.bvh"),
                  viewOf(text.left(rows).replace("4511", "45110") + text.mid(rows).repeated(10)));
        return scratchPath("long.bvh");
    }();
    return path;
}

std::function<void()> running(const QString& program, const QStringList& arguments) {
    return [=] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error(process.readAllStandardError().toStdString());
    };
}

double peakMegabytes(const QStringList& arguments) {
    running("/usr/bin/time", QStringList{"-f", "%M", "-o", scratchPath("peak"), MAREY_PROGRAM} + arguments)();
    return readTextFile(scratchPath("peak")).trimmed().toDouble() / 1000;
}

double blenderSeconds(const QStringList& arguments, const QString& script) {
    QProcess blender;
    blender.start("blender",
                  QStringList{"-b", "--factory-startup", "-P", MAREY_SOURCE_DIR "/tests/data/" + script, "--"} +
                      arguments);
    blender.waitForFinished(-1);
    return QRegularExpression("seconds(?:_per_frame)?=(\\S+)")
        .match(blender.readAllStandardOutput())
        .captured(1)
        .toDouble();
}

} // namespace marey
