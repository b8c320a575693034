#include "core/io/editorial/sound_reader.h"

#include "core/edit/edits.h"
#include "core/io/text/files.h"

#include <QFileInfo>

namespace marey {

Scene readSound(const QString& path, Warnings& warnings, const Progress& progress) {
    Sound sound{.bytes = readBinaryFile(path)};
    const QString name = QFileInfo(path).completeBaseName();
    try {
        if (const QString extension = QFileInfo(path).suffix().toLower();
            QStringList{"mp4", "mov", "mkv", "webm", "avi", "mxf"}.contains(extension))
            sound.bytes = withoutPicture(sound.bytes, extension);
        const std::shared_ptr<const Samples> samples = decodedSound(sound.bytes, progress);
        sound.duration = samples->duration();
        if (!samples->damage.isEmpty())
            warnings << Tr::tr("“%1” is damaged, and %2 s of it could be read: %3")
                            .arg(name)
                            .arg(sound.duration, 0, 'f', 2)
                            .arg(samples->damage);
        else if (samples->peakWithin({0, sound.duration}) == 0)
            warnings << Tr::tr("“%1” is silent throughout.").arg(name);
    } catch (const Error& error) {
        throw Error(error.cause(), path);
    }
    Scene scene;
    scene.settings.frames = std::max(roundToInt(std::ceil(sound.duration * scene.settings.rate - 1e-6)), 1);
    return addObject(scene, {.name = name, .data = sound});
}

} // namespace marey
