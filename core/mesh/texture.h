#pragma once

#include <QByteArray>
#include <QImage>

namespace marey {

/// The picture in an image file's bytes; null if Qt cannot read it.
QImage textureImage(const QByteArray& bytes);

} // namespace marey
