#include "core/io/fbx/fbx_tree.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/text/files.h"
#include "core/io/text/scanner.h"

#include <QtEndian>

#include <charconv>

namespace marey {

namespace {

constexpr int deepestRecord = 32;

QByteArray bytesOf(std::string_view text) {
    return QByteArrayView(text).toByteArray();
}

class BinaryParser {
public:
    static constexpr std::string_view magic = "Kaydara FBX Binary";

    explicit BinaryParser(std::string_view bytes) : bytes_(bytes) {
        constexpr std::size_t versionAt = 23;
        take(versionAt);
        isWide_ = next<quint32>() >= 7500;
    }

    /// Up to a record of zeros, or to `end`.
    void readChildren(FbxRecord& parent, std::size_t end, int depth) {
        requireValidFbx(depth < deepestRecord);
        while (position_ < end) {
            const std::size_t ownEnd = nextSize();
            const std::size_t fields = nextSize();
            nextSize();
            const std::string_view name = take(next<quint8>());
            if (ownEnd == 0)
                break;
            requireValidFbx(ownEnd >= position_ && ownEnd <= end);
            FbxRecord& record = parent.children.emplace_back(FbxRecord{bytesOf(name)});
            for (std::size_t field = 0; field < fields; ++field)
                record.fields.push_back(readField());
            readChildren(record, ownEnd, depth + 1);
            requireValidFbx(position_ <= ownEnd);
            position_ = ownEnd;
        }
    }

private:
    std::string_view take(std::size_t count) {
        requireValidFbx(count <= bytes_.size() - position_);
        return bytes_.substr(std::exchange(position_, position_ + count), count);
    }

    template <class Number>
    Number next() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    std::size_t nextSize() { return isWide_ ? next<quint64>() : next<quint32>(); }

    QByteArray nextBytes() { return bytesOf(take(next<quint32>())); }

    template <class Number>
    std::vector<double> readArray() {
        const std::size_t count = next<quint32>();
        const bool isCompressed = next<quint32>() != 0;
        QByteArray bytes = nextBytes();
        numbers_ += static_cast<double>(count);
        requireValidFbx(numbers_ <= limits::samples);
        if (isCompressed && count > 0) {
            // Qt wants the length in front of a zlib stream.
            qToBigEndian(static_cast<quint32>(count * sizeof(Number)), bytes.prepend(4, 0).data());
            bytes = qUncompress(bytes);
        }
        requireValidFbx(static_cast<std::size_t>(bytes.size()) >= count * sizeof(Number));
        std::vector<double> numbers(count);
        for (std::size_t index = 0; index < count; ++index)
            numbers[index] = static_cast<double>(qFromLittleEndian<Number>(bytes.constData() + index * sizeof(Number)));
        return numbers;
    }

    FbxRecord::Field readField() {
        const char type = next<char>();
        switch (type) {
        case 'B':
        case 'C':
        case 'Z':
            return std::int64_t{next<quint8>()};
        case 'Y':
            return std::int64_t{next<qint16>()};
        case 'I':
            return std::int64_t{next<qint32>()};
        case 'L':
            return std::int64_t{next<qint64>()};
        case 'F':
            return double{next<float>()};
        case 'D':
            return next<double>();
        case 'b':
        case 'c':
            return readArray<quint8>();
        case 'i':
            return readArray<qint32>();
        case 'l':
            return readArray<qint64>();
        case 'f':
            return readArray<float>();
        case 'd':
            return readArray<double>();
        default:
            requireValidFbx(type == 'S' || type == 'R');
        }
        return nextBytes();
    }

    std::string_view bytes_;
    std::size_t position_ = 0;
    bool isWide_ = false;
    double numbers_ = 0;
};

/// A record is `Name: field, field { children }`, and an array is `Name: *count { a: numbers }`.
class TextParser {
public:
    explicit TextParser(std::string_view text) : text_(text) { advance(); }

