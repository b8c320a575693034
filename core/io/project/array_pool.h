#pragma once

#include "core/base/shared.h"
#include "core/io/text/json_fields.h"

#include <QtEndian>

#include <span>

namespace marey {

/// A project's long arrays. Each is stored once, as base64 of little-endian doubles, and is named by its index.
class ArrayPool {
public:
    ArrayPool() = default;
    explicit ArrayPool(const QJsonArray& packed);

    /// A short array as plain JSON numbers; a long one as its index in the pool.
    QJsonValue store(const SharedArray<double>& numbers);
    SharedArray<double> load(const JsonFields& fields, const char* key) const;

    QJsonArray packed() const;

private:
    std::vector<SharedArray<double>> arrays_;
};

/// Items made of 32-bit numbers, as little-endian base64.
template <class Item>
QString packWords(std::span<const Item> items) {
    QByteArray bytes(static_cast<qsizetype>(items.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<quint32>(items.data(), bytes.size() / 4, bytes.data());
    return QString::fromLatin1(bytes.toBase64());
}

/// Throws, naming the field, unless it holds whole items, and at least one.
template <class Item>
std::vector<Item> unpackWords(const QJsonValue& text, const char* field) {
    const QByteArray bytes =
        QByteArray::fromBase64(text.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    JsonFields::require(!bytes.isEmpty() && bytes.size() % sizeof(Item) == 0, field);
    std::vector<Item> items(bytes.size() / sizeof(Item));
    qFromLittleEndian<quint32>(bytes.constData(), bytes.size() / 4, items.data());
    return items;
}

} // namespace marey
