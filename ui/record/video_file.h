#pragma once

#include <QImage>
#include <QProcess>

namespace marey {

/// A GIF counts in hundredths of a second, and players slow down any frame of less than two.
constexpr double mostGifRate = 50;

bool isVideoPath(const QString& path);
/// Whether it is one that can have sound.
bool isMoviePath(const QString& path);

/// Encodes pictures through ffmpeg, as MP4, WebM or GIF. The file appears whole or not at all. Use it on one thread.
class VideoFile {
public:
    /// An MP4 with an odd side gets its last row or column twice, because H.264 players need even ones.
    /// `sound` is a WAV file of its length, or empty.
    VideoFile(QString path, QSize size, double rate, const QString& sound = {});
    ~VideoFile();
    Q_DISABLE_COPY_MOVE(VideoFile)

    /// Takes opaque RGBA8888.
    void add(const QImage& image);
    void commit();

private:
    [[noreturn]] void fail();

    QString path_;
    QString unfinished_;
    QProcess ffmpeg_;
};

} // namespace marey
