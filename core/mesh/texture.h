#pragma once

#include <QByteArray>
#include <QImage>

namespace marey {

/// Qt's own limit is below the largest picture that we allow. textureImage calls this by itself.
void allowLargePictures();

/// The picture in an image file's bytes; null if Qt cannot read it.
QImage textureImage(const QByteArray& bytes);

/// A mesh's texture that is not, is a JPEG.
inline bool isPng(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG");
}

/// A name for a file that holds it, which no other picture gets.
QString textureFileName(const QByteArray& bytes);

} // namespace marey
