#include "core/io/gltf/gltf_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/io/text/files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QtEndian>

namespace marey {

namespace {

/// A .glb has a header, and then chunks, each with its length and type.
constexpr qsizetype glbJsonStart = 20;

void changeEach(QJsonObject& owner, const char* key, const std::function<void(QJsonObject&)>& change) {
    QJsonArray items = owner[key].toArray();
    for (QJsonValueRef item : items) {
        QJsonObject object = item.toObject();
        change(object);
        item = object;
    }
    if (!items.isEmpty())
        owner[key] = items;
}

/// TinyGLTF 2.7 refuses the indices of a Draco primitive, which have no buffer, and a channel without a node.
void smoothForTinyGltf(QJsonObject& json) {
    changeEach(json, "meshes", [](QJsonObject& mesh) {
        changeEach(mesh, "primitives", [](QJsonObject& primitive) {
            if (primitive.value("extensions").toObject().contains(dracoExtension))
                primitive.remove("indices");
        });
    });
    changeEach(json, "animations", [](QJsonObject& animation) {
        changeEach(animation, "channels", [](QJsonObject& channel) {
            QJsonObject target = channel["target"].toObject();
            target["node"] = target["node"].toInt(-1);
            channel["target"] = target;
        });
    });
    // It would also take a plus sign in a file's name for a space.
    changeEach(json, "buffers", [](QJsonObject& buffer) {
        if (QString uri = buffer.value("uri").toString(); !uri.isEmpty() && !uri.startsWith("data:"))
            buffer["uri"] = uri.replace('+', "%2B");
    });
}

QByteArray glbWithJson(const QByteArray& glb, qsizetype oldLength, QByteArray json) {
    json = json.leftJustified((json.size() + 3) / 4 * 4, ' ');
    QByteArray bytes = glb.first(glbJsonStart) + json + glb.sliced(glbJsonStart + oldLength);
    qToLittleEndian(static_cast<quint32>(bytes.size()), bytes.data() + 8);
    qToLittleEndian(static_cast<quint32>(json.size()), bytes.data() + 12);
    return bytes;
}

void checkRequiredExtensions(const QJsonObject& json) {
    for (const auto& extension : json["extensionsRequired"].toArray())
        if (extension.toString().endsWith("_meshopt_compression"))
            throw Error(
                Tr::tr("The file needs the extension %1, which Marey does not read.").arg(extension.toString()));
}

double componentAt(const unsigned char* bytes, int type) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return qFromLittleEndian<qint8>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return *bytes;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return qFromLittleEndian<qint16>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return qFromLittleEndian<quint16>(bytes);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return qFromLittleEndian<float>(bytes);
    default:
        return qFromLittleEndian<quint32>(bytes);
    }
}

} // namespace

Eigen::Vector4d GltfNumbers::at(int element, double filler) const {
    Eigen::Vector4d numbers = Eigen::Vector4d::Constant(filler);
    std::copy_n(&values[static_cast<std::size_t>(element) * width], std::min(width, 4), numbers.data());
    return numbers;
}

std::optional<GltfFile> GltfFile::load(const ModelReading& reading) {
    const QByteArray stored = readBinaryFile(reading.path());
    const bool isBinary = stored.startsWith("glTF") && stored.size() >= glbJsonStart;
    if (isBinary && stored[4] == 1)
        return std::nullopt;
    const qsizetype length = isBinary ? qFromLittleEndian<quint32>(stored.constData() + 12) : stored.size();
    JsonFields::require(!isBinary || length <= stored.size() - glbJsonStart, "chunkLength");
    const QByteArray text = isBinary ? stored.sliced(glbJsonStart, length) : stored;
    QJsonObject json = parseJsonObject(reading.text(text).remove(QChar(0)).toUtf8(), reading.path());
    if (json["asset"].toObject()["version"].toVariant().toString().startsWith('1') || json.value("meshes").isObject())
        return std::nullopt;
    checkRequiredExtensions(json);

    // A picture that cannot be read is worth a warning only, so TinyGLTF is not shown any.
    GltfFile file;
    file.images_ = json.take("images").toArray();
    smoothForTinyGltf(json);
    QByteArray bytes = QJsonDocument(json).toJson(QJsonDocument::Compact);
    if (isBinary)
        bytes = glbWithJson(stored, length, bytes);
    const std::string folder = QFile::encodeName(QFileInfo(reading.path()).path()).toStdString();
    const auto size = static_cast<unsigned>(bytes.size());
    tinygltf::TinyGLTF loader;
    std::string error;
    std::string remarks;
    if (isBinary ? !loader.LoadBinaryFromMemory(&file.model_, &error, &remarks,
                                                reinterpret_cast<const unsigned char*>(bytes.constData()), size, folder)
                 : !loader.LoadASCIIFromString(&file.model_, &error, &remarks, bytes.constData(), size, folder))
        throw Error(Tr::tr("TinyGLTF cannot read the file: %1").arg(toQString(error).simplified().left(300)));
    return file;
}

