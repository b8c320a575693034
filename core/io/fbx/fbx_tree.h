#pragma once

#include <QByteArray>

#include <span>
#include <variant>
#include <vector>

namespace marey {

/// An FBX file is a tree of these, whether it is binary or text.
struct FbxRecord {
    using Field = std::variant<std::int64_t, double, QByteArray, std::vector<double>>;

    QByteArray name{};
    std::vector<Field> fields{};
    std::vector<FbxRecord> children{};

    /// The first child of this name, or a blank record.
    const FbxRecord& operator[](const char* child) const;

    bool isBlank() const { return name.isEmpty(); }

    /// Each gives zero, or nothing, for a field that is missing or of another type.
    std::int64_t integer(std::size_t field = 0) const;
    double number(std::size_t field = 0) const;
    QByteArray text(std::size_t field = 0) const;
    std::span<const double> array() const;
};

struct FbxTree {
    FbxRecord root;
    bool isText = false;
};

/// Throws if the bytes are neither binary nor text FBX, or are cut short.
FbxTree parseFbx(const QByteArray& bytes);

/// Throws unless it holds.
void requireValidFbx(bool holds);

} // namespace marey
