#include "core/io/editorial/wav.h"

#include "core/base/shared.h"
#include "core/base/text.h"
#include "core/io/text/files.h"
#include "core/sound/wav_header.h"

#include <QtEndian>

namespace marey {

Warnings writeWav(const QString& path, std::span<const Voice> voices, const Reel& reel, const Progress& progress) {
    constexpr int mostHours = 6;
    if (reel.length() > 3600 * mostHours)
        throw Error(Tr::tr("A recording with sound may last at most %1 hours.").arg(mostHours));
    const int count = roundToInt(reel.length() * sampleRate);
    FileWriter file(path);
    file.write(viewOf(wavHeader(static_cast<quint32>(count * sizeof(Sample)), 2, sampleRate)));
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
