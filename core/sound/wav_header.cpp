#include "core/sound/wav_header.h"

#include <QDataStream>
#include <QIODevice>

namespace marey {

QByteArray wavHeader(quint32 bytes, quint16 channels, quint32 rate) {
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << bytes + 36;
    out.writeRawData("WAVEfmt ", 8);
    // The chunk's size, PCM, channels, samples and bytes a second, bytes a sample, and bits a channel.
    out << quint32{16} << quint16{1} << channels << rate << 2 * channels * rate << static_cast<quint16>(2 * channels)
        << quint16{16};
    out.writeRawData("data", 4);
    out << bytes;
    return header;
}

} // namespace marey
