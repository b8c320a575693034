#include "core/sound/samples.h"

#include "core/base/error.h"
#include "core/base/shared.h"
#include "core/base/text.h"
#include "core/sound/ffmpeg.h"

#include <QFile>
#include <QTemporaryDir>
#include <QtEndian>

#include <mutex>

namespace marey {

namespace {

/// Runs ffmpeg on the first sound in some bytes. Gives what it wrote, and what it complained of.
std::pair<QByteArray, QString> converted(const QByteArray& bytes, const QStringList& how, const QString& extension,
                                         const Progress& progress) {
    // In a folder of its own, so that a playlist finds no other files to read.
    const QTemporaryDir folder;
    if (QFile file(folder.filePath("in"));
        !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw Error(Tr::tr("Cannot write the file: %1.").arg(file.errorString()), file.fileName());
    QProcess ffmpeg;
    ffmpeg.setWorkingDirectory(folder.path());
    ffmpeg.start(
        findFfmpeg(),
        QStringList{"-nostdin", "-loglevel", "error", "-protocol_whitelist", "file", "-i", "in", "-map", "0:a:0"} + how
            << "out." + extension);
    while (!ffmpeg.waitForFinished(50) && ffmpeg.state() != QProcess::NotRunning) {
        try {
            progress.check();
        } catch (const Cancelled&) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            throw;
        }
    }
    QFile result(folder.filePath("out." + extension));
    const bool ended = ffmpeg.exitStatus() == QProcess::NormalExit && result.open(QIODevice::ReadOnly);
    return {ended ? result.readAll() : QByteArray(), complaintOf(ffmpeg)};
}

Samples decode(const QByteArray& bytes, const Progress& progress) {
    // Left to itself, ffmpeg would make a mono file 3 dB softer on its way to both sides.
    const QString toStereo = "aformat=channel_layouts=mono|stereo,pan=stereo|FL=FL+FC|FR=FR+FC";
    auto [raw, complaint] = converted(
        bytes,
        {"-t", QString::number(longestSound + 1), "-af", toStereo, "-ar", QString::number(sampleRate), "-f", "s16le"},
        "raw", progress);
    Samples sound{std::vector<Sample>(raw.size() / sizeof(Sample)), {}, complaint};
    if (sound.samples.empty())
        throw Error(complaint.isEmpty() ? Tr::tr("The file holds no sound.")
                                        : Tr::tr("The file holds no sound that ffmpeg can read: %1").arg(complaint));
    if (sound.duration() > longestSound)
        throw Error(Tr::tr("A sound may last at most %1 minutes.").arg(longestSound / 60));
    qFromLittleEndian<qint16>(raw.constData(), 2 * std::ssize(sound.samples), sound.samples.data());
    sound.peaks.resize(sound.samples.size() / Samples::perPeak + 1);
    for (std::size_t index = 0; const auto& [left, right] : sound.samples) {
        float& peak = sound.peaks[index++ / Samples::perPeak];
        peak = std::max(peak, static_cast<float>(std::max(std::abs(left), std::abs(right))) / 32768);
    }
    return sound;
}

} // namespace

float Samples::peakWithin(TimeSpan seconds) const {
    const auto placeOf = [&](double time) {
        return std::clamp(roundToInt(time * sampleRate / perPeak - 0.5), 0, countOf(peaks) - 1);
    };
    return *std::max_element(peaks.begin() + placeOf(seconds.start), peaks.begin() + placeOf(seconds.end) + 1);
}

std::shared_ptr<const Samples> decodedSound(const QByteArray& bytes, const Progress& progress) {
    // Not a Memo, which would remember a cancelled attempt or a missing ffmpeg.
    static std::mutex mutex;
    static std::vector<std::pair<QByteArray, std::weak_ptr<const Samples>>> known;
    // The last one decoded stays until the next, so that the document need not decode an import again.
    static std::shared_ptr<const Samples> latest;
    std::unique_lock lock(mutex);
    std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
    for (const auto& [file, samples] : known)
        if (std::shared_ptr<const Samples> held = samples.lock(); held && file == bytes)
            return held;
    lock.unlock();
    auto made = std::make_shared<const Samples>(decode(bytes, progress));
    lock.lock();
    known.emplace_back(bytes, made);
    return latest = std::move(made);
}

QByteArray withoutPicture(const QByteArray& bytes, const QString& extension) {
    const QByteArray sound = converted(bytes, {"-c", "copy"}, extension, {}).first;
    return sound.isEmpty() ? bytes : sound;
}

} // namespace marey
