#include "core/io/shot/fbx/fbx_binary.h"

#include "core/io/text/files.h"

#include <QtEndian>

namespace marey {

namespace {

using namespace std::string_view_literals;

/// A record's end offset, its number of fields, their length, and the length of its name. All zeros end a list.
constexpr std::string_view endOfList = "\0\0\0\0\0\0\0\0\0\0\0\0\0"sv;

/// Autodesk's reader checks that a file's time, its id and the code at its foot belong together. These three do, so
/// the same scene always gives the same bytes.
constexpr const char* creationTime = "1970-01-01 10:00:00:000";
constexpr std::string_view fileId = "\x28\xb3\x2a\xeb\xb6\x24\xcc\xc2\xbf\xc8\xb0\x2a\xa9\x2b\xfc\xf1";
constexpr std::string_view footCode = "\xfa\xbc\xab\x09\xd0\xc8\xd4\x66\xb1\x76\xfb\x83\x1c\xf7\x26\x7e";
constexpr std::string_view lastBytes = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";

template <class Number>
void appendNumber(std::string& bytes, Number number) {
    bytes.resize(bytes.size() + sizeof(Number));
    qToLittleEndian(number, &bytes[bytes.size() - sizeof(Number)]);
}

void appendSize(std::string& bytes, std::size_t size) {
    appendNumber(bytes, static_cast<quint32>(size));
}

void appendSized(std::string& bytes, std::string_view content) {
    appendSize(bytes, content.size());
    bytes += content;
}

template <class Number>
void appendArray(std::string& bytes, const std::vector<Number>& numbers) {
    constexpr qsizetype leastWorthPacking = 256;
    QByteArray plain(static_cast<qsizetype>(numbers.size() * sizeof(Number)), 0);
    qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), plain.data());
    const bool isPacked = plain.size() >= leastWorthPacking;
    appendSize(bytes, numbers.size());
    appendSize(bytes, isPacked ? 1 : 0);
    // Qt puts the length in front of the zlib stream.
    appendSized(bytes, viewOf(isPacked ? qCompress(plain, 1).sliced(4) : plain));
}

/// Turns the length of each record that begins in these bytes into the offset of its end.
void resolveOffsets(std::string& bytes, std::size_t start) {
    const auto sizeAt = [&](std::size_t place) { return qFromLittleEndian<quint32>(&bytes[place]); };
    for (std::size_t at = 0; at < bytes.size();
         at += endOfList.size() + sizeAt(at + 8) + static_cast<quint8>(bytes[at + 12]))
        if (sizeAt(at) > 0)
            qToLittleEndian(static_cast<quint32>(start + at + sizeAt(at)), &bytes[at]);
}

std::string footAt(std::size_t start) {
    constexpr std::size_t alignment = 16;
    std::string foot = std::string(endOfList).append(footCode).append(4, 0);
    foot.append(alignment - (start + foot.size()) % alignment, 0);
    appendNumber(foot, fbxVersion);
    return foot.append(120, 0).append(lastBytes);
}

} // namespace

void FbxElement::addField(bool value) {
    fields_ += {'C', static_cast<char>(value)};
}

void FbxElement::addField(int value) {
    appendNumber(fields_ += 'I', value);
}

void FbxElement::addField(std::int64_t value) {
    appendNumber(fields_ += 'L', qint64{value});
}

void FbxElement::addField(double value) {
    appendNumber(fields_ += 'D', value);
}

void FbxElement::addField(const char* text) {
    appendSized(fields_ += 'S', text);
}

void FbxElement::addField(const std::string& text) {
    appendSized(fields_ += 'S', text);
}

void FbxElement::addField(const QByteArray& bytes) {
    appendSized(fields_ += 'R', viewOf(bytes));
}

void FbxElement::addField(const std::vector<int>& numbers) {
    appendArray(fields_ += 'i', numbers);
}

void FbxElement::addField(const std::vector<std::int64_t>& numbers) {
    appendArray(fields_ += 'l', numbers);
}

void FbxElement::addField(const std::vector<float>& numbers) {
    appendArray(fields_ += 'f', numbers);
}

void FbxElement::addField(const std::vector<double>& numbers) {
    appendArray(fields_ += 'd', numbers);
}

std::string_view FbxElement::closing() const {
    // Readers expect a list, even an empty one, in a record without fields and in an animation's layer.
    return !children_.empty() || fieldCount_ == 0 || name_ == "AnimationLayer" ? endOfList : "";
}

std::string FbxElement::opening() const {
    std::string bytes;
    appendSize(bytes, endOfList.size() + name_.size() + size() + closing().size());
    appendSize(bytes, fieldCount_);
    appendSize(bytes, fields_.size());
    return bytes.append(1, static_cast<char>(name_.size())).append(name_).append(fields_);
}

FbxElement& FbxElement::add(const FbxElement& child) {
    children_.append(child.opening()).append(child.children_).append(child.closing());
    return *this;
}

FbxElement& FbxElement::addAll(const FbxElement& other) {
    children_ += other.children_;
    return *this;
}

void FbxElement::write(const QString& path, const FbxElement& header, std::span<FbxElement> sections) {
    FileWriter file(path);
    std::string magic("Kaydara FBX Binary  \0\x1a\0"sv);
    appendNumber(magic, fbxVersion);
    file.write(magic);
    std::size_t written = magic.size();
    const auto writeRecords = [&](std::string bytes) {
        resolveOffsets(bytes, written);
        file.write(bytes);
        written += bytes.size();
    };
    writeRecords(FbxElement()
                     .add(header)
                     .add("FileId", QByteArrayView(fileId).toByteArray())
                     .add("CreationTime", creationTime)
                     .children_);
    for (FbxElement& section : sections) {
        const std::string closing(section.closing());
        writeRecords(section.opening());
        writeRecords(std::move(section.children_));
        writeRecords(closing);
    }
    file.write(footAt(written));
    file.commit();
}

} // namespace marey
