#pragma once

#include <QImage>

namespace marey {

/// Writes an opaque RGBA8888 image as a PNG, atomically.
void writeImage(const QImage& image, const QString& path);

} // namespace marey
