#include "core/mesh/texture.h"

#include "core/base/limits.h"

#include <QCryptographicHash>
#include <QImageReader>

#include <mutex>

namespace marey {

void allowLargePictures() {
    // At 16 bits a channel.
    constexpr int megabytes = (limits::imageSide / 1024) * (limits::imageSide / 1024) * 8 + 1;
    static std::once_flag raised;
    std::call_once(raised, QImageReader::setAllocationLimit, megabytes);
}

QImage textureImage(const QByteArray& bytes) {
    allowLargePictures();
    return QImage::fromData(bytes);
}

QString textureFileName(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(8).toHex() +
           (isPng(bytes) ? ".png" : ".jpg");
}

} // namespace marey
