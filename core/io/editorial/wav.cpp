#include "core/io/editorial/wav.h"

#include "core/base/shared.h"
#include "core/base/text.h"
#include "core/io/text/files.h"

#include <QDataStream>
#include <QtEndian>

namespace marey {

namespace {

QByteArray wavHeader(quint32 bytes) {
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << bytes + 36;
    out.writeRawData("WAVEfmt ", 8);
    // The chunk's size, PCM, channels, samples and bytes a second, bytes a sample, and bits a channel.
    out << quint32{16} << quint16{1} << quint16{2} << quint32{sampleRate} << quint32{4 * sampleRate} << quint16{4}
        << quint16{16};
    out.writeRawData("data", 4);
    out << bytes;
    return header;
}

} // namespace

Warnings writeWav(const QString& path, std::span<const Voice> voices, const Reel& reel, const Progress& progress) {
    constexpr int mostHours = 6;
    if (reel.length() > 3600 * mostHours)
        throw Error(Tr::tr("A recording with sound may last at most %1 hours.").arg(mostHours));
    const int count = roundToInt(reel.length() * sampleRate);
    FileWriter file(path);
    file.write(viewOf(wavHeader(static_cast<quint32>(count * sizeof(Sample)))));
    bool clips = false;
    for (int done = 0; done < count; done += sampleRate) {
        progress.check();
        std::vector<Sample> samples(std::min(sampleRate, count - done));
        clips |= mixReel(voices, reel, 1.0 * done / sampleRate, 1, samples);
        QByteArray bytes(std::ssize(samples) * qsizetype{sizeof(Sample)}, Qt::Uninitialized);
        qToLittleEndian<qint16>(samples.data(), 2 * std::ssize(samples), bytes.data());
        file.write(viewOf(bytes));
    }
    file.commit();
    return clips ? Warnings{Tr::tr("The mix is too loud in places, and clips there. Lower a sound's gain.")}
                 : Warnings();
}

} // namespace marey