    void readChildren(FbxRecord& parent, int depth) {
        requireValidFbx(depth < deepestRecord);
        while (isName()) {
            FbxRecord record{bytesOf(token_).chopped(1)};
            advance();
            if (record.name == "a")
                parent.fields = {readArray()};
            else
                readRecord(parent.children.emplace_back(std::move(record)), depth);
        }
        requireValidFbx(token_ == (depth == 0 ? "" : "}"));
        advance();
    }

private:
    bool isName() const { return token_.ends_with(':') && !token_.starts_with('"'); }

    bool isField() const { return !token_.empty() && !isName() && token_ != "{" && token_ != "}"; }

    void advance() {
        text_.remove_prefix(token_.size());
        for (;; text_.remove_prefix(std::min(text_.find_first_of("\r\n"), text_.size()))) {
            text_.remove_prefix(std::min(text_.find_first_not_of(" \t\r\n,"), text_.size()));
            if (!text_.starts_with(';'))
                break;
        }
        std::size_t end = text_.starts_with('"') ? text_.find('"', 1) : text_.find_first_of(" \t\r\n,{}:");
        if (end != std::string_view::npos && (end == 0 || text_[end] == ':' || text_[end] == '"'))
            ++end;
        token_ = text_.substr(0, end);
    }

    FbxRecord::Field field() const {
        if (token_.starts_with('"'))
            return bytesOf(token_.substr(1, token_.size() - 2)).replace("&quot;", "\"");
        std::int64_t whole = 0;
        if (const auto [end, error] = std::from_chars(token_.begin(), token_.end(), whole);
            end == token_.end() && error == std::errc())
            return whole;
        if (const std::optional<double> number = parseNumber(token_))
            return *number;
        return bytesOf(token_);
    }

    std::vector<double> readArray() {
        std::vector<double> numbers;
        for (; isField(); advance())
            numbers.push_back(parseNumber(token_).value_or(std::numeric_limits<double>::quiet_NaN()));
        return numbers;
    }

    void readRecord(FbxRecord& record, int depth) {
        for (; isField(); advance())
            record.fields.push_back(field());
        if (token_ != "{")
            return;
        advance();
        readChildren(record, depth + 1);
    }

    /// What is left, from the present token on.
    std::string_view text_;
    std::string_view token_;
};

template <class Type>
const Type* fieldAs(const FbxRecord& record, std::size_t field) {
    return field < record.fields.size() ? std::get_if<Type>(&record.fields[field]) : nullptr;
}

} // namespace

const FbxRecord& FbxRecord::operator[](const char* child) const {
    static const FbxRecord blank;
    const auto found = std::ranges::find_if(children, [&](const FbxRecord& record) { return record.name == child; });
    return found == children.end() ? blank : *found;
}

std::int64_t FbxRecord::integer(std::size_t field) const {
    const auto* whole = fieldAs<std::int64_t>(*this, field);
    return whole ? *whole : 0;
}

double FbxRecord::number(std::size_t field) const {
    const auto* real = fieldAs<double>(*this, field);
    return real ? *real : static_cast<double>(integer(field));
}

QByteArray FbxRecord::text(std::size_t field) const {
    const auto* bytes = fieldAs<QByteArray>(*this, field);
    return bytes ? *bytes : QByteArray();
}

std::span<const double> FbxRecord::array() const {
    const auto* numbers = fieldAs<std::vector<double>>(*this, 0);
    return numbers ? *numbers : std::span<const double>();
}

FbxTree parseFbx(const QByteArray& bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::string_view all = viewOf(bytes);
    FbxTree tree{{}, !all.starts_with(BinaryParser::magic)};
    if (tree.isText)
        TextParser(all.substr(all.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)).readChildren(tree.root, 0);
    else
        BinaryParser(all).readChildren(tree.root, all.size(), 0);
    requireValidFbx(!tree.root["Objects"].isBlank());
    return tree;
}

void requireValidFbx(bool holds) {
    if (!holds)
        throw Error(Tr::tr("This is no FBX file, or it is damaged or cut short."));
}

} // namespace marey
