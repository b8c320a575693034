#pragma once

#include <QImage>

namespace marey {

/// Writes a PNG or, for any other extension, a JPEG, atomically. Only a PNG can have `alpha`.
void writeImage(const QImage& image, const QString& path, bool alpha);

} // namespace marey
