#include "core/io/shot/gltf/gltf_document.h"

#include "core/base/text.h"
#include "core/io/gltf/gltf_conventions.h"
#include "core/io/shot/file_size.h"
#include "core/io/text/json_values.h"

#include <QtEndian>

#include <charconv>

namespace marey {

namespace {

template <class Number>
void appendNumbers(std::string& text, std::span<const Number> numbers) {
    text += '[';
    for (const Number number : numbers) {
        std::array<char, 32> digits{};
        text.append(text.back() == '[' ? "" : ",")
            .append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    }
    text += ']';
}

std::string wordOf(std::size_t number) {
    std::string bytes(4, 0);
    qToLittleEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

} // namespace

void appendJsonList(std::string& text, std::span<const float> numbers) {
    appendNumbers(text, numbers);
}

void appendJsonList(std::string& text, std::span<const int> numbers) {
    appendNumbers(text, numbers);
}

GltfDocument::GltfDocument(const QString& path)
    : file_(path), spool_(path, 1 << 16), isBinary_(path.endsWith(".glb", Qt::CaseInsensitive)) {}

int GltfDocument::add(GltfList list, std::string_view json) {
    auto& [text, count] = listOf(list);
    spool_.append(text, count > 0 ? "," : "");
    spool_.append(text, json);
    checkFileSize(static_cast<double>(spool_.size()));
    return count++;
}

int GltfDocument::add(GltfList list, const QJsonObject& entry) {
    return add(list, jsonText(entry));
}

void GltfDocument::appendBytes(Spool::Text& text, std::span<const std::byte> bytes) {
    spool_.append(text, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    spool_.append(text, std::string(-bytes.size() % 4, 0));
}

int GltfDocument::addView(std::span<const std::byte> bytes, GltfUse use) {
    QJsonObject view{
        {"buffer", 0}, {"byteOffset", static_cast<qint64>(viewed_.size())}, {"byteLength", qint64{std::ssize(bytes)}}};
    if (use != GltfUse::Other)
        view["target"] = static_cast<int>(use);
    appendBytes(viewed_, bytes);
    return add(GltfList::Views, view);
}

int GltfDocument::addAccessor(int view, std::size_t offset, int type, std::size_t numbers, int width,
                              std::string_view bounds) {
    const std::string shape = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    return add(GltfList::Accessors, R"({"bufferView":)" + std::to_string(view) + R"(,"byteOffset":)" +
                                        std::to_string(offset) + R"(,"componentType":)" + std::to_string(type) +
                                        R"(,"count":)" + std::to_string(numbers / width) + R"(,"type":")" + shape +
                                        '"' + std::string(bounds) + '}');
}

int GltfDocument::addKeys(std::span<const float> numbers, int width, std::string_view bounds) {
    const std::size_t offset = keys_.size();
    appendBytes(keys_, std::as_bytes(numbers));
    return addAccessor(listOf(GltfList::Views).count, offset, floatType, numbers.size(), width, bounds);
}

int GltfDocument::addTimes(std::span<const float> seconds) {
    if (std::ranges::adjacent_find(seconds) != seconds.end())
        throw Error(Tr::tr("glTF's times are too coarse to tell such late frames apart at this rate."));
    return addKeys(seconds, 1, bounds(seconds.first(1), seconds.last(1)));
}

std::string GltfDocument::bounds(std::span<const float> least, std::span<const float> most) {
    std::string text = R"(,"min":)";
    appendJsonList(text, least);
    appendJsonList(text += R"(,"max":)", most);
    return text;
}

void GltfDocument::animate(std::string_view target, int times, int keys) {
    const int sampler = add(GltfList::KeySamplers,
                            R"({"input":)" + std::to_string(times) + R"(,"output":)" + std::to_string(keys) + '}');
    add(GltfList::Channels, R"({"sampler":)" + std::to_string(sampler) + R"(,"target":)" + std::string(target) + '}');
}

std::vector<GltfDocument::Passage> GltfDocument::outline(const QString& animation, double rate) {
    const QJsonObject asset{
        {"generator", "Marey " MAREY_VERSION}, {"version", "2.0"}, {"extras", QJsonObject{{gltfRateKey, rate}}}};
    std::vector<Passage> passages{{R"({"asset":)" + jsonText(asset) + R"(,"scene":0)"}};
    // glTF allows no empty list.
    const auto addList = [&](GltfList list, const std::string& before, const char* after = "") {
        if (listOf(list).count > 0)
            passages.insert(passages.end(), {{before + '[', &listOf(list).text}, {std::string("]") + after}});
    };
    addList(GltfList::Roots, R"(,"scenes":[{"nodes":)", "}]");
    for (const auto& [list, name] : {std::pair{GltfList::Nodes, "nodes"},
                                     {GltfList::Skins, "skins"},
                                     {GltfList::Meshes, "meshes"},
                                     {GltfList::Materials, "materials"},
                                     {GltfList::Textures, "textures"},
                                     {GltfList::Samplers, "samplers"},
                                     {GltfList::Images, "images"},
                                     {GltfList::Cameras, "cameras"},
                                     {GltfList::Accessors, "accessors"},
                                     {GltfList::Views, "bufferViews"}})
        addList(list, ",\"" + std::string(name) + "\":");
    addList(GltfList::Lights, R"(,"extensions":{"KHR_lights_punctual":{"lights":)", "}}");
    addList(GltfList::Channels, R"(,"animations":[{"name":)" + jsonText(animation) + R"(,"channels":)");
    addList(GltfList::KeySamplers, R"(,"samplers":)", "}]");
    QJsonArray used;
    for (const std::string& name : extensions_)
        used << toQString(name);
    if (!used.isEmpty())
        passages.push_back({R"(,"extensionsUsed":)" + jsonText(used)});
    return passages;
}

void GltfDocument::writePassages(std::span<const Passage> passages, const Progress& progress) {
    for (const auto& [lead, rest] : passages) {
        progress.check();
        file_.write(lead);
        if (rest)
            spool_.read(*rest, [&](std::string_view bytes) { file_.write(bytes); });
    }
}

void GltfDocument::writeBinary(std::vector<Passage> json, const Progress& progress) {
    const bool hasBuffer = bufferSize() > 0;
    json.push_back({hasBuffer ? R"(,"buffers":[{"byteLength":)" + std::to_string(bufferSize()) + "}]}" : "}"});
    std::size_t length = 0;
    for (const auto& [lead, rest] : json)
        length += lead.size() + (rest ? rest->size() : 0);
    length += json.emplace_back(Passage{std::string(-length % 4, ' ')}).lead.size();
    file_.write("glTF" + wordOf(2) + wordOf(20 + length + (hasBuffer ? 8 + bufferSize() : 0)) + wordOf(length) +
                "JSON");
    if (hasBuffer)
        json.insert(json.end(), {{wordOf(bufferSize()) + std::string("BIN\0", 4), &viewed_}, {{}, &keys_}});
    writePassages(json, progress);
}

void GltfDocument::writeText(std::span<const Passage> json, const Progress& progress) {
    writePassages(json, progress);
    if (bufferSize() == 0)
        return file_.write("}\n");
    file_.write(R"(,"buffers":[{"byteLength":)" + std::to_string(bufferSize()) +
                R"(,"uri":"data:application/octet-stream;base64,)");
    // Base64 takes three bytes at a time.
    QByteArray pending;
    for (const Spool::Text* text : {&viewed_, &keys_})
        spool_.read(*text, [&](std::string_view bytes) {
            const qsizetype whole = pending.append(QByteArrayView(bytes)).size() / 3 * 3;
            file_.write(viewOf(pending.first(whole).toBase64()));
            pending = pending.sliced(whole);
        });
    file_.write(viewOf(pending.toBase64() + "\"}]}\n"));
}

void GltfDocument::finish(const QString& animation, double rate, const Progress& progress) {
    if (keys_.size() > 0)
        add(GltfList::Views, QJsonObject{{"buffer", 0},
                                         {"byteOffset", static_cast<qint64>(viewed_.size())},
                                         {"byteLength", static_cast<qint64>(keys_.size())}});
    if (isBinary_)
        writeBinary(outline(animation, rate), progress);
    else
        writeText(outline(animation, rate), progress);
    file_.commit();
}

} // namespace marey
