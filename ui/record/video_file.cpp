#include "ui/record/video_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/base/timecode.h"
#include "core/sound/ffmpeg.h"

#include <QDir>
#include <QUuid>

#include <filesystem>

namespace marey {

namespace {

QStringList encoderArguments(const QString& path, QSize size, double rate) {
    const QString extension = QFileInfo(path).suffix().toLower();
    // A palette for each frame, since one for all would hold the whole film in memory.
    if (extension == "gif")
        return {"-vf",
                QString(rate > mostGifRate ? QString("fps=%1,").arg(mostGifRate) : "") +
                    "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer",
                "-f", "gif"};
    // From version 7, ffmpeg takes the colour tags from the frames, and no longer from its options.
    const QString toVideo = "scale=out_color_matrix=bt709,format=yuv420p,"
                            "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
    const QStringList tags{"-colorspace",  "bt709", "-color_primaries", "bt709", "-color_trc",
                           "iec61966-2-1", "-f",    extension};
    if (extension == "webm")
        return QStringList{"-vf",  toVideo, "-c:v",      "libvpx-vp9", "-crf",      "28",
                           "-b:v", "0",     "-deadline", "realtime",   "-cpu-used", "6"} +
               tags;
    const QString evened =
        QString("pad=iw+%1:ih+%2,fillborders=right=%1:bottom=%2,").arg(size.width() % 2).arg(size.height() % 2);
    return QStringList{"-vf", evened + toVideo, "-c:v",     "libx264",   "-crf",
                       "18",  "-preset",        "veryfast", "-movflags", "+faststart"} +
           tags;
}

} // namespace

bool isVideoPath(const QString& path) {
    return QStringList{"mp4", "webm", "gif"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isMoviePath(const QString& path) {
    return isVideoPath(path) && !path.endsWith(".gif", Qt::CaseInsensitive);
}

VideoFile::VideoFile(QString path, QSize size, double rate, const QString& sound)
    : path_(std::move(path)),
      unfinished_(QFileInfo(path_).dir().absoluteFilePath('.' + QUuid::createUuid().toString(QUuid::Id128) + ".part")) {
    const QString program = findFfmpeg();
    if (QFile probe(unfinished_); !probe.open(QIODevice::WriteOnly))
        throw Error(Tr::tr("Cannot write the file: %1.").arg(probe.errorString()), path_);
    const QStringList input{"-y",
                            "-xerror",
                            "-loglevel",
                            "error",
                            "-f",
                            "rawvideo",
                            "-pixel_format",
                            "rgba",
                            "-video_size",
                            QString("%1x%2").arg(size.width()).arg(size.height()),
                            "-framerate",
                            rateText(rate),
                            "-i",
                            "pipe:0"};
    const QStringList heard{"-i",   "file:" + sound, "-b:a",
                            "192k", "-c:a",          path_.endsWith(".mp4", Qt::CaseInsensitive) ? "aac" : "libopus"};
    ffmpeg_.start(program, input + (sound.isEmpty() ? QStringList() : heard) + encoderArguments(path_, size, rate)
                               << "file:" + unfinished_);
}

VideoFile::~VideoFile() {
    ffmpeg_.kill();
    ffmpeg_.waitForFinished();
    QFile::remove(unfinished_);
}

void VideoFile::add(const QImage& image) {
    if (ffmpeg_.state() == QProcess::NotRunning ||
        ffmpeg_.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()) < 0)
        fail();
    while (ffmpeg_.bytesToWrite() > 0)
        if (!ffmpeg_.waitForBytesWritten(-1))
            fail();
}

void VideoFile::commit() {
    ffmpeg_.closeWriteChannel();
    ffmpeg_.waitForFinished(-1);
    // Some versions report a failure to close the file, and still exit with 0.
    ffmpeg_.setReadChannel(QProcess::StandardError);
    if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 ||
        ffmpeg_.peek(ffmpeg_.bytesAvailable()).contains("Error "))
        fail();
    std::error_code problem;
    std::filesystem::rename(QFileInfo(unfinished_).filesystemFilePath(), QFileInfo(path_).filesystemFilePath(),
                            problem);
    if (problem)
        throw Error(Tr::tr("Cannot write the file: %1.").arg(problem.message().c_str()), path_);
}

void VideoFile::fail() {
    ffmpeg_.waitForFinished(2000);
    const QString said = complaintOf(ffmpeg_);
    throw Error(
        Tr::tr("ffmpeg stopped before the video was finished: %1").arg(said.isEmpty() ? ffmpeg_.errorString() : said),
        path_);
}

} // namespace marey
