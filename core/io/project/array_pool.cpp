#include "core/io/project/array_pool.h"

#include <algorithm>
#include <limits>

namespace marey {

ArrayPool::ArrayPool(const QJsonArray& packed) {
    for (const auto& entry : packed) {
        const auto bytes =
            QByteArray::fromBase64Encoding(entry.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        JsonFields::require(entry.isString() && bytes && bytes.decoded.size() % 8 == 0, "packed_arrays");
        std::vector<double> numbers(bytes.decoded.size() / 8);
        qFromLittleEndian<quint64>(bytes.decoded.constData(), countOf(numbers), numbers.data());
        arrays_.emplace_back(std::move(numbers));
    }
}

QJsonValue ArrayPool::store(const SharedArray<double>& numbers) {
    constexpr std::size_t longestPlain = 48;
    if (numbers->size() <= longestPlain) {
        QJsonArray plain;
        std::ranges::copy(*numbers, std::back_inserter(plain));
        return plain;
    }
    const auto index = std::ranges::find(arrays_, numbers) - arrays_.begin();
    if (index == countOf(arrays_))
        arrays_.push_back(numbers);
    return static_cast<int>(index);
}

SharedArray<double> ArrayPool::load(const JsonFields& fields, const char* key) const {
    std::vector<double> plain;
    for (const auto& entry : fields[key].toArray())
        plain.push_back(entry.toDouble(std::numeric_limits<double>::quiet_NaN()));
    SharedArray<double> numbers =
        fields[key].isArray() ? std::move(plain) : arrays_[fields.integer(key, 0, countOf(arrays_) - 1)];
    JsonFields::require(
        std::ranges::all_of(*numbers, [](double value) { return std::abs(value) <= 1e6 * limits::magnitude; }), key);
    return numbers;
}

QJsonArray ArrayPool::packed() const {
    QJsonArray packed;
    for (const SharedArray<double>& numbers : arrays_) {
        QByteArray bytes(qsizetype{8} * countOf(*numbers), Qt::Uninitialized);
        qToLittleEndian<quint64>(numbers->data(), countOf(*numbers), bytes.data());
        packed << QString::fromLatin1(bytes.toBase64());
    }
    return packed;
}

} // namespace marey
