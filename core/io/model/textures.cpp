#include "core/io/model/textures.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/mesh/texture.h"

#include <QBuffer>
#include <QDir>
#include <QUrl>
#include <QtEndian>

#include <tiny_gltf.h>

namespace marey {

namespace {

/// Exporters write paths of the machine that they ran on, so each tail of the path counts, from beside the model.
QByteArray bytesBeside(const QString& model, const QString& name) {
    const QDir folder = QFileInfo(model).dir();
    for (const QString& spelling : {name, QUrl::fromPercentEncoding(name.toUtf8())}) {
        const QStringList parts = QString(spelling).replace('\\', '/').split('/');
        for (qsizetype first = 0; first < parts.size(); ++first)
            if (QFile file(folder.filePath(parts.mid(first).join('/')));
                QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly))
                return file.read(limits::fileBytes);
    }
    return {};
}

/// Qt refuses a TGA that is compressed or has no footer, as Blender saves them. TinyGLTF's decoder takes those.
QImage targaImage(const QByteArray& bytes) {
    constexpr qsizetype headerSize = 18;
    const auto side = [&](int at) { return qFromLittleEndian<quint16>(bytes.constData() + at); };
    tinygltf::Image image;
    if (bytes.size() < headerSize || std::max(side(12), side(14)) > limits::imageSide ||
        !tinygltf::LoadImageData(&image, 0, nullptr, nullptr, 0, 0,
                                 reinterpret_cast<const unsigned char*>(bytes.constData()), countOf(bytes), nullptr) ||
        image.component != 4 || image.bits != 8)
        return {};
    return QImage(image.image.data(), image.width, image.height, QImage::Format_RGBA8888).copy();
}

QByteArray pngBytes(const QImage& image) {
    constexpr int quickQuality = 80;
    QByteArray bytes;
    QBuffer buffer(&bytes);
    image.save(&buffer, "PNG", quickQuality);
    return bytes;
}

} // namespace

QByteArray Textures::get(const QString& name, const QByteArray& embedded) {
    const auto [entry, isNew] = known_.try_emplace({name, embedded});
    if (!isNew)
        return entry->second;
    const QByteArray bytes = embedded.isEmpty() ? bytesBeside(reading_.path(), name) : embedded;
    const QImage image = name.endsWith(".tga", Qt::CaseInsensitive) ? targaImage(bytes) : textureImage(bytes);
    if (image.isNull()) {
        reading_.warn(bytes.isEmpty() ? Tr::tr("These textures were not found, and were left out: %1.")
                                      : Tr::tr("These textures cannot be read, and were left out: %1."),
                      name);
    } else if (std::max(image.width(), image.height()) > limits::imageSide) {
        reading_.warn(Tr::tr("These textures were too large, and were scaled down: %1."), name);
        entry->second = pngBytes(image.scaled(image.size().boundedTo({limits::imageSide, limits::imageSide}),
                                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else {
        entry->second = isPng(bytes) || bytes.startsWith("\xFF\xD8") ? bytes : pngBytes(image);
    }
    return entry->second;
}

QByteArray Textures::masked(const QByteArray& colours, const QByteArray& mask) {
    if (mask.isEmpty() || mask == colours)
        return colours;
    const auto [entry, isNew] = masked_.try_emplace({colours, mask});
    if (isNew) {
        const QImage opacity = textureImage(mask);
        QImage image = colours.isEmpty() ? QImage(opacity.size(), QImage::Format_RGB32)
                                         : textureImage(colours).convertedTo(QImage::Format_RGB32);
        if (colours.isEmpty())
            image.fill(Qt::white);
        image.setAlphaChannel(
            opacity.scaled(image.size())
                .convertedTo(opacity.hasAlphaChannel() ? QImage::Format_Alpha8 : QImage::Format_Grayscale8));
        entry->second = pngBytes(image);
    }
    return entry->second;
}

void warnOfOtherTexture(ModelReading& reading, const QString& texture) {
    reading.warn(Tr::tr("Only base colours are drawn, so these textures were left out: %1."), texture);
}

void setStatedOpacity(Mesh& mesh, double opacity, const QString& material, ModelReading& reading) {
    if (opacity > 0)
        mesh.setOpacity(opacity);
    else
        reading.warn(Tr::tr("These materials are said to be wholly see-through, and are drawn solid: %1."), material);
}

} // namespace marey
