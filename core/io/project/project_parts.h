#pragma once

#include "core/io/text/json_fields.h"
#include "core/skeleton/take.h"
#include "core/swarm/flight/flight.h"

#include <QtEndian>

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

QJsonArray skeletonToJson(const Skeleton& skeleton);
Skeleton skeletonFromJson(const QJsonArray& joints);

QJsonArray contactsToJson(const Contacts& contacts);
Contacts contactsFromJson(const QJsonArray& json);

/// Each pose is base64 of seven little-endian floats a boid.
QJsonObject flightToJson(const Flight& flight, ArrayPool& pool);
Flight flightFromJson(const JsonFields& fields, const ArrayPool& pool);

/// Whether there are times, and they increase within the limits.
bool areSoundTimes(std::span<const double> times);

QJsonObject trackToJson(const Track& track, ArrayPool& pool);
/// `blank` gives what the track's parameter decides: width, free axes and rotation order.
Track trackFromJson(const JsonFields& fields, Track blank, const ArrayPool& pool);

} // namespace marey
