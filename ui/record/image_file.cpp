#include "ui/record/image_file.h"

#include "core/io/text/files.h"

#include <QBuffer>
#include <QImageWriter>

#include <png.h>

namespace marey {

void writeImage(const QImage& image, const QString& path, bool alpha) {
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        QBuffer jpeg;
        QImageWriter writer(&jpeg, "jpeg");
        writer.setQuality(92);
        if (!writer.write(image))
            throw Error(Tr::tr("Cannot encode the picture: %1.").arg(writer.errorString()), path);
        return writeFile(path, viewOf(jpeg.data()));
    }
    // libpng's fast setting takes a fifth of the time of QImage::save on these smooth pictures.
    const QImage rgb = image.convertToFormat(alpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
    png_image description{};
    description.version = PNG_IMAGE_VERSION;
    description.width = rgb.width();
    description.height = rgb.height();
    description.format = alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB;
    description.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(description);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&description, bytes.data(), &size, 0, rgb.constBits(),
                                  static_cast<png_int_32>(rgb.bytesPerLine()), nullptr) == 0)
        throw Error(Tr::tr("Cannot encode the picture: %1.").arg(description.message), path);
    bytes.resize(size);
    writeFile(path, bytes);
}

} // namespace marey