std::span<const unsigned char> GltfFile::bytesOf(int view) const {
    const tinygltf::BufferView& part = gltfItem(model_.bufferViews, view, "bufferView");
    const std::span<const unsigned char> all = gltfItem(model_.buffers, part.buffer, "buffer").data;
    JsonFields::require(part.byteOffset <= all.size() && part.byteLength <= all.size() - part.byteOffset, "byteLength");
    return all.subspan(part.byteOffset, part.byteLength);
}

GltfNumbers GltfFile::storedNumbers(int view, std::size_t offset, std::size_t count, int componentType,
                                    int width) const {
    const std::span<const unsigned char> bytes = bytesOf(view);
    const int size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(componentType));
    JsonFields::require(size > 0 && size <= 4, "componentType");
    const std::size_t packed = static_cast<std::size_t>(size) * width;
    const std::size_t stride = std::max(model_.bufferViews[view].byteStride, packed);
    JsonFields::require(count > 0 && count <= bytes.size() && offset <= bytes.size() &&
                            offset + (count - 1) * stride + packed <= bytes.size(),
                        "count");
    GltfNumbers numbers{{}, width};
    numbers.values.reserve(count * width);
    for (std::size_t element = 0; element < count; ++element)
        for (int component = 0; component < width; ++component)
            numbers.values.push_back(componentAt(&bytes[offset + element * stride + component * size], componentType));
    return numbers;
}

GltfNumbers GltfFile::numbers(int accessor) const {
    const tinygltf::Accessor& stored = gltfItem(model_.accessors, accessor, "accessor");
    const int width = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(stored.type));
    JsonFields::require(
        width > 0 && std::cmp_less_equal(stored.count,
                                         (stored.bufferView < 0 ? limits::modelVertices : limits::samples / width)),
        "count");
    GltfNumbers numbers =
        stored.bufferView < 0 || stored.count == 0
            ? GltfNumbers{std::vector<double>(stored.count * width), width}
            : storedNumbers(stored.bufferView, stored.byteOffset, stored.count, stored.componentType, width);
    if (const auto& sparse = stored.sparse; sparse.isSparse) {
        const GltfNumbers places = storedNumbers(sparse.indices.bufferView, sparse.indices.byteOffset, sparse.count,
                                                 sparse.indices.componentType, 1);
        const GltfNumbers changed = storedNumbers(sparse.values.bufferView, sparse.values.byteOffset, sparse.count,
                                                  stored.componentType, width);
        for (std::size_t index = 0; index < places.values.size(); ++index) {
            JsonFields::require(places.values[index] >= 0 && places.values[index] < numbers.count(), "sparse");
            std::copy_n(&changed.values[index * width], width,
                        &numbers.values[static_cast<std::size_t>(places.values[index]) * width]);
        }
    }
    if (const double whole = normaliserOf(stored); whole > 1)
        for (double& value : numbers.values)
            value = std::max(value / whole, -1.0);
    return numbers;
}

std::pair<QString, QByteArray> GltfFile::image(int index) const {
    JsonFields::require(index >= 0 && index < images_.size(), "image");
    const QJsonObject image = images_[index].toObject();
    const QString title = image["name"].toString(QString("images[%1]").arg(index));
    const QString uri = image["uri"].toString();
    if (uri.startsWith("data:"))
        return {title, QByteArray::fromBase64(uri.section(',', 1).toLatin1())};
    if (!uri.isEmpty())
        return {uri, {}};
    const std::span<const unsigned char> bytes = bytesOf(image["bufferView"].toInt(-1));
    return {title, QByteArray(reinterpret_cast<const char*>(bytes.data()), countOf(bytes))};
}

const tinygltf::Value& extensionMember(const tinygltf::ExtensionMap& extensions, const char* extension,
                                       const char* member) {
    static const tinygltf::Value none;
    const auto found = extensions.find(extension);
    return found != extensions.end() && found->second.Has(member) ? found->second.Get(member) : none;
}

double normaliserOf(const tinygltf::Accessor& accessor) {
    static const std::map<int, double> greatest{{TINYGLTF_COMPONENT_TYPE_BYTE, 127},
                                                {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, 255},
                                                {TINYGLTF_COMPONENT_TYPE_SHORT, 32767},
                                                {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 65535}};
    return accessor.normalized && greatest.contains(accessor.componentType) ? greatest.at(accessor.componentType) : 1;
}

} // namespace marey
