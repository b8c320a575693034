#include "core/io/model/picture_reader.h"

#include "core/io/text/files.h"
#include "core/mesh/texture.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace marey {

Object readPicture(const QString& path, Warnings& warnings) {
    QByteArray bytes = readBinaryFile(path);
    QBuffer file(&bytes);
    allowLargePictures();
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const bool isPlain = (reader.format() == "png" || reader.format() == "jpeg") &&
                         reader.transformation() == QImageIOHandler::TransformationNone;
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Tr::tr("This is no picture that Marey can read."), path);
    const bool isTooLarge = std::max(image.width(), image.height()) > limits::imageSide;
    if (isTooLarge) {
        warnings << Tr::tr("These textures were too large, and were scaled down: %1.").arg(QFileInfo(path).fileName());
        image = image.scaled(limits::imageSide, limits::imageSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    QBuffer stored;
    if (isTooLarge || !isPlain)
        image.save(&stored, image.hasAlphaChannel() ? "PNG" : "JPEG", image.hasAlphaChannel() ? -1 : 95);
    return propOfPicture(QFileInfo(path).completeBaseName(), stored.data().isEmpty() ? bytes : stored.data(),
                         static_cast<double>(image.width()) / image.height(), image.hasAlphaChannel());
}

} // namespace marey
