#include "ui/record/data_pictures.h"

#include "core/io/text/files.h"
#include "ui/record/image_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>

namespace marey {

namespace {

/// An odd factor gives each id of 24 bits a colour of its own, and this one keeps neighbours far apart.
QRgb colourOfId(ObjectId id) {
    return 0xff000000 | (static_cast<QRgb>(id) * 0x9e5ac7U);
}

void makeFolderOf(const QString& path) {
    makeFolder(QFileInfo(path).path());
}

} // namespace

void writeDepths(const Survey& survey, const QString& path) {
    Imf::Header header(survey.size.width(), survey.size.height());
    header.zipCompressionLevel() = 1;
    Imf::FrameBuffer pixels;
    // As a grey picture, which more programs read than a channel called Z.
    header.channels().insert("Y", Imf::Channel(Imf::FLOAT));
    pixels.insert("Y", Imf::Slice::Make(Imf::FLOAT, survey.depths.data(), header.dataWindow()));
    Imf::StdOSStream bytes;
    {
        // It is complete once it closes.
        Imf::OutputFile file(bytes, header);
        file.setFrameBuffer(pixels);
        file.writePixels(survey.size.height());
    }
    makeFolderOf(path);
    writeFile(path, bytes.str());
}

void writeIds(const Survey& survey, const QString& path) {
    QImage image(survey.size, QImage::Format_RGB32);
    std::ranges::transform(survey.objects, reinterpret_cast<QRgb*>(image.bits()), colourOfId);
    makeFolderOf(path);
    writeImage(image, path, false);
}

void writeIdLegend(const Scene& scene, const QString& path) {
    QJsonObject colours;
    for (const Shared<Object>& object : scene.objects)
        if (isCharacter(*object) || isSwarm(*object) || object->as<Prop>())
            colours[object->name] = QColor(colourOfId(object->id)).name();
    makeFolderOf(path);
    writeFile(path, viewOf(QJsonDocument(colours).toJson()));
}

} // namespace marey
